// Between positions and the keys of assembly/puzzles/lunar-lockout.
import type { InstanceOf } from "../../../core/wasm-instance";
import type { PackedKey } from "../../../search/position-table";
import { GONE, type Position, type Puzzle } from "../puzzle";
import { stepsOpenTo, writeMove, type Step } from "../rules";

export type LunarInstance = InstanceOf<"lunar-lockout">;
export type Ground = Pick<Puzzle, "rows" | "columns" | "hatch">;
/** Where each cell goes. */
export type Symmetry = number[];

/** The turns and reflections that keep the board and its hatch in place. The first changes nothing. */
export function symmetriesOf({ rows, columns, hatch }: Ground): Symmetry[] {
  const symmetries: Symmetry[] = [];
  for (let variant = 0; variant < (rows === columns ? 8 : 4); variant++) {
    const symmetry: Symmetry = [];
    for (let cell = 0; cell < rows * columns; cell++) {
      const row = variant & 1 ? rows - 1 - Math.floor(cell / columns) : Math.floor(cell / columns);
      const column = variant & 2 ? columns - 1 - (cell % columns) : cell % columns;
      symmetry.push(variant & 4 ? column * columns + row : row * columns + column);
    }
    if (symmetry[hatch] === hatch) symmetries.push(symmetry);
  }
  return symmetries;
}

export function putBoard(instance: LunarInstance, { rows, columns, hatch }: Ground, symmetries: Symmetry[]): number {
  const maps = new Uint8Array(symmetries.length * rows * columns);
  symmetries.forEach((symmetry, index) => maps.set(symmetry, index * rows * columns));
  return instance.exports.newBoard(rows, columns, hatch, symmetries.length, instance.put(maps));
}

/** A key's bit for a robot on a cell. */
function spotOf({ rows, columns, robots }: Puzzle, robot: number, cell: number): number {
  return robots[robot].leaves ? rows * columns + cell : cell;
}

export const keyWords = ({ rows, columns }: Ground): number => Math.ceil((2 * rows * columns) / 64);

export function putKey(instance: LunarInstance, puzzle: Puzzle, position: Position): number {
  const key = new Uint8Array(8 * keyWords(puzzle));
  position.forEach((cell, robot) => {
    const spot = spotOf(puzzle, robot, cell);
    if (cell !== GONE) key[spot >> 3] |= 1 << (spot & 7);
  });
  return instance.put(key);
}

/** A key's bits, ascending: the cells of the robots that stay, then those of the others plus the number of cells. */
export function spotsIn(key: PackedKey): number[] {
  const spots: number[] = [];
  new Uint32Array(key.buffer, key.byteOffset, 2 * key.length).forEach((bits, word) => {
    for (let rest = bits; rest !== 0; rest &= rest - 1) spots.push(32 * word + 31 - Math.clz32(rest & -rest));
  });
  return spots;
}

/** Every counted move, each by its fewest steps. */
export function movesFrom(puzzle: Puzzle, position: Position): Step[][] {
  const moves: Step[][] = [];
  position.forEach((start, robot) => {
    const reached = [start];
    const goOn = (run: Step[]): void => {
      for (const step of stepsOpenTo(puzzle, run.at(-1)?.after ?? position, robot)) {
        if (reached.includes(step.to)) continue;
        reached.push(step.to);
        moves.push(run.concat(step));
      }
    };
    let next = moves.length;
    goOn([]);
    while (puzzle.metric !== "steps" && next < moves.length) goOn(moves[next++]);
  });
  return moves;
}

/** The position with this key, which is not an image, one move after `near`. */
export function positionAt(puzzle: Puzzle, key: PackedKey, near: Position): Position {
  const spots = spotsIn(key);
  const before = near.map((cell, robot) => (cell === GONE ? GONE : spotOf(puzzle, robot, cell)));
  const entered = spots.find((spot) => !before.includes(spot));
  const robot = before.findIndex((spot) => spot !== GONE && !spots.includes(spot));
  return near.with(robot, entered === undefined ? GONE : entered % (puzzle.rows * puzzle.columns));
}

export function moveBetween(puzzle: Puzzle, from: Position, to: Position): string {
  const leadsThere = (steps: Step[]): boolean =>
    steps[steps.length - 1].after.every((cell, robot) => cell === to[robot]);
  return writeMove(puzzle, movesFrom(puzzle, from).find(leadsThere)!);
}

/** Keys forget labels and orientation, so each move is found again among those of the real position. */
export function movesAlong(puzzle: Puzzle, start: Position, keys: PackedKey[], symmetries: Symmetry[]): string[] {
  let position = start;
  return keys.slice(1).map((key) => {
    const spots = spotsIn(key);
    const fits = (after: Position): boolean =>
      after.filter((cell) => cell !== GONE).length === spots.length &&
      symmetries.some((symmetry) =>
        after.every((cell, robot) => cell === GONE || spots.includes(spotOf(puzzle, robot, symmetry[cell]))),
      );
    const fitting = movesFrom(puzzle, position).filter((steps) => fits(steps[steps.length - 1].after));
    const best = fitting.reduce((fewest, steps) => (steps.length < fewest.length ? steps : fewest));
    position = best[best.length - 1].after;
    return writeMove(puzzle, best);
  });
}
