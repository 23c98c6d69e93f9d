// One puzzle's lines, sorted into keys and rows.
import { anchorOf, type Entry, type Fragment, type Section } from "../core/source";
import { formatNumber, t } from "../i18n/translate";
import { captionText } from "./captions";
import { MAX_DATA_LINE, MAX_LINE, MAX_PUZZLE_CHARACTERS, MAX_PUZZLE_LINES } from "./limits";
import { fragmentOf, isContent, nameAndValue, type Line } from "./line";

/** Where the second grid comes first, takes the board off its end: two grids of one height with a break between. */
function boardAfterGrid(grid: Fragment[]): Fragment[] {
  const breaks = grid.flatMap(({ span }, index) =>
    index > 0 && span.line > grid[index - 1].span.line + 1 ? index : [],
  );
  return breaks.length === 1 && breaks[0] * 2 === grid.length ? grid.splice(breaks[0]) : [];
}

function addEntry(section: Section, line: Line): Entry {
  const entry: Entry = { key: line.key, ...nameAndValue(line, section.firstLine), rows: [] };
  if (line.opensGrid) entry.opensGrid = true;
  if (line.type === "header") section.header = entry;
  else section.entries.push(entry);
  // Free text keeps its own spaces and full-width letters.
  const { column, length } = entry.value.span;
  if ((entry.key === "title" || entry.key === "grade") && length > 0)
    section[entry.key] ??= line.raw.slice(column, column + length);
  return entry;
}

/** Undefined when the lines hold no more than titles and comments. */
export function assemble(all: Line[]): Section | undefined {
  const lines = all.length === 1 ? all : all.slice(all.findIndex(isContent), all.findLastIndex(isContent) + 1);
  if (!lines.some((line) => isContent(line) && line.type !== "caption")) return undefined;
  const firstLine = lines[0].number;
  const section: Section = { firstLine, lines: lines.map((line) => line.raw), entries: [], rows: [] };
  let grid = section.rows;
  let solution: Entry | undefined;
  let caption: string | undefined;
  for (const line of lines) {
    const words = line.type === "caption" && /[\p{L}\d]/u.test(line.text) ? captionText(line) : line.title;
    caption = section.rows.length > 0 ? (caption ?? words) : (words ?? caption);
    if (line.type === "blank") solution = undefined;
    else if (line.type === "header" || line.type === "entry") {
      const entry = addEntry(section, line);
      if (entry.opensGrid) grid = entry.rows;
      solution = entry.key === "solution" ? entry : undefined;
    } else if (line.type === "row") {
      const row = fragmentOf(line, firstLine);
      const rows = line.notation ? section.rows : (solution?.rows ?? grid);
      rows.push(row);
      section.notation ??= line.notation;
      if (line.isListed ? rows.length > 1 : !line.notation && section.notation && rows === section.rows) {
        const message = t("This line is no part of the board above. Part the two with a blank line or a puzzle: line.");
        section.fault ??= { span: row.span, message };
      }
    }
  }
  if (section.rows.length === 0) section.rows = boardAfterGrid(grid);
  const solutions = section.entries.filter(({ key }) => key === "solution");
  // A bare board must be found before it can be told from moves.
  if (section.rows.length === 0 && !section.header) section.rows = solutions.flatMap(({ rows }) => rows.splice(0));
  section.title ??= caption;
  return section;
}

/** `overflowed` says that lines were left out. */
export function checkLimits(section: Section, overflowed: boolean): void {
  const most = section.data ? MAX_DATA_LINE : MAX_LINE;
  const long = section.lines.findIndex((raw) => raw.length > most);
  if (long >= 0) {
    const message = t("A line holds at most {0} characters.", formatNumber(most));
    section.fault = { message, span: { line: long, column: most, length: 1 } };
  } else if (overflowed) {
    const limits = [MAX_PUZZLE_LINES, MAX_PUZZLE_CHARACTERS].map(formatNumber);
    const message = t("A puzzle holds at most {0} lines and {1} characters.", ...limits);
    section.fault = { message, span: anchorOf(section) };
  }
}
