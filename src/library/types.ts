// What the library's functions take.
import type { NewPuzzle, PuzzleData, Result } from "../report/result";

export interface Progress {
  /** The line of the puzzle being searched, when there is a text. */
  line?: number;
  states: number;
  lowerBound?: number;
  /** The length of the best solution so far. */
  length?: number;
  /** From 0 to 1, where the size of the whole job is known. */
  fraction?: number;
}

export interface LanguageOption {
  /** The language of messages, titles and grades: `en` (the default) or `ru`. Keys and statuses never change. */
  language?: string;
}

/** A value out of range rejects with a RangeError. Nothing in a puzzle's text does: that is an `invalid` result. */
export interface Options extends LanguageOption {
  /** Seconds for each puzzle. */
  timeLimit?: number;
  /** Megabytes for each puzzle; 2048 by default. */
  memoryLimit?: number;
  /** Whether a search may go on past its memory by using a temporary file; true by default. */
  spill?: boolean;
  /** Whether lookup tables are kept in the user's cache folder; true by default. */
  cache?: boolean;
  /** Whether to go on to a proof where a good answer would do. */
  prove?: boolean;
  threads?: number;
  /** On abort, what is finished is kept, and so is a search's best answer so far. The rest have the status `limit`. */
  signal?: AbortSignal;
  /** If it throws, the call is cancelled and rejects with that error. */
  onProgress?: (progress: Progress) => void;
}

export interface SolveOptions extends Options {
  /** Takes the place of each puzzle's `metric:`. */
  metric?: "steps" | "slides" | "moves";
}

export interface CheckOptions extends SolveOptions {
  /** The moves to grade, as text or as any JSON value. Takes the place of each puzzle's own `answer`. */
  answer?: unknown;
}

export interface HintOptions extends SolveOptions {
  /** The moves made so far, in the same forms. Takes the place of each puzzle's own `played`. */
  played?: unknown;
}

export interface KindOptions extends Options {
  /** The kind's sizes, named as the CLI's flags: `{ rows: 6 }`. */
  settings?: Record<string, number>;
}

export interface GenerateOptions extends KindOptions {
  seed?: number;
  count?: number;
  /** Every puzzle has this grade. Settings that are left out take values that suit it. */
  grade?: "easy" | "medium" | "hard" | "expert";
  minLength?: number;
  /** With `count`, the puzzles are spread over the lengths up to this. */
  maxLength?: number;
  /** Only puzzles with one shortest solution, up to the order of moves that do not affect each other. */
  unique?: boolean;
  /** A puzzle whose outline, pieces and goal the new ones keep. */
  from?: Content;
}

export interface Converted extends Pick<Result, "id" | "line" | "kind" | "title" | "errors" | "warnings"> {
  /** Missing exactly when there are `errors`. */
  text?: string;
}

type PuzzleObject = PuzzleData | NewPuzzle | Converted | { text: string };

/** Text in any notation, a file's bytes, or one or more puzzles as data, or as this library gave them. */
export type Content = string | Uint8Array | PuzzleObject | readonly PuzzleObject[];
