// Everything that a front can ask of a solver, and what comes back. Plain data: it crosses to a worker.
import type { Stats } from "./job-context";
import type { GeneratedPuzzle, GenerateSettings, GeneratorResult, Study, StudyRequest } from "./generator";
import type { Analysis, Exported, Hint, Invalid, Limit, Outcome, Unsolvable } from "./outcome";
import type { Page } from "./page";
import type { Help, HelpRequest, Mark, MarkRequest } from "./practice";
import type { AnalyseRequest, ExplainRequest, ExportRequest } from "./solver";

interface OnPuzzle {
  kind: string;
  puzzle: unknown;
}

export interface Tasks {
  solve: { request: OnPuzzle; result: Outcome };
  /** `played` is the moves that led to the position. The last of them may go on at no cost. `options` rates every step. */
  hint: { request: OnPuzzle & { position: unknown; played?: string[]; options?: boolean }; result: Hint };
  export: { request: OnPuzzle & ExportRequest; result: Exported };
  /** With an `outcome`, that is what is explained, and the puzzle is not solved again. */
  explain: { request: OnPuzzle & ExplainRequest & { outcome?: Outcome }; result: { outcome: Outcome; page: Page } };
  analyse: { request: OnPuzzle & AnalyseRequest; result: Analysis };
  mark: { request: OnPuzzle & MarkRequest; result: Mark };
  help: { request: OnPuzzle & HelpRequest; result: Help };
  harden: { request: OnPuzzle; result: GeneratedPuzzle | Unsolvable };
  /** `index` picks one of a seed's puzzles. */
  generate: {
    request: GenerateSettings & { kind: string; seed: number; index: number };
    result: GeneratorResult;
  };
  study: { request: StudyRequest & { kind: string }; result: Study };
}

export type Task = keyof Tasks;
export type Job<T extends Task = Task> = { [Name in T]: { task: Name } & Tasks[Name]["request"] }[T] & { task: T };

/** Any job can meet a limit (a cancel and a dead worker are limits too), or find a fault in the puzzle as it runs. */
export type ResultOf<T extends Task> = Tasks[T]["result"] | Limit | Invalid;

export interface JobResult<T extends Task = Task> {
  result: ResultOf<T>;
  stats: Stats;
}
