// What a caller passes as puzzles, made into the reader's sections.
import type { Section } from "../core/source";
import { isValid, type ValidPuzzle } from "../document/parsed-puzzle";
import { SectionStream } from "../document/read";
import { readSection } from "../document/recognise";
import { t } from "../i18n/translate";
import { faultRecord, located } from "../report/record";
import type { Content } from "./types";

type Fields = Record<string, unknown>;

/** What a result of this library has beside its puzzle. */
const OF_RESULT = ["text", "status", "line", "length", "reason", "cause", "errors", "warnings"];
const BESIDE_TEXT = [...OF_RESULT, "kind", "title", "grade", "id", "answer", "played", "meta"];

const isObject = (value: unknown): value is Fields => typeof value === "object" && !!value && !Array.isArray(value);

/** JSON would make null of these, which is an empty cell. */
const keepingNumbers = (_name: string, value: unknown): unknown =>
  typeof value === "number" && !Number.isFinite(value) ? String(value) : value;

function* sectionsOfObject(item: Fields, index: number): Generator<Section> {
  const { text, id, answer, played } = item;
  const isText = typeof text === "string" && Object.keys(item).every((name) => BESIDE_TEXT.includes(name));
  const fields = Object.fromEntries(Object.entries(item).filter(([name]) => !OF_RESULT.includes(name)));
  const sections = isText ? [...new SectionStream().push(text, true)] : [];
  for (const section of sections) {
    const own = Object.entries({ id: JSON.stringify(id), answer, played }).filter(([, value]) => value !== undefined);
    const none: Section["data"] = { lines: [-1, -1], comments: [], ignored: [], others: [] };
    yield { ...section, data: { ...none, ...section.data, ...Object.fromEntries(own) } };
  }
  if (sections.length > 0) return;
  for (const section of new SectionStream(true).push(JSON.stringify(fields, keepingNumbers), true))
    yield { ...section, firstLine: index };
}

export interface Source {
  sections: Iterable<Section>;
  /** What to say if it gave no section. Undefined for an empty list, which is no fault. */
  whyEmpty(): string | undefined;
}

export function sourceOf(content: Content, expectsData = false): Source {
  if (typeof content === "string" || ArrayBuffer.isView(content)) {
    const stream = new SectionStream(expectsData);
    return { sections: stream.push(content as string | Uint8Array, true), whyEmpty: () => stream.whyEmpty() };
  }
  const items: unknown[] = Array.isArray(content) ? content : [content];
  const isPuzzle = isObject(content) && ["kind", ...OF_RESULT].some((name) => name in content);
  if (!isPuzzle && !(Array.isArray(content) && items.every(isObject))) {
    const given = content === null ? "null" : typeof content;
    throw new TypeError(
      `Expected a puzzle's text, a file's bytes as a Uint8Array, { kind, rows } or an array of those, but got ${given}.`,
    );
  }
  function* sections(): Generator<Section> {
    for (const [index, item] of items.entries()) yield* sectionsOfObject(item as Fields, index);
  }
  return { sections: sections(), whyEmpty: () => undefined };
}

/** Throws an error that holds `errors` if it is invalid. */
export function firstPuzzle(content: Content): ValidPuzzle {
  const [section] = sourceOf(content).sections;
  const parsed = section && readSection(section);
  if (parsed && isValid(parsed)) return parsed;
  // Not `recordOf`, which would bring the checks of claims into every game's bundle.
  const errors = parsed
    ? parsed.errors.map((error) => located(parsed, error))
    : faultRecord(t("There is no puzzle in this file.")).errors!;
  const message = errors.map(({ line, column, message }) => `${line}:${column}: ${message}`).join("\n");
  throw Object.assign(new Error(message), { errors });
}
