// What one line is, before its neighbours are known.
import { keyword, slice, trim, type Fragment } from "../core/source";

/** A line's place in Markdown: before any fence, in a puzzle's, in one of text, data or code, or between fences. */
export type Zone = "plain" | "fenced" | "text" | "data" | "code" | "prose";

export interface Line {
  /** In the file, from 0. */
  number: number;
  raw: string;
  /** Mended, without its comment and the space around it. */
  text: string;
  column: number;
  /** A `caption` is a title line. `words` are a title too, unless they stand among a puzzle's own lines. */
  type: "blank" | "comment" | "fence" | "header" | "entry" | "row" | "caption" | "words";
  /** What stands before its colon, if it has the form of a key. */
  key: string;
  /** Whether a blank line parts it from the line with content above. */
  gap: boolean;
  /** Whether only keys stand between it and a closing fence. */
  belowFence: boolean;
  /** For a row that a notation claimed. */
  notation?: string;
  /** For a row of a list that has a board on each line. */
  isListed: boolean;
  /** For a row that has its title in front of it. */
  title?: string;
  /** For an entry under which a second grid follows. */
  opensGrid?: boolean;
  /** For a fence. */
  closes?: boolean;
  zone: Zone;
}

/** The words of the format, which tell a key from a sentence. */
export interface Vocabulary {
  isKey(key: string): boolean;
  isSlip(key: string): boolean;
  /** Whether a second grid follows this key. */
  opensGrid(entry: Line): boolean;
  /** A key and its value with no colon between them, which must stay to be reported. */
  lacksColon(text: string): boolean;
  /** Moves that hold a colon, and so look like a key. */
  isMove(text: string): boolean;
  namesKind(header: Line): boolean;
  isMistypedHeader(entry: Line): boolean;
}

const FULL_WIDTH_OFFSET = 0xfee0;
const TERMINAL_COLOUR = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, "g");
// Patterns with Unicode classes are functions throughout the readers: building one at load slows every short solve.
const keyPattern = (): RegExp => /^[\p{L}\d][\p{L}\d _.‐-―−-]{0,40}(?=:)/u;
/** The same in ASCII, which is much quicker to compile. */
const PLAIN_KEY = /^[a-z\d][a-z\d -]{0,40}(?=:)/;

/** Every sort of space and terminal colour as spaces, and full-width forms as ASCII: one character for one, so columns hold. */
export function normalizeLine(raw: string): string {
  if (!/[^ -~]/.test(raw)) return raw;
  return raw
    .replace(TERMINAL_COLOUR, (code) => " ".repeat(code.length))
    .replace(/[^\S ]|[\u200b-\u200f\u2060]|\cZ$/g, " ")
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET));
}

/** The column of a line's `//`, or -1. */
export function commentStart(raw: string): number {
  if (!raw.includes("/") && !raw.includes("／")) return -1;
  const text = normalizeLine(raw);
  const indent = text.length - text.trimStart().length;
  if (text.startsWith("//", indent)) return indent;
  const space = text.search(/ \/\/( |$)/);
  return space < 0 ? -1 : space + 1;
}

export function classify(raw: string, number: number): Line {
  const comment = commentStart(raw);
  const code = normalizeLine(comment < 0 ? raw : raw.slice(0, comment));
  const text = code.trim();
  const line: Line = {
    number,
    raw,
    text,
    column: code.length - code.trimStart().length,
    type: "row",
    key: "",
    gap: false,
    belowFence: false,
    notation: undefined,
    isListed: false,
    zone: "plain",
  };
  if (text === "") return { ...line, type: comment < 0 ? "blank" : "comment" };
  // A spreadsheet's empty row.
  if (/^("")?[,;][,;" ]*$/.test(text)) return { ...line, type: "blank" };
  // A title's underline, the line with which a spreadsheet names its separator, or the quotes of a Python string.
  if (/^(={3,}|"?sep=.?"?|(\w+ *= *)?("""|''')\\?)$/i.test(text)) return { ...line, type: "comment" };
  const name = text.includes(":") ? (PLAIN_KEY.exec(text) ?? keyPattern().exec(text))?.[0] : undefined;
  if (name === undefined) return line;
  const key = keyword(name);
  // The header may have been typed with a Cyrillic р or е.
  return { ...line, key, type: /^[pр]uzzl[eе]$/.test(key) ? "header" : "entry" };
}

export function fragmentOf({ text, column, number }: Line, firstLine: number): Fragment {
  return { text, span: { line: number - firstLine, column, length: text.length } };
}

export function nameAndValue(line: Line, firstLine: number): { name: Fragment; value: Fragment } {
  const whole = fragmentOf(line, firstLine);
  const colon = line.text.indexOf(":");
  return { name: trim(slice(whole, 0, colon)), value: trim(slice(whole, colon + 1)) };
}

export const hasNoValue = (line: Line): boolean => line.text.indexOf(":") === line.text.length - 1;
export const isContent = ({ type }: Line): boolean => type !== "blank" && type !== "comment" && type !== "fence";

/** The notation of a puzzle as data. */
export const DATA = "json";
export const isData = ({ notation }: Line): boolean => notation === DATA;
export const opensData = ({ text, raw }: Line): boolean => /^(\[ *)?\{/.test(text) && /"kind"\s*:/i.test(raw);
