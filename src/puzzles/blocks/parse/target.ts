// Which vehicle to free, and where it leaves.
import type { DiagnosticCollector } from "../../../core/diagnostics";
import type { Direction } from "../../../core/scene";
import { anchorOf, entryOf, keyword, words, type Entry, type QuickFix, type Section } from "../../../core/source";
import { truncate } from "../../../i18n/plain";
import { t } from "../../../i18n/translate";
import type { Extent } from "../../shared/directions";
import { addLineFix, replaceFix } from "../../../parse/fixes";
import { findLabel } from "../../shared/grid";
import type { Piece } from "../puzzle";

export const SIDES: Record<Direction, string> = { L: "left", R: "right", U: "top", D: "bottom" };
export const CARD_SIDE = 6;
/** What people call the red car, where it is not A. */
const RED_CARS = ["X", "R", "P"];
const MAX_FIXES = 4;

export function liesAlongMiddle({ rows, columns }: Extent, { ways, cells }: Pick<Piece, "ways" | "cells">): boolean {
  return ways === "LR" && Math.floor(cells[0] / columns) === (rows - 1) >> 1;
}

const labelled = (vehicles: Piece[], name: string): Piece | undefined =>
  vehicles.find(({ label }) => label === name || label === name.toLowerCase());

/** The vehicles that convention could make the target. Only a single one settles it. */
export function likelyTargets(extent: Extent, vehicles: Piece[]): Piece[] {
  const a = labelled(vehicles, "A");
  if (a && liesAlongMiddle(extent, a)) return [a];
  const reds = RED_CARS.flatMap((name) => labelled(vehicles, name) ?? []).filter(({ ways }) => ways === "LR");
  const central = reds.filter((red) => liesAlongMiddle(extent, red));
  const isCard = extent.rows === CARD_SIDE && extent.columns === CARD_SIDE;
  const red = isCard ? central.find(({ cells }) => cells.length === 2) : undefined;
  if (red) return [red];
  return a ? [...central, a] : [...reds, ...vehicles.filter(({ label }) => label === "1")].slice(0, 1);
}

function namedTargets({ name, value }: Entry, vehicles: Piece[], diagnostics: DiagnosticCollector): Piece[] {
  const labels = vehicles.map(({ label }) => label);
  const names = words(value).filter(({ text }) => text !== "and");
  if (names.length === 0) diagnostics.error(name.span, t("Name the vehicle to free, such as target: X"));
  return names.flatMap(
    ({ text, span }) =>
      vehicles[findLabel(labels, text)] ?? diagnostics.error(span, t("There is no vehicle {0}.", truncate(text))) ?? [],
  );
}

/** Rush Hour has one, but more are read so that the puzzle can be offered as a Klotski. */
export function readTargets(
  extent: Extent,
  vehicles: Piece[],
  section: Section,
  diagnostics: DiagnosticCollector,
): Piece[] | undefined {
  const entries = section.entries.filter(({ key }) => key === "target");
  if (entries.length > 0) {
    const named = entries.flatMap((entry) => namedTargets(entry, vehicles, diagnostics));
    return diagnostics.failed ? undefined : named;
  }
  const fixesFor = (candidates: Piece[]): QuickFix[] =>
    candidates.slice(0, MAX_FIXES).map(({ label }) => addLineFix(section, `target: ${label}`));
  const likely = likelyTargets(extent, vehicles);
  if (likely.length === 0) {
    const central = vehicles.filter((vehicle) => liesAlongMiddle(extent, vehicle));
    const message = t("There is no vehicle A or X. Name the one to free with target: and its letter.");
    return diagnostics.error(anchorOf(section), message, fixesFor(central.length > 0 ? central : vehicles));
  }
  if (likely.length > 1) {
    const keys = likely.map(({ label }) => `"target: ${label}"`).join(t(" or "));
    return diagnostics.error(anchorOf(section), t("Which vehicle is to be freed? Add {0}.", keys), fixesFor(likely));
  }
  const [target] = likely;
  const a = labelled(vehicles, "A");
  if (a && a !== target && a.ways === "LR") {
    const message = t(
      '{0} is taken for the red car, as on the cards. To free {1}, add "target: {1}".',
      target.label,
      a.label,
    );
    diagnostics.warn(anchorOf(section), message, fixesFor([target, a]));
  }
  return [target];
}

/** The edge cell that the target must cover. */
export function readExit(
  { rows, columns }: Extent,
  { label, ways, cells }: Piece,
  section: Section,
  diagnostics: DiagnosticCollector,
): number | undefined {
  const [near, far] = ways === "LR" ? [SIDES.L, SIDES.R] : [SIDES.U, SIDES.D];
  const value = entryOf(section, "exit")?.value;
  const side = value ? keyword(value.text) : far;
  if (value && side !== near && side !== far) {
    const message = t("{0} moves only along its length, so its exit is {1} or {2}.", label, far, near);
    return diagnostics.error(value.span, message, [replaceFix(value.span, far), replaceFix(value.span, near)]);
  }
  const column = cells[0] % columns;
  if (ways === "LR") return cells[0] - column + (side === far ? columns - 1 : 0);
  return column + (side === far ? (rows - 1) * columns : 0);
}
