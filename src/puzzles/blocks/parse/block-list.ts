// The blocks that a key such as `horizontal:` or `gliding:` names.
import type { DiagnosticCollector } from "../../../core/diagnostics";
import { words, type Entry, type Fragment, type Span } from "../../../core/source";
import { truncate } from "../../../i18n/plain";
import { t } from "../../../i18n/translate";
import { replaceFix } from "../../../parse/fixes";
import { cellsOf, findLabel } from "../../shared/grid";
import type { Piece, Puzzle } from "../puzzle";
import { coloursOf } from "../colours";
import { ALL } from "./twist-keys";

/** In small letters, `все` is not the look-alikes B C E. */
export const isAll = (word: string): boolean => word.toLowerCase() === ALL || word === "все";

/** Under these keys, stored files may have labels that run together into `all` or `and`. */
const LABELS_FIRST = ["horizontal", "vertical", "alike"];

export interface NamedBlock {
  block: Piece;
  span: Span;
}

const isAnd = ({ text }: Fragment): boolean => text === "and";

function blocksInWord(word: Fragment, key: string, puzzle: Puzzle, diagnostics: DiagnosticCollector): NamedBlock[] {
  const { blocks } = puzzle;
  const labels = blocks.map(({ label }) => label);
  const named = cellsOf(word).map(({ text, span }) => ({ text, span, index: findLabel(labels, text) }));
  const unknown = named.filter(({ index }) => index < 0);
  if (isAll(word.text) || isAnd(word)) {
    if (!LABELS_FIRST.includes(key) || unknown.length > 0)
      return isAnd(word) ? [] : blocks.map((block) => ({ block, span: word.span }));
    const meant = [...new Set(named.map(({ index }) => labels[index]))].join(" ");
    diagnostics.warn(word.span, t('"{0}" is read as the blocks {1}.', word.text, meant), [
      replaceFix(word.span, meant),
    ]);
  }
  if (unknown.length > 0) {
    const { text, span } = unknown.length === 1 ? unknown[0] : word;
    return diagnostics.error(span, t("There is no block {0}.", truncate(text))) ?? [];
  }
  const colours = coloursOf(puzzle);
  for (const { span, index } of named)
    diagnostics.highlights.push({ span, colour: colours[index], group: labels[index] });
  return named.map(({ span, index }) => ({ block: blocks[index], span }));
}

export function blocksIn({ key, name, value }: Entry, puzzle: Puzzle, diagnostics: DiagnosticCollector): NamedBlock[] {
  const errors = diagnostics.errors.length;
  const named = words(value).flatMap((word) => blocksInWord(word, key, puzzle, diagnostics));
  if (named.length === 0 && diagnostics.errors.length === errors)
    diagnostics.error(name.span, t("Name the blocks by their labels, such as B C."));
  return named;
}
