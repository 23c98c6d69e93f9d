import type { Metric } from "../../core/rules";
import type { Fragment } from "../../core/source";
import type { Extent } from "../shared/directions";

export const BLANK = 0;
export const MIN_SIDE = 2;
export const MAX_SIDE = 10;
/** Boards of up to this many cells are always solved shortest. */
export const MAX_PROVED_CELLS = 16;
/** The same under `metric: slides`. */
export const MAX_PROVED_SLIDES_CELLS = 12;
export const MAX_ONE_DIGIT_CELLS = 10;

/** The tile in each cell, in reading order. */
export type Position = number[];

export interface Puzzle extends Extent {
  start: Position;
  goal: Position;
  method: "shortest" | "rows";
  /** Absent when each tile's move counts. With `slides`, a push of several tiles in a line counts once. */
  metric?: "slides";
  /** Whose way a written direction names. Absent when it may be either's. */
  directions?: "tile" | "blank";
  /** Only when it is unsolvable: two tiles in the source whose exchange would mend that. */
  swap?: [Fragment, Fragment];
}

export const metricOf = ({ metric }: Puzzle): Metric => metric ?? "moves";

export function distance({ columns }: Extent, from: number, to: number): number {
  return Math.abs(Math.floor(from / columns) - Math.floor(to / columns)) + Math.abs((from % columns) - (to % columns));
}

/** The cell of each tile. */
export function cellsByTile(position: Position): number[] {
  const cells = new Array<number>(position.length);
  position.forEach((tile, cell) => (cells[tile] = cell));
  return cells;
}

/** The moves needed if tiles could pass through each other. */
export function manhattan(puzzle: Puzzle, position: Position): number {
  const homes = cellsByTile(puzzle.goal);
  return position.reduce((sum, tile, cell) => sum + (tile === BLANK ? 0 : distance(puzzle, cell, homes[tile])), 0);
}

export function swapped(position: Position, one: number, other: number): Position {
  return position.with(one, position[other]).with(other, position[one]);
}

/** The position after the tiles from the blank up to `cell`, in its row or column, have moved up to the blank. */
export function pushed({ columns }: Extent, position: Position, cell: number): Position {
  const blank = position.indexOf(BLANK);
  const stride = Math.sign(cell - blank) * (Math.abs(cell - blank) < columns ? 1 : columns);
  const board = position.with(cell, BLANK);
  for (let at = blank; at !== cell; at += stride) board[at] = position[at + stride];
  return board;
}

/** Where legal moves lead. */
export function after(extent: Extent, position: Position, moves: readonly string[]): Position {
  return moves.reduce((now, move) => pushed(extent, now, now.indexOf(Number(move))), position);
}

/** The moves that take the blank through these cells. */
export function movesThrough(position: Position, cells: readonly number[]): string[] {
  const board = [...position];
  let blank = board.indexOf(BLANK);
  return cells.map((cell) => {
    board[blank] = board[cell];
    const move = String(board[blank]);
    blank = cell;
    return move;
  });
}
