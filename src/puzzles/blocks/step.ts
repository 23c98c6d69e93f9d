// One step of the player's, with all that follows from it: a glide, pushes, and blocks that leave.
import type { Direction } from "../../core/scene";
import { neighbour } from "../shared/directions";
import type { Position, Puzzle } from "./puzzle";
import { alikeOf, cellsAt, goneFrom, hasGoal, hasLeft, isFreeFor, isHome, ownersOf, step } from "./puzzle";

/** A block's way in a straight line, by its first cell. */
export interface Shift {
  block: number;
  from: number;
  to: number;
}

export interface Step {
  direction: Direction;
  /** The player's block, then those that it pushes. */
  shifts: Shift[];
  /** After the step, when blocks have left. */
  position: Position;
}

/** Where a block ends that pushes nothing: one cell on, or as far as it can go if it glides. -1 if it cannot start. */
function travel(puzzle: Puzzle, owners: number[], index: number, from: number, direction: Direction): number {
  const block = puzzle.blocks[index];
  const ahead = (first: number): number => step(puzzle, block, first, direction, isFreeFor(owners, index));
  let end = ahead(from);
  if (block.gliding && end >= 0) for (let next = ahead(end); next >= 0; next = ahead(end)) end = next;
  return end;
}

/** The other blocks on the cells that this one would enter. */
export function blocksAhead(puzzle: Puzzle, owners: number[], index: number, from: number, way: Direction): number[] {
  const entered = cellsAt(puzzle.blocks[index], from).map((cell) => owners[neighbour(puzzle, cell, way)]);
  return [...new Set(entered)].filter((owner) => owner >= 0 && owner !== index);
}

/** What moves in a step, or undefined if it is illegal. A pushed block needs room before anything has moved. */
export function shiftsOf(
  puzzle: Puzzle,
  position: Position,
  owners: number[],
  index: number,
  direction: Direction,
): Shift[] | undefined {
  const [block, from] = [puzzle.blocks[index], position[index]];
  if (block.pushed || hasLeft(from)) return undefined;
  const shiftOf = (moved: number): Shift => ({
    block: moved,
    from: position[moved],
    to: travel(puzzle, owners, moved, position[moved], direction),
  });
  const alone = shiftOf(index);
  if (alone.to >= 0) return [alone];
  const mayEnter = (cell: number): boolean => isFreeFor(owners, index)(cell) || !!puzzle.blocks[owners[cell]].pushed;
  const to = block.gliding ? -1 : step(puzzle, block, from, direction, mayEnter);
  if (to < 0) return undefined;
  const pushes = blocksAhead(puzzle, owners, index, from, direction).map(shiftOf);
  return pushes.every((push) => push.to >= 0) ? [{ block: index, from, to }, ...pushes] : undefined;
}

/** Whether it covers a goal that it may take, and through which no other block has left. */
function isAtExit(puzzle: Puzzle, position: Position, index: number): boolean {
  const group = alikeOf(puzzle, index);
  const gone = group.map((other) => position[other]).filter(hasLeft);
  return group
    .map((other) => puzzle.blocks[other])
    .some((owner) => hasGoal(owner) && isHome(owner, position[index]) && !gone.some((at) => isHome(owner, at)));
}

/** Undefined if the step is illegal. */
export function playStep(puzzle: Puzzle, before: Position, index: number, direction: Direction): Step | undefined {
  const shifts = shiftsOf(puzzle, before, ownersOf(puzzle, before), index, direction);
  if (!shifts) return undefined;
  const moved = [...before];
  for (const { block, to } of shifts) moved[block] = to;
  // A block that starts on its goal leaves after the first step, whoever makes it.
  const position = puzzle.blocks.map((block, other) =>
    block.leaving && isAtExit(puzzle, moved, other) ? goneFrom(block, moved[other]) : moved[other],
  );
  return { direction, shifts, position };
}
