import { describe, expect, test } from "vitest";
import { pathOf } from "../../../../src/core/outcome";
import type { Page } from "../../../../src/core/page";
import { fenceWithin } from "../../../../src/puzzles/blocks/marks";
import { hasLeft, twistsOf, type Position, type Puzzle } from "../../../../src/puzzles/blocks/puzzle";
import { rules } from "../../../../src/puzzles/blocks/rules";
import { seededRandom } from "../../../../src/puzzles/shared/random";
import { SEED } from "../../../support/seed";
import { lines, on, perform, read, solve } from "../../../support/solve";
import { expectProved } from "../../shared/analysis/support";
import { klotskiBoard, withConstraints } from "../boards";
import { crateRoom, withKeys, withTwists } from "./boards";
import { twistedOracle } from "./oracle";

const klotski = (keys: string, board: string, goal: string): string =>
  lines("puzzle: klotski", ...keys.split("; "), ...board.split(" "), "goal:", ...goal.split(" "));
const puzzleOf = (text: string) => read(text).puzzle as Puzzle;

const CRATES = klotski("pushed: A B; alike: A B", "M.... .A.B. .....", "..A.. ..... ..B..");
const ICE = klotski(
  "gliding: all; fences: 1,2R 3,3D 4,1R; one-way: 2,4D",
  "AB... ..... ...CC .....",
  "..... ..A.. ..... .....",
);
const ROBOTS = klotski(
  "gliding: all; fences: 1,3R 4,1D 9,6R 3,8D 7,2R 7,2D",
  ["R.......G", ...Array(7).fill("........."), "B.......Y"].join(" "),
  [...Array(4).fill("........."), "....R....", ...Array(4).fill(".........")].join(" "),
);

describe("what shows without a search", () => {
  test.each([
    ["a goal across a fence", klotski("fences: 2,1R", "AA. ...", "... AA.")],
    ["a goal behind an arrow", klotski("one-way: 1,2L", "A..", "..A")],
    ["a crate along a wall", klotski("pushed: A", ".A.. M... ....", ".... ..A. ....")],
    ["a crate with only a glider to push it", klotski("pushed: A; gliding: M", "MA..", "..A.")],
  ])("%s", (_, text) => {
    const { result, stats } = perform({ task: "solve", ...on(text) });
    expect(result).toMatchObject({
      status: "unsolvable",
      reason: expect.stringMatching(/^A could not reach its goal/),
    });
    expect(stats.states).toBe(0);
  });

  test("two crates that hold each other end the search at once", () => {
    const text = klotski("pushed: A B; alike: A B", "..AB.. M..... ......", "A....B ...... ......");
    expect(perform({ task: "solve", ...on(text) })).toMatchObject({
      result: { status: "unsolvable" },
      stats: { states: 1 },
    });
  });
});

describe("limits", { timeout: 60_000 }, () => {
  const room = crateRoom(seededRandom(1, 0), 10, 6);

  test.each([
    ["time", { seconds: 0.3 }],
    ["memory", { megabytes: 8 }],
  ])("crates that are too many to prove get a solution at the %s limit", (cause, limits) => {
    const outcome = solve(room, limits);
    expect(outcome).toMatchObject({ status: "solved", cause, answer: { optimal: false } });
    expect(pathOf(outcome)!.lowerBound).toBeGreaterThan(20);
  });

  test("a man alone needs one move, however long it is", () => {
    expect(solve(withKeys(room, "metric: moves"))).toMatchObject({
      answer: { optimal: true, moves: [expect.any(String)] },
    });
  });

  test("positions with hundreds of moves each get many looks at the clock", () => {
    const rows = (first: string) => [first.padEnd(24, "."), ...Array(23).fill(".".repeat(24))].join(" ");
    // The gliders can stop only against another block, so the two walkers try most of the board.
    const goal = rows("")
      .split(" ")
      .with(9, "G".padStart(10, ".").padEnd(24, "."))
      .with(15, "H".padStart(16, ".").padEnd(24, "."));
    const text = klotski("metric: moves; gliding: G H", rows("ABGH"), goal.join(" "));
    const { result, stats } = perform({ task: "solve", ...on(text) }, { seconds: 0.02 });
    expect(result).toMatchObject({ status: "limit", cause: "time" });
    // With 32 batches between two looks, it gets to nearly 20,000.
    expect(stats.states).toBeLessThan(10_000);
  });

  test("a search that is stopped with no solution says how far it got", () => {
    const outcome = solve(room, { seconds: 0.002 });
    expect(outcome).toMatchObject({
      status: "limit",
      reason: expect.stringMatching(/no solution in \d+ steps or fewer/),
    });
  });
});

test("two threads find the same solution as one", () => {
  for (const text of [ROBOTS, crateRoom(seededRandom(1, 0), 7, 3)])
    expect(solve(text, { threads: 2 })).toEqual({ ...solve(text), status: "solved" });
});

test("hints are right along random play, also once blocks have left", () => {
  let afterLeaving = 0;
  for (let index = 0; index < 60; index++) {
    const random = seededRandom(SEED, index);
    const plain = withConstraints(
      random,
      klotskiBoard(random, { rows: 3, columns: 3, empty: 6, goals: 3, shapes: ["#"] }),
    );
    const text = withTwists(random, plain, ["leaving", random.pick(["gliding", "pushed", "one-way"])]);
    const puzzle = puzzleOf(text);
    let position = rules.start(puzzle);
    const moves = pathOf(solve(text))?.moves ?? [];
    for (const [played, move] of moves.entries()) {
      const hint = perform({ task: "hint", ...on(text), position }).result;
      expect(hint, text).toMatchObject({ remaining: moves.length - played, optimal: true });
      afterLeaving += Number(position.some(hasLeft));
      ({ position } = rules.apply(puzzle, position, move) as { position: Position });
    }
  }
  expect(afterLeaving).toBeGreaterThan(5);
});

test("a hint sees that a crate is lost", () => {
  expect(perform({ task: "hint", ...on(CRATES), position: [1, 0, 8] }).result).toMatchObject({ lost: true });
});

test.each(["steps", "slides", "moves"])("every textbook algorithm finds the best length in %s", (metric) => {
  for (const text of [klotski("pushed: A", "M.. .A. ...", "... ..A ..."), ICE].map((each) =>
    withKeys(each, `metric: ${metric}`),
  )) {
    const { page } = perform({ task: "explain", ...on(text), compare: true }).result as { page: Page };
    const [table] = page.parts.filter((part) => part.type === "table");
    const { length } = twistedOracle(puzzleOf(text), Infinity);
    expect(table.rows.map((row) => row.at(-1))).toEqual(Array(3).fill(String(length)));
  }
});

test("the exported graph has arrows, since moves cannot be undone", () => {
  const { result } = perform({ task: "export", ...on(CRATES), format: "dot" });
  expect(result).toMatchObject({ content: expect.stringMatching(/^digraph[^]*->/) });
});

test.each([
  ["crates", CRATES],
  ["ice", ICE],
  ["robots, whose cluster is too large to search", ROBOTS],
])("new puzzles from %s keep the twists and the goal", { timeout: 60_000 }, (_, text) => {
  const given = puzzleOf(text);
  const fixed = ({ blocks, ground, fences, oneWay }: Puzzle) => ({
    board: [ground, fences, oneWay],
    blocks: blocks.map((block) => `${block.label} ${block.cells.length} ${twistsOf(block)} ${block.goal}`).sort(),
  });
  const texts = [0, 1, 2].map((index) => {
    const job = {
      task: "generate",
      kind: "klotski",
      settings: {},
      from: given,
      minLength: 5,
      maxLength: 7,
      seed: 1,
      index,
    } as const;
    const made = expectProved(perform(job).result);
    const puzzle = puzzleOf(made.text);
    expect([made.length! >= 5, made.length! <= 7, fixed(puzzle)]).toEqual([true, true, fixed(given)]);
    expect(puzzle.blocks.filter(({ cells }) => fenceWithin(puzzle, cells))).toEqual([]);
    return made.text;
  });
  expect(new Set(texts).size).toBeGreaterThan(1);
});
