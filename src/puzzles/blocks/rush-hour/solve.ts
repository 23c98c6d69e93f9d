import { MAX_CELLS } from "../../../../assembly/puzzles/rush-hour/constants";
import type { JobContext } from "../../../core/job-context";
import { solvedPath, type Outcome } from "../../../core/outcome";
import type { Offer } from "../../../core/solver";
import type { Position, Puzzle } from "../puzzle";
import { formatMove } from "../rules";
import { groupedByBlock } from "../solver/move-order";
import { solve as solveGeneral } from "../solver/solve";
import { encodeBoard, fitsModule, hasRoomFor, targetFirst } from "./wasm";

/** 262,144 positions take a few milliseconds, so the search needs no checkpoint. */
export const CAPACITY_BITS = 18;

interface Found {
  /** For each move, the vehicle, and how many cells it goes right or down. */
  pairs: Int8Array;
  states: number;
}

/** What `searchAhead` found from these puzzles' starts. */
export const searched = new WeakMap<Puzzle, Found>();

function takeSearched(puzzle: Puzzle, position: Position): Found | undefined {
  const found = searched.get(puzzle);
  searched.delete(puzzle);
  return found && puzzle.blocks.every(({ cells }, block) => cells[0] === position[block]) ? found : undefined;
}

/** Undefined if the board is too large for Rush Hour's own search, or has no solution. */
function search(puzzle: Puzzle, position: Position, context: JobContext): Found | undefined {
  const { rows, columns, blocks, metric } = puzzle;
  if (!fitsModule(puzzle) || !hasRoomFor(CAPACITY_BITS, context)) return undefined;
  const instance = context.instance("rush-hour");
  const { exports } = instance;
  let solver = instance.recall<number>("solver");
  if (solver === undefined) instance.keep("solver", (solver = exports.newSolver(CAPACITY_BITS)));

  const order = targetFirst(puzzle);
  encodeBoard(puzzle, position, order, instance.view(Uint8Array, exports.Solver_cells(solver), MAX_CELLS));
  const length = exports.Solver_solveCells(solver, rows, columns, blocks[order[0]].goal[0], metric === "steps");
  if (length < 0) return undefined;
  const pairs = instance.view(Int8Array, exports.Solver_moves(solver, length), 2 * length);
  return { pairs, states: exports.RushHourSearch_count(exports.Solver_search(solver)) };
}

export function shortest(puzzle: Puzzle, position: Position, context: JobContext): string[] | undefined {
  const found = takeSearched(puzzle, position) ?? search(puzzle, position, context);
  if (!found) return undefined;
  context.states = found.states;
  const [{ pairs }, order] = [found, targetFirst(puzzle)];
  const moves: string[] = [];
  for (let at = 0; at < pairs.length; at += 2) {
    const { label, ways } = puzzle.blocks[order[pairs[at]]];
    const distance = pairs[at + 1];
    moves.push(formatMove(label, ways[distance < 0 ? 0 : 1].repeat(Math.abs(distance))));
  }
  return groupedByBlock(puzzle, position, moves);
}

/** The general solver takes the large boards, and those with no solution, since it can say why. */
export function solve(puzzle: Puzzle, position: Position, context: JobContext, offer?: Offer<Outcome>): Outcome {
  const moves = shortest(puzzle, position, context);
  return moves ? solvedPath(puzzle.metric, moves, moves.length) : solveGeneral(puzzle, position, context, offer);
}
