// Random legal paths, written in random styles, against what the rules say of the paths themselves.
import { expect, test } from "vitest";
import type { PathKind } from "../../../src/core/kind";
import { countedMoves, replay } from "../../../src/core/replay";
import { seededRandom } from "../../../src/puzzles/shared/random";
import { lines, perform, read } from "../../support/solve";
import { check, KLOTSKI, LUNAR, RUSH_HOUR, TILES, XOR } from "./support";

interface Run {
  piece: string;
  way: string;
  count: number;
}

const WORDS = { U: "up", D: "down", L: "left", R: "right" };
const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };

const PIECE_STYLES: ((run: Run) => unknown)[] = [
  ({ piece, way, count }) => piece + way.repeat(count),
  ({ piece, way, count }) => piece + way + count,
  ({ piece, way, count }) => `${piece} ${way} ${count}`,
  ({ piece, way, count }) => `${piece} ${WORDS[way]} ${count}`,
  ({ piece, way, count }) => `${piece}: ${WORDS[way]} ${count}`,
  ({ piece, way, count }) => piece + ARROWS[way].repeat(count),
  ({ piece, way, count }) => `Move piece ${piece} ${WORDS[way]} by ${count} squares`,
  ({ piece, way, count }) => `Slide **${piece}** ${count} cells ${WORDS[way]}`,
  ({ piece, way, count }) => `(${piece}, ${WORDS[way]}, ${count})`,
  ({ piece, way, count }) => [piece, WORDS[way], count],
  ({ piece, way, count }) => ({ distance: count, direction: WORDS[way], piece }),
];
const TILE_STYLES: typeof PIECE_STYLES = [
  ({ piece }) => piece,
  ({ piece, way }) => piece + way,
  ({ piece, way }) => `Slide tile ${piece} ${WORDS[way]}`,
  ({ piece, way }) => ({ tile: Number(piece), direction: WORDS[way] }),
];
const WALK_STYLES: typeof PIECE_STYLES = [
  ({ way, count }) => way + count,
  ({ way, count }) => count + way,
  ({ way, count }) => `${WORDS[way]} ${count}`,
  ({ way, count }) => `Go ${count} steps ${WORDS[way]}`,
  ({ way, count }) => ({ direction: WORDS[way], steps: count }),
];

const LISTS: ((items: string[]) => string)[] = [
  (items) => items.join(", "),
  (items) => items.join("; "),
  (items) => items.join("\n"),
  (items) => items.join(" -> "),
  (items) => `${items.join(", then ")}.`,
  (items) => items.map((item) => `- ${item}`).join("\n"),
  (items) => items.map((item, index) => `${index + 1}. ${item}`).join("\n"),
  (items) => items.map((item, index) => `Step ${index + 1}: ${item}.`).join(" "),
  (items) => JSON.stringify(items),
];
const FRAMES: ((text: string) => string)[] = [
  (text) => text,
  (text) => `Here is my solution:\n\`\`\`\n${text}\n\`\`\``,
  (text) => `Perhaps 1 up first? No.\n<answer>${text}</answer>`,
  (text) => `A right 2 fails.\nFinal answer:\n${text}`,
];

/** Its labels are also directions. */
const LETTERED = lines("puzzle: rush-hour", "LL..U.", "..D.U.", "AAD...", "...RR.", "......", "......");

test.each([
  ["rush-hour", RUSH_HOUR, PIECE_STYLES],
  ["rush-hour with labels U, D, L and R", LETTERED, PIECE_STYLES],
  ["klotski", KLOTSKI, PIECE_STYLES],
  ["lunar-lockout", LUNAR, PIECE_STYLES],
  ["tiles", TILES, TILE_STYLES],
  ["xor", XOR, WALK_STYLES],
])("%s", (name, board, styles) => {
  const { puzzle, ...parsed } = read(board);
  const kind = parsed.kind as PathKind;
  const random = seededRandom(32, 0);
  const { pick } = random;
  const start = kind.rules.start(puzzle);
  const after = (steps: string[]) => replay(kind, puzzle, start, steps).position;

  function runsOf(steps: string[]): Run[] {
    const runs: Run[] = [];
    steps.forEach((step, index) => {
      const { piece, directions } = kind.rules.describe(puzzle, after(steps.slice(0, index)), step);
      const last = runs.at(-1);
      if (last?.piece === piece && last.way === directions[0] && name !== "lunar-lockout") last.count++;
      else runs.push({ piece, way: directions[0], count: 1 });
    });
    return runs;
  }

  /** `extra` is put among the moves as it is. */
  function written(runs: Run[], extra?: string): string {
    const items = runs.map(pick(styles));
    if (extra) items.splice(random.between(0, items.length), 0, extra);
    const isText = items.every((item) => typeof item === "string");
    return pick(FRAMES)(isText ? pick(LISTS)(items) : JSON.stringify(items, null, pick([0, 2])));
  }

  const verdicts = new Set<string>();
  for (let round = 0; round < 150; round++) {
    const steps: string[] = [];
    for (let left = 1 + (round % 5); left > 0; left--) {
      const legal = kind.rules.legalMoves(puzzle, after(steps));
      if (legal.length > 0) steps.push(pick(legal).move);
    }
    while (round % 2 === 0) {
      const hint = perform({ task: "hint", kind: kind.meta.name, puzzle, position: after(steps) }).result;
      if (!("move" in hint)) break;
      steps.push(...(kind.syntax.moves.split?.(hint.move!) ?? [hint.move!]));
    }
    const runs = runsOf(steps);
    const answer = written(runs);
    const { verdict, ...fields } = check(board, answer);
    expect(fields, answer).toMatchObject({ length: countedMoves(kind, puzzle, steps).length, steps: steps.length });
    expect(verdict === "unfinished", answer).toBe(!kind.rules.isSolved(puzzle, after(steps)));
    verdicts.add(verdict);

    const garbled = written(runs, pick(["wiggle", "undo", "B?", "not this"]));
    expect(check(board, garbled).verdict, garbled).toBe("unreadable");

    const at = random.between(0, runs.length - 1);
    const stranger = written(
      runs.with(at, { ...runs[at], piece: /\d/.test(runs[at].piece) ? "9" : "K", count: name === "xor" ? 9 : 1 }),
    );
    expect(check(board, stranger), stranger).toMatchObject({ verdict: "illegal", at: at + 1 });
  }
  expect([...verdicts]).toEqual(expect.arrayContaining(["correct", "unfinished"]));
});
