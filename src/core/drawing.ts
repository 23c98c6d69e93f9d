// What the board editor needs from a kind: tools for a grid, or the fields of a form.
import type { Cell, Piece, Scene } from "./scene";
import type { Section } from "./source";

/** The values of each of a kind's own keys, one for each line. Of a key that repeats, "" is a line to remove. */
export type KeyValues = Record<string, string[]>;

/** A board that is being drawn. Unlike a puzzle, it may still lack a goal or a piece. It is never mutated. */
export interface Draft {
  rows: number;
  columns: number;
  /** The symbol in each cell, in reading order. */
  cells: string[];
  /** A second layer, for what a piece may cover: a goal, a hatch, a given queen. "" where there is nothing. */
  marks: string[];
  keys: KeyValues;
}

export interface DraftText {
  rows: string[];
  /** The rows under `goal:`, if there is such a grid. */
  goal?: string[];
  /** Every other key. One that is left out is removed from the text. */
  keys: KeyValues;
}

/** One cell, as a tool would leave it. */
export interface Swatch {
  cell: Cell;
  piece?: Pick<Piece, "form" | "colour" | "label" | "gliding" | "pushed">;
}

export interface EditingTool {
  id: string;
  label: string;
  /** How to use it, in a sentence. */
  help: string;
  icon: "move" | "erase" | Swatch;
  /** `paint` acts on every cell of a stroke, and `span` on its first and last. A stroke of `sides` has no cells, but their sides. */
  gesture: "paint" | "span" | "sides";
  /** It is put away with the others of its sort, unless the board has the key that its id names. */
  isTwist?: boolean;
  /** What a twist's tool has drawn in this cell, for a screen reader. */
  describe?(draft: Draft, cell: number): string | undefined;
  /** The cells that a stroke from here picks up. With none, no stroke starts here. Default: the cell itself. */
  grabs?(draft: Draft, cell: number): number[];
  /** `stroke` is the cells passed through, in order. Undefined if the tool cannot do that. */
  apply(draft: Draft, stroke: number[]): Draft | undefined;
  /** What to show in place of the board while the tool is chosen. */
  scene?(draft: Draft): Scene;
}

export interface GridEditing<Puzzle = unknown> {
  type: "grid";
  sides: { min: number; max: number; square?: boolean };
  /** The keys to offer as lists of their choices. */
  choiceKeys: string[];
  /** An empty board, by default of the usual size. */
  blank(size?: Pick<Draft, "rows" | "columns">): Draft;
  /** For a valid puzzle, `section` is its canonical text. Undefined if there is no grid to show. */
  read(section: Section, keys: KeyValues, puzzle?: Puzzle): Draft | undefined;
  write(draft: Draft): DraftText;
  scene(draft: Draft): Scene;
  tools(draft: Draft): EditingTool[];
  /** For a board read from a picture: this cell's next reading. Repeated, it goes through all of them. */
  reread?(draft: Draft, cell: number): Draft;
  /** What to draw next, while the board is not yet a puzzle. */
  nextStep?(draft: Draft): string | undefined;
  resize(draft: Draft, rows: number, columns: number): Draft;
  /** Where a comment in the kind's own style begins in a row, or -1. */
  commentStart?(row: string): number;
}

/** One `key: value` line, which need not be in the text yet. */
export interface FormField {
  /** As it is written. */
  key: string;
  label: string;
  help?: string;
  /** Its line in the section, if it has one. */
  line?: number;
  value: string;
  suggestions: string[];
  /** Its value is only to be read, and its line removed once the user has dealt with it. */
  isReminder?: boolean;
}

export interface FormEditing {
  type: "form";
  fields(section: Section): FormField[];
}

export type BoardEditing<Puzzle = unknown> = GridEditing<Puzzle> | FormEditing;
