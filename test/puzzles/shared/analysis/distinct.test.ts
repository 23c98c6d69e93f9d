import { expect, test } from "vitest";
import { pathOf } from "../../../../src/core/outcome";
import type { Random } from "../../../../src/core/random";
import { isValid } from "../../../../src/document/parsed-puzzle";
import { readDocument } from "../../../../src/document/read";
import { seededRandom } from "../../../../src/puzzles/shared/random";
import { lines } from "../../../support/solve";
import { TWISTS, withTwists } from "../../blocks/twisted/boards";
import { bruteSolutions } from "./distinct-oracle";
import { analyse } from "./support";

const klotski = (...rows: string[]) => lines("puzzle: klotski", ...rows);

/** Pieces as [label, height, width], each put where there is room. */
function grid(random: Random, rows: number, columns: number, pieces: [string, number, number][]): string[] {
  const cells = Array<string>(rows * columns).fill(".");
  for (const [label, height, width] of pieces) {
    for (let tries = 0; tries < 20; tries++) {
      const first = random.between(0, rows - height) * columns + random.between(0, columns - width);
      const body = Array.from(
        { length: height * width },
        (_, at) => first + Math.floor(at / width) * columns + (at % width),
      );
      if (body.some((cell) => cells[cell] !== ".")) continue;
      for (const cell of body) cells[cell] = label;
      break;
    }
  }
  return cells.join("").match(new RegExp(`.{${columns}}`, "g"))!;
}

const singles = (labels: string) => [...labels].map((label): [string, number, number] => [label, 1, 1]);

const blocks =
  (metric: string, keys: string[] = []) =>
  (random: Random) =>
    klotski(
      `metric: ${metric}`,
      ...keys,
      ...grid(random, 3, 4, [["1", 2, 1], ["2", 1, 2], ...singles("AB34#")]),
      "goal:",
      ...grid(random, 3, 4, singles(random.pick(["A", "AB"]))),
    );

const twisted = (metric: string) => (random: Random) => {
  const text = blocks(metric)(random);
  return readDocument(text).every(isValid) ? withTwists(random, text, random.shuffled(TWISTS).slice(0, 3)) : text;
};

const rushHour = (metric: string) => (random: Random) => {
  const cars = [..."BCDEFG"].map((label, at): [string, number, number] => (at % 3 < 2 ? [label, 2, 1] : [label, 1, 2]));
  return lines("puzzle: rush-hour", `metric: ${metric}`, "target: A", ...grid(random, 5, 5, [["A", 1, 2], ...cars]));
};

const lunar = (metric: string) => (random: Random) =>
  lines("puzzle: lunar-lockout", `metric: ${metric}`, "hatch: 22", ...grid(random, 4, 4, singles("XY1234")));

function compare(make: (random: Random) => string, boards: number) {
  const random = seededRandom(1);
  const seen = { swapped: 0, several: 0 };
  for (let done = 0; done < boards;) {
    const text = make(random);
    const expected = readDocument(text).every(isValid) && bruteSolutions(text, 400);
    if (!expected || expected.length < 2) continue;
    const { facts, outcome } = analyse(text);
    expect(facts, text).toMatchObject({
      shortestSolutions: String(expected.all),
      distinctSolutions: String(expected.distinct),
      ...expected.choicesAlong(pathOf(outcome)!.moves),
    });
    if (expected.distinct < expected.all) seen.swapped++;
    if (expected.distinct > 1) seen.several++;
    done++;
  }
  return seen;
}

test.each<[string, (random: Random) => string, number?]>([
  ["blocks by steps", blocks("steps")],
  ["blocks by slides", blocks("slides")],
  ["blocks by moves", blocks("moves")],
  ["blocks that are alike", blocks("steps", ["alike: A B"])],
  ["twists by steps", twisted("steps")],
  ["twists by slides", twisted("slides")],
  ["twists by moves", twisted("moves")],
  [
    "two men and like crates",
    (random: Random) =>
      klotski(
        "pushed: A B",
        "alike: A B",
        ...grid(random, 3, 4, singles("AB12")),
        "goal:",
        ...grid(random, 3, 4, singles("AB")),
      ),
  ],
  ["Rush Hour by moves", rushHour("moves")],
  ["Rush Hour by steps", rushHour("steps"), 60],
  ["Lunar Lockout by moves", lunar("moves")],
  ["Lunar Lockout by steps", lunar("steps")],
])("distinct solutions and choices agree with brute force: %s", (_, make, boards = 15) => {
  const { swapped, several } = compare(make, boards);
  expect(swapped).toBeGreaterThan(0);
  expect(several).toBeGreaterThan(0);
});

test("the walks of small mazes agree with brute force", () => {
  const maze = (random: Random) =>
    lines("puzzle: xor", ...grid(random, 3, 4, singles(random.pick(["@##", "@###*", "@#**#"]))));
  expect(compare(maze, 25).several).toBeGreaterThan(10);
});

test.each([
  [3, 3],
  [3, 4],
])("the solutions of %i×%i tiles agree with brute force", (rows, columns) => {
  const board = (random: Random) => {
    const tiles = [...Array(rows * columns).keys()].map((cell) => (cell + 1) % (rows * columns));
    // Half a turn of four cells is as short in either direction.
    const corner = tiles.length - 1;
    const turn = [corner - 1, corner - 1 - columns, corner - columns, corner];
    let blank = corner;
    const moveTo = (cell: number) => ([tiles[blank], tiles[cell], blank] = [tiles[cell], 0, cell]);
    for (let at = 0, steps = random.between(4, 6); at < steps; at++) moveTo(turn[at % 4]);
    for (let steps = 0; steps < 3; steps++)
      moveTo(blank >= columns && random.between(0, 1) ? blank - columns : blank % columns ? blank - 1 : blank + 1);
    return lines(
      "puzzle: tiles",
      ...Array.from({ length: rows }, (_, row) => tiles.slice(row * columns, (row + 1) * columns).join(" ")),
    );
  };
  expect(compare(board, rows * columns > 9 ? 20 : 4).several).toBeGreaterThan(0);
});

test("blocks in lanes of their own have one solution, in whatever order", () => {
  const { facts, page } = analyse(klotski("A....", "#####", "B....", "goal:", "....A", "#####", "....B"));
  expect(facts).toMatchObject({ shortestSolutions: "70", distinctSolutions: "1" });
  expect(page.parts[0]).toMatchObject({ rows: expect.arrayContaining([["Distinct shortest solutions", "1"]]) });
});

test("the routes of one block are distinct by steps, however many, and one by moves", () => {
  const rows = [`0${".".repeat(23)}`, ...Array<string>(22).fill(".".repeat(24)), `${".".repeat(23)}g`];
  // 46! / (23!)²
  expect(analyse(klotski(...rows)).facts.distinctSolutions).toBe("8233430727600");
  expect(analyse(klotski("metric: moves", ...rows)).facts).toMatchObject({ distinctSolutions: "1", forcedMoves: [1] });
});

test("past the cap there is only a lower bound", () => {
  // Each block has 924 routes across a room of its own.
  const room = (label: string, row: number) =>
    Array<string>(7)
      .fill(".......")
      .with(row, row ? `......${label}` : `${label}......`);
  const rooms = (row: number) => [...room("A", row), "#######", ...room("B", row)];
  const { facts, page } = analyse(klotski(...rooms(0), "goal:", ...rooms(6)));
  expect(facts.distinctSolutions).toBeUndefined();
  expect(Number(facts.distinctSolutionsAtLeast)).toBeGreaterThan(100);
  expect(Number(facts.distinctSolutionsAtLeast)).toBeLessThanOrEqual(924 ** 2);
  expect(JSON.stringify(page)).toContain(`at least ${facts.distinctSolutionsAtLeast}`);
});

test("a large tile board whose count is cut off has a lower bound, and a proof finishes it", () => {
  const korf2 = lines("puzzle: tiles", "goal: blank-first", "13 5 4 10", "9 12 8 14", "2 3 7 1", "0 15 11 6");
  const { facts } = analyse(korf2);
  expect(facts).not.toHaveProperty("distinctSolutions");
  expect(Number(facts.distinctSolutionsAtLeast)).toBeLessThan(17);
  expect(analyse(korf2, 0, { prove: true }).facts.distinctSolutions).toBe("17");
});

test("a puzzle with no solution has no distinct ones, and no choices", () => {
  const { facts } = analyse(klotski("01.g"));
  expect(facts.distinctSolutions).toBe("0");
  expect(facts).not.toHaveProperty("branching");
});
