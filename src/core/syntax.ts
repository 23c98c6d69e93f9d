// How a kind's puzzles and moves are read from text and written back.
import type { DiagnosticCollector } from "./diagnostics";
import type { Fragment, Section, Span, TextEdit } from "./source";

export interface Keyword {
  word: string;
  /** Other names of a key or a choice, as `keyword` spells them. `read` sees only `word`. */
  aliases?: string[];
  help(): string;
}

export interface KeySpec extends Keyword {
  /** The only values it takes. They are checked before `read`, which can trust `keyword(entry.value.text)`. */
  choices?: Keyword[];
  /** Words that its value may hold among others, for completion and hover. */
  words?: Keyword[];
  /** With no value it starts a second grid. */
  grid?: boolean;
  repeats?: boolean;
}

/**
 * The text from some line on, a line at each offset, with every sort of space as a space, and no comment or space at
 * the end. Undefined at the end of the file, and from the next `puzzle:` line or fence on; `acrossFences` makes a fence
 * a blank line.
 */
export type Lookahead = (offset: number, acrossFences?: boolean) => string | undefined;

/** Another program's way to write a puzzle, where it differs from ours by more than the spelling of the cells. */
export interface Notation<Puzzle = unknown> {
  /** Unique among all kinds. */
  name: string;
  /**
   * For one with a mark of its own, such as a CSV header: how many of these lines hold one puzzle, or 0. It is asked
   * at the start of each block, and may take blank lines, colons and prose.
   */
  detect?: (lines: Lookahead) => number;
  /** For a table of cells: whether this section is in the notation. It is asked before the kind's own reader. */
  fits?: (section: Section) => boolean;
  /** For a start above its goal, with no labels: whether these boards are that, if a text has no other. */
  pairs?(first: Puzzle, second: Puzzle): boolean;
  /** As `Syntax.read`. The keys around the notation's lines are in `section.entries`, and win over what it implies. */
  read(section: Section, diagnostics: DiagnosticCollector): Puzzle | undefined;
  /** The name that the notation gives its puzzle. */
  title?(section: Section): string | undefined;
  /** The puzzle on one line, or undefined if the notation cannot say it. */
  write?(this: void, puzzle: Puzzle): string | undefined;
}

export interface Syntax<Puzzle, Position> {
  /** Beside `title`, `solution` and `expect`. Any other key is an error before `read`, unless `ownsKey` takes it. */
  keys: KeySpec[];
  ownsKey?(key: string): boolean;
  /** Words inside values, for completion and hover. */
  vocabulary?: Keyword[];
  /** The NAMEs that `expect NAME:` may have for this puzzle, beside `cluster` and a path's `steps`. */
  expectable?(puzzle: Puzzle): string[];
  notations?: Notation<Puzzle>[];
  /** Whether this may be a cell of its board. A grid that no kind recognises is offered those that take all its cells. */
  isCell?(this: void, symbol: string): boolean;
  /** Whether a section with no header has this kind's shape. A faulty board should fit too, to get a useful error. */
  recognise?(section: Section): boolean;
  /** Whether a board that is sound as another kind too is read as that one. Otherwise it needs a header. */
  yields?: boolean;
  /** How a line of a wrapped solution starts, where a colon in its first move makes it look like a key. */
  moveWithColon?: RegExp;
  /** Returns undefined only after reporting an error. Keeps spans out of the puzzle unless an outcome needs them. */
  read(section: Section, diagnostics: DiagnosticCollector): Puzzle | undefined;
  /** The canonical lines of the puzzle that starts from this position, header first. `read` gives it back. */
  write(puzzle: Puzzle, position: Position): string[];
  /** The puzzle without the keys that ask a solver for something other than one best answer, such as `find: count`. */
  plain?(puzzle: Puzzle): Puzzle;
  /** Edits that align a valid board. Default: cells are closed up, one character each. */
  format?(section: Section, puzzle: Puzzle): TextEdit[];
}

export interface ParsedMoves {
  /** `at` counts the written moves from 1. One of them, such as `R3`, may make several moves. */
  moves: { move: string; span: Span; at: number }[];
  /** The written move that was understood but cannot be made. `moves` ends before it, and an error says why. */
  illegalAt?: number;
  /** Which of two readings was taken. */
  remark?: string;
  /** Whose way the directions were taken to name, where that can be either. */
  directions?: "tile" | "blank";
}

/** Moves as they stand on a `solution:` line. */
export interface MoveSyntax<Puzzle> {
  /**
   * Lenient about spelling; undefined after an error if it is not understood. The rules decide what is legal.
   * A few spellings mean one thing on a `solution:` line and another in a reply that is graded, as `U → L` does.
   */
  read(puzzle: Puzzle, lines: Fragment[], diagnostics: DiagnosticCollector, isReply?: boolean): ParsedMoves | undefined;
  /**
   * Legal moves, split and joined so that each is one counted move in the puzzle's metric. Default: unchanged.
   * `from` is the position before them, and by default the start.
   */
  regroup?(puzzle: Puzzle, moves: string[], from?: unknown): string[];
  /** The line's value, for moves that are legal from the start. Default: joined by commas. */
  write?(puzzle: Puzzle, moves: string[]): string;
  /** Single steps in one move. Default: 1. */
  steps?(move: string): number;
  /** A move as single steps, where one counted move can turn back on itself. */
  split?(move: string): string[];
  /** Each move as a caption, where the move's own text says too little. */
  caption?(puzzle: Puzzle, moves: string[]): string[];
  /** What more to tell someone whose own solution is valid and has `length` moves. */
  advise?(puzzle: Puzzle, length: number): string | undefined;
}
