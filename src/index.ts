// The library, for Node and for browsers.
export { convert } from "./library/convert";
export { createGame } from "./library/game";
export type { BoardCell, Game, GameHint, GamePiece } from "./library/game-types";
export { generate, study } from "./library/generate";
export { analyze, check, harden, hint, solve } from "./library/solve";
export type {
  CheckOptions,
  Content,
  Converted,
  GenerateOptions,
  HintOptions,
  KindOptions,
  LanguageOption,
  Options,
  Progress,
  SolveOptions,
} from "./library/types";
export type {
  AnalysisResult,
  Cell,
  CheckResult,
  HintResult,
  Id,
  Located,
  Move,
  NewPuzzle,
  PuzzleData,
  Result,
  Row,
  StudyResult,
} from "./report/result";
