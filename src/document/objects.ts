// A board in a JSON object or a program's dictionary: `{"start": [[1, 2], [0, 3]], "goal": [[1, 2], [3, 0]]}`.
import { keyword, type Entry, type Fragment, type Section } from "../core/source";
import { t } from "../i18n/translate";
import { isList, listsIn, parseLists, type List } from "../parse/brackets";
import { folded, listRows, tableOf } from "../parse/cells";
import { isGoalName } from "../parse/start-and-goal";
import { kinds } from "../puzzles";

const WIDTH = /^(width|cols|columns|size|side|n)$/i;
const TITLE = /^(title|name)$/i;
const ANSWER = /solution|moves|path|answer/i;
/** The keys that change a board's answer. Other fields are ignored. */
const RULES = kinds.flatMap(({ type, syntax }) => (type === "game" ? [] : syntax.keys.map(({ word }) => word)));
const MIN_CELLS = 4;

export const isRule = (key: string): boolean => RULES.includes(key) && !WIDTH.test(key);

type Field = List & { name: Fragment };

const valueOf = ({ bracket, items }: Field): Fragment | undefined => (bracket ? undefined : (items[0] as Fragment));

function rowsOf({ bracket, items }: Field, width: number): Fragment[] {
  const isFlat = (list: List["items"]): list is Fragment[] => !list.some(isList);
  const filled = (cells: Fragment[]): Fragment[] => cells.map((cell) => ({ ...cell, text: cell.text.trim() || "." }));
  if (isFlat(items)) {
    const isFolded = width > 0 && width * 2 <= items.length && items.length % width === 0;
    return bracket ? listRows(folded(filled(items), isFolded ? width : items.length)) : items;
  }
  const rows = items.flatMap((row) => (isList(row) && !row.name && isFlat(row.items) ? [filled(row.items)] : []));
  return rows.length === items.length ? listRows(rows) : [];
}

const sizeOf = (rows: Fragment[]): number => tableOf(rows).rows.flat().length;

/** The object's fields as rows and keys. Its board is the largest field that `isBoard` takes. */
export function withFields(section: Section, isBoard: (section: Section) => boolean): Section {
  const root = parseLists(section.rows);
  // What follows the object would be lost.
  if (root.items.findIndex(isList) < root.items.length - 1) return section;
  const fields = listsIn(root).filter((list): list is Field => !!list.name);
  const valueNamed = (pattern: RegExp): string | undefined =>
    fields.flatMap((field) => (pattern.test(field.name.text) && valueOf(field)?.text) || [])[0];
  const width = Number(valueNamed(WIDTH));
  const entries = [...section.entries];
  const grids: { name: Fragment; rows: Fragment[] }[] = [];
  for (const field of fields) {
    const [{ name }, value, rows] = [field, valueOf(field), rowsOf(field, width)];
    const isGrid = !value || (/[\d.]/.test(value.text) && sizeOf(rows) >= MIN_CELLS);
    const entry: Entry = { key: keyword(name.text), name, value: value ?? name, rows: [] };
    if (isGrid && isGoalName(name.text)) entries.push({ ...entry, key: "goal", value: { ...name, text: "" }, rows });
    else if (isRule(entry.key)) entries.push(entry);
    else if (!ANSWER.test(name.text) && sizeOf(rows) >= MIN_CELLS) grids.push({ name, rows });
  }
  const object = { ...section, entries, title: section.title ?? valueNamed(TITLE), notation: "object" };
  const boards = grids.filter(({ rows }) => isBoard({ ...object, rows }));
  const [board, second] = (boards.length > 0 ? boards : grids).sort((a, b) => sizeOf(b.rows) - sizeOf(a.rows));
  if (!board) return section;
  if (boards.length < 2 || sizeOf(second.rows) < sizeOf(board.rows)) return { ...object, rows: board.rows };
  const message = t('An object holds one board, and at most one more under "goal".');
  return { ...section, fault: { span: second.name.span, message } };
}
