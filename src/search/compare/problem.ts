// What the textbook algorithms know of a puzzle.

export interface Heuristic<State> {
  name: string;
  /** What it counts, in a sentence. */
  help: string;
  /** Never more than the moves that are really left. Infinity where the goal is out of reach. */
  estimate(state: State): number;
}

export interface TextbookProblem<State> {
  start: State;
  /** Equal for states that count as one. */
  key(state: State): string;
  isGoal(state: State): boolean;
  /** The states one counted move away. */
  successors(state: State): Iterable<State>;
  /** From the weakest to the strongest. */
  heuristics: Heuristic<State>[];
  /** An algorithm is stopped when it has generated this many states. It should take about a second. */
  maxGenerated: number;
}
