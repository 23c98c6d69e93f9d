// Whether a twisted board has one shortest solution, where its whole space is too large to search.
import type { JobContext } from "../../../core/job-context";
import { hasOneSolutionIn } from "../../shared/analysis/one-solution";
import type { Position, Puzzle } from "../puzzle";
import { rules } from "../rules";
import { routesOf } from "../solver/twisted/moves";
import { solveWithin } from "../solver/twisted/solve";

/** True only if that is proved. `length` is the best length. */
export function hasOneSolutionOf(puzzle: Puzzle, length: number, context: JobContext): boolean {
  const problem = {
    start: rules.start(puzzle),
    children: (from: Position) =>
      from.flatMap((_, block) => Array.from(routesOf(puzzle, from, block, String), ({ position }) => position)),
    isWithin: (position: Position, moves: number) =>
      moves === 0
        ? rules.isSolved(puzzle, position)
        : solveWithin(puzzle, position, { length: moves }, context) !== undefined,
  };
  return hasOneSolutionIn(problem, length, context);
}
