// What the notations that list one vehicle a line have in common.
import type { DiagnosticCollector } from "../../../core/diagnostics";
import type { Section, Span } from "../../../core/source";
import { t } from "../../../i18n/translate";
import { trafficPuzzle } from "../parse/vehicles";
import { FLOOR, type Piece, type Puzzle } from "../puzzle";
import { coloursOf } from "../colours";

/** Its row and column count from 0. */
export interface Car {
  label: string;
  row: number;
  column: number;
  length: number;
  upright: boolean;
  span: Span;
}

/** The side of the least square that holds the car. */
export const reachOf = ({ row, column, length, upright }: Car): number =>
  Math.max(row + (upright ? length : 1), column + (upright ? 1 : length));

export function parkCars(
  cars: Car[],
  side: number,
  section: Section,
  diagnostics: DiagnosticCollector,
): Puzzle | undefined {
  const owners = new Map<number, string>();
  const spans = new Map<string, Span>();
  const blocks = cars.flatMap((car): Piece[] => {
    const { label, row, column, length, upright, span } = car;
    const refuse = (message: string): Piece[] => diagnostics.error(span, message) ?? [];
    if (spans.has(label)) return refuse(t("Vehicle {0} is listed twice.", label));
    spans.set(label, span);
    if (length < 2) return refuse(t("Vehicle {0} must be one straight line of two cells or more.", label));
    if (Math.min(row, column) < 0 || reachOf(car) > side)
      return refuse(t("Vehicle {0} does not fit on a board of {1} by {1}.", label, side));
    const cells = Array.from({ length }, (_, index) => row * side + column + index * (upright ? side : 1));
    const other = cells.map((cell) => owners.get(cell)).find(Boolean);
    if (other) return refuse(t("Vehicles {0} and {1} overlap.", other, label));
    for (const cell of cells) owners.set(cell, label);
    return [{ label, cells, goal: [], ways: upright ? "UD" : "LR" }];
  });
  if (diagnostics.failed) return undefined;
  blocks.sort((one, other) => one.cells[0] - other.cells[0]);
  const puzzle = trafficPuzzle({ rows: side, columns: side }, FLOOR.repeat(side * side), blocks, section, diagnostics);
  const colours = puzzle ? coloursOf(puzzle) : [];
  colours.forEach((colour, index) => {
    const group = blocks[index].label;
    diagnostics.highlights.push({ span: spans.get(group) as Span, colour, group });
  });
  return puzzle;
}
