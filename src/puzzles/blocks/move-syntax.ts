import type { Direction } from "../../core/scene";
import type { MoveSyntax } from "../../core/syntax";
import { ARROWS } from "../shared/directions";
import type { Puzzle } from "./puzzle";
import { readMoves } from "./read-moves";
import { formatMove, parseMove } from "./rules";

function regroup({ metric }: Pick<Puzzle, "metric">, moves: string[]): string[] {
  const counted: string[] = [];
  let last: { label: string; direction: Direction } | undefined;
  for (const move of moves) {
    const { label = "", path = [] } = parseMove(move) ?? {};
    for (const direction of path) {
      const goesOn =
        label === last?.label && (metric === "moves" || (metric === "slides" && direction === last.direction));
      if (goesOn) counted[counted.length - 1] += direction;
      else counted.push(formatMove(label, direction));
      last = { label, direction };
    }
  }
  return counted;
}

export const moveSyntax = {
  read: (puzzle, lines, diagnostics, isReply) => readMoves(puzzle, lines, diagnostics, { hasExit: false, isReply }),
  regroup,
  steps: (move: string): number => parseMove(move)?.path.length ?? 0,
  split: (move: string): string[] => regroup({ metric: "steps" }, [move]),
  caption: (_: Puzzle, moves: string[]): string[] =>
    moves
      .flatMap((move) => parseMove(move) ?? [])
      .map(({ label, path }) => label + path.map((way) => ARROWS[way]).join("")),
} satisfies MoveSyntax<Puzzle>;

export const rushHourMoves: MoveSyntax<Puzzle> = {
  ...moveSyntax,
  read: (puzzle, lines, diagnostics, isReply) => readMoves(puzzle, lines, diagnostics, { hasExit: true, isReply }),
};
