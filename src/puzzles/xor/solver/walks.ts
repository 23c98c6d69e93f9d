// The shortest walks of a map, for counting them.
import type { JobContext } from "../../../core/job-context";
import type { PathProblem } from "../../shared/analysis/count-paths";
import type { Floor } from "../floor";
import { PAINTED, UNPAINTED, type Position } from "../puzzle";

/** In cells looked at. */
const MAX_WORK = 1_000_000;

export function entered({ cells }: Position, walker: number): Position {
  const toggled = cells[walker] === PAINTED ? UNPAINTED : PAINTED;
  return { cells: cells.slice(0, walker) + toggled + cells.slice(walker + 1), walker };
}

/**
 * Keep one visit to each unpainted cell, and a walk falls into paths, with a spare step or more between any two. This
 * is a lower bound on their number: each connected part needs one, and a cell with under two ways on must end one.
 */
function fewestPaths({ cells: floor, neighbours }: Floor, { cells, walker }: Position): number {
  const seen = new Uint8Array(cells.length);
  const endsFrom = (stack: number[], ends: number): number => {
    for (const cell of stack) seen[cell] = 1;
    for (let cell; (cell = stack.pop()) !== undefined;) {
      let ways = 0;
      for (const next of neighbours[cell]) {
        if (next === walker) ways++;
        if (cells[next] !== UNPAINTED) continue;
        ways++;
        if (!seen[next]) stack.push(next);
        seen[next] = 1;
      }
      ends += Math.max(0, 2 - ways);
    }
    return Math.max(1, Math.ceil(ends / 2));
  };
  const first = neighbours[walker].filter((cell) => cells[cell] === UNPAINTED);
  let paths = endsFrom(first, 1);
  for (const cell of floor) if (cells[cell] === UNPAINTED && !seen[cell]) paths += endsFrom([cell], 0);
  return paths;
}

/** Adds its work to `context.states`. */
export function walkProblem(floor: Floor, context: JobContext): PathProblem<Position> {
  const limit = context.states + MAX_WORK;
  return {
    key: ({ cells, walker }) => walker + cells,
    children: (position) => floor.neighbours[position.walker].map((cell) => entered(position, cell)),
    mayFinish(position, left) {
      context.states += position.cells.length;
      let [same, other] = [0, 0];
      for (const cell of floor.cells) {
        if (position.cells[cell] !== UNPAINTED) continue;
        if (floor.signs[cell] === floor.signs[position.walker]) same++;
        else other++;
      }
      // Steps enter the walker's colour and the other in turn.
      if (2 * same > left || 2 * other > left + 1) return false;
      return fewestPaths(floor, position) - 1 <= left - same - other;
    },
    isSpent: () => context.states > limit,
  };
}
