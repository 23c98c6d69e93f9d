/** Characters on one line. Counts from 0, in UTF-16 units; `line` counts from its section's first line. */
export interface Span {
  line: number;
  column: number;
  length: number;
}

/** Text and where it stands. Mending never changes a length, so an offset in `text` is an offset in the source. */
export interface Fragment {
  text: string;
  span: Span;
}

/** A `key: value` line. */
export interface Entry {
  /** In lower case, with a hyphen for each space. */
  key: string;
  name: Fragment;
  value: Fragment;
  /** The second grid that it opens, or the keyless lines that directly follow a `solution:`. */
  rows: Fragment[];
  opensGrid?: boolean;
}

/** What a puzzle as data holds beside its keys and rows. */
export interface Data {
  /** As JSON. */
  id?: string;
  /** Moves to grade, and moves that come before a hint. Each is any JSON value. */
  answer?: unknown;
  played?: unknown;
  /** The first and last of the section's lines that the JSON takes. */
  lines: [number, number];
  /** As lines of a file. */
  comments: string[];
  /** The names of the fields that mean nothing here. */
  ignored: Fragment[];
  /** Each field that is no part of the puzzle, as typed. */
  others: string[];
}

/** One puzzle's text, split into keys and rows. Comments, blank lines and indentation are gone. */
export interface Section {
  /** Its first line in the file, from 0. Spans leave it out, so a section that only moved is the same section. */
  firstLine: number;
  /** The source lines, as typed. */
  lines: string[];
  /** The `puzzle:` line; a bare board has none. */
  header?: Entry;
  title?: string;
  grade?: string;
  entries: Entry[];
  rows: Fragment[];
  /** The notation or the spelling that the rows are in, unless they are a plain grid. Blank lines are not among them. */
  notation?: string;
  data?: Data;
  /** Why the lines cannot be one puzzle, such as a limit of the reader that they went past. */
  fault?: Diagnostic;
}

export interface TextEdit {
  span: Span;
  text: string;
}

export interface QuickFix {
  title: string;
  edits: TextEdit[];
}

export interface Diagnostic {
  message: string;
  span: Span;
  fixes?: QuickFix[];
  /** Other places that share the fault, such as the second of two queens that attack each other. */
  also?: Span[];
}

export function slice(fragment: Fragment, start: number, end = fragment.text.length): Fragment {
  const text = fragment.text.slice(start, end);
  return { text, span: { line: fragment.span.line, column: fragment.span.column + start, length: text.length } };
}

export function trim(fragment: Fragment): Fragment {
  const end = fragment.text.trimEnd().length;
  return slice(fragment, Math.min(end, fragment.text.length - fragment.text.trimStart().length), end);
}

/** Every match of a global pattern. */
export function matches(fragment: Fragment, pattern: RegExp): Fragment[] {
  return Array.from(fragment.text.matchAll(pattern), (match) =>
    slice(fragment, match.index, match.index + match[0].length),
  );
}

/** The items of a list, whether commas, semicolons or spaces part them. */
export function words(fragment: Fragment): Fragment[] {
  return matches(fragment, /[^\s,;]+/g);
}

/** Keys, kinds and keywords ignore case, and a space may stand for a hyphen. */
export function keyword(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/[\s_‐-―−-]+/g, "-");
}

export function entryOf(section: Section, key: string): Entry | undefined {
  return section.entries.find((entry) => entry.key === key);
}

/** Where to report a fault of the whole puzzle. */
export function anchorOf(section: Section): Span {
  const first = section.header?.value.text ? section.header.value : section.header?.name;
  return (first ?? section.rows[0] ?? section.entries[0]?.name)?.span ?? { line: 0, column: 0, length: 1 };
}
