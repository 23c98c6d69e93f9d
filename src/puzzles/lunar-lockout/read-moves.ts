// Written moves, by cells or by directions, as moves of the rules.
import type { DiagnosticCollector } from "../../core/diagnostics";
import type { Fragment } from "../../core/source";
import type { ParsedMoves } from "../../core/syntax";
import { truncate } from "../../i18n/plain";
import { t } from "../../i18n/translate";
import { directionName } from "../shared/directions";
import { findLabel } from "../shared/grid";
import type { WrittenMove } from "../shared/moves/grammar";
import { matchAt } from "../shared/moves/numbering";
import { readPieceMoves, spellMoves, type Fault } from "../shared/moves/read";
import type { Cell } from "../shared/moves/tokens";
import { cellNamed, GONE, nameOf, type Position, type Puzzle } from "./puzzle";
import { rules, slide, writeMove, type Step } from "./rules";

const CELL = /(\d)(\d)(?!\d)/y;

/** On a `solution:` line, a number after a whole move belongs to the list, in whatever order the numbers come. */
const LIST_NUMBER = /(?<=(?:[-‐-―−→>] ?\d\d|[UDLR←-↓]|up|down|left|right) {1,8})\d{1,4}[.)](?=\s)/giu;

const withoutListNumbers = ({ text, span }: Fragment): Fragment => ({
  text: text.replace(LIST_NUMBER, (number) => ";".padEnd(number.length)),
  span,
});

const advice = (): string => t("A move is a piece and the cells it stops on, such as X:22-42-43.");

function cellAt(text: string, at: number): { cell: Cell; length: number } | undefined {
  const match = matchAt(CELL, text, at);
  return match ? { cell: [Number(match[1]), Number(match[2])], length: 2 } : undefined;
}

/** Any `cells` that are written beside the directions must be where the piece stops, in order. */
function byWays(
  puzzle: Puzzle,
  position: Position,
  robot: number,
  { legs }: WrittenMove,
  cells: string[],
): string[] | Fault {
  const { label } = puzzle.robots[robot];
  const steps: Step[] = [];
  for (const { way, count = 1 } of legs) {
    const step = slide(puzzle, steps.at(-1)?.after ?? position, robot, way);
    if (!step) return { illegal: t("{0} cannot slide {1} here.", label, directionName(way)) };
    const distance = Math.abs(step.to - step.from) / ("UD".includes(way) ? puzzle.columns : 1);
    if (count !== 1 && count !== distance)
      return { illegal: t("{0} goes {1} by {2} here, not by {3}.", label, directionName(way), distance, count) };
    steps.push(step);
  }
  const stops = [steps[0].from, ...steps.map(({ to }) => to)].map((cell) => nameOf(puzzle, cell));
  let reached = 0;
  const stray = cells.find((cell) => (reached = stops.indexOf(cell, reached)) < 0);
  return stray ? { illegal: t("{0} does not stop on {1} in this move.", label, stray) } : [writeMove(puzzle, steps)];
}

/** `position` is unknown after an illegal move. */
function spell(puzzle: Puzzle, position: Position | undefined, written: WrittenMove): string[] | Fault {
  const { piece, legs, routes, signed, until } = written;
  const labels = puzzle.robots.map(({ label }) => label);
  const cells = routes.flat().map((cell) => cell.join(""));
  if (signed !== undefined || (!piece && routes[0]?.length !== cells.length)) return { unreadable: advice() };
  // The rules stop at the illegal move, and never see this one.
  if (!position) return [piece && routes[0]?.length > 1 ? `${piece}:${cells.join("-")}` : "?"];
  const robot = piece ? findLabel(labels, piece) : position.indexOf(cellNamed(puzzle, cells[0]) ?? NaN);
  if (robot < 0 && !piece) return { illegal: t("No piece stands on {0}.", cells[0]) };
  if (robot < 0) return { illegal: t("There is no piece {0}.", truncate(piece!)) };
  if (legs.length > 0) return byWays(puzzle, position, robot, written, cells);
  if (cells.length === 0) return until === "exit" && position[robot] === GONE ? [] : { unreadable: advice() };
  const here = nameOf(puzzle, position[robot] === GONE ? puzzle.hatch : position[robot]);
  if (cells.length === 1 && cells[0] === here) return { unreadable: advice() };
  // One cell is where the piece goes. Several begin with where it stands.
  return [`${labels[robot]}:${[...(cells.length === 1 || written.leadsTo ? [here] : []), ...cells].join("-")}`];
}

const countedFromOne = ([row, column]: Cell): Cell => [row + 1, column + 1];

/** Rows and columns count from 0 if the first move names its piece's cell so. */
function fromZero(puzzle: Puzzle, labels: string[], written: WrittenMove[]): WrittenMove[] {
  const [first] = written;
  const cells = first?.routes.flat() ?? [];
  if (!first?.piece || first.leadsTo || cells.length < 2) return written;
  const start = puzzle.start[findLabel(labels, first.piece)];
  if (start === undefined || start !== cellNamed(puzzle, countedFromOne(cells[0]).join(""))) return written;
  return written.map((move) => ({ ...move, routes: move.routes.map((route) => route.map(countedFromOne)) }));
}

export function readMoves(
  puzzle: Puzzle,
  lines: Fragment[],
  diagnostics: DiagnosticCollector,
  isReply = false,
): ParsedMoves | undefined {
  const vocabulary = { labels: puzzle.robots.map(({ label }) => label), cellAt };
  const written = readPieceMoves(isReply ? lines : lines.map(withoutListNumbers), vocabulary, isReply);
  if (!Array.isArray(written))
    return diagnostics.error(written.span, `${t('"{0}" is no move here.', truncate(written.text))} ${advice()}`);
  // On a `solution:` line, the format fixes the numbering.
  const moves = isReply ? fromZero(puzzle, vocabulary.labels, written) : written;
  let position: Position | undefined = puzzle.start;
  return spellMoves(moves, diagnostics, (move) => {
    const spelt = spell(puzzle, position, move);
    if (Array.isArray(spelt) && spelt.length > 0) {
      const played = position && rules.apply(puzzle, position, spelt[0]);
      position = played && "position" in played ? played.position : undefined;
    }
    return spelt;
  });
}
