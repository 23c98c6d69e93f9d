// The cells, each with a direction, that `one-way:` and `fences:` name.
import type { DiagnosticCollector } from "../../../core/diagnostics";
import type { Direction } from "../../../core/scene";
import { slice, type Entry, type Section, type Span } from "../../../core/source";
import { truncate } from "../../../i18n/plain";
import { t } from "../../../i18n/translate";
import { DIRECTION, directionOf, type Extent } from "../../shared/directions";
import type { Mark } from "../marks";

/** An item as it is typed, with its row and column from 1. One that cannot be read has no directions. */
export interface MarkItem {
  row: number;
  column: number;
  /** `2,3RD` has two. */
  directions: Direction[];
  start: number;
  end: number;
}

export interface NamedMark extends Mark {
  span: Span;
}

const MARK_KEYS = ["one-way", "fences"];
const SIDES: Record<string, Direction> = { top: "U", bottom: "D" };
const WAY = `(?:top|bottom|${DIRECTION})`;
/** `2,3R`, `2, 3 right`, `(2,3)R`, `[2;3]: R`, `(2, 3, R)`; or else whatever stands before the next space. */
const ITEM = String.raw`[([]? *(\d+)(?: *[,;] *| +)(\d+)[ )\],:-]*(${WAY}{1,4})(?!\p{L})[)\]]?|(?:[([]?\d+ *, *(?=\d))?[^\s,;]\S*`;

export function itemsIn(text: string): MarkItem[] {
  return Array.from(text.matchAll(new RegExp(ITEM, "giu")), ({ 0: item, 1: row, 2: column, 3: ways = "", index }) => ({
    row: Number(row),
    column: Number(column),
    directions: (ways.match(new RegExp(WAY, "giu")) ?? []).map((way) => SIDES[way.toLowerCase()] ?? directionOf(way)),
    start: index + item.length - item.trimStart().length,
    end: index + item.replace(/[,;]$/, "").length,
  }));
}

export function marksOf({ name, value }: Entry, board: Extent, diagnostics: DiagnosticCollector): NamedMark[] {
  const { rows, columns } = board;
  const items = itemsIn(value.text);
  if (items.length === 0)
    diagnostics.error(name.span, t("Name each cell by its row, column and U, D, L or R, such as 2,3R."));
  return items.flatMap(({ row, column, directions, start, end }) => {
    const { text, span } = slice(value, start, end);
    const refuse = (message: string): NamedMark[] => diagnostics.error(span, message) ?? [];
    if (directions.length === 0)
      return refuse(t('"{0}" is not a row, a column and U, D, L or R, such as 2,3R.', truncate(text)));
    if (row < 1 || row > rows || column < 1 || column > columns)
      return refuse(
        t("{0} is off the board. Rows go from 1 to {1}, and columns from 1 to {2}.", truncate(text), rows, columns),
      );
    return directions.map((direction) => ({ cell: (row - 1) * columns + column - 1, direction, span }));
  });
}

/** A list that goes on below its key, with no key of its own, would be taken for a row of the board. */
export function checkWrappedMarks({ entries, rows }: Section, diagnostics: DiagnosticCollector): void {
  const lists = entries.filter(({ key }) => MARK_KEYS.includes(key));
  for (const { text, span } of [...rows, ...entries.flatMap((entry) => (entry.opensGrid ? entry.rows : []))]) {
    const key = lists.findLast(({ name }) => name.span.line < span.line)?.key;
    const isList = /\d,\d+[a-z]|\d\)/i.test(text) && itemsIn(text).every(({ directions }) => directions.length > 0);
    if (!key || !isList) continue;
    const edits = [{ span: { ...span, length: 0 }, text: `${key}: ` }];
    diagnostics.error(span, t("Begin each line of the list with {0}:", key), [
      { title: t('Add "{0}"', `${key}:`), edits },
    ]);
  }
}
