import type { LegalMove, MoveDescription, MoveResult, PathRules } from "../../core/rules";
import type { Direction } from "../../core/scene";
import { truncate } from "../../i18n/plain";
import { t } from "../../i18n/translate";
import { directionName, DIRECTIONS, neighbour } from "../shared/directions";
import type { Position, Puzzle } from "./puzzle";
import { hasTwists, isFreeFor, isGoalCovered, ownersOf, step, targetOf } from "./puzzle";
import { playStep, shiftsOf, type Step } from "./step";
import { whyStuck } from "./stuck";

/** A move is a label and then a letter for each step: `2L`, `ARRD`. A longer label takes a colon: `AB:RR`. */
export function parseMove(move: string): { label: string; path: Direction[] } | undefined {
  // Every move of every answer is parsed, and the pattern for any script is slow.
  if (/^[!-~][UDLR]+$/.test(move)) return { label: move[0], path: move.slice(1).split("") as Direction[] };
  const match = /^(?:(\P{M}\p{M}*)|(\p{L}+|\d+):)([UDLR]+)$/u.exec(move);
  return match ? { label: match[1] ?? match[2], path: [...match[3]] as Direction[] } : undefined;
}

export function formatMove(label: string, path: string): string {
  return label.length > 1 && /^(\p{L}{2}|\d\d)/u.test(label) ? `${label}:${path}` : label + path;
}

/** Each step of a move, or why it is illegal. */
export function stepsOf(puzzle: Puzzle, start: Position, move: string): Step[] | { illegal: string } {
  const parsed = parseMove(move);
  if (!parsed) return { illegal: t('"{0}" is not a label followed by U, D, L or R.', truncate(move)) };
  const index = puzzle.blocks.findIndex(({ label }) => label === parsed.label);
  if (index < 0) return { illegal: t("There is no block {0}.", truncate(parsed.label)) };
  const steps: Step[] = [];
  let position = start;
  for (const direction of parsed.path) {
    const played = playStep(puzzle, position, index, direction);
    if (!played) return { illegal: whyStuck(puzzle, position, index, direction) };
    steps.push(played);
    position = played.position;
  }
  return steps;
}

/** With no twist only one block moves, so the cells' owners are found once. Undefined if the move is illegal. */
function slide(puzzle: Puzzle, position: Position, move: string): Position | undefined {
  const parsed = parseMove(move);
  const index = puzzle.blocks.findIndex(({ label }) => label === parsed?.label);
  if (!parsed || index < 0) return undefined;
  const free = isFreeFor(ownersOf(puzzle, position), index);
  let first = position[index];
  for (const direction of parsed.path) {
    first = step(puzzle, puzzle.blocks[index], first, direction, free);
    if (first < 0) return undefined;
  }
  return position.with(index, first);
}

function apply(puzzle: Puzzle, position: Position, move: string): MoveResult<Position> {
  const slid = !hasTwists(puzzle) && slide(puzzle, position, move);
  if (slid) return { position: slid };
  const steps = stepsOf(puzzle, position, move);
  return "illegal" in steps ? steps : { position: steps[steps.length - 1].position };
}

function describe(puzzle: Puzzle, position: Position, move: string): MoveDescription {
  const { label, path } = parseMove(move)!;
  const from = position[puzzle.blocks.findIndex((block) => block.label === label)];
  const to = hasTwists(puzzle)
    ? (stepsOf(puzzle, position, move) as Step[])[path.length - 1].shifts[0].to
    : path.reduce((cell, way) => neighbour(puzzle, cell, way), from);
  return { piece: label, directions: path, from, to };
}

function legalMoves(puzzle: Puzzle, position: Position): LegalMove[] {
  const owners = ownersOf(puzzle, position);
  return puzzle.blocks.flatMap((block, index) =>
    DIRECTIONS.filter((way) => shiftsOf(puzzle, position, owners, index, way)).map((direction) => ({
      move: formatMove(block.label, direction),
      label: `${block.label} ${directionName(direction)}`,
      piece: block.label,
      direction,
    })),
  );
}

export const rules: PathRules<Puzzle, Position> = {
  metric: ({ metric }) => metric,
  start: ({ blocks }) => blocks.map(({ cells }) => cells[0]),
  apply,
  describe,
  isSolved: (puzzle, position) => puzzle.blocks.every((_, index) => isGoalCovered(puzzle, position, index)),
  legalMoves,
};

export const rushHourRules: PathRules<Puzzle, Position> = { ...rules, target: (puzzle) => targetOf(puzzle).label };
