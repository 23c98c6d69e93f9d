// Putting blocks on free cells at random.
import type { Random } from "../../../core/random";
import { fenceWithin } from "../marks";
import { cellsAt, shapeOf, type Piece, type Puzzle } from "../puzzle";

/** Placings after which one attempt is given up. */
const MAX_TRIES = 400;

export const movedTo = (block: Piece, first: number): Piece => ({ ...block, cells: cellsAt(block, first) });

export function rectangle(columns: number, height: number, width: number, first = 0): number[] {
  return Array.from({ length: height * width }, (_, at) => first + Math.floor(at / width) * columns + (at % width));
}

/** The block with its first cell on `first`, if all its cells are then `free` and no fence parts them. */
export function fitted(puzzle: Puzzle, block: Piece, first: number, free: Set<number>): Piece | undefined {
  const { columns, fences } = puzzle;
  const shift = (first % columns) - (block.cells[0] % columns);
  const moved = movedTo(block, first);
  const fits = moved.cells.every(
    (cell, at) => free.has(cell) && cell % columns === (block.cells[at] % columns) + shift,
  );
  return fits && !(fences && fenceWithin(puzzle, moved.cells)) ? moved : undefined;
}

/** A rectangle after a quarter turn, in the board's corner. Any other block, or one that would not fit, stays as it is. */
export function turned({ rows, columns }: Puzzle, block: Piece): Piece {
  const [first, last] = [block.cells[0], block.cells.at(-1)!];
  const height = Math.floor(last / columns) - Math.floor(first / columns) + 1;
  const width = (last % columns) - (first % columns) + 1;
  const isRectangle = width > 0 && rectangle(columns, height, width, first).join() === block.cells.join();
  if (!isRectangle || width > rows || height > columns) return block;
  const ways = ({ LR: "UD", UD: "LR", UDLR: "UDLR" } as const)[block.ways];
  return { ...block, cells: rectangle(columns, width, height), ways };
}

/** All the blocks, on the `free` cells. In reading order, each cell takes a block's first cell or stays empty. */
export function tiling(puzzle: Puzzle, blocks: Piece[], free: number[], random: Random): Piece[] | undefined {
  let tries = MAX_TRIES;
  const fill = (waiting: Piece[], cells: number[]): Piece[] | undefined => {
    if (waiting.length === 0) return [];
    const gaps = cells.length - waiting.reduce((area, block) => area + block.cells.length, 0);
    if (gaps < 0 || tries-- < 0) return undefined;
    const open = new Set(cells);
    const tried = new Set<string>();
    for (const block of random.shuffled([...waiting, ...Array<undefined>(gaps)])) {
      const shape = block ? shapeOf(puzzle, block) : "";
      if (tried.has(shape)) continue;
      tried.add(shape);
      const placed = block && fitted(puzzle, block, cells[0], open);
      if (block && !placed) continue;
      const rest = fill(
        waiting.filter((other) => other !== block),
        placed ? cells.filter((cell) => !placed.cells.includes(cell)) : cells.slice(1),
      );
      if (rest) return placed ? [placed, ...rest] : rest;
    }
    return undefined;
  };
  return fill(blocks, free);
}
