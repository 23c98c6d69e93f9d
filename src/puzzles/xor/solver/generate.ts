import { canonicalBoard, gradeOf, lengthError, type GeneratorResult } from "../../../core/generator";
import type { Random } from "../../../core/random";
import type { Generate } from "../../../core/solver";
import { climb, nothingFound, withShortfall, type Landscape } from "../../shared/analysis/climb";
import { generatedPuzzle } from "../../shared/analysis/explorable";
import { DIRECTIONS, neighbour, type Extent } from "../../shared/directions";
import { Floor } from "../floor";
import { GRADE_STEPS } from "../grades";
import { write } from "../parse/write";
import { PAINTED, UNPAINTED, WALKER, WALL, type Position } from "../puzzle";
import { WalkSearch } from "./search";
import { grown, mazeOf } from "./unique-maze";

/** A search is charged by the maze's size, since the frontiers that it sees depend on the number of threads. */
const WORK_A_CELL = 150;
/** Mazes to grow in the hope of one of the right length with one shortest walk. */
const UNIQUE_TRIES = 12;

const innerCell = ({ rows, columns }: Extent, random: Random): number =>
  random.between(1, rows - 2) * columns + random.between(1, columns - 2);

/** A maze inside a wall, of up to `size` cells. Few loops make long walks, and many make it a matter of colours. */
function randomMaze(extent: Extent, size: number, random: Random): Position {
  const { rows, columns } = extent;
  const around = (cell: number): number[] => DIRECTIONS.map((direction) => neighbour(extent, cell, direction));
  const cells = Array<string>(rows * columns).fill(WALL);
  const walker = innerCell(extent, random);
  const loopsInAHundred = random.between(0, 30);
  cells[walker] = PAINTED;
  for (let edge = around(walker), dug = 1; edge.length > 0 && dug < size;) {
    // Digging on from a recent cell makes corridors.
    const [cell] = edge.splice(random.between(Math.max(0, edge.length - 4), edge.length - 1), 1);
    if (cells[cell] !== WALL || around(cell).includes(-1)) continue;
    const closesLoop = around(cell).filter((next) => cells[next] !== WALL).length > 1;
    if (closesLoop && random.between(1, 100) > loopsInAHundred) continue;
    cells[cell] = UNPAINTED;
    edge = [...edge, ...around(cell)];
    dug++;
  }
  return { cells: cells.join(""), walker };
}

/** The maze with one inner cell walled up or dug out. All its floor can still be reached. */
function altered(extent: Extent, { cells, walker }: Position, random: Random): Position {
  for (;;) {
    const cell = innerCell(extent, random);
    const position = { cells: [...cells].with(cell, cells[cell] === WALL ? UNPAINTED : WALL).join(""), walker };
    if (cell !== walker && new Floor(extent, position).stranded().length === 0) return position;
  }
}

/** The same for every turn, reflection and shift of a maze. */
function identityOf({ rows, columns }: Extent, { cells, walker }: Position): string {
  const marked = [...cells].with(walker, WALKER).join("");
  const isOpen = (state: string): boolean => state !== WALL;
  const lines = Array.from({ length: rows }, (_, row) => [...marked.slice(row * columns, (row + 1) * columns)]);
  const used = lines[0].map((_, column) => lines.some((line) => isOpen(line[column])));
  const cropped = lines.filter((line) => line.some(isOpen)).map((line) => line.filter((_, column) => used[column]));
  return canonicalBoard(cropped.map((line) => line.join("")));
}

function finished(extent: Extent, position: Position, length: number): GeneratorResult {
  return {
    ...generatedPuzzle(write(extent, position), length),
    identity: identityOf(extent, position),
    grade: gradeOf(length, GRADE_STEPS),
  };
}

const generateUnique: Generate = (request, context, offer) => {
  const { settings, random, minLength = 1, maxLength, targetLength } = request;
  const extent = { rows: settings.rows, columns: settings.columns };
  const steps = targetLength ?? (maxLength ? random.between(Math.max(1, minLength), maxLength) : Infinity);
  let best: GeneratorResult | undefined;
  for (let tries = 0; tries < UNIQUE_TRIES && (!best || lengthError(best.length!, request) > 0); tries++) {
    const path = grown(extent, [innerCell(extent, random)], steps, random, context);
    if (path.length - 1 <= (best?.length ?? 0)) continue;
    best = withShortfall(finished(extent, mazeOf(extent, path), path.length - 1), request);
    offer?.(best);
  }
  return best ?? nothingFound(request);
};

export const generate: Generate = (request, context, offer) => {
  if (request.unique) return generateUnique(request, context, offer);
  const { settings, random, targetLength, maxLength } = request;
  const extent = { rows: settings.rows, columns: settings.columns };
  const aim = targetLength ?? maxLength;
  const landscape: Landscape<Position> = {
    // A maze takes one to two steps a cell.
    fresh: () => randomMaze(extent, aim ? 1 + random.between(Math.ceil(aim / 2), aim) : Infinity, random),
    vary: (position) => altered(extent, position, random),
    rate(position) {
      const before = context.states;
      const search = new WalkSearch(new Floor(extent, position), context);
      search.narrow();
      context.checkpoint({ states: before + WORK_A_CELL * position.cells.length });
      return search.proved ? { length: search.steps, layout: () => position } : undefined;
    },
    finish: (position, length) => finished(extent, position, length),
  };
  return climb(landscape, request, random, context, offer);
};
