// What each block could do if no other stood in its way. That allows too much, never too little: a gliding block may
// stop anywhere, and a pushed one needs only a pusher that could come up behind it.
import { DEAD } from "../../../../../assembly/puzzles/twists/constants";
import type { Metric } from "../../../../core/rules";
import { DIRECTIONS, neighbour } from "../../../shared/directions";
import { fenceWithin, marksIn } from "../../marks";
import type { Piece, Position, Puzzle } from "../../puzzle";
import { alikeOf, cellsAt, GATE, hasGoal, hasLeft, isHome, mayStand, shapeOf } from "../../puzzle";

/** Blocks that can stand in for each other: one shape, the same twists, and the same goals open to them. */
export interface Group {
  /** One of the blocks, for its shape, ways and twists. */
  block: Piece;
  members: number[];
  /** The blocks whose goals a member may cover. */
  goals: number[];
  /** The first cells that a member could come to. */
  places: number[];
  /** For each of those cells, as bits in the order of `DIRECTIONS`: where it may go on, and where it may set off. */
  ways: Uint8Array;
  starts: Uint8Array;
}

export const shiftsOf = ({ columns }: Puzzle): number[] => [-columns, columns, -1, 1];

const bitsWhere = (holds: (way: number) => boolean): number =>
  [0, 1, 2, 3].reduce((bits, way) => (holds(way) ? bits | (1 << way) : bits), 0);

export const canPush = ({ gliding, pushed }: Piece): boolean => !gliding && !pushed;

export const hasPushes = ({ blocks }: Puzzle): boolean => blocks.some(canPush) && blocks.some(({ pushed }) => pushed);

/** The cells of a block that have none of its own on that side, as offsets from its first. */
export function edgeOf(puzzle: Puzzle, { cells }: Piece, side: number): number[] {
  return cells
    .filter((cell) => !cells.includes(neighbour(puzzle, cell, DIRECTIONS[side])))
    .map((cell) => cell - cells[0]);
}

/** Equal for blocks that can stand in for each other. */
export function roleOf(puzzle: Puzzle, index: number): string {
  const block = puzzle.blocks[index];
  return [shapeOf(puzzle, block), goalsOpenTo(puzzle, index), hasGoal(block) && puzzle.ground.includes(GATE)].join("/");
}

const goalsOpenTo = (puzzle: Puzzle, index: number): number[] =>
  alikeOf(puzzle, index).filter((other) => hasGoal(puzzle.blocks[other]));

/** For each cell, as bits in the order of `DIRECTIONS`: where a cell of this block may go from it. */
function cellWays(puzzle: Puzzle, block: Piece): Uint8Array {
  const { ground, columns, oneWay, fences } = puzzle;
  const shifts = shiftsOf(puzzle);
  const ways = new Uint8Array(ground.length);
  // Each cell opens the ways that lead into it. Writes beyond the first and last row are lost, as they should be.
  for (let cell = 0; cell < ground.length; cell++) {
    if (!mayStand(puzzle, block, cell)) continue;
    ways[cell + columns] |= 1;
    ways[cell - columns] |= 2;
    if ((cell + 1) % columns > 0) ways[cell + 1] |= 4;
    if (cell % columns > 0) ways[cell - 1] |= 8;
  }
  for (const { cell, direction } of marksIn(oneWay))
    for (let way = 0; way < 4; way++) if (DIRECTIONS[way] !== direction) ways[cell - shifts[way]] &= ~(1 << way);
  for (const { cell, direction } of marksIn(fences)) {
    const way = DIRECTIONS.indexOf(direction);
    ways[cell] &= ~(1 << way);
    ways[cell + shifts[way]] &= ~(1 << (way ^ 1));
  }
  return ways;
}

/** `entered` has for each cell the directions in which a pusher could come into it. */
function groupOf(puzzle: Puzzle, position: Position, members: number[], entered: Uint8Array): Group {
  const block = puzzle.blocks[members[0]];
  const shifts = shiftsOf(puzzle);
  const [ways, starts, reached] = [0, 1, 2].map(() => new Uint8Array(puzzle.ground.length));
  const open = cellWays(puzzle, block);
  const axes = { UDLR: 0b1111, UD: 0b0011, LR: 0b1100 }[block.ways];
  const waysAt = (place: number): number => {
    const cells = cellsAt(block, place);
    const bits = cells.reduce((bits, cell) => bits & open[cell], axes);
    return bitsWhere((way) => (bits & (1 << way)) > 0 && !fenceWithin(puzzle, cellsAt(block, place + shifts[way])));
  };
  const backs = shifts.map((_, way) => edgeOf(puzzle, block, way ^ 1));
  const pushesAt = (place: number): number =>
    bitsWhere((way) => backs[way].some((offset) => entered[place + offset] & (1 << way)));

  const places = members.map((member) => position[member]).filter((first) => !hasLeft(first));
  for (const place of places) reached[place] = 1;
  // A pushed block that glides passes places from which it could not set off.
  const passes = block.gliding && block.pushed;
  for (let at = 0; at < places.length; at++) {
    const place = places[at];
    ways[place] = block.cells.length > 1 ? waysAt(place) : open[place] & axes;
    starts[place] = block.pushed ? ways[place] & pushesAt(place) : ways[place];
    for (let way = 0; way < 4; way++) {
      const next = place + shifts[way];
      if (!((passes ? ways : starts)[place] & (1 << way)) || reached[next]) continue;
      reached[next] = 1;
      places.push(next);
    }
  }
  return { block, members, goals: goalsOpenTo(puzzle, members[0]), places, ways, starts };
}

/** Groups that may cover a goal come first. */
export function groupsOf(puzzle: Puzzle, position: Position): Group[] {
  const byRole = new Map<string, number[]>();
  for (const index of puzzle.blocks.keys()) {
    const role = roleOf(puzzle, index);
    byRole.set(role, [...(byRole.get(role) ?? []), index]);
  }
  const isPushed = (members: number[]): number => Number(puzzle.blocks[members[0]].pushed ?? 0);
  const entered = new Uint8Array(puzzle.ground.length);
  const pushersFirst = [...byRole.values()].sort((a, b) => isPushed(a) - isPushed(b));
  const groups = pushersFirst.map((members) => {
    const group = groupOf(puzzle, position, members, entered);
    if (!canPush(group.block)) return group;
    shiftsOf(puzzle).forEach((shift, way) => {
      for (const offset of edgeOf(puzzle, group.block, way))
        for (const place of group.places) entered[place + offset + shift] |= group.ways[place] & (1 << way);
    });
    return group;
  });
  return groups.sort((a, b) => Math.sign(b.goals.length) - Math.sign(a.goals.length));
}

/** Of the group's goals, those that a member covers at this place, or covered when it left. */
export const goalsAt = ({ blocks }: Puzzle, { goals }: Group, place: number): number[] =>
  goals.filter((goal) => isHome(blocks[goal], place));

/** For each cell, the fewest steps or slides that take a member from there to one of the `homes`, or `DEAD`. */
export function distancesTo(puzzle: Puzzle, group: Group, homes: number[], metric: Metric): Uint16Array {
  const shifts = shiftsOf(puzzle);
  const distances = new Uint16Array(puzzle.ground.length).fill(DEAD);
  const goesOn = group.block.gliding ?? metric !== "steps";
  const queue = [...homes];
  for (const home of homes) distances[home] = 0;
  for (const place of queue) {
    for (let way = 0; way < 4; way++) {
      for (let from = place - shifts[way]; group.ways[from] & (1 << way); from -= shifts[way]) {
        if (distances[from] === DEAD && group.starts[from] & (1 << way)) {
          distances[from] = distances[place] + 1;
          queue.push(from);
        }
        if (!goesOn) break;
      }
    }
  }
  return distances;
}
