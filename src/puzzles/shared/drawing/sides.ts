// The sides of cells, as the strokes of a tool that draws on the lines of the grid. Points are in cells.
import type { Direction } from "../../../core/scene";
import type { Point } from "../../../render/geometry";
import { DIRECTIONS, type Extent } from "../directions";

/** A pointer that has moved less than this is still a tap. */
const SLIP = 0.6;
/** A drag takes a side once it comes this near to its middle. */
const REACH = 0.3;

export const sideNumber = (cell: number, direction: Direction): number => cell * 4 + DIRECTIONS.indexOf(direction);

export const sideOf = (side: number): { cell: number; direction: Direction } => ({
  cell: side >> 2,
  direction: DIRECTIONS[side & 3],
});

const within = (value: number, most: number): number => Math.max(0, Math.min(most, value));

/** For a tap, the nearest side. For a drag, those that it has passed on the line nearest its start, in that order. */
export function sidesAlong({ rows, columns }: Extent, from: Point, to: Point): number[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const isTap = Math.max(across, down) < SLIP;
  const offLine = (value: number): number => Math.abs(value - Math.round(value));
  const isLevel = isTap ? offLine(from.y) < offLine(from.x) : across > down;
  const line = isLevel ? within(Math.round(from.y), rows) : within(Math.round(from.x), columns);
  const [start, end, length] = isLevel ? [from.x, to.x, columns] : [from.y, to.y, rows];
  const isPassed = (place: number): boolean =>
    isTap
      ? place === within(Math.floor(start), length - 1)
      : place + 0.5 >= Math.min(start, end) - REACH && place + 0.5 <= Math.max(start, end) + REACH;
  const sideAt = (place: number): number =>
    isLevel
      ? sideNumber(Math.max(0, line - 1) * columns + place, line > 0 ? "D" : "U")
      : sideNumber(place * columns + Math.max(0, line - 1), line > 0 ? "R" : "L");
  const sides = [...new Array<unknown>(length).keys()].filter(isPassed).map(sideAt);
  return end < start ? sides.reverse() : sides;
}
