// The boards that a generator chooses from. A board is first built solved, so that it has a solution. It is then varied
// in its position farthest from the goal, where one more block can only make the solution longer, or end it.
import type { OptionValues } from "../../../core/kind";
import type { Random } from "../../../core/random";
import type { Landscape } from "../../shared/analysis/climb";
import { flood } from "../../shared/directions";
import { FLOOR, hasGoal, isHome, WALL, type Piece, type Puzzle } from "../puzzle";
import { fitted, rectangle, tiling, turned } from "./tiling";

export interface Layouts extends Pick<Landscape<Puzzle>, "fresh" | "vary" | "patience" | "temperature"> {
  /** A board with a larger cluster is passed over: it is slow to rate, and seldom harder. */
  maxCluster: number;
  /** For the blocks that have no goal, in reading order. Without them, the blocks keep their own. */
  labels?: string;
  /** Where clusters are too large to search: a board's best length, if that is soon found. It then keeps every block. */
  lengthOf?(puzzle: Puzzle): number | undefined;
}

const KLOTSKI_LABELS = "123456789ABCDEFHIJKLMNPQRSTUVWXYZ";
const KLOTSKI_GAPS = 2;
const MAX_REPLACED = 3;
/** In cells. */
const MAX_SMALL_BOARD = 20;

const freeOf = (cells: Iterable<number>, blocks: Piece[]): number[] =>
  [...cells].filter((cell) => !blocks.some((block) => block.cells.includes(cell)));

/** As in Huarong Dao: a square of four has to reach the middle of the bottom edge. */
export function klotskiLayouts({ rows, columns }: OptionValues, random: Random): Layouts {
  const shape = (height: number, width: number): Piece => {
    return { label: "", cells: rectangle(columns, height, width), goal: [], ways: "UDLR" };
  };
  const goal = rectangle(columns, 2, 2, (rows - 2) * columns + Math.floor(columns / 2) - 1);
  const hero: Piece = { label: "0", cells: goal, goal, ways: "UDLR" };
  const empty: Puzzle = { rows, columns, ground: FLOOR.repeat(rows * columns), blocks: [hero], metric: "steps" };
  const single = shape(1, 1);
  const dominoes = [shape(2, 1), shape(1, 2)];

  /** Up to `count` more blocks of these shapes, at random. */
  const withMore = (kept: Piece[], shapes: Piece[], count = Infinity): Piece[] => {
    const blocks = [...kept];
    const free = new Set(freeOf(rectangle(columns, rows, columns), blocks));
    for (
      let tries = 4 * free.size;
      tries > 0 && free.size > KLOTSKI_GAPS && blocks.length < kept.length + count;
      tries--
    ) {
      const block = fitted(empty, random.pick(shapes), random.pick([...free]), free);
      if (!block || free.size - block.cells.length < KLOTSKI_GAPS) continue;
      for (const cell of block.cells) free.delete(cell);
      blocks.push(block);
    }
    return blocks;
  };
  const boardOf = (blocks: Piece[]): Puzzle => ({
    ...empty,
    blocks: blocks.map((block, index) => (index > 0 ? { ...block, label: KLOTSKI_LABELS[index - 1] } : block)),
  });

  if (rows * columns <= MAX_SMALL_BOARD) {
    const shapes = [...dominoes, single, ...dominoes];
    return {
      maxCluster: 30_000,
      labels: KLOTSKI_LABELS,
      fresh: () => boardOf(withMore([hero], shapes)),
      vary({ blocks: [first, ...rest] }) {
        const removed = random.between(1, MAX_REPLACED);
        const kept = [first, ...random.shuffled(rest).slice(removed)];
        return boardOf(withMore(kept, shapes, removed + random.between(-1, 1)));
      },
    };
  }

  // On a larger board, a third gap or many single cells give too many positions, and with no single cell little can move.
  // Its long puzzles have small clusters, and their lengths change by tens of moves with one block.
  const shapes = [...dominoes, ...dominoes, shape(2, 2), shape(1, 3), shape(3, 1)];
  const filled = (kept: Piece[]): Puzzle => boardOf(withMore(withMore(kept, shapes), [single]));
  const apart = (a: number, b: number): number =>
    Math.abs((a % columns) - (b % columns)) + Math.abs(Math.floor(a / columns) - Math.floor(b / columns));
  return {
    maxCluster: 6000,
    patience: 100,
    temperature: 5,
    labels: KLOTSKI_LABELS,
    fresh: () => filled([hero]),
    vary({ blocks: [first, ...rest] }) {
      const centre = random.between(0, rows * columns - 1);
      const distance = ({ cells }: Piece): number => Math.min(...cells.map((cell) => apart(cell, centre)));
      const nearestFirst = random.shuffled(rest).sort((a, b) => distance(a) - distance(b));
      return filled([first, ...nearestFirst.slice(random.between(1, MAX_REPLACED + 1))]);
    },
  };
}

/** The given puzzle's blocks in other places. With `mayTurn`, some of its rectangles lie the other way. */
export function givenLayouts(given: Puzzle, mayTurn: boolean, random: Random): Layouts {
  const isFree = (block: Piece): boolean => !hasGoal(block) && block.alike === undefined;
  const reach = (blocks: Piece[], open: (cell: number) => boolean): number[] =>
    [...new Set(blocks.flatMap(({ cells }) => [...flood(given, cells[0], open)]))].sort((a, b) => a - b);
  const movable = given.blocks.filter(isFree);
  const anchored = given.blocks.filter((block) => !isFree(block));
  // A picture may have floor outside its walls, or beyond a gate.
  const floor = reach(movable, (cell) => given.ground[cell] === FLOOR);
  const everywhere = reach(anchored, (cell) => given.ground[cell] !== WALL);

  const arranged = (kept: Piece[], loose: Piece[]): Puzzle | undefined => {
    const blocks = loose.map((block) => (mayTurn && random.between(1, 3) === 1 ? turned(given, block) : block));
    const placed = tiling(given, blocks, freeOf(floor, kept), random);
    return placed && { ...given, blocks: [...kept, ...placed] };
  };
  const atGoals = (): Piece[] | undefined => {
    const placed: Piece[] = [];
    for (const block of anchored) {
      const free = new Set(freeOf(everywhere, placed));
      const homes = [...free].flatMap((first) => (isHome(block, first) && fitted(given, block, first, free)) || []);
      if (homes.length === 0) return undefined;
      placed.push(random.pick(homes));
    }
    return placed;
  };
  return {
    maxCluster: 250_000,
    fresh: () => arranged((random.between(1, 4) > 1 && atGoals()) || anchored, movable) ?? given,
    vary(puzzle) {
      const loose = random.shuffled(puzzle.blocks.filter(isFree)).slice(0, random.between(1, MAX_REPLACED + 1));
      const kept = puzzle.blocks.filter((block) => !loose.includes(block));
      return arranged(kept, loose) ?? puzzle;
    },
  };
}
