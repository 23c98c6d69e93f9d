// The value of one field of a puzzle as data, as a key's text or as a grid.
import { trim, type Entry, type Fragment, type Span } from "../core/source";
import type { KeySpec } from "../core/syntax";
import { formatNumber, t } from "../i18n/translate";
import { listRows } from "../parse/cells";
import type { Json, Node } from "../parse/json";
import { MAX_LINE } from "../parse/limits";
import { normalizeLine } from "../parse/line";

export interface Field {
  /** As `keyword` spells the name. */
  key: string;
  name: Fragment;
  value: Node;
  /** The name with its value. */
  node: Node;
}

export const LINE_BREAK = /[\n\r\v\f\x85\u2028\u2029]/;

export class DataFault extends Error {
  constructor(
    readonly span: Span,
    message: string,
  ) {
    super(message);
  }
}

/** A string, a number or a truth value. It must fit on a line of `.puzzle` text. */
export function textOf(node: Node, { fragmentOf }: Json): Fragment {
  const fragment = fragmentOf(node);
  const { text, span } = fragment;
  if (node.children || node.type === "null") throw new DataFault(span, t("Write a string or a number here."));
  if (LINE_BREAK.test(text))
    throw new DataFault(span, t("A value must not hold a line break. Write a list, with an item for each line."));
  if (text.length > MAX_LINE)
    throw new DataFault(span, t("A line holds at most {0} characters.", formatNumber(MAX_LINE)));
  // A table's column of numbers has 8.0 for 8 once it has a gap.
  return Number.isSafeInteger(node.value) ? { text: String(node.value), span } : fragment;
}

function mendedText(node: Node, json: Json): Fragment {
  const { text, span } = textOf(node, json);
  return trim({ text: normalizeLine(text), span });
}

function cellOf(node: Node, json: Json): Fragment {
  const { text, span } = node.type === "null" ? { ...json.fragmentOf(node), text: "" } : mendedText(node, json);
  if (node.type === "boolean" || /[\s,;:/\\|[\](){}"'`]/.test(text))
    throw new DataFault(span, t("A cell is one label or number, or null if it is empty."));
  return { text: text || ".", span };
}

/** A list, or a board on one line. A word such as `spiral` is none. */
export const isGrid = ({ type, value }: Node): boolean =>
  type === "array" || (type === "string" && /[\d.]/.test(value as string));

/** A list of rows, each a string or a list of cells; or all the cells in one list or string. */
export function gridOf(node: Node, json: Json): Fragment[] {
  const items = node.type === "array" ? node.children! : [node];
  const isFlat = items.some(({ type }) => type === "number") && !items.some(({ children }) => children);
  const rows = (isFlat ? [node] : items).map((row) => {
    const cells = row.type === "array" ? row.children!.map((cell) => cellOf(cell, json)) : [mendedText(row, json)];
    if (!cells[0]?.text) throw new DataFault(json.fragmentOf(row).span, t("This row has no cells."));
    return cells;
  });
  return isFlat || items.some(({ children }) => children) ? listRows(rows) : rows.map(([row]) => row);
}

function joined(node: Node, json: Json, depth = 2): Fragment {
  if (node.type !== "array" || depth === 0) return mendedText(node, json);
  const items = node.children!.map((item) => joined(item, json, depth - 1));
  const { line, column, length } = json.fragmentOf(node).span;
  const start = items[0]?.span.line === line ? items[0].span.column : column;
  const span = { line, column: start, length: Math.max(1, column + length - 1 - start) };
  return { text: items.map(({ text }) => text).join(", "), span };
}

/**
 * A list is the items of one line: `["A", "B"]`. For a key that may repeat, a list of longer texts or of lists has a
 * line in each: `["A B", "C D"]`. `spec` is missing for an `expect NAME`, and for a key that the kind owns.
 */
export function entriesOf({ key, name, value }: Field, spec: KeySpec | undefined, json: Json): Entry[] {
  const entry = (node: Node): Entry => ({ key, name, value: joined(node, json), rows: [] });
  if (spec?.grid && isGrid(value))
    return [{ key, name, value: { text: "", span: name.span }, rows: gridOf(value, json), opensGrid: true }];
  if (value.type !== "array") return [entry(value)];
  const items = value.children!;
  if (items.length === 0 && spec && key !== "solution") return [];
  const isLine = (item: Node): boolean => item.type === "array" || /[\s,;]/.test(String(item.value).trim());
  return spec?.repeats && items.some(isLine) ? items.map(entry) : [entry(value)];
}
