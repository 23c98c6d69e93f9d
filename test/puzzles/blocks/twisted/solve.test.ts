import { describe, expect, test } from "vitest";
import type { Random } from "../../../../src/core/random";
import type { Puzzle } from "../../../../src/puzzles/blocks/puzzle";
import { seededRandom } from "../../../../src/puzzles/shared/random";
import { SCALE, SEED } from "../../../support/seed";
import { read } from "../../../support/solve";
import { bruteFacts } from "../../shared/analysis/oracle";
import { analyse, bestMoves, expectProved } from "../../shared/analysis/support";
import { klotskiBoard, withConstraints, withNearGoal, type Recipe } from "../boards";
import { TWISTS, withKeys, withTwists } from "./boards";
import { isSmall, twistedOracle, twistedSpace } from "./oracle";

type Make = (random: Random) => string;

const PLAIN = ["#", "#", "#", "##", "#/#"];
const puzzleOf = (text: string) => read(text).puzzle as Puzzle;
const boards = (count: number, make: Make): string[] =>
  Array.from({ length: count * SCALE }, (_, index) => make(seededRandom(SEED, index)));

function small(random: Random, recipe: Partial<Recipe> = {}): string {
  const [rows, columns] = [random.between(3, 4), random.between(3, 5)];
  const empty = rows * columns - (recipe.fixtures?.length ?? 0) - random.between(3, 6);
  return klotskiBoard(random, { rows, columns, empty, goals: random.between(1, 2), shapes: PLAIN, ...recipe });
}

const mixed = (random: Random, text: string): string =>
  withTwists(random, text, random.shuffled(TWISTS).slice(random.between(0, 3)), 10);

function gliders(random: Random, side: number, count: number, fixtures = "##"): string {
  const [rows, columns] = [side, side + random.between(-1, 1)];
  const text = klotskiBoard(random, {
    rows,
    columns,
    empty: rows * columns - count - fixtures.length,
    shapes: ["#"],
    fixtures,
  });
  return withKeys(withTwists(random, text, random.pick([["fences"], ["fences", "one-way"]]), 12), "gliding: all");
}

const FAMILIES: [string, Make][] = [
  ...TWISTS.map((twist): [string, Make] => [
    twist,
    (random) => withTwists(random, small(random, { fixtures: random.pick(["", "###"]) }), [twist]),
  ]),
  ["mixed twists", (random) => mixed(random, small(random))],
  [
    "any shapes, walls and gates",
    (random) =>
      mixed(random, small(random, { rows: 4, columns: 5, empty: 11, goals: 1, fixtures: "#-", shapes: undefined })),
  ],
  ["axes and alike blocks", (random) => mixed(random, withConstraints(random, small(random, { fixtures: "-" })))],
  [
    "alike blocks that leave",
    (random) =>
      withTwists(random, withConstraints(random, small(random, { goals: 3 })), [
        "leaving",
        random.pick(TWISTS.toSpliced(2, 1)),
      ]),
  ],
  ["single gliders", (random) => gliders(random, 4, random.between(2, 4), random.pick(["##", "#-"]))],
];

describe("against the oracle", { timeout: 60_000 * SCALE }, () => {
  /** The lengths of the boards that the oracle can finish, each held against the solver's. */
  const agreedLengths = (texts: string[], most: number) =>
    texts.flatMap((text) => {
      const truth = twistedOracle(puzzleOf(text), most);
      if (truth.gaveUp) return [];
      expect(bestMoves(text)?.length, text).toBe(truth.length);
      return [{ length: truth.length, metric: puzzleOf(text).metric }];
    });

  test.each(FAMILIES)("best lengths with %s", (_, make) => {
    const results = agreedLengths(boards(90, make), 300);
    expect(new Set(results.filter(({ length }) => length).map(({ metric }) => metric)).size).toBe(3);
    expect(results.map(({ length }) => length)).toContain(undefined);
  });

  test.each<[string, Make]>([
    ["gliders on the largest board", (random) => withNearGoal(random, gliders(random, 23, 3), 4)],
    ["gliders that fill a word", (random) => gliders(random, 4, 12, "")],
    [
      "keys of several words",
      (random) => mixed(random, klotskiBoard(random, { rows: 6, columns: 6, empty: 3, shapes: PLAIN })),
    ],
  ])("best lengths with %s", (_, make) => {
    expect(agreedLengths(boards(30, make), 500).length).toBeGreaterThan(2);
  });

  test.each(FAMILIES)("whole spaces with %s", (_, make) => {
    const texts = boards(24, make).filter((text) => isSmall(puzzleOf(text), 200));
    for (const text of texts) {
      const { start, successors, isSolved } = twistedSpace(puzzleOf(text));
      const { facts } = analyse(text, 5);
      expect(facts, text).toMatchObject(bruteFacts(start, successors, isSolved));
      if (facts.hardest) expectProved(facts.hardest);
    }
    expect(texts.length).toBeGreaterThan(2);
  });
});
