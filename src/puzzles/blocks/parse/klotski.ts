import { DiagnosticCollector } from "../../../core/diagnostics";
import { anchorOf, entryOf, type Entry, type Section } from "../../../core/source";
import { t } from "../../../i18n/translate";
import { isOneWord, isUnlikeRows } from "../../../parse/captions";
import { symbolsOf, tableOf } from "../../../parse/cells";
import { replaceFix } from "../../../parse/fixes";
import { hasSpacesForCells, spacesError } from "../../../parse/spaces";
import { DIRECTIONS, neighbour } from "../../shared/directions";
import { checkCells, latinised, readGrid, symbolsIn, type Grid } from "../../shared/grid";
import { FLOOR, GATE, MAX_SIDE, WALL, type Piece, type Puzzle } from "../puzzle";
import { cellsByLabel, highlightGrid, metricOf, strayCell } from "./board";
import { readConstraints } from "./constraints";
import { checkWrappedMarks } from "./mark-list";
import { hasTwistKey } from "./twist-keys";
import { readTwists } from "./twists";

const SPELLINGS: Record<string, string> = { "#█■×": WALL, ".·_@": FLOOR, "-−–—": GATE };
const labelPattern = (): RegExp => /^(?:[\p{L}\p{Nd}]\p{M}*|\*)$/u;
const HERO = "0";
const FLOOR_LOOKALIKES = ["0", GATE, "o", "x"];

export const isLabel = (symbol: string): boolean =>
  (symbol < "~" && symbol.length === 1 ? /[A-Za-z\d*]/ : labelPattern()).test(symbol);

function groundOf(symbol: string): string | undefined {
  for (const spellings in SPELLINGS) if (symbol.length === 1 && spellings.includes(symbol)) return SPELLINGS[spellings];
  return undefined;
}

export const isCell = (symbol: string): boolean => isLabel(symbol) || groundOf(symbol) !== undefined;

const hasCells = (grid: Grid, diagnostics: DiagnosticCollector): boolean =>
  checkCells(grid, isCell, t("Use # for a wall, . for floor, - for a gate, or a letter or digit."), diagnostics);

/** On a board with no floor nothing can move, so a symbol such as 0 was meant as the floor. */
function checkFloor({ cells }: Grid, section: Section, diagnostics: DiagnosticCollector): void {
  const symbol = FLOOR_LOOKALIKES.find((label) => cells.some(({ text }) => text === label));
  if (symbol === undefined) return;
  const goal = tableOf(entryOf(section, "goal")?.rows ?? []).rows.flat();
  const edits = [...cells, ...goal].flatMap(({ text, span }) => (text === symbol ? { span, text: FLOOR } : []));
  const message = t("This board has no empty cell: {0} is not one. Write . for each empty cell.", symbol);
  diagnostics.error(edits[0].span, message, [{ title: t("Write . for each empty cell"), edits }]);
}

/** A word that happens to be as wide as the board would silently be a row of small blocks. */
function checkTitleRow({ rows }: Section, diagnostics: DiagnosticCollector): void {
  for (const row of rows.length > 2 ? [rows[0], rows[rows.length - 1]] : []) {
    const others = rows.filter((other) => other !== row);
    if (!isOneWord(row) || !isUnlikeRows(row.text, others)) continue;
    const fixes = [`title: ${row.text}`, [...row.text].join(" ")].map((text) => replaceFix(row.span, text));
    diagnostics.error(
      row.span,
      t('Is "{0}" a title or a row? Write title: before it, or spaces between its cells.', row.text),
      fixes,
    );
  }
}

/** A Latin letter beside its Cyrillic twin looks like one block, and would silently be two. */
function checkTwins(grid: Grid, diagnostics: DiagnosticCollector): void {
  grid.cells.forEach(({ text, span }, cell) => {
    const latin = latinised(text);
    if (latin === text || !DIRECTIONS.some((way) => grid.cells[neighbour(grid, cell, way)]?.text === latin)) return;
    const message = t(
      "This {0} is Cyrillic, and the {1} beside it is Latin. Use one of them, or another label.",
      text,
      latin,
    );
    diagnostics.error(span, message, [{ title: t("Use the Latin {0}", latin), edits: [{ span, text: latin }] }]);
  });
}

function readBlocks(grid: Grid, goalMark: string | undefined, diagnostics: DiagnosticCollector): Piece[] {
  const labelled = cellsByLabel(symbolsIn(grid), (symbol) => symbol !== goalMark && isLabel(symbol));
  return Array.from(labelled, ([label, cells]) => {
    const stray = strayCell(grid, cells);
    if (stray !== undefined) {
      diagnostics.error(
        grid.cells[stray].span,
        t("Block {0} is in separate parts. Give each block a label of its own.", label),
      );
    }
    return { label, cells, goal: [], ways: "UDLR" };
  });
}

/** The goal as `g` cells on the board itself. */
function readGoalMarks(
  section: Section,
  grid: Grid,
  mark: string,
  { blocks }: Puzzle,
  diagnostics: DiagnosticCollector,
): void {
  const goal = grid.cells.flatMap(({ text }, cell) => (text === mark ? [cell] : []));
  const hero = blocks.find(({ label }) => label === HERO);
  if (goal.length === 0) {
    diagnostics.error(
      anchorOf(section),
      t("This puzzle has no goal. Mark cells with g for block 0 to cover, or add a goal: grid."),
    );
  } else if (!hero) {
    const message = t("There is no block 0 (zero) to cover the goal {0}. For another block, add a goal: grid.", mark);
    diagnostics.error(grid.cells[goal[0]].span, message);
  } else {
    hero.goal = goal;
    for (const cell of goal) diagnostics.highlights.push({ span: grid.cells[cell].span, colour: "goal", group: mark });
  }
}

function readGoalGrid({ name, value, rows }: Entry, puzzle: Puzzle, diagnostics: DiagnosticCollector): void {
  if (value.text !== "" || rows.length === 0) {
    return diagnostics.error(
      value.text ? value.span : name.span,
      t("Write goal: on a line of its own, with a grid under it."),
    );
  }
  const grid = readGrid(rows, MAX_SIDE, diagnostics);
  if (!grid || !hasCells(grid, diagnostics) || diagnostics.failed) return;
  if (grid.rows !== puzzle.rows || grid.columns !== puzzle.columns) {
    const sizes = [grid.rows, grid.columns, puzzle.rows, puzzle.columns];
    return diagnostics.error(name.span, t("The goal is {0} by {1} cells, but the board is {2} by {3}.", ...sizes));
  }
  for (const [label, cells] of cellsByLabel(symbolsIn(grid), isLabel)) {
    const owner =
      puzzle.blocks.find((block) => block.label === label) ??
      puzzle.blocks.find((block) => latinised(block.label) === latinised(label));
    if (owner) owner.goal = [...owner.goal, ...cells].sort((a, b) => a - b);
    else diagnostics.error(grid.cells[cells[0]].span, t("There is no block {0}.", label));
  }
  if (diagnostics.failed) return;
  if (puzzle.blocks.some(({ goal }) => goal.length > 0)) highlightGrid(puzzle, grid, "goal", diagnostics);
  else
    diagnostics.error(name.span, t("The goal names no block. Write a block's label on the cells that it must cover."));
}

/** `implied` is the goal of a notation that writes none. */
export function klotskiPuzzle(
  grid: Grid,
  section: Section,
  diagnostics: DiagnosticCollector,
  implied?: { label: string; cells: number[] },
): Puzzle | undefined {
  const goalEntry = entryOf(section, "goal");
  const mark = goalEntry || implied ? undefined : grid.cells.some(({ text }) => text === "g") ? "g" : "G";
  if (!hasCells(grid, diagnostics)) return undefined;
  const hasFloor = grid.cells.some(({ text }) => groundOf(text) === FLOOR);
  // Between an F and an H, a G is more likely the next label than the only floor.
  const isInAlphabet = ["F", "H"].every((letter) => grid.cells.some(({ text }) => text === letter));
  if (!hasFloor && (!mark || (mark === "G" && isInAlphabet)) && !diagnostics.failed)
    checkFloor(grid, section, diagnostics);
  if (!hasFloor && implied && !diagnostics.failed)
    diagnostics.error(anchorOf(section), t("This board has no empty cell. Write . for each empty cell."));
  if (diagnostics.failed) return undefined;
  checkTwins(grid, diagnostics);
  const puzzle: Puzzle = {
    rows: grid.rows,
    columns: grid.columns,
    ground: grid.cells.map(({ text }) => groundOf(text) ?? FLOOR).join(""),
    blocks: readBlocks(grid, mark, diagnostics),
    metric: metricOf(section, "steps"),
  };
  if (goalEntry) readGoalGrid(goalEntry, puzzle, diagnostics);
  else if (mark) readGoalMarks(section, grid, mark, puzzle, diagnostics);
  for (const block of puzzle.blocks) if (block.label === implied?.label) block.goal = implied.cells;
  if (!diagnostics.failed) readConstraints(section, puzzle, diagnostics);
  if (!diagnostics.failed && hasTwistKey(section)) readTwists(section, puzzle, diagnostics);
  highlightGrid(puzzle, grid, "cells", diagnostics);
  return diagnostics.failed ? undefined : puzzle;
}

export function readCells(section: Section, diagnostics: DiagnosticCollector): Grid | undefined {
  const { rows, notation } = section;
  if (rows.length === 0) return diagnostics.error(anchorOf(section), t("This puzzle has no board."));
  const symbols = symbolsOf(rows).flat();
  // A board whose only floor is its goal, or a notation's 0, may be indented in any way.
  const hasOtherFloor = notation || (symbols.some((symbol) => /g/i.test(symbol)) && !entryOf(section, "goal"));
  const isRead = symbols.some((symbol) => groundOf(symbol) === FLOOR) || !hasSpacesForCells(section);
  if (isRead || (hasOtherFloor && readGrid(rows, MAX_SIDE, new DiagnosticCollector())))
    return readGrid(rows, MAX_SIDE, diagnostics);
  diagnostics.errors.push(spacesError(section, (longest) => longest));
  return undefined;
}

export function readKlotski(section: Section, diagnostics: DiagnosticCollector): Puzzle | undefined {
  if (hasTwistKey(section)) checkWrappedMarks(section, diagnostics);
  const grid = diagnostics.failed ? undefined : readCells(section, diagnostics);
  if (grid) checkTitleRow(section, diagnostics);
  return grid && klotskiPuzzle(grid, section, diagnostics);
}

/** A grid with a goal for block 0, or one with a goal grid that is no tile board. */
export function looksLikeKlotski(section: Section): boolean {
  const { rows, strayGaps } = tableOf(section.rows);
  // A line of prose may have a g and a 0 in it too.
  const isEven = strayGaps.length === 0 && rows.every(({ length }) => length === rows[0].length);
  if (rows.length > 2 * MAX_SIDE || (section.rows.length === 1 && !isEven)) return false;
  const symbols = rows.flat().map(({ text }) => text);
  const has = (symbol: string): boolean => symbols.includes(symbol);
  if (!entryOf(section, "goal")?.rows.length) return (has("g") && (has(HERO) || has(WALL))) || (has("G") && has(HERO));
  const hasFloors = symbols.indexOf(FLOOR) < symbols.lastIndexOf(FLOOR);
  return has(WALL) || hasFloors || symbols.some((symbol) => /[^\d\W_xX]|\P{ASCII}/u.test(symbol));
}
