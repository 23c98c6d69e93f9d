// The arrows of a move: the player's block's, and those of the blocks that it pushes.
import type { Direction, Trail } from "../../core/scene";
import { neighbour } from "../shared/directions";
import { cellsAt, type Position, type Puzzle } from "./puzzle";
import { stepsOf } from "./rules";

/** It starts on the block's leading edge, so that the arrow leaves the block instead of crossing it. */
function startOf(puzzle: Puzzle, index: number, first: number, direction: Direction): number {
  const own = cellsAt(puzzle.blocks[index], first);
  const edge = own.filter((cell) => !own.includes(neighbour(puzzle, cell, direction)));
  return edge[(edge.length - 1) >> 1];
}

/** All are equally long, so that the blocks keep time: each goes on one cell, or waits. None for an illegal move. */
export function trailsOf(puzzle: Puzzle, position: Position, move: string): Trail[] {
  const steps = stepsOf(puzzle, position, move);
  if ("illegal" in steps) return [];
  const trails = new Map<number, number[]>();
  let length = 1;
  for (const { direction, shifts } of steps) {
    for (const { block, from, to } of shifts) {
      const cells = trails.get(block) ?? new Array<number>(length).fill(startOf(puzzle, block, from, direction));
      trails.set(block, cells);
      const end = cells[length - 1] + to - from;
      for (let cell = cells[length - 1]; cell !== end;) cells.push((cell = neighbour(puzzle, cell, direction)));
    }
    length = Math.max(...Array.from(trails.values(), (cells) => cells.length));
    for (const cells of trails.values()) while (cells.length < length) cells.push(cells[cells.length - 1]);
  }
  return Array.from(trails, ([block, cells]) => ({ cells, piece: puzzle.blocks[block].label }));
}
