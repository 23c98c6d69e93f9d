// JSON with the place of each value, so that an error in a puzzle points into its line.
import { parseTree, visit, type Node, type ParseError } from "jsonc-parser";
import type { Diagnostic, Fragment, Span } from "../core/source";
import { truncate } from "../i18n/plain";
import { t } from "../i18n/translate";
import { isData, type Line } from "./line";

export { getNodeValue, type Node } from "jsonc-parser";

const OPTIONS = { allowTrailingComma: true };

/** Undefined if the JSON is nested deeper than the stack allows. */
function unlessTooDeep<Result>(parse: () => Result): Result | undefined {
  try {
    return parse();
  } catch (error) {
    // Firefox has an error of its own for this.
    if (error instanceof RangeError || (error as Error).name === "InternalError") return undefined;
    throw error;
  }
}

export interface Json {
  /** As much as could be read. */
  root?: Node;
  /** The first. */
  error?: Diagnostic;
  hasError(this: void, node: Node): boolean;
  /** A node as it is typed, on one line. */
  sourceOf(this: void, node: Node): string;
  /** A string without its quotes, or any other value as it is typed. */
  fragmentOf(this: void, node: Node): Fragment;
}

export function parseJson(rows: Fragment[]): Json {
  const text = rows.map((row) => row.text).join("\n");
  let end = 0;
  const starts = rows.map((row) => (end += row.text.length + 1) - row.text.length - 1);
  // Values are mostly asked for in their order.
  let at = 0;
  function spanAt(offset: number, length: number): Span {
    while (starts[at] > offset) at--;
    while (starts[at + 1] <= offset) at++;
    const { line, column } = rows[at].span;
    const from = offset - starts[at];
    return { line, column: column + from, length: Math.min(length, rows[at].text.length - from) };
  }
  const sourceOf = ({ offset, length }: Node): string => text.slice(offset, offset + length).replaceAll("\n", " ");
  const fragmentOf = (node: Node): Fragment =>
    node.type === "string"
      ? { text: node.value as string, span: spanAt(node.offset + 1, node.length - 2) }
      : { text: sourceOf(node), span: spanAt(node.offset, node.length) };

  const errors: ParseError[] = [];
  const root = unlessTooDeep(() => parseTree(text, errors, OPTIONS));
  const hasError = ({ offset, length }: Node): boolean =>
    errors.some((error) => error.offset >= offset && error.offset < offset + length);
  const json = { root, hasError, sourceOf, fragmentOf };
  const [{ offset, length } = { offset: 0, length: 1 }] = errors;
  // An item of a list has a comma or the list's bracket after it.
  const isItem = root && offset >= root.offset + root.length && /^[,\]\s]+(\/\/.*)?$/.test(text.slice(offset));
  if (root && (errors.length === 0 || isItem)) return json;
  const message =
    length === 0
      ? t("This JSON ends too early.")
      : t("This is not valid JSON, from here on: {0}", truncate(text.slice(offset, offset + 100).split("\n")[0], 20));
  return { ...json, error: { span: spanAt(offset, length), message } };
}

/** The lines of each item, if these lines are a sound list of objects; or else all of them as one. */
export function itemsOfList(lines: Line[]): Line[][] {
  if (!/^\[\s*\{/.test(lines[0].text)) return [lines];
  const items: Line[][] = [];
  let [depth, from, isSound] = [0, [0, 0], true];
  const begin = (_offset: number, _length: number, line: number, column: number): void => {
    if (depth++ === 1) from = [line, column];
  };
  const end = (_offset: number, length: number, line: number, column: number): void => {
    if (--depth !== 1) return;
    const item = lines.slice(from[0], line + 1);
    const cut = (own: Line, start: number, stop?: number): Line => ({
      ...own,
      text: own.text.slice(start, stop),
      column: own.column + start,
    });
    item[item.length - 1] = cut(item[item.length - 1], 0, column + length);
    item[0] = cut(item[0], from[1]);
    items.push(item);
  };
  const visitor: Parameters<typeof visit>[1] = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: end,
    onArrayEnd: end,
    onLiteralValue: (_value, offset, length, line, column) => {
      begin(offset, length, line, column);
      end(offset, length, line, column);
    },
    onError: () => (isSound = false),
  };
  const text = lines.map((line) => (isData(line) ? line.text : "")).join("\n");
  return unlessTooDeep(() => visit(text, visitor, OPTIONS) as boolean) && isSound ? items : [lines];
}
