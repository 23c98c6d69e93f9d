// A puzzle written as data.
import { entryOf, type Fragment } from "../core/source";
import { jsonText } from "../i18n/plain";
import { classify, type Line } from "../parse/line";
import { assemble } from "../parse/section";
import { keysOf } from "./keys";
import type { ValidPuzzle } from "./parsed-puzzle";

/** In order, which an object would not keep for the numbered questions of a heap game. */
export type Fields = [name: string, value: unknown][];

const textsOf = (fragments: Fragment[]): string[] => fragments.map(({ text }) => text);

/** The fields of the puzzle's canonical lines. Undefined if a key that takes one value has two. */
export function fieldsOf({ kind, section: typed }: ValidPuzzle, canonical: string[]): Fields | undefined {
  const keys = keysOf(kind);
  const specOf = (key: string) => keys.find(({ word }) => word === key);
  const lines = canonical.map(classify);
  const opensGrid = ({ key, text }: Line): boolean => specOf(key)?.grid === true && text.endsWith(":");
  const section = assemble(lines.map((line) => ({ ...line, opensGrid: opensGrid(line) })))!;
  const fields: Fields = [["kind", kind.meta.name]];
  for (const key of ["title", "grade"] as const) if (typed[key]) fields.push([key, typed[key]]);
  const comments = lines.filter(({ type }) => type === "comment").map(({ raw }) => raw.replace(/^\s*\S\S ?/, ""));
  if (comments.length > 0) fields.push(["comments", comments]);
  if (section.rows.length > 0) fields.push(["rows", textsOf(section.rows)]);
  for (const entry of section.entries) {
    const { key, name, rows } = entry;
    if (key === "title" || key === "grade" || entry !== entryOf(section, key)) continue;
    const values = textsOf(section.entries.filter((other) => other.key === key).map(({ value }) => value));
    const [value] = values;
    const label = specOf(key) || key === "expect" ? key : name.text;
    if (entry.opensGrid) fields.push([label, textsOf(rows)]);
    else if (specOf(key)?.repeats) fields.push([label, values.length > 1 ? values : value]);
    else if (new Set(values).size > 1) return undefined;
    else fields.push([label, /^(0|[1-9]\d{0,14})$/.test(value) ? Number(value) : value]);
  }
  return fields;
}

/** `id` is JSON already. */
export function dataLine(fields: Fields, id?: string): string {
  const pairs = fields.map(([name, value]) => `${jsonText(name)}:${jsonText(value)}`);
  return `{${[...(id === undefined ? [] : [`"id":${id}`]), ...pairs].join()}}`;
}
