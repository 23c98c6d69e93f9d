// The parts of written moves.
import type { Direction } from "../../../core/scene";
import type { Fragment } from "../../../core/source";

/** A row and a column, as they were written. */
export type Cell = [row: number, column: number];

/** What a kind's moves are made of. */
export interface Vocabulary {
  /** The pieces' labels, where every move names one. */
  labels?: string[];
  /** The label that "the red car" means. */
  target?: string;
  /** Whether a number alone is a move. */
  numbersAreMoves?: boolean;
  /** Whether to read `1.` as a number and a full stop, and never as the start of a list. */
  hasNoNumbering?: boolean;
  /** A spelling of a cell that is the kind's own. With none, its moves name no cells. */
  cellAt?(text: string, at: number): { cell: Cell; length: number } | undefined;
  /** More words that say nothing. */
  fillers?: RegExp;
}

/** What stands before a token, weakest first. An `ASIDE` is an opening bracket with no comma before it. */
export const [GLUED, SPACE, ASIDE, COMMA, END] = [0, 1, 2, 3, 4];

export interface Token extends Fragment {
  /** A `label` that is U, D, L or R has a `way` too. */
  type: "label" | "way" | "number" | "cells" | "exit" | "far";
  gap: number;
  way?: Direction;
  cells?: Cell[];
  /** What the words around it say that it is. A `place` follows a word such as "row", so it is no count. */
  role?: "piece" | "count" | "place";
  /** A `dash` may be a minus sign or only punctuation. */
  sign?: "plus" | "minus" | "dash";
  /** Whether "to", an arrow or a dash leads to it. */
  isLinked?: boolean;
  /** Whether a direction has a space on each side. */
  isSpaced?: boolean;
  /** The last word before it that names what moves. */
  noun?: "piece" | "blank";
}
