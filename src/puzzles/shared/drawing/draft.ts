// Reading, changing and resizing a draft of any kind.
import type { Draft, KeyValues } from "../../../core/drawing";
import type { Fragment } from "../../../core/source";
import { DIRECTIONS, neighbour, type Extent } from "../directions";
import { cellsOf } from "../grid";

export const EMPTY = ".";

export function blankDraft({ rows, columns }: Extent, symbol = EMPTY): Draft {
  const filled = (value: string): string[] => new Array<string>(rows * columns).fill(value);
  return { rows, columns, cells: filled(symbol), marks: filled(""), keys: {} };
}

/** Undefined unless the rows make a rectangle of at most `largest` cells each way, in which every cell `fits`. */
export function readDraft(
  lines: Fragment[],
  keys: KeyValues,
  largest: number,
  fits: RegExp,
  split: (line: Fragment) => Fragment[] = cellsOf,
): Draft | undefined {
  if (lines.length === 0 || lines.length > largest) return undefined;
  const table = lines.map((line) => split(line).map(({ text }) => text));
  const [rows, columns] = [table.length, table[0].length];
  const cells = table.flat();
  if (columns === 0 || columns > largest || table.some(({ length }) => length !== columns)) return undefined;
  return cells.every((cell) => fits.test(cell)) ? { ...blankDraft({ rows, columns }), cells, keys } : undefined;
}

export function cellsWith(layer: string[], symbol: string): number[] {
  return layer.flatMap((each, cell) => (each === symbol ? cell : []));
}

export function painted(layer: string[], cells: readonly number[], symbol: string): string[] {
  const chosen = new Set(cells);
  return layer.map((each, cell) => (chosen.has(cell) ? symbol : each));
}

/** An empty list removes the key. */
export function withKey(keys: KeyValues, key: string, values: string[]): KeyValues {
  const others = Object.entries(keys).filter(([name]) => name !== key);
  return Object.fromEntries(values.length > 0 ? [...others, [key, values]] : others);
}

/** Every cell of the rectangle that has the stroke's ends for corners. */
export function rectangle({ columns }: Extent, from: number, to: number): number[] {
  const between = (a: number, b: number): number[] =>
    Array.from({ length: Math.abs(a - b) + 1 }, (_, step) => Math.min(a, b) + step);
  const across = between(from % columns, to % columns);
  return between(Math.floor(from / columns), Math.floor(to / columns)).flatMap((row) =>
    across.map((column) => row * columns + column),
  );
}

/** The cells, moved as `from` moves to `to`. Undefined if one would leave the board. */
export function shifted({ rows, columns }: Extent, cells: number[], from: number, to: number): number[] | undefined {
  const across = (to % columns) - (from % columns);
  const isInside = (cell: number): boolean => {
    const [column, moved] = [(cell % columns) + across, cell + to - from];
    return column >= 0 && column < columns && moved >= 0 && moved < rows * columns;
  };
  return cells.every(isInside) ? cells.map((cell) => cell + to - from) : undefined;
}

/** Rows and columns come and go at the bottom and on the right. */
export function resized(draft: Draft, rows: number, columns: number, symbol = EMPTY): Draft {
  const layer = (old: string[], fill: string): string[] =>
    Array.from({ length: rows * columns }, (_, cell) => {
      const [row, column] = [Math.floor(cell / columns), cell % columns];
      return row < draft.rows && column < draft.columns ? old[row * draft.columns + column] : fill;
    });
  return { ...draft, rows, columns, cells: layer(draft.cells, symbol), marks: layer(draft.marks, "") };
}

/** The symbols beside a cell, each once, the commonest first. */
export function symbolsBeside(draft: Draft, cell: number): string[] {
  const beside = DIRECTIONS.flatMap((direction) => draft.cells[neighbour(draft, cell, direction)] ?? []);
  return [...new Set(beside)].sort((a, b) => cellsWith(beside, b).length - cellsWith(beside, a).length);
}

/** The cell takes the symbol that follows its own among these, or else the first. */
export function cycled(draft: Draft, cell: number, symbols: string[]): Draft {
  const next = symbols[(symbols.indexOf(draft.cells[cell]) + 1) % symbols.length];
  return { ...draft, cells: draft.cells.with(cell, next ?? draft.cells[cell]) };
}

export function unusedLabel({ cells }: Draft, labels: Iterable<string>): string | undefined {
  return [...labels].find((label) => !cells.includes(label));
}
