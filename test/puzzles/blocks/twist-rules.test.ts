import { describe, expect, test } from "vitest";
import { countedMoves, describeMoves, replay } from "../../../src/core/replay";
import { klotski } from "../../../src/puzzles/blocks";
import { GONE, hasTwists, ownersOf, type Position, type Puzzle } from "../../../src/puzzles/blocks/puzzle";
import { rules } from "../../../src/puzzles/blocks/rules";
import { gridLines } from "../../../src/puzzles/shared/grid";
import { lines, read } from "../../support/solve";

/** Keys are parted by semicolons, and rows by slashes. */
function puzzleOf(keys: string, board: string, goal?: string): Puzzle {
  const rest = [...board.split("/"), ...(goal ? ["goal:", ...goal.split("/")] : [])];
  return read(lines("puzzle: klotski", ...keys.split(";"), ...rest)).puzzle as Puzzle;
}

const played = (puzzle: Puzzle, moves: string) => replay(klotski, puzzle, rules.start(puzzle), moves.split(" "));
const positionAfter = (puzzle: Puzzle, moves: string) => played(puzzle, moves).position as Position;
const solves = (puzzle: Puzzle, moves: string) =>
  !played(puzzle, moves).fault && rules.isSolved(puzzle, positionAfter(puzzle, moves));

/** The board after the moves, or why one is illegal. */
function after(puzzle: Puzzle, moves: string): string {
  const owners = ownersOf(puzzle, positionAfter(puzzle, moves));
  const symbols = owners.map((owner, cell) => puzzle.blocks[owner]?.label ?? puzzle.ground[cell]);
  return played(puzzle, moves).fault?.message ?? gridLines(puzzle, symbols).join("/");
}

test.each([
  ["a glide ends at a block", "gliding: A", "A...B", "..A..", "AR", "...AB"],
  ["a glide is one letter", "gliding: A", "A...", "..A.", "ARR", "A cannot move right: a wall is in the way."],
  ["a glide ends at a fence", "gliding: A;fences: 1,4L", "A....", "....A", "AR", "..A.."],
  ["a glide ends before a cross arrow", "gliding: A;one-way: 1,2R 1,4U", "A....", "....A", "AR", "..A.."],
  ["a glide ends at a gate", "gliding: all", "B..-./A....", "...../....A", "BR", "..B-./A...."],
  ["a glide with a goal crosses a gate", "gliding: A", "A.-.", "...A", "AR", "..-A"],
  [
    "a glide ends before its block would straddle a fence",
    "gliding: A;fences: 1,3D",
    "A.../A...",
    "...A/....",
    "AR",
    ".A../.A..",
  ],
  [
    "a glider keeps to its axis",
    "gliding: A;horizontal: A",
    "A./..",
    ".A/..",
    "AD",
    "A cannot move down: it moves only left and right.",
  ],
  ["a glide ends at a crate", "gliding: A;pushed: 1", "A..1.", "....1", "AR", "..A1."],
  [
    "a glider pushes nothing",
    "gliding: A;pushed: 1",
    "A1.",
    "..1",
    "AR",
    "A cannot move right: 1 is in the way. A gliding block pushes nothing.",
  ],
  ["a push moves both one cell", "pushed: 1", "A1..", "...1", "AR", ".A1."],
  ["a crate is never pulled", "pushed: 1", ".A1.", "...1", "AL", "A.1."],
  [
    "a crate never moves by itself",
    "pushed: 1",
    "A1.",
    "..1",
    "1R",
    "1 cannot move right: it moves only when another block pushes it.",
  ],
  [
    "a crate pushes no other",
    "pushed: 1 2",
    "A12.",
    "...2",
    "AR",
    "A cannot push 1. 1 cannot move right: 2 is in the way.",
  ],
  [
    "a crate keeps to its axis",
    "pushed: 1;vertical: 1",
    "A1.",
    "..A",
    "AR",
    "A cannot push 1. 1 cannot move right: it moves only up and down.",
  ],
  [
    "a crate keeps to its gates",
    "pushed: 1",
    "A1-.",
    "...A",
    "AR",
    "A cannot push 1. 1 cannot move right: only a block with a goal may cross a gate.",
  ],
  [
    "a crate stops at a fence",
    "pushed: 1;fences: 1,2R",
    "A1.",
    "..1",
    "AR",
    "A cannot push 1. 1 cannot move right: a fence is in the way.",
  ],
  [
    "nothing is pushed through a fence",
    "pushed: 1;fences: 1,1R",
    "A1.",
    "..1",
    "AR",
    "A cannot move right: a fence is in the way.",
  ],
  ["a gliding crate goes on alone", "pushed: 1;gliding: 1", "A1...", "....1", "AR", ".A..1"],
  ["one step pushes two", "pushed: 1 2;gliding: 2", "A1../A2..", "...1/....", "AR", ".A1./.A.2"],
  [
    "both need room",
    "pushed: 1 2",
    "A1./A2#",
    "..1/...",
    "AR",
    "A cannot push 2. 2 cannot move right: a wall is in the way.",
  ],
  ["a crate and a block", "pushed: 1", "A1./AB.", "..1/...", "AR", "A cannot move right: B is in the way."],
  [
    "a crate needs room before its pusher moves",
    "pushed: 1",
    "A1A./AAA.",
    "...A/....",
    "AR",
    "A cannot push 1. 1 cannot move right: A is in the way.",
  ],
  ["an arrow lets a block out any way", "one-way: 1,2R", "A..", "..A", "AR AL", "A.."],
  [
    "an arrow refuses other ways in",
    "one-way: 1,2R",
    "..A",
    "A..",
    "AL",
    "A cannot move left: a one-way cell points another way.",
  ],
  [
    "an arrow binds a cell that the block covers",
    "one-way: 1,2R",
    ".AA",
    "AA.",
    "AL",
    "A cannot move left: a one-way cell points another way.",
  ],
  ["a fence on the edge changes nothing", "fences: 1,2R 2,1L", ".A/..", "../A.", "AD AL", "../A."],
  ["a block leaves at its goal", "leaving: A", "A.B", "BA.", "AR BLL", "B.."],
  [
    "a block that has left stays away",
    "leaving: A",
    "A..B",
    "BA..",
    "ARR",
    "A cannot move right: it has left the board.",
  ],
  ["a glide over the goal does not leave", "leaving: A;gliding: A", "A..", ".A.", "AR", "..A"],
  ["a crate is pushed out", "leaving: 1;pushed: 1", "A1..", "..1A", "ARRR", "...A"],
  ["a block on its goal leaves after another's step", "leaving: A", "AB.", "A.B", "BR", "..B"],
  ["until then it is in the way", "leaving: A", "AB.", "A.B", "BL", "B cannot move left: A is in the way."],
  ["and it may step off", "leaving: A", ".AB.", ".A.B", "AL", "A.B."],
  ["alike blocks leave by each other's goal", "leaving: all;alike: A B", "AB..", "..BA", "BR", "A..."],
  ["a goal takes one block", "leaving: all;alike: A B", "AB..", "..AB", "BR ARR", "..A."],
])("%s", (_, keys, board, goal, moves, expected) => expect(after(puzzleOf(keys, board, goal), moves)).toBe(expected));

describe("a goal stays met", () => {
  test("once its block has left", () => {
    const puzzle = puzzleOf("leaving: A", "A.B", "BA.");
    expect(positionAfter(puzzle, "AR")).toEqual([GONE, 2]);
    expect([solves(puzzle, "AR"), solves(puzzle, "AR BLL")]).toEqual([false, true]);
  });

  test("in the g form", () => expect(solves(puzzleOf("leaving: 0", "00.g"), "0RR")).toBe(true));

  test("for the goal that an alike block took, and no other", () => {
    const puzzle = puzzleOf("leaving: all;alike: A B", "AB..", "..AB");
    expect(["BR", "BR ARR", "BR ARRR"].map((moves) => solves(puzzle, moves))).toEqual([false, false, true]);
  });

  test("when an alike block with no goal of its own takes it", () =>
    expect(solves(puzzleOf("leaving: all;alike: A B", "AB.", "..A"), "BR")).toBe(true));
});

test.each([
  ["steps", ["AR", "AR", "AD", "BL", "BU"]],
  ["slides", ["ARR", "AD", "BL", "BU"]],
  ["moves", ["ARRD", "BLU"]],
])("in %s, steps join by the block that the player moves", (metric, counted) => {
  const puzzle = puzzleOf(`metric: ${metric};pushed: 1;gliding: B`, "A1../..../...B", "...1/..../....");
  const moves = ["AR", "ARD", "BL", "BU"];
  expect(after(puzzle, moves.join(" "))).toBe("B..1/..A./....");
  expect(countedMoves(klotski, puzzle, moves)).toEqual(counted);
});

test("a move is described by where its block ends, or leaves from", () =>
  expect(describeMoves(klotski, puzzleOf("gliding: A;leaving: A", "A../.../...", ".../.../..A"), ["ARD"])).toEqual([
    { piece: "A", directions: ["R", "D"], from: 0, to: 8 },
  ]));

test("the legal moves are those of blocks that the player can move", () => {
  const puzzle = puzzleOf("pushed: 1;leaving: B", "A1../B...", "...1/.B..");
  const legal = (position: Position) => rules.legalMoves(puzzle, position).map(({ move }) => move);
  expect(legal(rules.start(puzzle))).toEqual(["AR", "BR"]);
  expect(legal(positionAfter(puzzle, "BR"))).toEqual(["AD", "AR"]);
});

test("a board with no twist has no trace of one in its data", () => {
  const puzzle = puzzleOf("fences: 1,1U", "0.g");
  expect(hasTwists(puzzle)).toBe(false);
  expect(JSON.stringify(puzzle)).toBe(
    '{"rows":1,"columns":3,"ground":"...","blocks":[{"label":"0","cells":[0],"goal":[2],"ways":"UDLR"}],"metric":"steps"}',
  );
});

test.each([
  ["without the block and its goal", "leaving: A;gliding: A", "A.B/...", "BA./...", "AR", "..B/...", "B../..."],
  ["with its goal handed on", "leaving: all;alike: A B", "AB..", "..AB", "BR", "A...", "...A"],
  ["as solved, if no goal is left", "leaving: A", "A.B", ".A.", "AR", "..B", "..B"],
  ["as solved, if no block is left", "leaving: A", "A.", ".A", "AR", ".A", ".A"],
])("a position from which a block has left is written %s", (_, keys, board, goal, moves, rest, restGoal) => {
  const puzzle = puzzleOf(keys, board, goal);
  const written = klotski.syntax.write(puzzle, positionAfter(puzzle, moves));
  const twists = keys.includes("alike") ? ["leaving: A"] : [];
  expect(written).toEqual(["puzzle: klotski", ...twists, ...rest.split("/"), "goal:", ...restGoal.split("/")]);
  read(lines(...written));
});

test("the instructions say each twist", () =>
  expect(
    klotski.instructions!(puzzleOf("gliding: 1;pushed: 1;leaving: 1;one-way: 1,3R;fences: 1,1D", "A1./...", "..1/...")),
  ).toBe(
    "Slide the blocks until the marked block covers its goal. Gliding until stopped: 1. Moved only by pushing: 1. Leaving the board at the goal: 1. A cell with an arrow is entered only that way. No block crosses a fence.",
  ));
