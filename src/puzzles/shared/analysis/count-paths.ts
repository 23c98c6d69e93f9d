// Counts shortest solutions without the whole graph, by looking for other ways from each position of a known one.
// It is for kinds in which every move affects the next, so that no two solutions differ only in order.
import type { Analysis } from "../../../core/outcome";
import { branchingFacts } from "./branching";

export interface PathProblem<Position> {
  key(position: Position): string;
  children(position: Position): Position[];
  /** False only if no solution from here has so many moves. With none left: whether it is solved. */
  mayFinish(position: Position, left: number): boolean;
  /** Whether the work allowed is spent. */
  isSpent(): boolean;
}

export interface PathCount {
  /** A lower bound, unless `isExact`. */
  count: bigint;
  isExact: boolean;
  legal: number[];
  best: number[];
}

/** `path` is the positions of a shortest solution. Its end is searched first, since that is quickest. */
export function countPaths<Position>(problem: PathProblem<Position>, path: Position[], enough = Infinity): PathCount {
  const result: PathCount = { count: 1n, isExact: true, legal: [], best: [] };
  const known = new Map<string, bigint>();
  const nameOf = (position: Position, left: number): string => `${left} ${problem.key(position)}`;
  const countFrom = (position: Position, left: number): bigint => {
    const name = nameOf(position, left);
    let count = known.get(name);
    if (count !== undefined) return count;
    count = 0n;
    if (result.count >= enough || problem.isSpent()) result.isExact = false;
    else if (!problem.mayFinish(position, left)) count = 0n;
    else if (left === 0) count = 1n;
    else for (const child of problem.children(position)) count += countFrom(child, left - 1);
    known.set(name, count);
    return count;
  };
  for (let left = 0, at = path.length - 1; at > 0; left++, at--) {
    known.set(nameOf(path[at], left), result.count);
    const counts = problem.children(path[at - 1]).map((child) => countFrom(child, left));
    result.count = counts.reduce((sum, count) => sum + count);
    result.legal[at - 1] = counts.length;
    result.best[at - 1] = counts.filter((count) => count > 0n).length;
  }
  return result;
}

/** True only if that is proved. */
export function isOnlyPath<Position>(problem: PathProblem<Position>, path: Position[]): boolean {
  const { count, isExact } = countPaths(problem, path, 2);
  return isExact && count === 1n;
}

export function pathFacts({ count, isExact, legal, best }: PathCount): Analysis["facts"] {
  if (!isExact) return { distinctSolutionsAtLeast: String(count), branching: legal };
  return { shortestSolutions: String(count), distinctSolutions: String(count), ...branchingFacts(legal, best) };
}
