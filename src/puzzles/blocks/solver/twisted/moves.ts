// The counted moves of a twisted board, by its TypeScript rules.
import type { Direction } from "../../../../core/scene";
import { DIRECTIONS } from "../../../shared/directions";
import type { Position, Puzzle } from "../../puzzle";
import { formatMove } from "../../rules";
import { playStep } from "../../step";

export interface Route {
  path: string;
  position: Position;
}

/** Equal for positions that count as one. */
export type NameOf = (position: Position) => string;

/** Every position that one counted move of this block leads to, each by its fewest steps, nearest first. */
export function* routesOf(puzzle: Puzzle, start: Position, index: number, nameOf: NameOf): Generator<Route> {
  const routes = new Map([[nameOf(start), { path: "", position: start }]]);
  for (const { path, position: from } of routes.values()) {
    const straight = [...path.slice(-1)] as Direction[];
    const onward = { steps: [], slides: straight, moves: new Set([...straight, ...DIRECTIONS]) }[puzzle.metric];
    for (const direction of path === "" ? DIRECTIONS : onward) {
      const position = playStep(puzzle, from, index, direction)?.position;
      if (!position) continue;
      const name = nameOf(position);
      if (routes.has(name)) continue;
      routes.set(name, { path: path + direction, position });
      yield routes.get(name)!;
    }
  }
}

/** The counted move, if there is one, from one position to one that counts as `to`, and where it really leads. */
export function moveBetween(
  puzzle: Puzzle,
  from: Position,
  to: Position,
  nameOf: NameOf,
): { move: string; position: Position } | undefined {
  const wanted = nameOf(to);
  // A block that has only pushed others may be back where it was.
  const hasStayed = (index: number): number => Number(from[index] === to[index]);
  for (const index of [...from.keys()].sort((a, b) => hasStayed(a) - hasStayed(b))) {
    for (const { path, position } of routesOf(puzzle, from, index, nameOf))
      if (nameOf(position) === wanted) return { move: formatMove(puzzle.blocks[index].label, path), position };
  }
  return undefined;
}
