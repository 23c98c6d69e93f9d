import type { JobContext } from "../../../core/job-context";
import { hasOneSolutionIn } from "../../shared/analysis/one-solution";
import type { Position, Puzzle } from "../puzzle";
import { rules } from "../rules";
import { movesFrom } from "./encoding";
import { LunarSearch } from "./exact";

/** What a search is charged, in positions. How many it really sees depends on the threads. */
const SEARCH_WORK = 5000;

/** True only if that is proved. `length` is the best length. */
export function hasOneSolutionOf(puzzle: Puzzle, length: number, context: JobContext): boolean {
  const children = (position: Position): Position[] =>
    movesFrom(puzzle, position).map((steps) => steps[steps.length - 1].after);
  const isWithin = (position: Position, moves: number): boolean => {
    if (moves === 0) return rules.isSolved(puzzle, position);
    const { states } = context;
    const search = new LunarSearch(puzzle, position, context);
    let isOver;
    while (!(isOver = search.advance(Infinity)) && search.lowerBound <= moves) search.checkpoint();
    context.states = states + SEARCH_WORK;
    return isOver && (search.solution()?.length ?? Infinity) <= moves;
  };
  return hasOneSolutionIn({ start: puzzle.start, children, isWithin }, length, context);
}
