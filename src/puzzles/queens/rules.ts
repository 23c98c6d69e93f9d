// A move is a cell, "row:column", and puts a queen there or takes it away. Several may be joined by spaces.
import type { PlacementRules } from "../../core/rules";
import { t } from "../../i18n/translate";
import { clashText, firstClash, nameOf } from "./attacks";
import { cellsOfPlacement, MAX_DRAWN, rowOf, type Position, type Puzzle } from "./puzzle";

export const moveOn = ({ size }: Puzzle, cell: number): string => `${rowOf(size, cell) + 1}:${(cell % size) + 1}`;

export function cellOfStep({ size }: Puzzle, step: string): number | undefined {
  const [row, column] = /^(\d+):(\d+)$/.exec(step)?.slice(1).map(Number) ?? [0, 0];
  return Math.min(row, column) >= 1 && Math.max(row, column) <= size ? (row - 1) * size + column - 1 : undefined;
}

export const barredText = (puzzle: Puzzle, cell: number): string =>
  t("No queen may stand at {0}.", nameOf(puzzle, cell));
export const givenText = (puzzle: Puzzle, cell: number): string =>
  t("The given queen at {0} must stay.", nameOf(puzzle, cell));

export const rules: PlacementRules<Puzzle, Position> = {
  start: ({ givens }) => ({ queens: givens }),

  apply(puzzle, position, move) {
    const queens = new Set(position.queens);
    for (const step of move.split(" ")) {
      const cell = cellOfStep(puzzle, step);
      if (cell === undefined) return { illegal: t("A move is a cell of the board, as row:column.") };
      if (puzzle.barred.includes(cell)) return { illegal: barredText(puzzle, cell) };
      if (puzzle.givens.includes(cell)) return { illegal: givenText(puzzle, cell) };
      if (!queens.delete(cell)) queens.add(cell);
    }
    const marks = position.marks?.filter((cell) => !queens.has(cell));
    return { position: { queens: [...queens], ...(marks && { marks }) } };
  },

  marks: {
    of: ({ marks = [] }) => marks,
    toggle({ size, barred }, { queens, marks = [] }, cells) {
      const isFree = (cell: number): boolean =>
        cell >= 0 && cell < size ** 2 && ![queens, barred, marks].some((taken) => taken.includes(cell));
      return { queens, marks: [...marks.filter((cell) => !cells.includes(cell)), ...cells.filter(isFree)] };
    },
  },

  isSolved: (puzzle, { queens }) => queens.length === puzzle.size && !firstClash(puzzle, queens),

  legalMoves(puzzle, { queens }) {
    if (puzzle.size > MAX_DRAWN) return [];
    const fixed = new Set([...puzzle.barred, ...puzzle.givens]);
    const cells = Array.from({ length: puzzle.size ** 2 }, (_, cell) => cell).filter((cell) => !fixed.has(cell));
    return cells.map((cell) => {
      const name = nameOf(puzzle, cell);
      const label = queens.includes(cell) ? t("Take the queen from {0}", name) : t("Put a queen at {0}", name);
      return { move: moveOn(puzzle, cell), label, cell };
    });
  },

  placementError(puzzle, placement) {
    const { size } = puzzle;
    if (placement.length !== size) return lengthText(size, placement.length);
    const onBoard = placement.every((column) => Number.isInteger(column) && column >= 1 && column <= size);
    return onBoard ? faultIn(puzzle, cellsOfPlacement(placement)) : t("Columns run from 1 to {0}.", size);
  },
  positionOf: (_, placement) => ({ queens: cellsOfPlacement(placement) }),
};

/** Why these queens, one in each row, are no solution. */
function faultIn(puzzle: Puzzle, queens: number[]): string | undefined {
  const moved = puzzle.givens.find((cell) => queens[rowOf(puzzle.size, cell)] !== cell);
  if (moved !== undefined) return givenText(puzzle, moved);
  const barred = puzzle.barred.find((cell) => queens[rowOf(puzzle.size, cell)] === cell);
  if (barred !== undefined) return barredText(puzzle, barred);
  const clash = firstClash(puzzle, queens);
  return clash && clashText(puzzle, clash);
}

export const lengthText = (size: number, columns: number): string =>
  t("Give one column for each row: {0}, not {1}.", size, columns);
