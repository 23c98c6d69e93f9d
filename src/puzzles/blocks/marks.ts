// One-way cells and fences. Both are records by cell, so equal sets are equal JSON.
import type { Direction } from "../../core/scene";
import { neighbour, OPPOSITE, type Extent } from "../shared/directions";

/** A cell with the way that its arrow points, or with the side that has a fence. */
export interface Mark {
  cell: number;
  direction: Direction;
}

/** The only way in which each one-way cell may be entered. */
export type Arrows = Record<number, Direction>;

/** A fence is kept by the cell above it or to its left. None lies on the board's edge. */
export type Fences = Record<number, "D" | "R" | "DR">;

type Fenced = Extent & { fences?: Fences };

/** In reading order. */
export function marksIn(record: Arrows | Fences = {}): Mark[] {
  return Object.entries<string>(record).flatMap(([cell, letters]) =>
    Array.from(letters, (direction) => ({ cell: Number(cell), direction: direction as Direction })),
  );
}

/** Undefined if there are none. */
export function arrowsFrom(marks: Mark[]): Arrows | undefined {
  return marks.length > 0 ? Object.fromEntries(marks.map(({ cell, direction }) => [cell, direction])) : undefined;
}

/** A fence may be named from either side, and twice. Undefined if none lies inside the board. */
export function fencesFrom(extent: Extent, marks: Mark[]): Fences | undefined {
  let fences: Fences | undefined;
  for (const { cell, direction } of marks) {
    const beyond = neighbour(extent, cell, direction);
    if (beyond < 0) continue;
    const [keeper, side] = [Math.min(cell, beyond), "UD".includes(direction) ? "D" : "R"] as const;
    fences ??= {};
    fences[keeper] = (fences[keeper] ?? side) === side ? side : "DR";
  }
  return fences;
}

export function hasFence(board: Fenced, cell: number, side: Direction): boolean {
  if (side === "U" || side === "L") return hasFence(board, neighbour(board, cell, side), OPPOSITE[side]);
  return board.fences?.[cell]?.includes(side) ?? false;
}

/** Whether a fence runs between two of these cells. */
export function fenceWithin(board: Fenced, cells: number[]): boolean {
  const isCut = (cell: number, side: Direction): boolean =>
    hasFence(board, cell, side) && cells.includes(neighbour(board, cell, side));
  return cells.some((cell) => isCut(cell, "D") || isCut(cell, "R"));
}
