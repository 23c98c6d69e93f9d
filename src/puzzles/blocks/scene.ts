import type { Cell, Colour, Piece, Scene } from "../../core/scene";
import { DIRECTIONS, flood } from "../shared/directions";
import { coloursOf } from "./colours";
import { describe, legendOf } from "./describe";
import { hasFence, marksIn } from "./marks";
import type { Position, Puzzle } from "./puzzle";
import {
  alikeOf,
  cellsAt,
  exitOf,
  GATE,
  hasGoal,
  hasLeft,
  hasRobots,
  hasTwists,
  isHome,
  targetOf,
  WALL,
} from "./puzzle";
import { trailsOf } from "./trails";

/** The floor that is joined to a block or a goal. The rest is only the margin of an outline. */
function insideOf(puzzle: Puzzle): Set<number> {
  const inside = new Set<number>();
  for (const seed of puzzle.blocks.flatMap(({ cells, goal }) => [cells[0], ...goal])) {
    if (!inside.has(seed))
      flood(puzzle, seed, (cell) => puzzle.ground[cell] !== WALL).forEach((cell) => inside.add(cell));
  }
  return inside;
}

/** Whose goal this block's is. It needs no saying if there is only one answer. */
function ownerOfGoal(puzzle: Puzzle, index: number, colour: Colour): Partial<Cell> {
  const { blocks } = puzzle;
  const group = hasTwists(puzzle) ? alikeOf(puzzle, index) : [index];
  if (hasRobots(puzzle)) return { text: blocks[index].label, tint: colour, strength: 0.55 };
  if (blocks.every((block, other) => !hasGoal(block) || group.includes(other))) return {};
  const text = group.length > 4 ? blocks[index].label : group.map((other) => blocks[other].label).join("");
  return { text, tint: colour, strength: 0.3 };
}

function doorOf(puzzle: Puzzle, position: Position, index: number): Partial<Cell> {
  const block = puzzle.blocks[index];
  const isUsed = (other: number): boolean => hasLeft(position[other]) && isHome(block, position[other]);
  return block.leaving ? { door: alikeOf(puzzle, index).some(isUsed) ? "used" : "open" } : {};
}

function groundOf(puzzle: Puzzle, position: Position, colours: Colour[]): Cell[] {
  const inside = insideOf(puzzle);
  const cells = Array.from(puzzle.ground, (ground, cell): Cell => {
    if (ground === WALL) return { ground: "wall" };
    return { ground: !inside.has(cell) ? "outside" : ground === GATE ? "gate" : "floor" };
  });
  puzzle.blocks.forEach(({ goal }, index) => {
    if (goal.length === 0) return;
    const look = { goal: true, ...ownerOfGoal(puzzle, index, colours[index]), ...doorOf(puzzle, position, index) };
    for (const cell of goal) Object.assign(cells[cell], look);
  });
  for (const { cell, direction } of marksIn(puzzle.oneWay)) cells[cell].oneWay = direction;
  for (const cell of puzzle.fences ? cells.keys() : []) {
    const sides = DIRECTIONS.filter((side) => hasFence(puzzle, cell, side));
    if (sides.length > 0) cells[cell].fences = sides;
  }
  return cells;
}

function piecesOf(puzzle: Puzzle, position: Position, colours: Colour[]): Piece[] {
  const areRobots = hasRobots(puzzle);
  return puzzle.blocks.flatMap((block, index): Piece[] => {
    if (hasLeft(position[index])) return [];
    const { label, gliding, pushed, leaving } = block;
    const piece = {
      id: label,
      label,
      cells: cellsAt(block, position[index]),
      colour: colours[index],
      gliding,
      pushed,
      leaving,
    };
    return [areRobots ? { ...piece, form: "disc", isTarget: hasGoal(block) } : { ...piece, form: "block" }];
  });
}

export function scene(puzzle: Puzzle, position: Position, next?: string): Scene {
  const colours = coloursOf(puzzle);
  return {
    rows: puzzle.rows,
    columns: puzzle.columns,
    cells: groundOf(puzzle, position, colours),
    pieces: piecesOf(puzzle, position, colours),
    trails: next === undefined ? [] : trailsOf(puzzle, position, next),
    motion: "pushed",
    legend: hasTwists(puzzle) ? legendOf(puzzle, position) : undefined,
    description: describe(puzzle, position),
  };
}

export function rushHourScene(puzzle: Puzzle, position: Position, next?: string): Scene {
  const drawn = scene(puzzle, position, next);
  drawn.cells[targetOf(puzzle).goal[0]].exit = exitOf(puzzle);
  return drawn;
}
