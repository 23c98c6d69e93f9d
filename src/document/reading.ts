// One section read as one kind.
import { DiagnosticCollector } from "../core/diagnostics";
import type { Kind } from "../core/kind";
import { anchorOf, entryOf, type Entry, type Fragment, type Section } from "../core/source";
import type { Notation } from "../core/syntax";
import { t } from "../i18n/translate";
import { whyLeftOut } from "../puzzles";
import { readExpectations } from "./expectations";
import { checkKeys, keysOf, respell } from "./keys";
import type { ParsedPuzzle } from "./parsed-puzzle";

export interface ReadOptions {
  /** Takes the place of each puzzle's `metric:`, in the kinds that have one. */
  metric?: string;
  /** False where no editor will colour the text, which saves most of the time that a short puzzle takes to read. */
  highlight?: boolean;
}

/** More lines than this under a `solution:` cannot all be rows of a board. */
const MAX_ROWS = 128;
const MAX_ERRORS = 20;

const isSolution = (entry: Entry): boolean => entry.key === "solution";

export function notationOf({ notation }: Section, { syntax }: Kind): Notation | undefined {
  return notation === undefined ? undefined : syntax.notations?.find(({ name }) => name === notation);
}

export function unread(section: Section, diagnostics: DiagnosticCollector, kind?: Kind): ParsedPuzzle {
  const { errors, warnings, highlights } = diagnostics;
  const first = errors.length < 2 ? errors : errors.toSorted((a, b) => a.span.line - b.span.line).slice(0, MAX_ERRORS);
  return {
    section,
    anchor: anchorOf(section),
    kind,
    puzzle: undefined,
    errors: first,
    warnings,
    highlights,
    expectations: [],
    solutionErrors: [],
  };
}

function withMetric(
  section: Section,
  kind: Kind,
  wanted: string | undefined,
  diagnostics: DiagnosticCollector,
): Section {
  const specs = wanted === undefined ? undefined : kind.syntax.keys.find(({ word }) => word === "metric")?.choices;
  if (wanted === undefined || !specs) return section;
  const choices = specs.map(({ word }) => word);
  const metric = specs.find(({ aliases }) => aliases?.includes(wanted))?.word ?? wanted;
  const span = anchorOf(section);
  if (!choices.includes(metric)) {
    diagnostics.error(span, t("{0} has no metric {1}. Use one of: {2}.", kind.meta.name, metric, choices.join(", ")));
    return section;
  }
  const entry = { key: "metric", name: { text: "metric", span }, value: { text: metric, span }, rows: [] };
  return { ...section, entries: [...section.entries.filter(({ key }) => key !== "metric"), entry] };
}

/** The section in which only the first `moves` keyless lines under its `solution:` keys are moves; the rest are rows. */
function withWrappedMoves(section: Section, kind: Kind, moves: number): Section {
  const entries = section.entries.map((entry) => ({ ...entry, rows: [...entry.rows] }));
  const rows = [...section.rows];
  let grid = rows;
  let left = moves;
  for (const entry of entries) {
    if (entry.opensGrid) grid = entry.rows;
    if (!isSolution(entry)) continue;
    grid.push(...entry.rows.splice(left));
    grid.sort((a, b) => a.span.line - b.span.line);
    left -= entry.rows.length;
  }
  const changed = { ...section, entries, rows };
  return notationOf(section, kind)?.fits?.(changed) === false ? { ...changed, notation: undefined } : changed;
}

function readSolution(parsed: ParsedPuzzle, kind: Kind): void {
  const entries = parsed.section.entries.filter(isSolution);
  const parts: Fragment[] = entries.flatMap(({ value, rows }) => [value, ...rows]);
  if (!kind.syntax.moves || entries.length === 0) return;
  const diagnostics = new DiagnosticCollector();
  const filled = parts.filter(({ text }) => text !== "");
  const written = kind.syntax.moves.read(parsed.puzzle, filled, diagnostics);
  parsed.solutionErrors = diagnostics.errors.slice(0, MAX_ERRORS);
  parsed.warnings.push(...diagnostics.warnings);
  const lines = parts.map(({ span }) => span.line);
  parsed.solution = { moves: [], ...(diagnostics.failed ? undefined : written), span: entries[0].name.span, lines };
}

function readOnce(typed: Section, kind: Kind, options: ReadOptions): ParsedPuzzle {
  const diagnostics = new DiagnosticCollector(options.highlight);
  const leftOut = whyLeftOut(kind);
  if (leftOut) {
    diagnostics.error(anchorOf(typed), leftOut);
    return unread(typed, diagnostics, kind);
  }
  if (typed.entries.length > 0) checkKeys(typed, kind, diagnostics);
  const section = withMetric(typed, kind, options.metric, diagnostics);
  const puzzle = diagnostics.failed ? undefined : (notationOf(section, kind) ?? kind.syntax).read(section, diagnostics);
  const expectations = puzzle === undefined ? [] : readExpectations(section, kind, puzzle, diagnostics);
  if (diagnostics.failed) return unread(typed, diagnostics, kind);
  const parsed = unread(typed, diagnostics, kind);
  parsed.puzzle = puzzle;
  parsed.expectations = expectations;
  if (typed.entries.length > 0) readSolution(parsed, kind);
  return parsed;
}

export function readAs(typed: Section, kind: Kind, options: ReadOptions): ParsedPuzzle {
  const title = typed.title ?? notationOf(typed, kind)?.title?.(typed);
  if (typed.entries.length === 0 && title === typed.title) return readOnce(typed, kind, options);
  const keys = keysOf(kind);
  const section = { ...typed, title, entries: typed.entries.map((entry) => respell(entry, keys)) };
  if (!entryOf(section, "solution")) return readOnce(section, kind, options);
  // Keys and rows come in any order, so lines under a `solution:` are rows if they can be, and wrapped moves if not.
  const wrapped = section.entries.reduce((sum, entry) => sum + (isSolution(entry) ? entry.rows.length : 0), 0);
  if (typed.notation && section.rows.length > 0 && !notationOf(typed, kind)?.fits)
    return readOnce(section, kind, options);
  const asRows = readOnce(withWrappedMoves(section, kind, 0), kind, options);
  if (asRows.errors.length === 0) return asRows;
  for (let moves = Math.max(1, wrapped - MAX_ROWS); moves <= wrapped; moves++) {
    const parsed = readOnce(withWrappedMoves(section, kind, moves), kind, options);
    if (parsed.errors.length === 0 && parsed.solutionErrors.length === 0) return parsed;
  }
  return section.rows.length > 0 ? readOnce(section, kind, options) : asRows;
}
