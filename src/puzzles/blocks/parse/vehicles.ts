// From a grid of symbols to a Rush Hour puzzle. The letters O and X are gaps and walls to some, and vehicles to others.
import type { DiagnosticCollector } from "../../../core/diagnostics";
import { entryOf, type QuickFix, type Section } from "../../../core/source";
import { truncate } from "../../../i18n/plain";
import { t } from "../../../i18n/translate";
import type { Extent } from "../../shared/directions";
import { latinised, type Grid } from "../../shared/grid";
import { FLOOR, WALL, type Piece, type Puzzle } from "../puzzle";
import { offerAsKlotski } from "./as-klotski";
import { cellsByLabel, highlightGrid, metricOf } from "./board";
import { likelyTargets, liesAlongMiddle, readExit, readTargets } from "./target";
import { hasTwistKey } from "./twist-keys";

const GAPS = [".", "..", "·", "_", "-"];
const WALLS = ["#", "×", "█", "■"];

export const isCell = (symbol: string): boolean =>
  [...GAPS, ...WALLS].includes(symbol) || /^[A-Za-z\d]{1,2}$/.test(latinised(symbol));

type Symbols = Map<string, number[]>;

export function waysOf({ columns }: Extent, cells: number[]): Piece["ways"] | undefined {
  const runs = (stride: number): boolean => cells.every((cell, index) => cell === cells[0] + index * stride);
  if (cells.length < 2) return undefined;
  if (runs(1) && (cells[0] % columns) + cells.length <= columns) return "LR";
  return runs(columns) ? "UD" : undefined;
}

function vehiclesIn(extent: Extent, symbols: Symbols): Piece[] {
  const vehicles: Piece[] = [];
  for (const [label, cells] of symbols) {
    const ways = waysOf(extent, cells);
    if (ways) vehicles.push({ label, cells, goal: [], ways });
  }
  return vehicles;
}

/** Among small letters, x is a car if it is the target, and o is a truck if something else marks the gaps. */
function smallVehicles(grid: Grid, symbols: Symbols, section: Section, diagnostics: DiagnosticCollector): string[] {
  const vehicles = vehiclesIn(grid, symbols);
  const named = entryOf(section, "target")?.value.text;
  const targets = named ? [latinised(named).toLowerCase()] : likelyTargets(grid, vehicles).map(({ label }) => label);
  const hasGaps = GAPS.some((gap) => symbols.has(gap));
  const found = vehicles.filter(({ label }) => (label === "x" ? targets.includes(label) : label === "o" && hasGaps));
  for (const { label, cells } of named ? [] : found) {
    const message =
      label === "x" ? t("x is read as the red car, not as a wall.") : t("o is read as a vehicle, not as a gap.");
    diagnostics.warn(grid.cells[cells[0]].span, message);
  }
  return found.map(({ label }) => label);
}

/** In a database line typed in capitals, an O or an X that cannot be a vehicle has only one other reading. */
function capitalGround(grid: Grid, symbols: Symbols, diagnostics: DiagnosticCollector): string[] {
  const a = symbols.get("A") ?? [];
  // Elsewhere a broken X is more likely the red car, mistyped.
  const hasTarget = waysOf(grid, a) === "LR" && liesAlongMiddle(grid, { ways: "LR", cells: a });
  const ground = ["O", "X"].filter((label) => {
    const [cells, small] = [symbols.get(label), label.toLowerCase()];
    if (!cells || waysOf(grid, cells) || (label === "X" && !hasTarget)) return false;
    if ([small, ...(label === "O" ? GAPS : WALLS)].some((symbol) => symbols.has(symbol))) return false;
    diagnostics.warn(grid.cells[cells[0]].span, t("{0} cannot be a vehicle here, so it is read as {1}.", label, small));
    return true;
  });
  const x = symbols.get("X");
  if (x && hasTarget && `${ground}` === "O" && !symbols.has("x")) {
    const rewrite = (cells: number[], text: string): QuickFix => ({
      title: t("Change to {0}", text),
      edits: cells.map((cell) => ({ span: grid.cells[cell].span, text })),
    });
    const fixes = [rewrite(x, "x"), rewrite(symbols.get("O") ?? [], FLOOR)];
    const message = t("Is X a wall or a vehicle? Write x for a wall; for a vehicle, write . for each empty cell.");
    diagnostics.error(grid.cells[x[0]].span, message, fixes);
  }
  return ground;
}

/** The puzzle with these vehicles, once the section or convention has said which one leaves, and where. */
export function trafficPuzzle(
  { rows, columns }: Extent,
  ground: string,
  blocks: Piece[],
  section: Section,
  diagnostics: DiagnosticCollector,
): Puzzle | undefined {
  const puzzle = { rows, columns, ground, blocks, metric: metricOf(section, "moves") };
  const targets = readTargets(puzzle, blocks, section, diagnostics);
  if (!targets) return undefined;
  for (const target of targets) {
    const exit = readExit(puzzle, target, section, diagnostics);
    if (exit === undefined) return undefined;
    target.goal = [exit];
  }
  const isRushHour = targets.every((target) => target === targets[0]) && !hasTwistKey(section);
  return isRushHour ? puzzle : offerAsKlotski(puzzle, section, diagnostics);
}

export function readTraffic(grid: Grid, section: Section, diagnostics: DiagnosticCollector): Puzzle | undefined {
  const texts = grid.cells.map(({ text }) => latinised(text));
  const symbols = cellsByLabel(texts, () => true);
  // Numbers read as capitals do.
  const inCapitals = symbols.has("1") || texts.some((text) => text !== text.toLowerCase());
  const lettered = inCapitals
    ? ["o", "x", ...capitalGround(grid, symbols, diagnostics)]
    : ["o", "x"].filter(notIn(smallVehicles(grid, symbols, section, diagnostics)));
  const letters = inCapitals ? /^(\p{Lu}{1,2}|\d\d?)$/u : /^(\p{Ll}{1,2}|\d\d?)$/u;
  const ground = new Array<string>(texts.length).fill(FLOOR);
  const blocks: Piece[] = [];
  for (const [label, cells] of symbols) {
    const symbol = lettered.includes(label) ? (label.toLowerCase() === "x" ? WALL : FLOOR) : label;
    if (GAPS.includes(symbol) || (symbol === "0" && ![...GAPS, "o"].some((gap) => symbols.has(gap)))) continue;
    if (WALLS.includes(symbol)) cells.forEach((cell) => (ground[cell] = WALL));
    else if (letters.test(label)) blocks.push({ label, cells, goal: [], ways: waysOf(grid, cells) ?? "UDLR" });
    else {
      const message = t(
        '"{0}" is no cell. Use a capital letter for a vehicle, . for an empty cell and x for a wall.',
        truncate(label),
      );
      diagnostics.error(grid.cells[cells[0]].span, message);
    }
  }
  for (const { label, cells, ways } of diagnostics.failed ? [] : blocks) {
    if (ways !== "UDLR") continue;
    const message = t("Vehicle {0} must be one straight line of two cells or more.", label);
    diagnostics.error(grid.cells[cells[cells.length - 1]].span, message);
  }
  const puzzle = diagnostics.failed ? undefined : trafficPuzzle(grid, ground.join(""), blocks, section, diagnostics);
  if (puzzle) highlightGrid(puzzle, grid, "cells", diagnostics);
  return puzzle;
}

const notIn = (list: string[]) => (item: string) => !list.includes(item);
