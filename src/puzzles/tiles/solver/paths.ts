// The shortest solutions of a board that is too large to search whole, for counting them.
import type { JobContext } from "../../../core/job-context";
import type { PathProblem } from "../../shared/analysis/count-paths";
import { after, manhattan, pushed, type Position, type Puzzle } from "../puzzle";
import { slidesIn } from "../rules";
import { IdaSearch } from "./ida";
import { Problem } from "./problem";
import { fits, keptTables, tablesFor } from "./tables";
import { tiersOf } from "./tiers";

/** What starting a search costs, in nodes. */
const SEARCH_WORK = 2000;

/** False if no solution has so few moves. Larger tables than the first tier's would cost more than they save. */
function mayBeWithin(problem: Problem, moves: number, isSpent: () => boolean): boolean {
  const { context } = problem;
  const checkpoint = (): void => context.checkpoint({ states: context.states });
  const [tier] = tiersOf(problem.tray);
  const began = context.states;
  keptTables(problem);
  for (let search = new IdaSearch(problem); search.bound <= moves; checkpoint()) {
    if (search.step() || isSpent()) return true;
    const needsTables = search.tables === 0 && tier && context.states - began > tier.after;
    if (needsTables && fits(problem, tier)) search = new IdaSearch(problem, tablesFor(problem, tier, checkpoint));
  }
  return false;
}

/** For single moves. */
export function pathProblem(puzzle: Puzzle, context: JobContext, maxNodes = Infinity): PathProblem<Position> {
  let limit = context.states + maxNodes;
  const isSpent = (): boolean => context.states > limit || context.expired();
  return {
    key: String,
    children: (position) => slidesIn(puzzle, position).map(({ from }) => pushed(puzzle, position, from)),
    mayFinish(position, left) {
      if (manhattan(puzzle, position) > left) return false;
      limit -= SEARCH_WORK;
      return left === 0 || mayBeWithin(new Problem(puzzle, position, context), left, isSpent);
    },
    isSpent,
  };
}

export function positionsAlong(puzzle: Puzzle, start: Position, moves: string[]): Position[] {
  const positions = [start];
  for (const move of moves) positions.push(after(puzzle, positions[positions.length - 1], [move]));
  return positions;
}
