// What a search can end in. All of it is plain data, because it crosses from a worker and into a webview.
import type { GeneratedPuzzle } from "./generator";
import type { Page, Part } from "./page";
import type { Metric } from "./rules";
import type { Diagnostic, Span } from "./source";

/** Why a job ended before it had a proved answer. `failure` is a fault of the program. */
export type Cause = "time" | "memory" | "cancelled" | "failure";

export interface PathAnswer {
  shape: "path";
  metric: Metric;
  /** One string for each counted move, in the format's notation. */
  moves: string[];
  optimal: boolean;
  /** Proved: no solution is shorter. The length itself when `optimal`. */
  lowerBound: number;
  /** In one shard's part of a proof: no solution in that part is shorter. The least of all parts is a lower bound. */
  partBound?: number;
  /** Named stretches of the path; `from` is the index of a stage's first move. */
  stages?: { name: string; from: number }[];
}

export interface PlacementAnswer {
  shape: "placements";
  /** The column in each row, from 1. Missing only when there is none, or a shard found none. */
  placement?: number[];
  count?: number;
  fundamental?: number;
  placements?: number[][];
  /** For each of `placements`, the index of its family under rotation and reflection. Families are adjacent. */
  families?: number[];
  /** Whether `placement` is the only solution, where the kind always finds that out. */
  unique?: boolean;
  /** Another solution, when it is not unique. */
  second?: number[];
}

export interface QuestionAnswer {
  label: string;
  answer: (number | string)[];
  /** Every start that fits: the unknown's value, or an array when there are several unknowns. */
  matches: (number | number[])[];
  /** How many starts fit, when `matches` holds only the first of them. */
  matchCount?: number;
  /** The answer as it is shown at the end of the question's line. */
  text: string;
  /** The question in plain words. */
  restated: string;
  /** Such as "not unique", or how far an open range was searched. */
  remark?: string;
  /** The question's label in the source; missing for the questions asked by default. */
  span?: Span;
}

export interface ValuesAnswer {
  shape: "values";
  answers: QuestionAnswer[];
}

export type Answer = PathAnswer | PlacementAnswer | ValuesAnswer;

interface Commentary {
  /** A few words each, shown after the verdict: "unique", "bound 45". */
  remarks?: string[];
  /** A short lesson for the hover and for `--show`. */
  details?: Part[];
}

export interface Solved extends Commentary {
  status: "solved";
  answer: Answer;
  /** Set when the search was cut short, so that the answer is only the best found. */
  cause?: Cause;
  /** With `cause`: the same in words. */
  causeText?: string;
}

/** Proved, by search or by an invariant. */
export interface Unsolvable extends Commentary {
  status: "unsolvable";
  reason: string;
  /** Counts of 0, when counts were asked for. */
  answer?: PlacementAnswer;
  /** What to underline in the source, and how to mend it. */
  diagnostic?: Diagnostic;
}

export interface Limit extends Commentary {
  status: "limit";
  /** Undefined when a search gave up after its fixed amount of work. */
  cause?: Cause;
  reason: string;
  lowerBound?: number;
  /** The questions that were settled before the limit. */
  answer?: ValuesAnswer;
}

export interface Invalid {
  status: "invalid";
  errors: Diagnostic[];
}

export type Outcome = Solved | Unsolvable | Limit | Invalid;

export type SolvedPath = Solved & { answer: PathAnswer };

/** A path is optimal exactly when it is as short as the proved `lowerBound`. */
export function solvedPath(
  metric: Metric,
  moves: string[],
  lowerBound: number,
  { stages, ...commentary }: Commentary & Pick<PathAnswer, "stages"> = {},
): SolvedPath {
  const answer: PathAnswer = { shape: "path", metric, moves, optimal: moves.length === lowerBound, lowerBound };
  return { status: "solved", answer: stages ? { ...answer, stages } : answer, ...commentary };
}

export function pathOf(outcome: Outcome | undefined): PathAnswer | undefined {
  return outcome?.status === "solved" && outcome.answer.shape === "path" ? outcome.answer : undefined;
}

export interface Hint {
  /** The best next move; missing at the goal, or when there is none worth making. */
  move?: string;
  /** In place of a move: a cell that the player should not have crossed out. */
  wrongMark?: number;
  message: string;
  /** For a path: how many counted moves must still be begun. Going on with the move just made costs none. */
  remaining?: number;
  /** Whether `remaining` is proved to be the least. */
  optimal?: boolean;
  /** The goal can no longer be reached, or the game can no longer be saved. */
  lost: boolean;
  /** Every legal step, if they were asked for. A game of two players has none. */
  options?: HintOption[];
}

export interface HintOption {
  move: string;
  /** What a hint would give after this step; for a placement, the pieces still to place. Missing if the goal is then out of reach. */
  remaining?: number;
  /** Set when a limit came before the proof. `remaining` is then the best that was found, and says nothing by its absence. */
  optimal?: false;
}

/** The facts are fields of `analyze --json`; a kind gives those that make sense for it. */
export interface Analysis {
  outcome: Outcome;
  facts: {
    cluster?: number;
    solvedPositions?: number;
    deadEnds?: number;
    /** In decimal, since it can pass 2^53. */
    shortestSolutions?: string;
    /** The same, up to the order of moves that do not affect each other. */
    distinctSolutions?: string;
    /** In its place, when there were too many to count: a proved lower bound. */
    distinctSolutionsAtLeast?: string;
    /** Before each move of the solution: how many moves are legal, and how many of them keep to a shortest solution. */
    branching?: number[];
    bestBranching?: number[];
    /** The solution's moves, from 1, that are the only best move. */
    forcedMoves?: number[];
    /** As many of them as were asked for. */
    solutions?: string[][];
    /** How many positions are 0, 1, 2 … moves from the goal. */
    distances?: number[];
    hardest?: GeneratedPuzzle;
    /** Labels of the pieces that can each be taken away alone without changing the best length. */
    removable?: string[];
  };
  page: Page;
}

/** The contents of a file in one of the kind's `tools.exports`. */
export interface Exported {
  content: string;
}
