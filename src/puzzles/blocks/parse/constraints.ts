// Klotski's `horizontal:`, `vertical:` and `alike:` keys.
import type { DiagnosticCollector } from "../../../core/diagnostics";
import type { Entry, Section } from "../../../core/source";
import { t } from "../../../i18n/translate";
import type { Piece, Puzzle } from "../puzzle";
import { blocksIn } from "./block-list";

function shapeOf({ columns }: Puzzle, { cells }: Piece): string {
  return cells.map((cell) => `${cell - cells[0]}:${(cell % columns) - (cells[0] % columns)}`).join();
}

function readAlike(entry: Entry, puzzle: Puzzle, diagnostics: DiagnosticCollector): void {
  const named = blocksIn(entry, puzzle, diagnostics);
  if (diagnostics.failed) return;
  if (named.length < 2) return diagnostics.error(entry.value.span, t("Name two blocks or more, such as A B."));
  const first = named[0].block;
  const group = Math.min(...named.map(({ block }) => puzzle.blocks.indexOf(block)));
  for (const { block, span } of named) {
    if (block.alike !== undefined) diagnostics.error(span, t("{0} is already in a group.", block.label));
    else if (shapeOf(puzzle, block) !== shapeOf(puzzle, first))
      diagnostics.error(span, t("{0} and {1} differ in shape.", first.label, block.label));
    block.alike = group;
  }
}

export function readConstraints({ entries }: Section, puzzle: Puzzle, diagnostics: DiagnosticCollector): void {
  for (const entry of entries) {
    if (entry.key === "alike") readAlike(entry, puzzle, diagnostics);
    if (entry.key !== "horizontal" && entry.key !== "vertical") continue;
    const ways = entry.key === "horizontal" ? "LR" : "UD";
    for (const { block, span } of blocksIn(entry, puzzle, diagnostics)) {
      if (block.ways.includes(ways)) block.ways = ways;
      else diagnostics.error(span, t("{0} is named as both horizontal and vertical.", block.label));
    }
  }
}
