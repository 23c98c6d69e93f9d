// A puzzle as data: a JSON object of `kind`, `rows`, and any other key under its own name. The fields become a
// section's keys and rows directly, never text, so no value can pass for another key or another puzzle.
import type { Kind } from "../core/kind";
import { keyword, trim, type Data, type Diagnostic, type Entry, type Section } from "../core/source";
import type { KeySpec } from "../core/syntax";
import { jsonText, truncate } from "../i18n/plain";
import { t } from "../i18n/translate";
import { openBrackets, splitComment } from "../parse/data-lines";
import { getNodeValue, parseJson, type Json } from "../parse/json";
import { classify, DATA, normalizeLine } from "../parse/line";
import { closestWord } from "../parse/suggest";
import { isGoalName } from "../parse/start-and-goal";
import { DataFault, entriesOf, gridOf, isGrid, LINE_BREAK, textOf, type Field } from "./data-values";
import { isExpectation, keysOf, respell } from "./keys";
import { isRule, withFields } from "./objects";
import { isValid, type ParsedPuzzle } from "./parsed-puzzle";
import { kindInHeader } from "./recognise";

/** Undefined if the section is of no kind. */
type Read = (section: Section) => ParsedPuzzle | undefined;
type DataSection = Section & { data: Data };

/** They are never read as keys. `meta` is the place for a program's own fields. */
const BESIDE_PUZZLE = ["id", "answer", "played", "meta"];

/** Parts of a board that no key has. As a number, such a field only counts what the rows show. */
const BOARD_PART =
  /^(walls?|obstacles?|blocked|barriers?|holes?|ice|crates?|boxes|doors?|exits|targets|goals|portals?|fixed|locked)$/;

const addsToBoard = ({ key, value }: Field): boolean =>
  BOARD_PART.test(key) && value.type !== "number" && Boolean(value.children?.length ?? value.value);

function fieldsOf({ root, hasError, fragmentOf }: Json): Field[] {
  return (root?.type === "object" ? (root.children ?? []) : []).flatMap((node) => {
    const [name, value] = node.children ?? [];
    return value && !hasError(node) ? { key: keyword(name.value as string), name: fragmentOf(name), value, node } : [];
  });
}

/** The lines as a board, or as an object that holds one under any name. */
function asText(section: Section, isBoard: (board: Section) => boolean): Section {
  const rows = section.rows.map((row) => trim({ ...row, text: normalizeLine(splitComment(row.text)[0]) }));
  const plain = { ...section, rows, notation: undefined };
  return /^[^{]*\{[^{]*:/s.test(rows.map(({ text }) => text).join("\n")) ? withFields(plain, isBoard) : plain;
}

/** With no `kind` to go by, the lines may still be a board, or an object that holds one. */
function inOtherNotation(section: Section, json: Json, hasKind: boolean, read: Read): Section | undefined {
  const text = section.rows.map((row) => row.text).join("\n");
  // That reader is lenient. It would take a line that was cut short, or only one item of a list.
  if (openBrackets(text) !== 0 || (json.error && /"kind"\s*:/i.test(text)) || /^\[\s*\{/.test(text)) return undefined;
  const other = asText(section, (board) => read(board) !== undefined);
  const reading = read(other);
  const holdsBoard = !hasKind && (other.fault || (reading && other.notation));
  return holdsBoard || (reading && isValid(reading)) ? { ...other, notation: other.notation ?? DATA } : undefined;
}

/** Refuses a field that may be meant to change the puzzle: a part of a board, a key of another kind, or a slip for one of this kind's. */
function checkUnknown(field: Field, kind: Kind, given: Field[]): void {
  const { key, name, value } = field;
  const missing = kind.syntax.keys.map(({ word }) => word).filter((word) => !given.some((own) => own.key === word));
  const meant = value.type === "object" ? undefined : closestWord(key, missing);
  if (!meant && !isRule(key) && !addsToBoard(field) && !(isGoalName(name.text) && isGrid(value))) return;
  const sentences = [
    t('{0} has no key "{1}".', kind.meta.name, truncate(name.text)),
    meant && t("Did you mean {0}?", meant),
    t('Your own fields may go under "meta".'),
  ];
  throw new DataFault(name.span, sentences.filter(Boolean).join(" "));
}

function headerOf(section: Section, field: Field, json: Json): Entry {
  const value = textOf(field.value, json);
  if (section.header && kindInHeader(section.header.value.text) !== kindInHeader(value.text))
    throw new DataFault(value.span, t("This is not the kind that the puzzle: line above it names."));
  return section.header ?? { key: "puzzle", name: field.name, value, rows: [] };
}

/** The key of the format that a field stands for, with its `spec` if it is in the kind's list. */
function keyOf({ key: typed, name, value }: Field, kind: Kind): { key: string; spec?: KeySpec } | undefined {
  const keys = keysOf(kind);
  const { key } = respell({ key: typed, name, value: name, rows: [] }, keys);
  const spec =
    keys.find(({ word }) => word === key) ?? keys.find(({ grid }) => grid && isGoalName(name.text) && isGrid(value));
  if (spec) return { key: spec.word, spec };
  if (!isExpectation(key) && !kind.syntax.ownsKey?.(key)) return undefined;
  // Such a name is written back as it is, so it must be one that a line of text can have.
  if (classify(`${name.text}:`, 0).key === typed && !LINE_BREAK.test(name.text)) return { key };
  throw new DataFault(name.span, t('There is no key "{0}".', truncate(name.text)));
}

/** A board may stand under any name, or be a flat list with a `width`. Gives the field that holds the one it finds. */
function findBoard(section: Section, typed: Section, fields: Field[], json: Json, read: Read): Field | undefined {
  if (section.rows.length > 0 && !fields.some(({ key }) => key === "width")) return undefined;
  const isBoard = ({ rows }: Section): boolean => read({ ...section, rows })?.errors.length === 0;
  const found = asText(typed, isBoard);
  if (found.notation && isBoard(found)) {
    section.rows = found.rows;
    const { line, column } = found.rows[0].span;
    return fields.findLast(({ name: { span } }) => (span.line - line || span.column - column) < 0);
  }
  const faulty = fields.find(({ key }) => section.rows.length === 0 && (key === "board" || key === "grid"));
  if (faulty) section.rows = gridOf(faulty.value, json);
  return faulty;
}

function withKeys(typed: DataSection, header: Entry, kind: Kind, fields: Field[], json: Json, read: Read): Section {
  const section: DataSection = { ...typed, header, entries: [...typed.entries], rows: [] };
  const { data } = section;
  const seen = new Set<string>();
  const unknown: Field[] = [];
  for (const field of fields) {
    const { name, value } = field;
    const known = keyOf(field, kind);
    const { key } = known ?? field;
    if (seen.has(key)) throw new DataFault(name.span, t("{0} is given twice.", truncate(name.text)));
    seen.add(key);
    const freeText = (): string | undefined => textOf(value, json).text.trim() || undefined;
    if (known) {
      const named = { ...field, key, name: known.spec ? { ...name, text: key } : name };
      section.entries.push(...entriesOf(named, known.spec, json));
      if (key === "title" || key === "grade") section[key] ??= freeText();
    } else if (key === "rows" && value.type !== "number") section.rows = gridOf(value, json);
    else if (key === "comments" && value.children?.every(({ type }) => type === "string"))
      data.comments.push(...value.children.map((item) => `// ${textOf(item, json).text}`.trimEnd()));
    else if (key === "name" && value.type === "string" && !fields.some((other) => other.key === "title"))
      section.title ??= freeText();
    else if (key !== "kind" && !BESIDE_PUZZLE.includes(key)) unknown.push(field);
  }
  const holder = kind.type !== "game" && unknown.length > 0 && findBoard(section, typed, fields, json, read);
  const ignored = unknown.filter((field) => field !== holder);
  for (const field of ignored) checkUnknown(field, kind, fields);
  data.ignored = ignored.map(({ name }) => name);
  const others = [...fields.filter(({ key }) => BESIDE_PUZZLE.includes(key)), ...ignored];
  data.others = others.map(({ node }) => json.sourceOf(node));
  return section;
}

function dataOf({ rows }: Section, fields: Field[], json: Json): Data {
  const [id, answer, played] = BESIDE_PUZZLE.map((key) => fields.findLast((field) => field.key === key)?.value);
  return {
    // A number keeps its digits, however many.
    id: id && (id.type === "number" ? json.sourceOf(id) : jsonText(getNodeValue(id))),
    answer: answer && getNodeValue(answer),
    played: played && getNodeValue(played),
    lines: [rows[0].span.line, rows[rows.length - 1].span.line],
    comments: rows.flatMap(({ text }) => splitComment(text)[1] ?? []),
    ignored: [],
    others: [],
  };
}

/** The section whose rows are JSON, with its fields as its header, keys and rows. */
export function withData(typed: Section, read: Read): Section {
  const json = parseJson(typed.rows);
  const all = fieldsOf(json);
  const section = { ...typed, data: dataOf(typed, all, json) };
  const refused = ({ span, message }: Diagnostic): Section => ({ ...section, rows: [], fault: { span, message } });
  const fields = all.filter(({ value }) => value.type !== "null");
  const named = fields.find(({ key }) => key === "kind");
  const kind = named?.value.type === "string" ? kindInHeader(named.value.value as string) : undefined;
  const isOwn = !json.error && (kind || (named && fields.some(({ key }) => key === "rows")));
  const other = isOwn ? undefined : inOtherNotation(section, json, named !== undefined, read);
  if (other) return other;
  if (json.error) return refused(json.error);
  if (!named) {
    const message = t('A puzzle as data is an object with a "kind", such as {0}', '{"kind": "queens", "size": 8}');
    return refused({ span: typed.rows[0].span, message });
  }
  try {
    const header = headerOf(section, named, json);
    return kind ? withKeys(section, header, kind, fields, json, read) : { ...section, header, rows: [] };
  } catch (error) {
    if (error instanceof DataFault) return refused(error);
    throw error;
  }
}
