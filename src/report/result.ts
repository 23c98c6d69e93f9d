// The public shape of a result. It imports nothing, so the library's types stand alone.

/** A place in the text, counted from 1. */
export interface Located {
  line: number;
  column: number;
  message: string;
}

/** A cell of a board, counted from 1. */
export interface Cell {
  row: number;
  column: number;
}

/** For a block, `from` and `to` are where its first cell in reading order stands. */
export interface Move {
  /** In the kind's notation. */
  text: string;
  /** The label of the piece that moves. */
  piece: string;
  /** The way that it goes in each single step. */
  directions: ("U" | "D" | "L" | "R")[];
  from: Cell;
  to: Cell;
}

/** A program's own name for a puzzle. Each reply to that puzzle has it too. */
export type Id = string | number | boolean | null;

/** A row of a board: its text, or its cells. `null` is an empty cell. */
export type Row = string | readonly (string | number | null)[];

/** A puzzle as data. Any other key of the file format is a property under its own name. */
export interface PuzzleData {
  id?: Id;
  kind: string;
  title?: string;
  grade?: string | number;
  rows?: readonly Row[];
  /** A keyword, or a second grid. */
  goal?: string | readonly Row[];
  /** The best length, or `unsolvable`. */
  expect?: number | string;
  solution?: string | readonly (string | number)[];
  comments?: readonly string[];
  /** For `check`: the moves to grade, as text or as any JSON. */
  answer?: unknown;
  /** For `hint`: the moves made so far. */
  played?: unknown;
  /** A program's own fields, which are not read. */
  meta?: unknown;
  [key: string]: unknown;
}

/** One puzzle's result. Fields that do not apply are left out. */
export interface Result {
  id?: Id;
  /** The CLI only. */
  file?: string;
  /** The line of the puzzle's header, or of a bare board's first row. */
  line: number;
  kind?: string;
  title?: string;
  /** Rush Hour: the vehicle to free. */
  target?: string;
  /** `unsolvable` is proved; `limit` means stopped with no answer. */
  status: "solved" | "unsolvable" | "limit" | "invalid";
  metric?: "steps" | "slides" | "moves";
  length?: number;
  /** The moves' total in single steps. */
  steps?: number;
  /** One string for each counted move. */
  moves?: string[];
  /** The library only: `moves` as data. */
  structuredMoves?: Move[];
  /** True only when proved. */
  optimal?: boolean;
  lowerBound?: number;
  /** With `--shard`: no solution in this part of a proof is shorter. */
  partBound?: number;
  /** With `--shard`: `I/N`, for a part of one puzzle. */
  shard?: string;
  /** Named stretches of `moves`; `from` is the index of a stage's first move. */
  stages?: { name: string; from: number }[];
  /** A few words each about a solved puzzle, as after its verdict. */
  remarks?: string[];
  /** Why it is unsolvable, or which limit was met and how far the search got. */
  reason?: string;
  /** With `limit`, or an unproved answer: what ended the search. `failure` is a fault of the program. */
  cause?: "time" | "memory" | "cancelled" | "failure";
  /** Queens: the column in each row. */
  placement?: number[];
  /** Region queens: whether there is no other solution, and another one if there is. */
  unique?: boolean;
  second?: number[];
  count?: number;
  fundamental?: number;
  placements?: number[][];
  /** Heaps: `matches` is every start that fits, or the first of the `matchCount` that do. */
  answers?: {
    label: string;
    answer: (number | string)[];
    matches: (number | number[])[];
    matchCount?: number;
    remark?: string;
  }[];
  errors?: Located[];
  /** Conventions that the text implies and that were followed. */
  warnings?: Located[];
  /** What became of the puzzle's `expect` and `solution` lines. `ok` is missing if time ran out first. */
  checks?: (Located & { ok?: boolean })[];
  /** `bytes` is the peak of WASM memory in use; `diskBytes` went to a temporary file. */
  stats?: { states: number; milliseconds: number; bytes: number; diskBytes?: number };
}

export interface AnalysisResult extends Result {
  /** Positions that can be reached from the start. */
  cluster?: number;
  solvedPositions?: number;
  deadEnds?: number;
  /** In decimal, since it can pass 2^53. */
  shortestSolutions?: string;
  /** The same, up to the order of moves that do not affect each other. */
  distinctSolutions?: string;
  /** In its place, when there were too many to count: a proved lower bound. */
  distinctSolutionsAtLeast?: string;
  /** Before each of `moves`: how many moves are legal. */
  branching?: number[];
  /** How many of them keep to a shortest solution. */
  bestBranching?: number[];
  /** Which of `moves`, from 1, are the only best move. */
  forcedMoves?: number[];
  solutions?: string[][];
  /** How many positions are 0, 1, 2 … moves from the goal. */
  distances?: number[];
  hardest?: { text: string; length?: number };
  removable?: string[];
}

/** What every reply has. Its `status` is that of the search for the puzzle's best solution. */
type Reply = Pick<
  Result,
  "id" | "file" | "line" | "kind" | "title" | "target" | "status" | "cause" | "errors" | "warnings" | "stats"
>;

/** An answer's grade. Only an `invalid` record has no `verdict`. */
export interface CheckResult extends Reply {
  /** `correct` reaches the goal, but is longer than the best, passes a position twice, or the best is unproved. */
  verdict?: "shortest" | "correct" | "unfinished" | "illegal" | "unreadable";
  /** The answer's counted moves, and its single steps. */
  length?: number;
  steps?: number;
  /** The best length, when proved. */
  best?: number;
  /** With `illegal`: which of the written moves, from 1. */
  at?: number;
  /** Tiles: whose way the answer's directions were taken to name. */
  directions?: "tile" | "blank";
  /** The verdict in words. */
  reason?: string;
}

export interface HintResult extends Reply {
  /** Missing at the goal, and when the goal is out of reach. */
  move?: string;
  /** How many counted moves must still be begun; going on with the move just made costs none. */
  remaining?: number;
  /** Whether it is proved that no move is better. */
  optimal?: boolean;
  message?: string;
  /**
   * Every legal step, with what remains after it; nothing if the goal is then out of reach.
   * `optimal` is set where a limit came before the proof.
   */
  options?: { move: string; remaining?: number; optimal?: false }[];
  /** Which limit was met. */
  reason?: string;
}

/** A new puzzle, as data and as `.puzzle` text. Its `expect` keys are proved. */
export interface NewPuzzle extends Partial<PuzzleData> {
  /** `limit` with a `text` is the best that was found, short of the length asked for. */
  status: Result["status"];
  text?: string;
  length?: number;
  grade?: "easy" | "medium" | "hard" | "expert";
  reason?: string;
  cause?: Result["cause"];
  errors?: Located[];
}

export interface StudyResult {
  kind: string;
  status: "solved" | "limit";
  shard?: string;
  reason?: string;
  cause?: Result["cause"];
  /** Rush Hour: how many of the starts are puzzles by Michael Fogleman's definition. */
  puzzles?: number;
  /** Starts examined, and how many of them can be solved. */
  starts?: number;
  solvable?: number;
  /** The longest best solution, and starts that need it. */
  length?: number;
  hardest?: { text: string; length?: number }[];
  stats: Result["stats"];
}

/** A line that Puzzlewright reads or writes. */
export type JsonLine = PuzzleData | Result | AnalysisResult | CheckResult | HintResult | NewPuzzle | StudyResult;
