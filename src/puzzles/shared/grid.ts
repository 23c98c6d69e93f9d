// Tables of cells as rectangles, and back to lines.
import type { DiagnosticCollector } from "../../core/diagnostics";
import type { Fragment } from "../../core/source";
import { truncate } from "../../i18n/plain";
import { plural, t } from "../../i18n/translate";
import { charactersOf, folded, isTooLong, spanOf, tableOf } from "../../parse/cells";
import { latinised } from "../../parse/letters";
import type { Extent } from "./directions";

export interface Grid<Cell = Fragment> extends Extent {
  /** In reading order. */
  cells: Cell[];
}

export { latinised };

export const symbolsIn = ({ cells }: Grid): string[] => cells.map(({ text }) => text);

/** The index of this label, or else of the only one that differs from it by case or is a look-alike; else -1. */
export function findLabel(labels: readonly string[], name: string): number {
  for (const fold of [
    (text: string) => text,
    latinised,
    (text: string) => latinised(text.toUpperCase()).replace("×", "X"),
  ]) {
    const fitting = labels.filter((label) => fold(label) === fold(name));
    if (fitting.length === 1) return labels.indexOf(fitting[0]);
  }
  return -1;
}

/** `findLabel` for the many names of a long list of moves, which repeat. */
export function labelFinder(labels: readonly string[]): (name: string) => number {
  const found = new Map<string, number>();
  return (name) => {
    if (!found.has(name)) found.set(name, findLabel(labels, name.normalize()));
    return found.get(name)!;
  };
}

/** A row's characters, without the spaces, commas or semicolons between them. */
export const cellsOf = (row: Fragment): Fragment[] => charactersOf(row).filter(({ text }) => !/^[\s,;]/.test(text));

function commonest(values: number[]): number {
  if (values.every((value) => value === values[0])) return values[0];
  const times = (value: number): number => values.filter((other) => other === value).length;
  return values.reduce((best, value) => (times(value) > times(best) ? value : best));
}

/** A single row whose cells make a square of at least this side, as that square. */
export function squared<Cell>(table: Cell[][], least: number): Cell[][] {
  const isFlat = table.length === 1 || table.every(({ length }) => length === 1);
  const side = isFlat ? Math.sqrt(table.flat().length) : 0;
  return Number.isInteger(side) && side >= least ? folded(table.flat(), side) : table;
}

/** A rectangle of at most `largest` cells each way. `lines` must not be empty. With `flat`, see `squared`. */
export function readGrid(
  lines: Fragment[],
  largest: number,
  diagnostics: DiagnosticCollector,
  flat = Infinity,
): Grid | undefined {
  const { rows, strayGaps } = tableOf(lines);
  const table = squared(rows, flat);
  if (table.length === 0 && !isTooLong(lines)) return diagnostics.error(lines[0].span, t("This row has no cells."));
  if (table.length === 0 || table.length > largest)
    return diagnostics.error((table[largest]?.[0] ?? lines[0]).span, t("A board has at most {0} rows.", largest));
  const long = table.find(({ length }) => length > largest);
  if (long) return diagnostics.error(long[largest].span, t("A row has at most {0} cells.", largest));
  if (strayGaps.length === 0) return gridOf(table, diagnostics);
  return diagnostics.error(
    strayGaps[0],
    t("This row has a gap between only some of its cells. Write . for an empty cell."),
  );
}

/** Whether `isCell` takes every symbol. Each that it does not is reported once, with `advice` on what a cell is. */
export function checkCells(
  { cells }: Grid,
  isCell: (symbol: string) => boolean,
  advice: string,
  diagnostics: DiagnosticCollector,
): boolean {
  const unknown = new Set<string>();
  for (const { text, span } of cells) {
    if (isCell(text) || unknown.has(text)) continue;
    unknown.add(text);
    diagnostics.error(span, `${t('"{0}" is no cell.', truncate(text))} ${advice}`);
  }
  return unknown.size === 0;
}

/** The grid of each row's cells, if the rows are of one length. `advice` is for a row that lacks one cell. */
export function gridOf<Cell extends Fragment>(
  table: Cell[][],
  diagnostics: DiagnosticCollector,
  advice = "",
): Grid<Cell> | undefined {
  const columns = commonest(table.map((cells) => cells.length));
  const uneven = table.filter(({ length }) => length !== columns);
  for (const row of uneven) {
    const count = plural("This row has {0} cell|This row has {0} cells", row.length);
    const message = t("{0}, but the board's width is {1}.", count, columns);
    diagnostics.error(spanOf(row), advice && row.length === columns - 1 ? `${message} ${advice}` : message);
  }
  return uneven.length > 0 ? undefined : { rows: table.length, columns, cells: ([] as Cell[]).concat(...table) };
}

/** Cells as the lines of a `.puzzle` board. */
export const gridLines = ({ columns }: Extent, cells: readonly string[]): string[] =>
  folded(cells, columns).map((row) => row.join(""));

/** The same for labels of any length: in columns with a space between them, if any has more than one character. */
export function labelLines(extent: Extent, cells: readonly string[]): string[] {
  const width = cells.reduce((most, cell) => Math.max(most, cell.replace(/\P{M}\p{M}*/gu, ".").length), 1);
  const padded = width === 1 ? cells : cells.map((cell) => cell.padEnd(width + 1));
  return gridLines(extent, padded).map((line) => line.trimEnd());
}
