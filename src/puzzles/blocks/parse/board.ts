// What reading a Klotski board and reading a Rush Hour board have in common.
import type { DiagnosticCollector } from "../../../core/diagnostics";
import type { Metric } from "../../../core/rules";
import { entryOf, keyword, type Section } from "../../../core/source";
import type { KeySpec } from "../../../core/syntax";
import { t } from "../../../i18n/translate";
import { flood, type Extent } from "../../shared/directions";
import type { Grid } from "../../shared/grid";
import { GATE, WALL, type Puzzle } from "../puzzle";
import { coloursOf } from "../colours";

const METRIC_HELP: Record<Metric, () => string> = {
  steps: () => t("One block goes one cell."),
  slides: () => t("One block goes any distance in a straight line."),
  moves: () => t("One block goes any distance, by any path."),
};

/** The first of `metrics` is the default. */
export function metricKey(metrics: Metric[]): KeySpec {
  return {
    word: "metric",
    help: () => t("What counts as one move. The default is {0}.", metrics[0]),
    choices: metrics.map((word) => ({ word, help: METRIC_HELP[word] })),
  };
}

export function metricOf(section: Section, fallback: Metric): Metric {
  return keyword(entryOf(section, "metric")?.value.text ?? fallback) as Metric;
}

/** The cells of each label, in reading order. */
export function cellsByLabel(symbols: string[], isLabel: (symbol: string) => boolean): Map<string, number[]> {
  const found = new Map<string, number[]>();
  symbols.forEach((symbol, cell) => {
    if (isLabel(symbol) && !found.get(symbol)?.push(cell)) found.set(symbol, [cell]);
  });
  return found;
}

/** A cell that is not joined to the first. */
export function strayCell(grid: Extent, cells: number[]): number | undefined {
  const joined = flood(grid, cells[0], (cell) => cells.includes(cell));
  return cells.find((cell) => !joined.has(cell));
}

/** Colours a grid of the source. `owners` says whose each labelled cell is. */
export function highlightGrid(
  puzzle: Puzzle,
  grid: Grid,
  owners: "cells" | "goal",
  diagnostics: DiagnosticCollector,
): void {
  if (!diagnostics.highlighting) return;
  const colours = coloursOf(puzzle);
  // Labels that were met before all the twists were read, which colours depend on.
  for (const earlier of diagnostics.highlights)
    earlier.colour = colours[puzzle.blocks.findIndex(({ label }) => label === earlier.group)] ?? earlier.colour;
  puzzle.blocks.forEach((block, index) => {
    for (const cell of block[owners])
      diagnostics.highlights.push({ span: grid.cells[cell].span, colour: colours[index], group: block.label });
  });
  grid.cells.forEach(({ span, text }, cell) => {
    if (text === "." || (owners === "goal" && puzzle.ground[cell] !== WALL)) return;
    if (puzzle.ground[cell] === WALL) diagnostics.highlights.push({ span, colour: "wall" });
    if (puzzle.ground[cell] === GATE) diagnostics.highlights.push({ span, colour: "goal" });
  });
}
