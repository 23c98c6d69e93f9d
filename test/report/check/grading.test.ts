import { describe, expect, test } from "vitest";
import { solvedPath, type Outcome } from "../../../src/core/outcome";
import { checkAnswer, checkJob } from "../../../src/report/check";
import { checkClaims } from "../../../src/report/claims";
import { structuredMoves } from "../../../src/report/moves";
import { lines, read } from "../../support/solve";
import { check, HEAPS, KLOTSKI, LUNAR, QUEENS, RUSH_HOUR, TILES, verdictOf, XOR } from "./support";

test("a detour within one move is counted in steps, and is not shortest", () => {
  expect(check(RUSH_HOUR, "CU BD BU BDDD ARRRR")).toMatchObject({ verdict: "correct", length: 3, steps: 10, best: 3 });
});

test("the best length comes with every verdict", () => {
  expect(["CU", "CL", "?"].map((answer) => check(RUSH_HOUR, answer).best)).toEqual([3, 3, 3]);
});

test("with the best unproved, only an answer that meets the bound is shortest", () => {
  const parsed = read(TILES);
  const found = (lowerBound: number) => checkAnswer(parsed, "4 5 8", solvedPath("moves", [..."44458"], lowerBound));
  expect(found(1)).toEqual({ verdict: "correct", length: 3, steps: 3, reason: expect.stringMatching(/not proved/) });
  expect(found(3)).toMatchObject({ verdict: "shortest", best: 3 });
  const limit: Outcome = { status: "limit", reason: "" };
  expect(checkAnswer(parsed, "4 5 8", limit).verdict).toBe("correct");
  expect(checkAnswer(parsed, "unsolvable", limit).verdict).toBe("unfinished");
});

test("the search is for one best answer, whatever the puzzle asks to be shown", () => {
  expect(checkJob(read(`${TILES}method: rows\n`))).toEqual(checkJob(read(TILES)));
  expect(checkJob(read(`${QUEENS}find: count\n`))).toEqual(checkJob(read(QUEENS)));
});

test.each(["unsolvable", "No solution.", "There is no solution", "Answer: **impossible**", { solvable: false }])(
  "%j is right only where it is true",
  (answer) => {
    expect(verdictOf(lines("puzzle: tiles", "2 1", "3 ."), answer)).toBe("correct");
    expect(verdictOf(TILES, answer)).toBe("unfinished");
  },
);

test("no moves solve a solved board", () => {
  expect(check(lines("puzzle: tiles", "1 2", "3 ."), "")).toMatchObject({ verdict: "shortest", length: 0 });
});

test("the library's moves as data are an answer", () => {
  const moves = structuredMoves(read(KLOTSKI), ["2L", "1RRD", "0RRR"]);
  expect(verdictOf(KLOTSKI, moves)).toBe("shortest");
});

describe("twists", () => {
  const board = (...keys: string[]) => lines("puzzle: klotski", ...keys, "A....", "B....", "goal:", "....A", ".....");

  test.each([
    ["A right", "shortest"],
    ["A right 4", "shortest"],
    ["A right 1 step", "shortest"],
    ["A all the way right", "shortest"],
    ["A right 3", "illegal 1"],
    ["ARRRR", "illegal 1"],
    ["A right 4, down 1, up 1", "correct"],
  ])("a glider's %j is %s", (answer, verdict) => expect(verdictOf(board("gliding: A"), answer)).toBe(verdict));

  test("a block that has left cannot move", () => {
    expect(verdictOf(board("leaving: A"), "A right 4")).toBe("shortest");
    expect(verdictOf(board("leaving: A"), "A right 4, A down")).toBe("illegal 2");
  });
});

describe("a solution line", () => {
  const movesOf = (board: string, line: string) =>
    read(`${board}solution: ${line}\n`).solution!.moves.map(({ move }) => move);

  test("takes the same spellings", () => {
    const [claim] = checkClaims(read(`${RUSH_HOUR}solution: 1. Move C up 1 2. B3D 3. (A, right, 6)\n`));
    expect(claim.message).toBe("This solution is valid.");
  });

  test("keeps its own reading of an arrow, a full stop and brackets", () => {
    expect(movesOf(XOR, "R → R")).toEqual(["R", "R", "R"]);
    expect(movesOf(TILES, "1. 4 2. 5")).toEqual(["1", "4", "2", "5"]);
    expect(movesOf(QUEENS, "(2, 4) (1, 3)")).toEqual(["1:2", "2:4", "3:1", "4:3"]);
  });
});

describe("a hostile answer", () => {
  test("is refused if it is too long, too deep or circular", () => {
    const circular: unknown[] = [];
    circular.push(circular, circular);
    for (const answer of ["R".repeat(500_001), circular]) expect(check(XOR, answer).reason).toMatch(/at most 500,000/);
  });

  // A pattern that backtracks badly would never finish on these.
  const runs = [
    ..." \n[({*|-.1a:\"'\\",
    "1. ",
    "a ",
    "to ",
    "| a\n",
    "<answer>",
    "\\boxed{",
    "(from ",
    "this ",
    "1,",
    "N ",
  ];
  test.each(runs)("of many %j gets a verdict", (run) => {
    for (const board of [RUSH_HOUR, LUNAR, TILES, XOR, QUEENS, HEAPS])
      expect(check(board, `${run.repeat(10_000 / run.length)}up?`).verdict).toBe("unreadable");
  });
});
