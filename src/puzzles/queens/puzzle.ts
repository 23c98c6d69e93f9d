// Both kinds share one puzzle: `region-queens` is a board that has regions. Cells count in reading order from 0.
import type { Span } from "../../core/source";

export const MAX_SIZE = 1_000_000;
export const MAX_BOARD = 200;
/** The most queens that a search may have to add to the given ones. */
export const MAX_MISSING = 1000;
export const MAX_REGION_BOARD = 52;
/** The next size has more than 2^53 solutions. */
export const MAX_COUNTED = 25;
export const MAX_DRAWN = 64;
export const MAX_LISTED = 100_000;
/** An empty board that is larger has more solutions than that. */
export const MAX_LISTED_SIZE = 13;
/** In a list of columns, a row that has none yet. */
export const NO_QUEEN = ".";

export interface Regions {
  labels: string[];
  /** For each cell, an index into `labels`. */
  ofCell: number[];
}

export interface Puzzle {
  size: number;
  find: "one" | "count" | "all";
  givens: number[];
  barred: number[];
  regions?: Regions;
  /** Where two given queens that attack each other are written, if there are such. */
  clashing?: [Span, Span];
  /** Where `find: all` is written, for the refusal of a list that is too long. */
  findSpan?: Span;
}

export interface Position {
  /** The given ones too. They may attack each other. */
  queens: number[];
  /** The empty cells that the player has crossed out, the latest last. */
  marks?: number[];
}

/** The column in each row, from 1. */
export type Placement = number[];

export const isEmpty = ({ givens, barred, regions }: Puzzle): boolean =>
  !regions && givens.length + barred.length === 0;

export const rowOf = (size: number, cell: number): number => Math.floor(cell / size);

export const cellsOfPlacement = (placement: Placement): number[] =>
  placement.map((column, row) => row * placement.length + column - 1);
