// Breadth-first search, A* and IDA* as textbooks give them, so that their counts can be checked by hand.
// Each returns the length of a shortest solution, or undefined if there is none.
import type { Heuristic, TextbookProblem } from "./problem";

/** Counts an algorithm's work, and stops it by throwing. */
export interface Meter<State> {
  /** The successors of a state. */
  expand(state: State): State[];
  /** The algorithm now holds so many states. */
  hold(count: number): void;
  /** No solution is shorter. */
  lowerBound: number;
}

export function breadthFirst<State>(problem: TextbookProblem<State>, meter: Meter<State>): number | undefined {
  if (problem.isGoal(problem.start)) return 0;
  const seen = new Set([problem.key(problem.start)]);
  for (let layer = [problem.start], depth = 1; layer.length > 0; depth++) {
    meter.lowerBound = depth;
    const next: State[] = [];
    for (const state of layer) {
      for (const child of meter.expand(state)) {
        if (problem.isGoal(child)) return depth;
        const key = problem.key(child);
        if (seen.has(key)) continue;
        meter.hold(seen.add(key).size);
        next.push(child);
      }
    }
    layer = next;
  }
  return undefined;
}

/** Of the states with the lowest f = g + h, it takes the last that was found. */
export function aStar<State>(
  problem: TextbookProblem<State>,
  meter: Meter<State>,
  { estimate }: Heuristic<State>,
): number | undefined {
  const costs = new Map<string, number>();
  const open: { state: State; key: string; cost: number }[][] = [];
  const reach = (state: State, cost: number, parentTotal: number): void => {
    const key = problem.key(state);
    if ((costs.get(key) ?? Infinity) <= cost) return;
    meter.hold(costs.set(key, cost).size);
    const total = cost + estimate(state);
    // A child's f is taken to be at least its parent's, which keeps the order right for any admissible estimate.
    if (total < Infinity) (open[Math.max(parentTotal, total)] ??= []).push({ state, key, cost });
  };
  reach(problem.start, 0, 0);
  for (let total = 0; total < open.length; total++) {
    meter.lowerBound = total;
    for (let node; (node = open[total]?.pop());) {
      if (costs.get(node.key) !== node.cost) continue;
      if (problem.isGoal(node.state)) return node.cost;
      for (const child of meter.expand(node.state)) reach(child, node.cost + 1, total);
    }
  }
  return undefined;
}

/** It remembers only the path that it is on, and never steps back onto that. */
export function idaStar<State>(
  problem: TextbookProblem<State>,
  meter: Meter<State>,
  { estimate }: Heuristic<State>,
): number | undefined {
  const path = new Set<string>();
  let bound = estimate(problem.start);
  let nextBound = Infinity;
  const solves = (state: State): boolean => {
    const key = problem.key(state);
    if (path.has(key)) return false;
    const total = path.size + estimate(state);
    if (total > bound) {
      nextBound = Math.min(nextBound, total);
      return false;
    }
    if (problem.isGoal(state)) return true;
    meter.hold(path.add(key).size);
    if (meter.expand(state).some(solves)) return true;
    path.delete(key);
    return false;
  };
  for (; bound < Infinity; [bound, nextBound] = [nextBound, Infinity]) {
    meter.lowerBound = bound;
    if (solves(problem.start)) return path.size;
  }
  return undefined;
}
