// The searches of one kind. Only the code that runs jobs loads them.
import type { JobContext, Limits } from "./job-context";
import type { ExportFormat } from "./kind";
import type { GeneratedPuzzle, GenerateRequest, GeneratorResult, Study, StudyRequest } from "./generator";
import type { Analysis, Exported, Hint, HintOption, Invalid, Limit, Outcome, Unsolvable } from "./outcome";
import type { Page } from "./page";
import type { Help, HelpRequest, Mark, MarkRequest } from "./practice";

/** Reports the best valid result so far. It is shown meanwhile, and is the result if the job is stopped. */
export type Offer<Result> = (best: Result) => void;

export interface ExplainRequest {
  /** In a game, the text for `rules.startAt`. */
  at?: string;
  /** Whether to run the textbook algorithms on the puzzle and compare them. */
  compare?: boolean;
}

export interface AnalyseRequest {
  /** How many shortest solutions to spell out. */
  list: number;
  /** Whether the page is to have the graph of positions, which only a front with scripts can draw. */
  graph?: boolean;
}

export interface ExportRequest {
  format: ExportFormat;
  /** In a game, the text for `rules.startAt`. */
  at?: string;
  theme?: "light" | "dark";
}

/** Gives up after a fixed amount of work, so that a seed always gives the same puzzle, or at `context.expired()`. */
export type Generate = (
  request: GenerateRequest,
  context: JobContext,
  offer?: Offer<GeneratorResult>,
) => GeneratorResult | Limit;

export interface Solver<Puzzle = unknown, Position = unknown> {
  solve(puzzle: Puzzle, position: Position, context: JobContext, offer?: Offer<Outcome>): Outcome;
  /** Whether `solve` does only its part of this puzzle when `limits.shard` is set. Other puzzles go whole to one shard. */
  splits?(puzzle: Puzzle, limits: Limits): boolean;
  /** A path kind has none: its hints come from `solve`. In a game this is also the opponent's move. */
  hint?(puzzle: Puzzle, position: Position, context: JobContext): Hint;
  /** A placement kind's `Hint.options`. */
  options?(puzzle: Puzzle, position: Position, context: JobContext): HintOption[];
  explain?(puzzle: Puzzle, outcome: Outcome, context: JobContext, request: ExplainRequest): Page;
  analyse?(
    puzzle: Puzzle,
    request: AnalyseRequest,
    context: JobContext,
    offer?: Offer<Analysis>,
  ): Analysis | Limit | Invalid;
  export?(puzzle: Puzzle, request: ExportRequest, context: JobContext): Exported | Limit | Invalid;
  /** A kind with `practice` has both of these. */
  mark?(puzzle: Puzzle, request: MarkRequest, context: JobContext): Mark | Limit | Invalid;
  help?(puzzle: Puzzle, request: HelpRequest, context: JobContext): Help | Limit | Invalid;
  harden?(puzzle: Puzzle, context: JobContext): GeneratedPuzzle | Unsolvable | Limit;
  generate?: Generate;
  study?(request: StudyRequest, context: JobContext): Study;
}
