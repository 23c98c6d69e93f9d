// Klotski and Rush Hour are one game: a vehicle is a block that slides only along its length.
import type { Metric } from "../../core/rules";
import type { Direction } from "../../core/scene";
import { neighbour, type Extent } from "../shared/directions";
import { fenceWithin, hasFence, type Arrows, type Fences } from "./marks";

export const MAX_SIDE = 24;
export const WALL = "#";
export const FLOOR = ".";
export const GATE = "-";

export interface Piece {
  label: string;
  /** Where it starts, in reading order. */
  cells: number[];
  /** The cells that it must come to cover; none if it may end anywhere. */
  goal: number[];
  ways: "UDLR" | "LR" | "UD";
  /** Blocks with the same number have one shape and may take each other's goal. */
  alike?: number;
  /** Once started, it goes on until something stops it. */
  gliding?: true;
  /** It moves only when another block steps into it. */
  pushed?: true;
  /** It leaves the board when a step ends with it covering its goal. */
  leaving?: true;
}

/** Each is a key of the format too. A `Piece` holds them in this order, since its JSON is a puzzle's identity. */
export const BLOCK_TWISTS = ["gliding", "pushed", "leaving"] as const;
export type BlockTwist = (typeof BLOCK_TWISTS)[number];

export interface Puzzle extends Extent {
  /** A `WALL`, `FLOOR` or `GATE` for each cell. */
  ground: string;
  blocks: Piece[];
  metric: Metric;
  /** Absent if there are none, as are `fences`. */
  oneWay?: Arrows;
  fences?: Fences;
}

/** Each block's first cell, or a negative number from `goneFrom` if it has left the board. */
export type Position = number[];

export const GONE = -1;

export const hasLeft = (first: number): boolean => first < 0;

/** `GONE`, except that a block with `alike` keeps the place that it left from, which tells whose goal it took. */
export const goneFrom = ({ alike }: Piece, first: number): number => (alike === undefined ? GONE : GONE - 1 - first);

export const twistsOf = (block: Piece): string[] => BLOCK_TWISTS.filter((twist) => block[twist]);

export const hasTwists = ({ blocks, oneWay, fences }: Puzzle): boolean =>
  Boolean(oneWay ?? fences) || blocks.some(({ gliding, pushed, leaving }) => gliding ?? pushed ?? leaving);

export const hasGoal = (block: Piece): boolean => block.goal.length > 0;

const areGlidingCells = ({ blocks }: Puzzle): boolean =>
  blocks.length > 1 && blocks.every((block) => block.cells.length === 1 && `${twistsOf(block)}` === "gliding");

/** Whether the blocks are gliders of one cell that are named after the colours of Ricochet Robots. */
export const hasRobots = (puzzle: Puzzle): boolean =>
  areGlidingCells(puzzle) && puzzle.blocks.filter(({ label }) => "RGBY".includes(label)).length > 1;

/** A board of that game, of any size: its robots, or any such gliders among fences, with no further rule. */
export function isRicochet(puzzle: Puzzle): boolean {
  const hasPieces = puzzle.fences ? areGlidingCells(puzzle) : hasRobots(puzzle);
  return hasPieces && !puzzle.oneWay && puzzle.blocks.every(({ ways }) => ways === "UDLR");
}

/** None for a block that has left. */
export function cellsAt(block: Piece, first: number): number[] {
  if (hasLeft(first)) return [];
  const offset = first - block.cells[0];
  return block.cells.map((cell) => cell + offset);
}

/** Whether a block of this shape covers this block's goal, or did when it left. */
export function isHome(block: Piece, first: number): boolean {
  if (first === GONE) return true;
  const offset = (hasLeft(first) ? GONE - 1 - first : first) - block.cells[0];
  return block.goal.every((cell) => block.cells.includes(cell - offset));
}

/** Equal for blocks that look and move alike. */
export function shapeOf({ columns }: Extent, block: Piece): string {
  const { cells, ways } = block;
  // Offsets alone would not tell a shape from one that wraps around the edge.
  const outline = cells.map((cell) => `${cell - cells[0]}:${(cell % columns) - (cells[0] % columns)}`).join();
  return ways + outline + twistsOf(block).join();
}

/** The indices of the blocks that may cover this block's goal, its own included. */
export function alikeOf({ blocks }: Puzzle, index: number): number[] {
  const { alike } = blocks[index];
  return alike === undefined ? [index] : blocks.flatMap((block, other) => (block.alike === alike ? other : []));
}

export function isGoalCovered(puzzle: Puzzle, position: Position, index: number): boolean {
  return alikeOf(puzzle, index).some((other) => isHome(puzzle.blocks[index], position[other]));
}

/** In Rush Hour the target is the one vehicle with a goal, which is the edge cell at the exit. */
export const targetOf = ({ blocks }: Puzzle): Piece => blocks.find(hasGoal) as Piece;

/** The side of a Rush Hour board at which the target leaves. */
export function exitOf(puzzle: Puzzle): Direction {
  const { ways, goal } = targetOf(puzzle);
  if (ways === "LR") return neighbour(puzzle, goal[0], "R") < 0 ? "R" : "L";
  return neighbour(puzzle, goal[0], "D") < 0 ? "D" : "U";
}

export function mayStand({ ground }: Puzzle, block: Piece, cell: number): boolean {
  return ground[cell] === FLOOR || (ground[cell] === GATE && hasGoal(block));
}

/** What forbids these cells of one block to move one cell that way, where the ground allows it. */
export function barrierAhead(puzzle: Puzzle, cells: number[], direction: Direction): "fence" | "arrow" | undefined {
  const entered = cells.map((cell) => neighbour(puzzle, cell, direction));
  if (cells.some((cell) => hasFence(puzzle, cell, direction)) || fenceWithin(puzzle, entered)) return "fence";
  return entered.some((cell) => (puzzle.oneWay?.[cell] ?? direction) !== direction) ? "arrow" : undefined;
}

/** The block's first cell after it goes one cell onto cells that are all `free`, or -1. It neither glides nor pushes. */
export function step(
  puzzle: Puzzle,
  block: Piece,
  first: number,
  direction: Direction,
  free: (cell: number) => boolean,
): number {
  if (!block.ways.includes(direction)) return -1;
  const offset = first - block.cells[0];
  for (const cell of block.cells) {
    const next = neighbour(puzzle, cell + offset, direction);
    if (!mayStand(puzzle, block, next) || !free(next)) return -1;
  }
  if ((puzzle.oneWay ?? puzzle.fences) && barrierAhead(puzzle, cellsAt(block, first), direction)) return -1;
  return neighbour(puzzle, first, direction);
}

/** For each cell, the index of the block on it, or -1. */
export function ownersOf(puzzle: Puzzle, position: Position): number[] {
  const owners = new Array<number>(puzzle.ground.length).fill(-1);
  puzzle.blocks.forEach((block, index) => {
    if (hasLeft(position[index])) return;
    const offset = position[index] - block.cells[0];
    for (const cell of block.cells) owners[cell + offset] = index;
  });
  return owners;
}

export const isFreeFor = (owners: number[], index: number) => (cell: number) =>
  owners[cell] < 0 || owners[cell] === index;
