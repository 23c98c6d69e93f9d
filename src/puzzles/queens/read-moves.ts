// A written placement: each row's column, the queens' cells, chess squares, or the board itself.
import type { DiagnosticCollector } from "../../core/diagnostics";
import { matches, type Fragment, type Span } from "../../core/source";
import type { ParsedMoves } from "../../core/syntax";
import { truncate } from "../../i18n/plain";
import { t } from "../../i18n/translate";
import { folded } from "../../parse/cells";
import { latinised } from "../shared/grid";
import { matchAt } from "../shared/moves/numbering";
import { tokensOf } from "../shared/moves/scanner";
import type { Cell } from "../shared/moves/tokens";
import { attacks, clashText, firstClash } from "./attacks";
import { MAX_BOARD, NO_QUEEN, rowOf, type Puzzle } from "./puzzle";
import { barredText, givenText, lengthText, moveOn } from "./rules";

const ITEM = /[^\s,;[\](){}/\-–]+/g;
const SQUARE = /Q?([a-z])(\d+)(?![\da-z])/iy;
/** `2:4`, `Row 2: 4`, and `2,4` where a space parts it from the next. */
const PAIR = /(?:row ?)?(\d+) ?(?::|->|→) ?(\d+)|(?<![\d,])(\d+),(\d+)(?!\d|,\d)/iy;
const FILLERS = /^(queens?|place[ds]?|put|in|on|columns?|positions?|placement|q|ферз[а-я]+|поставить)$/i;
/** On a drawn board, the first of these that it has is the queen. */
const QUEENS = [..."♛♕👑Qq*1Xx"];

/** Rows and columns count from 1. A row with no queen yet is a gap in the list. */
interface Written {
  queens: ({ cell: Cell; span: Span } | undefined)[];
  remark?: string;
  /** Whether each row has its place in the list. */
  isByRow?: boolean;
}

function squareAt({ size }: Puzzle, text: string, at: number): { cell: Cell; length: number } | undefined {
  const match = matchAt(SQUARE, text, at);
  return match
    ? { cell: [size + 1 - Number(match[2]), parseInt(match[1], 36) - 9], length: match[0].length }
    : undefined;
}

/** A whole solution uses every column, so a 0 can only mean that they count from 0. */
function fromZero({ size }: Puzzle, written: Written): Written {
  const numbers = written.queens.flatMap((queen) => queen?.cell.slice(Number(written.isByRow ?? 0)) ?? []);
  if (!numbers.includes(0) || numbers.includes(size)) return written;
  const shifted = ([row, column]: Cell): Cell => [written.isByRow ? row : row + 1, column + 1];
  const queens = written.queens.map((queen) => queen && { ...queen, cell: shifted(queen.cell) });
  return { ...written, queens, remark: t("Read with columns counted from 0.") };
}

/** On a board of up to nine rows, the digits may be run together. */
function byColumns(puzzle: Puzzle, items: Fragment[]): Written {
  const columns =
    puzzle.size <= 9 && items.length === 1 && items[0].text !== NO_QUEEN ? matches(items[0], /\d/g) : items;
  const queens = columns.map(({ text, span }, row) =>
    text === NO_QUEEN ? undefined : { cell: [row + 1, Number(text)] as Cell, span },
  );
  return fromZero(puzzle, { queens, isByRow: true });
}

/** Two numbers for each queen are its row and column, whatever parts them: `1-2 2-4`, or `1 2` on each line. */
function byPairs(puzzle: Puzzle, numbers: Fragment[]): Written {
  const queens = folded(numbers, 2).map(([row, column]) => ({
    cell: [Number(row.text), Number(column.text)] as Cell,
    span: row.span,
  }));
  return fromZero(puzzle, { queens });
}

function byGrid({ size, regions }: Puzzle, lines: Fragment[]): Written | undefined {
  if (size > MAX_BOARD) return undefined;
  // In a table, an empty cell may be only spaces, and rules stand between the rows.
  const rows = lines
    .filter(({ text }) => !/^[\s+|:-]+$/.test(text) || !text.includes("--") || !/[+|]/.test(text))
    .map(({ text, span }) => ({ text: text.replace(/\| (?= {0,8}\|)/g, "|."), span }));
  const cells = rows.flatMap((line) => matches(line, /[^\s,;|/[\]()"'\p{M}]/gu));
  if (cells.length !== size ** 2) return undefined;
  const isLettered = cells.some(({ text }, cell) => text !== "Q" && text === regions?.labels[regions.ofCell[cell]]);
  const queen = QUEENS.find(
    (sign) => cells.some(({ text }) => text === sign) && !(isLettered && regions?.labels.includes(sign)),
  );
  const isEmpty = (text: string, cell: number): boolean =>
    /^[-._·0#xX□⬜⬛]$/.test(text) || text === regions?.labels[regions.ofCell[cell]];
  if (!queen || !cells.every(({ text }, cell) => text === queen || isEmpty(text, cell))) return undefined;
  const queens = cells.flatMap(({ text, span }, cell) =>
    text === queen ? { cell: [rowOf(size, cell) + 1, (cell % size) + 1] as Cell, span } : [],
  );
  return { queens };
}

function byWords(puzzle: Puzzle, lines: Fragment[]): Written | Fragment {
  let hasSquares = false;
  const cellAt = (text: string, at: number): { cell: Cell; length: number } | undefined => {
    const pair = matchAt(PAIR, text, at);
    if (pair) return { cell: [Number(pair[1] ?? pair[3]), Number(pair[2] ?? pair[4])], length: pair[0].length };
    const square = squareAt(puzzle, text, at);
    hasSquares ||= square !== undefined;
    return square;
  };
  const latin = lines.map(({ text, span }) => ({ text: text.replace(/[А-я](?=\d)/g, latinised), span }));
  const tokens = tokensOf(latin, { cellAt, fillers: FILLERS, numbersAreMoves: true });
  if (!Array.isArray(tokens)) return tokens;
  const odd = tokens.find(({ type }) => type !== tokens[0].type || (type !== "number" && type !== "cells"));
  if (odd) return odd;
  if (!tokens[0]?.cells) return (tokens.length === 2 * puzzle.size ? byPairs : byColumns)(puzzle, tokens);
  const queens = tokens.map(({ cells, span }) => ({ cell: cells![0], span }));
  return hasSquares
    ? { queens, remark: t("Read as chess squares, with rank 1 at the bottom.") }
    : fromZero(puzzle, { queens });
}

function writtenIn(puzzle: Puzzle, lines: Fragment[], isReply: boolean): Written | Fragment {
  const items = lines.flatMap((line) => matches(line, ITEM));
  const isList = items.every(({ text }) => /^(\d+|\.)$/.test(text));
  // `(2, 4), (1, 3)` is two cells, but a `solution:` line of four rows may bracket its columns as it likes.
  const hasPairs = lines.flatMap(({ text }) => text.match(/[([]\s*\d+\s*,\s*\d+\s*[)\]]/g) ?? []).length > 0;
  if (isList && items.length === puzzle.size && !(isReply && hasPairs)) {
    const isGrid =
      puzzle.size > 1 &&
      items.every(({ text }) => text.length === puzzle.size && /^[01]+$/.test(text) && text.includes("0"));
    if (!isGrid) return byColumns(puzzle, items);
  }
  const hasGaps = isList && items.some(({ text }) => text === NO_QUEEN);
  return byGrid(puzzle, lines) ?? (hasGaps ? byColumns(puzzle, items) : byWords(puzzle, lines));
}

/** The first queen, in the order written, that cannot stand with the given ones and those before it. */
function firstFault(puzzle: Puzzle, cells: (number | undefined)[]): { index: number; message: string } | undefined {
  const { size, givens } = puzzle;
  const [barred, isGiven] = [new Set(puzzle.barred), new Set(givens)];
  const givenIn = new Map(givens.map((cell) => [rowOf(size, cell), cell]));
  const faultOf = (cell: number): string | undefined => {
    if (Number.isNaN(cell)) return t("Columns run from 1 to {0}.", size);
    const given = givenIn.get(rowOf(size, cell)) ?? cell;
    return given !== cell ? givenText(puzzle, given) : barred.has(cell) ? barredText(puzzle, cell) : undefined;
  };
  const misplaced = cells.findIndex((cell) => cell !== undefined && faultOf(cell));
  const upTo = (length: number): number[] => [
    ...givens,
    ...cells.slice(0, length).filter((cell): cell is number => cell !== undefined && !isGiven.has(cell)),
  ];
  let [sound, unsound] = [0, misplaced < 0 ? cells.length : misplaced];
  if (unsound === 0 || !firstClash(puzzle, upTo(unsound)))
    return misplaced < 0 ? undefined : { index: misplaced, message: faultOf(cells[misplaced]!)! };
  while (unsound - sound > 1) {
    const middle = (sound + unsound) >> 1;
    if (firstClash(puzzle, upTo(middle))) unsound = middle;
    else sound = middle;
  }
  const [queens, cell] = [upTo(sound), cells[sound]];
  const other = queens.find((queen) => cell !== undefined && queen !== cell && attacks(puzzle, queen, cell));
  return {
    index: sound,
    message: clashText(puzzle, other === undefined ? firstClash(puzzle, upTo(unsound))! : [other, cell!]),
  };
}

export function readMoves(
  puzzle: Puzzle,
  lines: Fragment[],
  diagnostics: DiagnosticCollector,
  isReply = false,
): ParsedMoves | undefined {
  const { size } = puzzle;
  const written = writtenIn(puzzle, lines, isReply);
  if (!("queens" in written))
    return diagnostics.error(written.span, t('"{0}" is no square of this board.', truncate(written.text)));
  const { queens, remark, isByRow } = written;
  const isOnBoard = (cell: Cell): boolean => cell.every((number) => number >= 1 && number <= size);
  const cells = queens.map(
    (queen) => queen && (isOnBoard(queen.cell) ? (queen.cell[0] - 1) * size + queen.cell[1] - 1 : NaN),
  );
  const lastSpan = queens.findLast(Boolean)?.span ?? lines[0]?.span;
  // On a `solution:` line, a short list is likelier to have lost a row than to be unfinished.
  if (isByRow && queens.length > 0 && queens.length < size && !isReply)
    return diagnostics.error(lastSpan, lengthText(size, queens.length));
  const fault = firstFault(puzzle, cells);
  if (fault) {
    const isExtra = isByRow && queens.length > size;
    diagnostics.error(queens[fault.index]?.span ?? lastSpan, isExtra ? lengthText(size, queens.length) : fault.message);
    return { moves: [], illegalAt: fault.index + 1 };
  }
  const givens = new Set(puzzle.givens);
  const moves = cells.flatMap((cell, index) =>
    cell === undefined || givens.has(cell)
      ? []
      : { move: moveOn(puzzle, cell), span: queens[index]!.span, at: index + 1 },
  );
  if (moves.length <= MAX_BOARD) return { moves, remark };
  // Each move copies the position, so a long list is played as one.
  return { moves: [{ ...moves[0], move: moves.map(({ move }) => move).join(" ") }], remark };
}
