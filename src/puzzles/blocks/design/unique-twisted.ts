// Whether a twisted board has one shortest solution, where its whole space is too large to search.
import type { JobContext } from "../../../core/job-context";
import { hasOneSolutionIn } from "../../shared/analysis/one-solution";
import type { Position, Puzzle } from "../puzzle";
import { rules } from "../rules";
import { distanceTables, obstacleIn } from "../solver/twisted/bound";
import { TwistedSearch } from "../solver/twisted/exact";
import { routesOf } from "../solver/twisted/moves";
import { Packing } from "../solver/twisted/packing";

function isWithin(puzzle: Puzzle, position: Position, moves: number, context: JobContext): boolean {
  if (moves === 0) return rules.isSolved(puzzle, position);
  const packing = new Packing(puzzle, position);
  const distances = distanceTables(puzzle, position, packing.groups);
  if (obstacleIn(puzzle, position, packing.groups, distances)) return false;
  return new TwistedSearch(packing, distances, context, undefined, moves).run() !== undefined;
}

/** True only if that is proved. `length` is the best length. */
export function hasOneSolutionOf(puzzle: Puzzle, length: number, context: JobContext): boolean {
  const problem = {
    start: rules.start(puzzle),
    children: (from: Position) =>
      from.flatMap((_, block) => Array.from(routesOf(puzzle, from, block, String), ({ position }) => position)),
    isWithin: (position: Position, moves: number) => isWithin(puzzle, position, moves, context),
  };
  return hasOneSolutionIn(problem, length, context);
}
