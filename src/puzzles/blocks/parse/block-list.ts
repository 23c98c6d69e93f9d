// The blocks that a key such as `horizontal:` or `gliding:` names.
import type { DiagnosticCollector } from "../../../core/diagnostics";
import { words, type Entry, type Fragment, type Span } from "../../../core/source";
import { truncate } from "../../../i18n/plain";
import { t } from "../../../i18n/translate";
import { cellsOf, findLabel } from "../../shared/grid";
import type { Piece, Puzzle } from "../puzzle";
import { coloursOf } from "../colours";
import { ALL } from "./twist-keys";

/** Labels may be run together, but `all` would name L twice. In small letters, `все` is not the look-alikes B C E. */
export const isAll = (word: string): boolean => word.toLowerCase() === ALL || word === "все";

export interface NamedBlock {
  block: Piece;
  span: Span;
}

/** The items of a list of labels. */
export const namesIn = (list: Fragment): Fragment[] => words(list).filter(({ text }) => text !== "and");

function blocksInWord(word: Fragment, puzzle: Puzzle, diagnostics: DiagnosticCollector): NamedBlock[] {
  const { blocks } = puzzle;
  if (isAll(word.text)) return blocks.map((block) => ({ block, span: word.span }));
  const labels = blocks.map(({ label }) => label);
  const named = cellsOf(word).map(({ text, span }) => ({ text, span, index: findLabel(labels, text) }));
  const unknown = named.filter(({ index }) => index < 0);
  if (unknown.length > 0) {
    const { text, span } = unknown.length === 1 ? unknown[0] : word;
    return diagnostics.error(span, t("There is no block {0}.", truncate(text))) ?? [];
  }
  const colours = coloursOf(puzzle);
  for (const { span, index } of named)
    diagnostics.highlights.push({ span, colour: colours[index], group: labels[index] });
  return named.map(({ span, index }) => ({ block: blocks[index], span }));
}

export function blocksIn({ name, value }: Entry, puzzle: Puzzle, diagnostics: DiagnosticCollector): NamedBlock[] {
  const names = namesIn(value);
  if (names.length === 0) diagnostics.error(name.span, t("Name the blocks by their labels, such as B C."));
  return names.flatMap((word) => blocksInWord(word, puzzle, diagnostics));
}
