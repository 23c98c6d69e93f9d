import { expect, test } from "vitest";
import type { PathKind } from "../../src/core/kind";
import type { Hint } from "../../src/core/outcome";
import { replay } from "../../src/core/replay";
import { seededRandom } from "../../src/puzzles/shared/random";
import { continuations } from "../../src/runtime/hint";
import { crateRoom } from "../puzzles/blocks/twisted/boards";
import { SMALL_ROWS } from "../support/boards";
import { lines, on, perform, read } from "../support/solve";

function hintAfter(text: string, played: string[], options?: boolean, seconds?: number): Hint {
  const { kind, puzzle } = read(text);
  const { position } = replay(kind, puzzle, kind.rules.start(puzzle), played);
  return perform({ task: "hint", ...on(text), position, played, options }, { seconds }).result as Hint;
}

const TRAFFIC = [".G.BB.", ".GCCDD", "AAH...", "..H.I.", "EEFFI.", "......"];
const ROBOTS = [".12..", ".X...", ".....", "...3.", ".4..."];

test.each([
  ["klotski", "metric: steps", ...SMALL_ROWS],
  ["klotski", "metric: slides", "001.", "002.", ".34.", "..gg"],
  ["klotski", "metric: moves", "001.", "002.", ".34.", "..gg"],
  ["rush-hour", "metric: moves", ...TRAFFIC],
  ["rush-hour", "metric: steps", ...TRAFFIC],
  ["lunar-lockout", "metric: moves", ...ROBOTS],
  ["lunar-lockout", "metric: steps", ...ROBOTS],
  ["tiles", "metric: moves", "4 1 3", "7 . 6", "5 2 8"],
  ["tiles", "metric: slides", "5 2 3 4", "6 . 1 7"],
  ["klotski", "metric: moves", "gliding: all", "A..#", "....", "B..C", "goal:", "....", ".A..", "...."],
  ["klotski", "metric: steps", "pushed: B", "leaving: B", "A...", ".B..", "....", "goal:", "....", "...B", "...."],
  ["xor", "title: walk", "@..", ".#.", "..*"],
])("each option of %s, %s is what a hint gives after that step", (name, ...rest) => {
  const text = lines(`puzzle: ${name}`, ...rest);
  const { kind, puzzle } = read(text);
  const played: string[] = [];
  for (let turn = 0; turn < 3; turn++) {
    const { options, ...hint } = hintAfter(text, played, true);
    expect(hint).toEqual(hintAfter(text, played));
    const { position } = replay(kind, puzzle, kind.rules.start(puzzle), played);
    const expected = kind.rules.legalMoves(puzzle, position).map(({ move }) => {
      const { lost, remaining = 0 } = hintAfter(text, [...played, move]);
      return lost ? { move } : { move, remaining };
    });
    expect(options).toEqual(expected);
    if (options!.length > 0) played.push(options![turn % options!.length].move);
  }
});

test("a step that loses has no distance, and a solved board has no steps", () => {
  expect(hintAfter(lines("puzzle: lunar-lockout", ...ROBOTS), [], true).options).toContainEqual({ move: "4:52-32" });
  expect(hintAfter(lines("puzzle: tiles", "1 2", "3 ."), [], true).options).toEqual([]);
});

test("what a limit leaves unproved says so", () => {
  const rows = ["17 1 20 9 16", "2 22 19 14 5", "15 21 . 3 24", "23 18 13 12 7", "10 8 6 4 11"];
  const { options, remaining } = hintAfter(lines("puzzle: tiles", ...rows), [], true, 0.05);
  expect(options!.map(({ optimal }) => optimal)).toEqual([false, false, false, false]);
  expect(options!.map((option) => option.remaining! - remaining!).sort()).toEqual([-1, 1, 1, 1]);
});

test("a move that can go on through countless positions is not followed through them all", () => {
  const text = `${crateRoom(seededRandom(1, 0), 10, 4)}\nmetric: moves\n`;
  const { kind, puzzle } = read(text);
  const played = [kind.rules.legalMoves(puzzle, kind.rules.start(puzzle))[0].move];
  const { position } = replay(kind, puzzle, kind.rules.start(puzzle), played);
  expect(continuations({ kind: kind as PathKind, puzzle, position, played }).isWhole).toBe(false);
});

test("a queen's cell is rated by the queens still to place, if a solution has it", () => {
  const open = (played: string[]) =>
    hintAfter(lines("puzzle: queens", "size: 4"), played, true)
      .options!.filter(({ remaining }) => remaining !== undefined)
      .map(({ move, remaining }) => `${move}=${remaining}`);
  expect(open([])).toEqual(["1:2=3", "1:3=3", "2:1=3", "2:4=3", "3:1=3", "3:4=3", "4:2=3", "4:3=3"]);
  expect(open(["1:2"])).toEqual(["1:2=4", "2:4=2", "3:1=2", "4:3=2"]);
});
