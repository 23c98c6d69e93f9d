// Some lines read on trial, to learn whether they are one puzzle.
import type { Kind } from "../core/kind";
import type { Section } from "../core/source";
import { tableOf } from "../parse/cells";
import { DATA, isContent, type Line } from "../parse/line";
import { assemble } from "../parse/section";
import { START_AND_GOAL, withGoalGrid } from "../parse/start-and-goal";
import { withData } from "./data";
import { withFields } from "./objects";
import { isValid, type ParsedPuzzle } from "./parsed-puzzle";
import { fitted, ownerOf, readByShape, readSection } from "./recognise";

const QUICKLY = { highlight: false };

const isObject = ({ rows }: Section): boolean =>
  /^[^[{]*(\[ *)?\{ *["'\w]+ *:/.test(`${rows[0]?.text}${rows[1]?.text}`.slice(0, 200));

/** Undefined when the lines hold no more than titles and comments. */
export function sectionFrom(lines: Line[]): Section | undefined {
  const section = assemble(lines);
  if (section?.notation === DATA) return withData(section, likeliestReading);
  if (section?.notation) return section.notation === START_AND_GOAL ? withGoalGrid(section) : section;
  return section && isObject(section)
    ? withFields(section, (board) => readByShape(board, QUICKLY).length > 0)
    : section;
}

/** Undefined if neither a header, a notation nor the shape gives the section a kind. */
export function likeliestReading(section: Section | undefined): ParsedPuzzle | undefined {
  if (!section) return undefined;
  const parsed = section.header || ownerOf(section) ? readSection(section, QUICKLY) : readByShape(section, QUICKLY)[0];
  return parsed?.kind && parsed;
}

/** The same block is tried alone, and again as the puzzle above the next. */
const tried = new WeakMap<Line, { content: Line[]; reading?: ParsedPuzzle }>();

export function tryLines(lines: Line[]): ParsedPuzzle | undefined {
  const content = lines.filter(isContent);
  const last = content.at(-1);
  if (!last) return undefined;
  const known = tried.get(last);
  if (known?.content.length === content.length && known.content.every((line, at) => line === content[at]))
    return known.reading;
  const reading = likeliestReading(sectionFrom(lines));
  if (!known) tried.set(last, { content, reading });
  return reading;
}

export const isSound = (parsed: ParsedPuzzle | undefined): boolean => parsed !== undefined && isValid(parsed);

/** The reading of a line that holds a board of several rows, sound or not. */
export function tryOneLine(line: Line): ParsedPuzzle | undefined {
  const parsed = tryLines([line.notation ? { ...line, notation: undefined } : line]);
  return parsed && (ownerOf(parsed.section) || tableOf(parsed.section.rows).rows.length > 1) ? parsed : undefined;
}

/** The last condition of `tryOneLine`, for one kind. It needs no reading, so it costs far less. */
export function hasRowsFor(line: Line, kind: Kind): boolean {
  const section = sectionFrom([line]) as Section;
  return tableOf(section.rows).rows.length > 1 || fitted(section, kind) !== undefined;
}
