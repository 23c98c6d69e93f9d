// Mazes with one shortest walk. A walk that comes back to a cell can make its rounds in another order, so these are
// grown as a path that enters each cell once. No walk can be shorter than that.
import type { JobContext } from "../../../core/job-context";
import type { Random } from "../../../core/random";
import { isOnlyPath } from "../../shared/analysis/count-paths";
import { DIRECTIONS, neighbour, type Extent } from "../../shared/directions";
import { Floor } from "../floor";
import { PAINTED, UNPAINTED, WALL, type Position } from "../puzzle";
import { entered, walkProblem } from "./walks";

/** The cells of a walk, from the start on. */
export type Path = number[];

export function mazeOf({ rows, columns }: Extent, path: Path): Position {
  const cells = Array<string>(rows * columns).fill(WALL);
  for (const cell of path) cells[cell] = cell === path[0] ? PAINTED : UNPAINTED;
  return { cells: cells.join(""), walker: path[0] };
}

function isOnlyWalk(extent: Extent, path: Path, context: JobContext): boolean {
  const positions = [mazeOf(extent, path)];
  for (const cell of path.slice(1)) positions.push(entered(positions[positions.length - 1], cell));
  return isOnlyPath(walkProblem(new Floor(extent, positions[0]), context), positions);
}

/** The path with one more cell at an end, or with a detour of two beside one of its steps. */
function longerPaths(extent: Extent, path: Path): Path[] {
  const around = (cell: number): number[] => DIRECTIONS.map((direction) => neighbour(extent, cell, direction));
  const isFree = (cell: number): boolean => !path.includes(cell) && !around(cell).includes(-1);
  return path.flatMap((cell, at) =>
    around(cell)
      .filter(isFree)
      .flatMap((side) => {
        if (at === path.length - 1) return [[...path, side]];
        const beside = path[at + 1] + side - cell;
        const detours = isFree(beside) ? [path.toSpliced(at + 1, 0, side, beside)] : [];
        return at === 0 ? [[side, ...path], ...detours] : detours;
      }),
  );
}

/** Grows a path that is the only shortest walk of its maze, until it has `steps` steps or can grow no more. */
export function grown(extent: Extent, path: Path, steps: number, random: Random, context: JobContext): Path {
  // Cells that gave a second walk once nearly always do so again.
  const refused = new Set<string>();
  for (;;) {
    context.checkpoint({ states: context.states });
    const cells = new Set(path);
    const longer = random.shuffled(longerPaths(extent, path)).find((each) => {
      const added = String(each.filter((cell) => !cells.has(cell)));
      if (each.length > steps + 1 || refused.has(added)) return false;
      return isOnlyWalk(extent, each, context) || void refused.add(added);
    });
    if (!longer) return path;
    path = longer;
  }
}
