// Random boards laid out like those of Ricochet Robots, the board game by Alex Randolph. No search is run.
import type { Random } from "../../../core/random";
import type { Direction } from "../../../core/scene";
import { fencesFrom, hasFence, type Mark } from "../marks";
import { FLOOR, WALL, type Piece, type Puzzle } from "../puzzle";

const SIDE = 16;
const HALF = SIDE / 2;
const BOARD = { rows: SIDE, columns: SIDE };
/** Red, green, blue and yellow, and the silver one of later editions. */
export const ROBOTS = "RGBYS";
export const USUAL_ROBOTS = 4;
const CORNER_SIDES: Direction[][] = [
  ["U", "L"],
  ["U", "R"],
  ["D", "L"],
  ["D", "R"],
];

type Place = [row: number, column: number];

const cellOf = ([row, column]: Place): number => row * SIDE + column;
const touches = (one: Place, other: Place): boolean => one.every((value, axis) => Math.abs(value - other[axis]) <= 1);
const range = (from: number, count: number): number[] => Array.from({ length: count }, (_, index) => from + index);

/** The top left cell of each. */
const QUADRANTS: Place[] = [
  [0, 0],
  [0, HALF],
  [HALF, 0],
  [HALF, HALF],
];
const CENTRE = range(HALF - 1, 2).flatMap((row) => range(HALF - 1, 2).map((column): Place => [row, column]));

/** A quadrant has a short wall on each of its two rims, never next to the board's corner or its middle. */
function rimWalls([top, left]: Place, random: Random): Mark[] {
  const along = (start: number): number => start + random.between(1, HALF - 3);
  const rim = (start: number): number => (start === 0 ? 0 : SIDE - 1);
  return [
    { cell: cellOf([rim(top), along(left)]), direction: "R" },
    { cell: cellOf([along(top), rim(left)]), direction: "D" },
  ];
}

/** Cells of a quadrant in rows and columns of their own, off the rim, which touch neither each other nor `taken`. */
function cornerPlaces([top, left]: Place, count: number, taken: Place[], random: Random): Place[] {
  for (;;) {
    const [rows, columns] = [top, left].map((start) => random.shuffled(range(Math.max(1, start), HALF - 1)));
    const places = range(0, count).map((index): Place => [rows[index], columns[index]]);
    const isClear = (place: Place, index: number): boolean =>
      ![...taken, ...places.slice(0, index)].some((other) => touches(place, other));
    if (places.every(isClear)) return places;
  }
}

/** Each quadrant has a corner that opens each way, and one has a fifth: 17 in all, as in the game. */
function randomWalls(random: Random): Mark[] {
  const rims = QUADRANTS.flatMap((quadrant) => rimWalls(quadrant, random));
  const besideRims = rims.flatMap(({ cell, direction }): Place[] => {
    const [row, column] = [Math.floor(cell / SIDE), cell % SIDE];
    return [[row, column], direction === "R" ? [row, column + 1] : [row + 1, column]];
  });
  const taken = [...CENTRE, ...besideRims];
  const corners = random.shuffled(QUADRANTS).flatMap((quadrant, index) => {
    const sides = index === 0 ? [...CORNER_SIDES, random.pick(CORNER_SIDES)] : CORNER_SIDES;
    const places = cornerPlaces(quadrant, sides.length, taken, random);
    taken.push(...places);
    return places.flatMap((place, at) => sides[at].map((direction) => ({ cell: cellOf(place), direction })));
  });
  return [...rims, ...corners];
}

/** The cells with fences on two sides that meet. */
export function cornersOf(puzzle: Puzzle): number[] {
  const isCorner = (cell: number): boolean =>
    CORNER_SIDES.some((sides) => sides.every((side) => hasFence(puzzle, cell, side)));
  return range(0, puzzle.ground.length).filter(isCorner);
}

/** Where a robot may start: on the floor, and in no corner. */
export function startCells(puzzle: Puzzle): number[] {
  const corners = cornersOf(puzzle);
  return range(0, puzzle.ground.length).filter((cell) => puzzle.ground[cell] === FLOOR && !corners.includes(cell));
}

/** The blocks are in reading order, as when the puzzle is read from its text. */
export const withRobots = (board: Puzzle, robots: Piece[]): Puzzle => ({
  ...board,
  blocks: robots.toSorted((one, other) => one.cells[0] - other.cells[0]),
});

/** One robot has a goal, which is in a corner. */
export function randomRicochet(random: Random, robots = USUAL_ROBOTS): Puzzle {
  const centre = CENTRE.map(cellOf);
  const ground = range(0, SIDE * SIDE)
    .map((cell) => (centre.includes(cell) ? WALL : FLOOR))
    .join("");
  const fences = fencesFrom(BOARD, randomWalls(random));
  const board: Puzzle = { ...BOARD, ground, blocks: [], metric: "steps", fences };
  const [cells, target, goal] = [
    random.shuffled(startCells(board)),
    random.between(0, robots - 1),
    random.pick(cornersOf(board)),
  ];
  const robotOf = (index: number): Piece => ({
    label: ROBOTS[index],
    cells: [cells[index]],
    goal: index === target ? [goal] : [],
    ways: "UDLR",
    gliding: true,
  });
  return withRobots(board, range(0, robots).map(robotOf));
}
