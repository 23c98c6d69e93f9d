// Every cell that a player may choose, and whether the board can then be finished with no queen taken back.
import type { JobContext } from "../../../core/job-context";
import type { HintOption } from "../../../core/outcome";
import { Stop } from "../../../core/stop";
import { firstClash } from "../attacks";
import { cellsOfPlacement, type Position, type Puzzle } from "../puzzle";
import { rules } from "../rules";
import { firstSolution } from "./solve";

export function options(puzzle: Puzzle, position: Position, context: JobContext): HintOption[] {
  if (rules.isSolved(puzzle, position)) return [];
  /** The cells of the solutions found so far. One search settles a cell in every row. */
  const open = new Set<number>();

  /** Undefined if a limit came first. */
  function canFinish(cell: number, queens: number[]): boolean | undefined {
    if (firstClash(puzzle, queens)) return false;
    const isAdded = queens.includes(cell);
    if (isAdded && open.has(cell)) return true;
    if (context.expired()) return undefined;
    try {
      const found = firstSolution(puzzle, queens, context);
      if (isAdded && Array.isArray(found)) cellsOfPlacement(found).forEach((each) => open.add(each));
      return Array.isArray(found);
    } catch (error) {
      if (error instanceof Stop) return undefined;
      throw error;
    }
  }

  return rules.legalMoves(puzzle, position).map(({ move, cell }) => {
    const others = position.queens.filter((queen) => queen !== cell);
    const queens = others.length < position.queens.length ? others : [...others, cell!];
    const finishes = canFinish(cell!, queens);
    if (finishes === undefined) return { move, optimal: false };
    return finishes ? { move, remaining: puzzle.size - queens.length } : { move };
  });
}
