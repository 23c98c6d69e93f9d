import { expect, test } from "vitest";
import { generatorNamed } from "../../src/puzzles/generators";
import { buildDeck, deckError, type DeckRequest } from "../../src/runtime/deck";
import { bruteSolutions } from "../puzzles/shared/analysis/distinct-oracle";
import { analyse } from "../puzzles/shared/analysis/support";
import { lines, on, perform } from "../support/solve";

const deck = (name: string, request: Partial<DeckRequest>, threads = 1) =>
  buildDeck(
    { kind: generatorNamed(name)!, seed: 1, count: 1, unique: true, ...request },
    { run: (job) => perform(job, { threads }) },
  );

const FROM = on(lines("puzzle: klotski", "metric: moves", "0122", "3.45", "3.#g")).puzzle;
const GLIDERS = on(lines("puzzle: klotski", "gliding: all", "01...", "...#.", ".g...", "#...2")).puzzle;
/** Too many positions to search them all. */
const MANY_GLIDERS = on(
  lines("puzzle: klotski", "gliding: all", "01.....2", "...#....", ".g......", "......#.", "#...3...", "4.....5."),
).puzzle;

test.each<[string, Partial<DeckRequest>]>([
  ["rush-hour", { settings: { size: 5, walls: 1 }, minLength: 5, maxLength: 10 }],
  ["klotski", { settings: { rows: 4, columns: 4 }, minLength: 5, maxLength: 10 }],
  ["klotski", { from: FROM, minLength: 3, maxLength: 6 }],
  ["klotski", { from: GLIDERS, minLength: 3, maxLength: 6 }],
  ["klotski", { from: MANY_GLIDERS, minLength: 2, maxLength: 3 }],
  ["ricochet", { settings: { robots: 2 }, minLength: 4, maxLength: 6 }],
  ["lunar-lockout", { settings: { letters: 2, digits: 3 }, minLength: 3, maxLength: 6 }],
  ["lunar-lockout", { settings: { size: 7, letters: 1, digits: 4 }, minLength: 2, maxLength: 5 }],
  ["tiles", { settings: { rows: 2, columns: 3 }, minLength: 14, maxLength: 16 }],
  ["tiles", { settings: { rows: 4, columns: 5 }, minLength: 5, maxLength: 8 }],
  ["xor", { settings: { rows: 6, columns: 6 }, minLength: 7, maxLength: 11 }],
])("brute force finds one shortest solution in each card: %s, case %#", async (name, request) => {
  const { puzzles, shortfalls } = await deck(name, { count: 2, ...request });
  expect(shortfalls).toEqual([]);
  expect(puzzles).toHaveLength(2);
  for (const { text, length } of puzzles)
    expect(bruteSolutions(text, 50_000), text).toMatchObject({ length, distinct: 1 });
});

test.each(["rush-hour", "klotski", "lunar-lockout", "tiles", "xor"])(
  "a %s of a grade has one solution too",
  async (name) => {
    const { puzzles, shortfalls } = await deck(name, { grade: "medium" });
    expect(shortfalls).toEqual([]);
    expect(puzzles[0].grade).toBe("medium");
    expect(analyse(puzzles[0].text).facts.distinctSolutions).toBe("1");
  },
);

test("the deck is the same on two threads", async () => {
  const request = { count: 2, minLength: 12, maxLength: 18 };
  expect((await deck("rush-hour", request, 2)).text).toBe((await deck("rush-hour", request)).text);
});

test("a length that has only puzzles with several solutions is not reached", async () => {
  // The farthest position of 2×2 tiles is six moves away in either direction.
  const { puzzles, shortfalls } = await deck("tiles", { settings: { rows: 2, columns: 2 }, minLength: 6 });
  expect(puzzles[0].length).toBe(5);
  expect(shortfalls).toEqual(["No puzzle of length 6 with only one shortest solution was found; the longest has 5."]);
});

test("what cannot be proved, or has no meaning, is refused", async () => {
  const { puzzles, shortfalls } = await deck("tiles", { settings: { rows: 5, columns: 5 }, minLength: 60 });
  expect(puzzles).toEqual([]);
  expect(shortfalls).toEqual(["On more than 16 cells, a solution is proved unique only up to 40 moves."]);
  expect(deckError({ kind: generatorNamed("heaps")!, seed: 1, count: 1, unique: true })).toMatch(/game of two players/);
});
