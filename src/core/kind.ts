// A kind is a passive record of how one sort of puzzle is written, played and drawn. Searching is apart, in solver.ts,
// so that a page which only draws and plays loads none of it.
// A Puzzle and a Position are plain JSON data and are never mutated. A move is a string in the kind's move syntax.
import type { Practice } from "./practice";
import type { GameRules, PathRules, PlacementRules } from "./rules";
import type { Scene } from "./scene";
import type { Keyword, MoveSyntax, Syntax } from "./syntax";

export interface KindMeta {
  name: string;
  aliases: string[];
  title(): string;
  /** The rules in a sentence or two. */
  help(): string;
  /** A small, solvable puzzle, header included. It is the snippet, and what "New puzzle" starts from. */
  sample: string;
  /** The puzzle whose picture stands for the kind, where the sample's would be empty. */
  cover?: string;
}

/** A whole-number flag of `generate` or `study`. */
export interface IntegerOption extends Keyword {
  min: number;
  max: number;
  default: number;
  /** A name for each value from 0, where it is chosen from a list. */
  names?(): string[];
}

export type OptionValues = Record<string, number>;

export interface ToolOptions {
  options: IntegerOption[];
  /** Whether it can keep the outline, pieces and goal of a given puzzle. */
  from?: boolean;
  /** The lengths, from easy to expert, that a deck is spread over if none are asked for. */
  lengths?(settings: OptionValues): { from: number; to: number };
  /** The settings that suit each grade, from easy to expert. They take the place of the options' defaults. */
  recipes?: [OptionValues, OptionValues, OptionValues, OptionValues];
  /** In their place, for puzzles with one shortest solution. */
  uniqueRecipes?: ToolOptions["recipes"];
  /** The least lengths that are medium, hard and expert, for a kind that is graded by length. */
  thresholds?(settings: OptionValues): readonly [number, number, number];
  /** Makes a generated text into one to play and win, where that takes more than hiding its answers. */
  toPlay?(text: string): string;
  /** Whether a study does only its part when `limits.shard` is set. */
  splits?: boolean;
  /** Why these values, each within its range, cannot go together. */
  conflict?(settings: OptionValues): string | undefined;
}

/** Which optional tools the kind's solver has, so that a front can offer them without loading it. */
export interface Tools {
  generate?: ToolOptions;
  study?: ToolOptions;
  harden?: boolean;
  /** Whether `explain` can compare the textbook algorithms. */
  compare?: boolean;
  /** Whether a large puzzle gets a proof only if `limits.prove` asks for one. */
  prove?: boolean;
  /** Its tables serve many puzzles, so a file of them stays in one worker with threads instead of being spread. */
  keepsTables?: boolean;
  /** What the solver's `export` writes. Printed pages, and the pictures of a solution, need no help from it. */
  exports?: ExportFormat[];
}

export type ExportFormat = "svg" | "dot" | "csv" | "python";

/** A game as a worksheet words it. */
export interface Statement {
  paragraphs: string[];
  questions: { label: string; text: string }[];
}

interface BaseKind<Puzzle, Position> {
  meta: KindMeta;
  /** The position, with the trail of the `next` move if one is given. Undefined if it is too large to draw. */
  scene(puzzle: Puzzle, position: Position, next?: string): Scene | undefined;
  /** The rules in a line, for someone who sees the picture and not the text. Default: `meta.help`. */
  instructions?(puzzle: Puzzle): string;
  tools: Tools;
  /** Set on a stub, which has only the kind's names and keys: the library's entry point that has the rest. */
  entry?: string;
}

/** Its answer is a sequence of moves. */
export interface PathKind<Puzzle = unknown, Position = unknown> extends BaseKind<Puzzle, Position> {
  type: "path";
  syntax: Syntax<Puzzle, Position> & { moves: MoveSyntax<Puzzle> };
  rules: PathRules<Puzzle, Position>;
}

/** Its answer is an arrangement of pieces, or a count of them. */
export interface PlacementKind<Puzzle = unknown, Position = unknown> extends BaseKind<Puzzle, Position> {
  type: "placement";
  syntax: Syntax<Puzzle, Position> & { moves: MoveSyntax<Puzzle> };
  rules: PlacementRules<Puzzle, Position>;
}

/** A game of two players. Its answer is a value for each question, and it has no `solution:` line. */
export interface GameKind<Puzzle = unknown, Position = unknown> extends BaseKind<Puzzle, Position> {
  type: "game";
  syntax: Syntax<Puzzle, Position> & { moves?: undefined };
  rules: GameRules<Puzzle, Position>;
  statement?(puzzle: Puzzle): Statement;
  practice?: Practice<Puzzle>;
}

export type Kind<Puzzle = unknown, Position = unknown> =
  PathKind<Puzzle, Position> | PlacementKind<Puzzle, Position> | GameKind<Puzzle, Position>;
