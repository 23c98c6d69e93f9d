import { DiagnosticCollector } from "../../../core/diagnostics";
import {
  anchorOf,
  entryOf,
  keyword,
  type Fragment,
  type QuickFix,
  type Section,
  type Span,
} from "../../../core/source";
import { truncate } from "../../../i18n/plain";
import { t } from "../../../i18n/translate";
import { addLineFix, replaceFix } from "../../../parse/fixes";
import type { Extent } from "../../shared/directions";
import { DEFAULT_GOAL, NAMED_GOALS } from "../goals";
import { mendingCells, parityOf, reachableGoals } from "../parity";
import { BLANK, cellsByTile, type Position, type Puzzle } from "../puzzle";
import { bandOf } from "../scene";
import { cellInComment, readLayout, withoutComments, type TileGrid } from "./layout";

interface Board extends TileGrid {
  position: Position;
}

/** Whether the board can be solved, as far as that is known before the goal is read. */
type Solvable = (position: Position) => boolean;

/** Marks both places of a tile that comes twice. The first fix is the one that leaves a solvable board. */
function duplicateFixes(
  { cells }: TileGrid,
  tiles: Position,
  places: number[],
  tile: number,
  isSolvable?: Solvable,
): QuickFix[] {
  const rank = (cell: number): number => Number(isSolvable?.(tiles.with(cell, tile)) ?? false);
  const text = tile === BLANK ? "." : String(tile);
  const [first] = places;
  return places
    .toReversed()
    .sort((one, other) => rank(other) - rank(one))
    .map((cell) => ({
      title: cell === first ? t("Change the first to {0}", text) : t("Change the second to {0}", text),
      edits: [{ span: cells[cell].span, text }],
    }));
}

/** Each tile must come once. Where no cell is blank, the highest number stands for it. */
function checkTiles(layout: TileGrid, diagnostics: DiagnosticCollector, isSolvable?: Solvable): Board | undefined {
  const { cells, rows, columns } = layout;
  const hasBlank = cells.some(({ tile }) => tile === BLANK);
  const tiles = cells.map(({ tile }) => (!hasBlank && tile === cells.length ? BLANK : tile));
  const missing = [...cells.keys()].filter((tile) => !tiles.includes(tile));
  if (missing.length === 0) return { ...layout, position: tiles as Position };
  const lack = missing[0] === BLANK ? t("The blank is missing.") : t("Tile {0} is missing.", missing[0]);
  cells.forEach(({ text, span }, cell) => {
    const tile = tiles[cell];
    const first = tiles.indexOf(tile);
    const report = (fault: string, fixes: () => QuickFix[], also?: Span[]): void =>
      void diagnostics.errors.push({
        span,
        message: `${fault} ${lack}`,
        fixes: missing.length === 1 ? fixes() : undefined,
        also,
      });
    const replace = (): QuickFix[] => [replaceFix(span, missing[0] === BLANK ? "." : String(missing[0]))];
    if (tile === undefined) report(t('"{0}" is neither a tile nor the blank.', truncate(text)), replace);
    else if (tile >= cells.length)
      report(
        t("A {0}×{1} board has tiles from 1 to {2}, not {3}.", rows, columns, cells.length - 1, truncate(text)),
        replace,
      );
    else if (first !== cell) {
      const fault = tile === BLANK ? t("The board has a second blank.") : t("Tile {0} comes twice.", tile);
      report(fault, () => duplicateFixes(layout, tiles as Position, [first, cell], missing[0], isSolvable), [
        cells[first].span,
      ]);
    }
  });
  return undefined;
}

function readBoard(
  lines: Fragment[],
  section: Section,
  diagnostics: DiagnosticCollector,
  expected?: Extent,
  isSolvable?: (extent: Extent, position: Position) => boolean,
): Board | undefined {
  const attempt = (content: Fragment[], into: DiagnosticCollector): Board | undefined => {
    const layout = readLayout(content, section.lines, into, expected);
    return layout && checkTiles(layout, into, isSolvable && ((position) => isSolvable(layout, position)));
  };
  if (!lines.some(({ text }) => text.includes("#"))) return attempt(lines, diagnostics);
  // A # starts a comment, unless the board is whole with it as the blank.
  const whole = attempt(lines, new DiagnosticCollector());
  const cell = whole ? undefined : cellInComment(lines);
  if (cell) return diagnostics.error(cell.span, t('"{0}" is neither a tile nor the blank.', truncate(cell.text)));
  const content = withoutComments(lines);
  if (content.length === 0) return diagnostics.error(lines[0].span, t("This board has no tiles."));
  return whole ?? attempt(content, diagnostics);
}

const goalGridOf = (section: Section): Fragment[] | undefined => {
  const entry = entryOf(section, "goal");
  return entry?.value.text === "" ? entry.rows : undefined;
};

const namedGoal = (section: Section, extent: Extent): Position =>
  NAMED_GOALS[keyword(entryOf(section, "goal")?.value.text || DEFAULT_GOAL)](extent);

function highlight({ cells, position }: Board, puzzle: Puzzle, diagnostics: DiagnosticCollector): void {
  if (!diagnostics.highlighting) return;
  const homes = cellsByTile(puzzle.goal);
  position.forEach((tile, cell) => {
    if (tile !== BLANK)
      diagnostics.highlights.push({ span: cells[cell].span, colour: bandOf(puzzle, homes[tile]), group: `${tile}` });
  });
}

export function read(section: Section, diagnostics: DiagnosticCollector): Puzzle | undefined {
  if (section.rows.length === 0) return diagnostics.error(anchorOf(section), t("This board has no tiles."));
  const lines = goalGridOf(section);
  const isSolvable = (extent: Extent, start: Position): boolean => {
    const goal = lines
      ? readBoard(lines, section, new DiagnosticCollector(), extent)?.position
      : namedGoal(section, extent);
    return goal?.length === start.length && parityOf({ ...extent, start, goal, method: "shortest" }, start).solvable;
  };
  const start = readBoard(section.rows, section, diagnostics, undefined, isSolvable);
  const goal = start && lines && readBoard(lines, section, diagnostics, { rows: start.rows, columns: start.columns });
  return start && !diagnostics.failed ? tilePuzzle(start, goal, section, diagnostics) : undefined;
}

/** With no `goal` board, the section names the goal. */
function tilePuzzle(
  start: Board,
  goal: Board | undefined,
  section: Section,
  diagnostics: DiagnosticCollector,
): Puzzle | undefined {
  if (goal && (goal.rows !== start.rows || goal.columns !== start.columns)) {
    const message = t(
      "The goal is {0}×{1}, but the board is {2}×{3}.",
      goal.rows,
      goal.columns,
      start.rows,
      start.columns,
    );
    return diagnostics.error(entryOf(section, "goal")?.name.span ?? goal.cells[0].span, message);
  }
  const puzzle: Puzzle = {
    rows: start.rows,
    columns: start.columns,
    start: start.position,
    goal: goal?.position ?? namedGoal(section, start),
    method: keyword(entryOf(section, "method")?.value.text ?? "") === "rows" ? "rows" : "shortest",
  };
  if (keyword(entryOf(section, "metric")?.value.text ?? "") === "slides") puzzle.metric = "slides";
  const directions = keyword(entryOf(section, "directions")?.value.text ?? "");
  if (directions === "tile" || directions === "blank") puzzle.directions = directions;
  highlight(start, puzzle, diagnostics);
  if (goal) highlight(goal, puzzle, diagnostics);
  if (parityOf(puzzle, puzzle.start).solvable) return puzzle;
  const usual = entryOf(section, "goal") ? [] : reachableGoals(puzzle);
  if (usual.length > 0) {
    const message = t(
      'No goal is written, so it is {0}, which cannot be reached. "goal: {1}" can be.',
      DEFAULT_GOAL,
      usual[0],
    );
    diagnostics.warn(
      anchorOf(section),
      message,
      usual.map((name) => addLineFix(section, `goal: ${name}`)),
    );
  }
  const [one, other] = mendingCells(puzzle).map((cell) => ({
    text: start.cells[cell].text,
    span: start.cells[cell].span,
  }));
  return { ...puzzle, swap: [one, other] };
}
