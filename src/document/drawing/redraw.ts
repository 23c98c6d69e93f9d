// One puzzle's lines to a draft and back. What a draft does not hold stays as it was typed.
import type { Draft, DraftText, FormField, GridEditing, KeyValues } from "../../core/drawing";
import type { Kind } from "../../core/kind";
import type { Entry, QuickFix, Section } from "../../core/source";
import { t } from "../../i18n/translate";
import { commentStart } from "../../parse/line";
import { drawings } from "../../puzzles/drawings";
import { canonicalLines, conversionOf } from "../convert";
import { isExpectation } from "../keys";
import { isValid, type ParsedPuzzle } from "../parsed-puzzle";
import { readDocument } from "../read";

/** A puzzle, valid or not, whose kind is known. */
export type DrawnPuzzle = ParsedPuzzle & { kind: Kind };

const GRID_KEY = "goal";

const headerOf = (kind: Kind): string => `puzzle: ${kind.meta.name}`;

export function drawable(parsed: ParsedPuzzle | undefined): DrawnPuzzle | undefined {
  return parsed?.kind && { ...parsed, kind: parsed.kind };
}

/** Only for lines with a header: a bare board's reading depends on the text around it. */
export function readLines(lines: readonly string[]): DrawnPuzzle | undefined {
  return drawable(readDocument(lines.join("\n"))[0]);
}

function keyValues({ entries }: Section, kind: Kind): KeyValues {
  const values: KeyValues = {};
  for (const { key, value } of entries) {
    if (kind.syntax.keys.some(({ word }) => word === key)) (values[key] ??= []).push(value.text);
  }
  return values;
}

const isBoardless = (section: Section): boolean => [section, ...section.entries].every(({ rows }) => rows.length === 0);

export function draftOf(parsed: DrawnPuzzle, drawing: GridEditing): Draft | undefined {
  if (parsed.section.notation && !isValid(parsed)) return undefined;
  const section = (isValid(parsed) && readLines(canonicalLines(parsed))?.section) || parsed.section;
  const keys = { ...keyValues(section, parsed.kind), ...keyValues(parsed.section, parsed.kind) };
  const isBlank = !isValid(parsed) && isBoardless(section);
  return drawing.read(section, keys, parsed.puzzle) ?? (isBlank ? { ...drawing.blank(), keys } : undefined);
}

/** The board of a puzzle of any kind that has one, valid or not. */
export function drawnBoard(parsed: ParsedPuzzle): { drawing: GridEditing; draft: Draft } | undefined {
  const drawn = drawable(parsed);
  const drawing = drawn && drawings[drawn.kind.meta.name];
  const draft = drawing?.type === "grid" && drawn && draftOf(drawn, drawing);
  return draft ? { drawing, draft } : undefined;
}

/** What to draw next, if the puzzle has errors because it is only half drawn. */
export function nextStepOf(parsed: ParsedPuzzle): string | undefined {
  const board = isValid(parsed) ? undefined : drawnBoard(parsed);
  if (!board) return undefined;
  const isHeaderAlone = isBoardless(parsed.section) && Object.keys(board.draft.keys).length === 0;
  return (
    board.drawing.nextStep?.(board.draft) ?? (isHeaderAlone ? t("Change this board to make it yours.") : undefined)
  );
}

const indentOf = (line: string): string => /^\s*/.exec(line)?.[0] ?? "";

function commentOf(line: string, drawing?: GridEditing): string {
  const starts = [commentStart(line), drawing?.commentStart?.(line) ?? -1].filter((start) => start >= 0);
  return starts.length > 0 ? line.slice(Math.min(...starts)) : "";
}

/** Each line of a section, as the lines that it has become. */
class LineEdits {
  private readonly slots: string[][];

  constructor(private readonly lines: readonly string[]) {
    this.slots = lines.map((line) => [line]);
  }

  /** Writes `texts` over the lines at `places`, keeping their comments. Any more go after them, or else after `anchor`. */
  replace(places: number[], texts: string[], anchor: number, drawing?: GridEditing): void {
    const indents = places.map((place) => indentOf(this.lines[place]));
    const indent = drawing?.commentStart ? "" : (indents.toSorted((a, b) => a.length - b.length)[0] ?? "");
    places.forEach((place, index) => {
      const parts = [texts[index], commentOf(this.lines[place], drawing)].filter(Boolean);
      this.slots[place].splice(0, 1, ...(parts.length > 0 ? [indent + parts.join(" ")] : []));
    });
    this.slots[places.at(-1) ?? anchor].push(...texts.slice(places.length).map((text) => indent + text));
  }

  /** The key's spelling, its spacing and its comment stay. */
  revalue({ value: { span } }: Entry, value: string): void {
    const line = this.lines[span.line];
    const head = line.slice(0, span.column) + (span.length === 0 ? " " : "");
    this.slots[span.line][0] = (head + value + line.slice(span.column + span.length)).trimEnd();
  }

  get result(): string[] {
    return this.slots.flat();
  }
}

/** A faulty bare board under a header. Faulty lines of another notation could not stand there, and are left out. */
function headed({ section, kind }: DrawnPuzzle): string[] {
  const hasTitle = section.entries.some(({ key }) => key === "title");
  const title = section.title && (section.notation || !hasTitle) ? [`title: ${section.title}`] : [];
  const first = Math.min(section.rows[0]?.span.line ?? Infinity, section.entries[0]?.name.span.line ?? Infinity);
  return [headerOf(kind), ...title, ...(section.notation ? [] : section.lines.slice(first))];
}

function fixedLines(lines: readonly string[], { edits }: QuickFix): string[] {
  const fixed = [...lines];
  for (const { span, text } of edits.toSorted((a, b) => a.span.column - b.span.column).reverse()) {
    const line = fixed[span.line] ?? "";
    fixed[span.line] = line.slice(0, span.column) + text + line.slice(span.column + span.length);
  }
  return fixed.join("\n").split("\n");
}

/** For a faulty text in another notation: as much as was understood, if a quick fix writes that under a header. */
function salvaged({ section, errors }: DrawnPuzzle): string[] | undefined {
  const texts = (section.notation && errors[0]?.fixes?.map((fix) => fixedLines(section.lines, fix))) || [];
  return texts.find((lines) => {
    const read = readLines(lines)?.section;
    return read?.header && !read.notation;
  });
}

/** The lines of the same puzzle as `.puzzle` text with a header, which can be edited in place. */
function editableLines(parsed: DrawnPuzzle): string[] {
  const { header, notation, lines } = parsed.section;
  return header && !notation ? lines : (conversionOf(parsed)?.lines ?? salvaged(parsed) ?? headed(parsed));
}

export function editable(parsed: DrawnPuzzle): DrawnPuzzle {
  const lines = editableLines(parsed);
  return lines === parsed.section.lines ? parsed : (readLines(lines) ?? parsed);
}

function rewritten({ section, kind, solution }: DrawnPuzzle, text: DraftText, drawing: GridEditing): string[] {
  const edits = new LineEdits(section.lines);
  const header = section.header?.name.span.line ?? 0;
  const grid = section.entries.find(({ key, value }) => key === GRID_KEY && value.text === "");
  const isRow = (line: number): boolean =>
    !solution?.lines.includes(line) && commentOf(section.lines[line], drawing) !== section.lines[line].trimStart();
  const placesOf = (rows: Section["rows"]): number[] => rows.map(({ span }) => span.line).filter(isRow);
  const wrapped = section.entries.flatMap(({ key, rows }) => (key === "solution" && solution ? rows : []));
  const rowPlaces = placesOf([...section.rows, ...wrapped]).sort((a, b) => a - b);
  const settings = section.entries.filter((entry) => entry !== grid && entry.key !== "solution");
  const lastAbove = (limit: number): number =>
    Math.max(header, ...settings.map(({ name }) => name.span.line).filter((line) => line < limit));
  const anchor = lastAbove(Math.min(rowPlaces[0] ?? Infinity, grid?.name.span.line ?? Infinity));

  for (const { word, repeats } of kind.syntax.keys) {
    const own = settings.filter(({ key }) => key === word);
    const values = text.keys[word] ?? [];
    const isKept = (value?: string): value is string => value !== undefined && (value !== "" || !repeats);
    own.forEach((entry, index) => {
      const value = values[index];
      if (value === entry.value.text) return;
      if (isKept(value)) edits.revalue(entry, value);
      else edits.replace([entry.name.span.line], [], anchor);
    });
    const added = values.slice(own.length).filter(isKept);
    edits.replace(
      [],
      added.map((value) => `${word}: ${value}`.trimEnd()),
      own.at(-1)?.name.span.line ?? anchor,
    );
  }
  const goal = text.goal ? [`${GRID_KEY}:`, ...text.goal] : [];
  edits.replace(rowPlaces, grid ? text.rows : [...text.rows, ...goal], anchor, drawing);
  if (grid) edits.replace([grid.name.span.line, ...placesOf(grid.rows)], goal, anchor, drawing);
  return edits.result;
}

/** The puzzle without these lines. Their comments stay. */
function without(parsed: DrawnPuzzle, places: number[]): DrawnPuzzle {
  const edits = new LineEdits(parsed.section.lines);
  edits.replace(places, [], 0);
  return (places.length > 0 && readLines(edits.result)) || parsed;
}

const linesWith = ({ entries }: Section, isWanted: (key: string) => boolean): number[] =>
  entries.flatMap(({ key, name }) => (isWanted(key) ? name.span.line : []));

/** A grade is about the puzzle as it was, and nothing would check it against the changed one. */
const gradeLines = (section: Section): number[] => linesWith(section, (key) => key === "grade");

/** The lines that give the answer away. */
export const answerLines = ({ section, solution }: ParsedPuzzle): number[] => [
  ...new Set([...linesWith(section, (key) => key === "solution" || isExpectation(key)), ...(solution?.lines ?? [])]),
];

/** The puzzle's lines with this draft for its board. */
export function redrawn(parsed: DrawnPuzzle, drawing: GridEditing, draft: Draft): string[] {
  const own = editable(parsed);
  return rewritten(without(own, gradeLines(own.section)), drawing.write(draft), drawing);
}

/** The puzzle's lines with a new value for one field of its form. An empty value removes the line. */
export function refilled({ section }: DrawnPuzzle, fields: FormField[], field: FormField, value: string): string[] {
  const edits = new LineEdits(section.lines);
  const above = fields.slice(0, fields.indexOf(field)).flatMap(({ line }) => line ?? []);
  const title = section.entries.find(({ key }) => key === "title");
  const anchor = above.at(-1) ?? (title ?? section.header)?.name.span.line ?? 0;
  const texts = value.trim() === "" ? [] : [`${field.key}: ${value.trim()}`];
  edits.replace(field.line === undefined ? [] : [field.line], texts, anchor);
  edits.replace(gradeLines(section), [], anchor);
  return edits.result;
}

/** The puzzle's lines with an empty board of the same size. Choices such as the metric stay; its pieces and answers go. */
export function cleared(parsed: DrawnPuzzle, drawing: GridEditing, draft?: Draft): string[] {
  const keys = Object.entries(draft?.keys ?? {}).filter(([key]) => drawing.choiceKeys.includes(key));
  const own = editable(parsed);
  return redrawn(without(own, answerLines(own)), drawing, { ...drawing.blank(draft), keys: Object.fromEntries(keys) });
}

/** An empty board to draw on, or for a form, the kind's sample. */
export function blankPuzzle(kind: Kind): string[] {
  const drawing = drawings[kind.meta.name];
  if (drawing.type === "form") return kind.meta.sample.trimEnd().split("\n");
  return redrawn(readLines([headerOf(kind)]) as DrawnPuzzle, drawing, drawing.blank());
}
