// Puzzles as the lines of a file. No block may stand on a gate.
import type { Metric } from "../../../core/rules";
import type { Section, TextEdit } from "../../../core/source";
import { gridLines, labelLines } from "../../shared/grid";
import {
  exitOf,
  FLOOR,
  hasGoal,
  hasLeft,
  ownersOf,
  targetOf,
  WALL,
  type Piece,
  type Position,
  type Puzzle,
} from "../puzzle";
import { remainderOf } from "../remainder";
import { rules } from "../rules";
import { SIDES } from "./target";
import { twistLines } from "./twist-lines";

const GOAL_MARK = "g";

function heading(kind: string, metric: Metric, fallback: Metric): string[] {
  return metric === fallback ? [`puzzle: ${kind}`] : [`puzzle: ${kind}`, `metric: ${metric}`];
}

export function symbolsAt(puzzle: Puzzle, position: Position): string[] {
  return ownersOf(puzzle, position).map((owner, cell) => puzzle.blocks[owner]?.label ?? puzzle.ground[cell]);
}

export function constraintLines({ blocks }: Puzzle): string[] {
  const line = (key: string, named: Piece[]): string[] =>
    named.length > 0 ? [`${key}: ${named.map(({ label }) => label).join(" ")}`] : [];
  const moving = (way: string): Piece[] => blocks.filter(({ ways }) => ways === way);
  const groups = new Set(blocks.flatMap(({ alike }) => alike ?? []));
  const members = (group: number): Piece[] => blocks.filter(({ alike }) => alike === group);
  return [
    ...line("horizontal", moving("LR")),
    ...line("vertical", moving("UD")),
    ...[...groups].flatMap((group) => line("alike", members(group))),
  ];
}

export function goalLines(puzzle: Puzzle): string[] {
  const wanted = [...puzzle.ground];
  for (const { label, goal } of puzzle.blocks) for (const cell of goal) wanted[cell] = label;
  return ["goal:", ...gridLines(puzzle, wanted)];
}

export function writeKlotski(puzzle: Puzzle, position: Position): string[] {
  if (position.some(hasLeft)) {
    const rest = remainderOf(puzzle, position);
    return writeKlotski(rest, rules.start(rest));
  }
  const top = [...heading("klotski", puzzle.metric, "steps"), ...constraintLines(puzzle), ...twistLines(puzzle)];
  const symbols = symbolsAt(puzzle, position);
  const aimed = puzzle.blocks.filter(hasGoal);
  const [{ label, goal }] = aimed;
  const marksShow = goal.every((cell) => symbols[cell] === FLOOR) && !symbols.includes(GOAL_MARK);
  if (aimed.length === 1 && label === "0" && marksShow) {
    for (const cell of goal) symbols[cell] = GOAL_MARK;
    return [...top, ...gridLines(puzzle, symbols)];
  }
  return [...top, ...gridLines(puzzle, symbols), ...goalLines(puzzle)];
}

function rushHourRows(puzzle: Puzzle, position: Position): string[] {
  const { blocks } = puzzle;
  // Among small letters, an x may be taken for a car.
  const wall = blocks.some(({ label }) => label === label.toLowerCase()) ? WALL : "x";
  const cells = symbolsAt(puzzle, position).map((symbol) => (symbol === WALL ? wall : symbol));
  return labelLines(puzzle, cells);
}

export function writeRushHour(puzzle: Puzzle, position: Position): string[] {
  const { label, ways } = targetOf(puzzle);
  const exit = exitOf(puzzle);
  const hasRival = puzzle.blocks.some((block) => /^[xrp]$/i.test(block.label));
  return [
    ...heading("rush-hour", puzzle.metric, "moves"),
    ...(label === "A" && !hasRival ? [] : [`target: ${label}`]),
    ...(ways === "LR" && exit === "R" ? [] : [`exit: ${SIDES[exit]}`]),
    ...rushHourRows(puzzle, position),
  ];
}

/** Closes up the cells, or puts them in columns where a label has two letters. */
export function formatRushHour({ rows }: Section, puzzle: Puzzle): TextEdit[] {
  if (rows.length !== puzzle.rows) return [];
  const isWide = puzzle.blocks.some(({ label }) => label.length > 1);
  const lines = isWide
    ? rushHourRows(puzzle, rules.start(puzzle))
    : rows.map(({ text }) => text.replace(/[\s,;]/g, ""));
  return rows.map(({ span }, row) => ({
    span: { line: span.line, column: 0, length: span.column + span.length },
    text: lines[row],
  }));
}
