// Taking away the pieces that make no difference to a puzzle's best length. With no twist, taking one away never makes
// a solution longer, so a piece that matters still does when others are gone, and one pass is enough.
import type { JobContext } from "../../../core/job-context";
import { pathOf } from "../../../core/outcome";
import type { Solver } from "../../../core/solver";
import { FLOOR, hasGoal, WALL, type Position, type Puzzle } from "../puzzle";
import { parseMove, rules } from "../rules";

type Solve = Solver<Puzzle, Position>["solve"];
/** What else must hold of a puzzle with a piece taken away. */
type Test = (puzzle: Puzzle) => boolean;

/** Leaves `context.states` as it was, since a generator measures its work by it. */
function bestMoves(puzzle: Puzzle, solve: Solve, context: JobContext): string[] | undefined {
  const { states } = context;
  const moves = pathOf(solve(puzzle, rules.start(puzzle), context))?.moves;
  context.states = states;
  return moves;
}

/** Throws unless the puzzle's best length is `length`. */
export function withoutIdleBlocks(
  puzzle: Puzzle,
  length: number,
  solve: Solve,
  context: JobContext,
  holds: Test,
): Puzzle {
  const moves = bestMoves(puzzle, solve, context);
  if (moves?.length !== length) throw new Error(`a new puzzle needs ${moves?.length} moves, not ${length}`);
  // Without a block that moves, the rest of the solution would be a shorter one.
  const moving = new Set(moves.map((move) => parseMove(move)?.label));
  return puzzle.blocks.reduce((lean, block) => {
    if (hasGoal(block) || moving.has(block.label)) return lean;
    const without = { ...lean, blocks: lean.blocks.filter((other) => other !== block) };
    return bestMoves(without, solve, context)?.length === length && holds(without) ? without : lean;
  }, puzzle);
}

export function withoutIdleWalls(
  puzzle: Puzzle,
  length: number,
  solve: Solve,
  context: JobContext,
  holds: Test,
): Puzzle {
  return [...puzzle.ground].reduce((lean, ground, cell) => {
    if (ground !== WALL) return lean;
    const without = { ...lean, ground: [...lean.ground].with(cell, FLOOR).join("") };
    return bestMoves(without, solve, context)?.length === length && holds(without) ? without : lean;
  }, puzzle);
}
