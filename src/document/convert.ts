// A puzzle in any notation, rewritten as clean `.puzzle` text or as a line for another program.
import type { Entry, Section } from "../core/source";
import { t } from "../i18n/translate";
import { isProse } from "../parse/captions";
import { classify, commentStart, DATA } from "../parse/line";
import { isFence } from "../parse/markdown";
import { kinds } from "../puzzles";
import { isExpectation } from "./keys";
import { isValid, type ParsedPuzzle, type ValidPuzzle } from "./parsed-puzzle";
import { dataLine, fieldsOf, type Fields } from "./write-data";

/** Lines of the file, from 0, and the lines that take their place. */
export interface Conversion {
  firstLine: number;
  lineCount: number;
  lines: string[];
}

const isCheck = ({ key }: Entry): boolean => key === "solution" || isExpectation(key);

/** The user's comments, and any words around the puzzle that are not its title. */
function remarksIn({ lines, header, entries, rows, title, data }: Section): string[] {
  const keys = [...entries, ...(header ? [header] : [])];
  const used = new Set([...rows, ...keys.flatMap(({ name, rows }) => [name, ...rows])].map(({ span }) => span.line));
  return lines.flatMap((raw, index) => {
    if (data && index >= data.lines[0] && index <= data.lines[1]) return index === data.lines[0] ? data.comments : [];
    const { type, text } = classify(raw, index);
    const isWords = used.has(index) ? /^# /.test(text) && isProse({ text }) : type !== "blank" && type !== "comment";
    const words =
      isWords && /\p{L}/u.test(text) && !isFence(raw) && !(title && raw.includes(title))
        ? [`// ${text.replace(/^#+ /, "")}`]
        : [];
    return commentStart(raw) < 0 ? words : [...words, raw.slice(commentStart(raw)).trimEnd()];
  });
}

/** The puzzle as `.puzzle` lines, with its title, comments, `expect` and `solution` lines. */
export function canonicalLines({ kind, puzzle, section }: ValidPuzzle): string[] {
  const [header, ...body] = kind.syntax.write(puzzle, kind.rules.start(puzzle));
  const names = (["title", "grade"] as const).flatMap((key) => (section[key] ? `${key}: ${section[key]}` : []));
  const checks = section.entries.filter(isCheck).flatMap(({ name, value, rows }) => {
    const parts = rows.length > 0 && value.text === "" ? rows : [value, ...rows];
    return parts.map(({ text }) => `${name.text}: ${text}`.trimEnd());
  });
  return [header, ...names, ...remarksIn(section), ...body, ...checks];
}

/** Undefined for a puzzle that has errors, or has a header and is in no other notation. */
export function conversionOf(parsed: ParsedPuzzle): Conversion | undefined {
  const { firstLine, lines, header, notation, rows, data } = parsed.section;
  if (!isValid(parsed) || (header && !notation)) return undefined;
  // In a Markdown list or quote, each line keeps its margin.
  const margin = lines.map((raw) => /^[ >]*/.exec(raw)?.[0] ?? "").filter((_, index) => /[^\s>]/.test(lines[index]));
  const indent = margin.reduce((least, own) => (own.length < least.length ? own : least));
  const others = data?.others.map((field) => `// ${field}`) ?? [];
  const converted = canonicalLines(parsed)
    .toSpliced(1, 0, ...others)
    .map((line) => indent + line);
  // Of an odd number of fences, one has its partner outside the section, and must stay.
  const last = lines.findLastIndex(isFence);
  if (lines.filter(isFence).length % 2 === 1) {
    if (rows.some(({ span }) => span.line > last)) converted.unshift(lines[last]);
    else converted.push(lines[last]);
  }
  return { firstLine, lineCount: lines.length, lines: converted };
}

/** The names that `convertTo` takes. */
export function writableNotations(): string[] {
  const notations = kinds.flatMap(({ syntax }) => syntax.notations ?? []);
  return [DATA, ...notations.flatMap(({ name, write }) => (write ? name : []))];
}

/** The puzzle as data, with any moves that it came with. Undefined if it expects two values of one thing. */
export function dataOf(parsed: ValidPuzzle): Fields | undefined {
  const fields = fieldsOf(parsed, canonicalLines(parsed));
  const { answer, played } = parsed.section.data ?? {};
  return fields?.concat(Object.entries({ answer, played }).filter(([, value]) => value !== undefined));
}

/** The puzzle in the named notation, or as `.puzzle` text if none is named. */
export function convertTo(parsed: ValidPuzzle, name?: string): { text: string } | { refusal: string } {
  if (name === undefined) return { text: canonicalLines(parsed).join("\n") };
  const fields = name === DATA && dataOf(parsed);
  if (fields) return { text: dataLine(fields, parsed.section.data?.id) };
  const notations = parsed.kind.syntax.notations ?? [];
  const text = notations.find((notation) => notation.name === name)?.write?.(parsed.puzzle);
  if (text !== undefined) return { text };
  const others = notations.filter(({ write }) => write?.(parsed.puzzle) !== undefined).map((notation) => notation.name);
  const advice = others.length > 0 ? ` ${t("Use one of: {0}.", others.join(", "))}` : "";
  return { refusal: t("This puzzle cannot be written as {0}.", name) + advice };
}
