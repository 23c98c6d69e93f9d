import type { LegalMove, MoveDescription, MoveResult, PathRules } from "../../core/rules";
import type { Direction } from "../../core/scene";
import { t } from "../../i18n/translate";
import { directionName, DIRECTIONS, neighbour } from "../shared/directions";
import { cellNamed, GONE, nameOf, type Position, type Puzzle } from "./puzzle";

export interface Step {
  robot: number;
  direction: Direction;
  from: number;
  to: number;
  /** The robot that stops it. */
  blocker: number;
  after: Position;
}

/** Undefined when no robot stands that way, or one stands right beside it. */
export function slide(puzzle: Puzzle, position: Position, robot: number, direction: Direction): Step | undefined {
  const from = position[robot];
  if (from === GONE) return undefined;
  for (let to = from, next; (next = neighbour(puzzle, to, direction)) >= 0; to = next) {
    const blocker = position.indexOf(next);
    if (blocker < 0) continue;
    if (to === from) return undefined;
    const after = position.with(robot, to === puzzle.hatch && puzzle.robots[robot].leaves ? GONE : to);
    return { robot, direction, from, to, blocker, after };
  }
  return undefined;
}

export function stepsOpenTo(puzzle: Puzzle, position: Position, robot: number): Step[] {
  return DIRECTIONS.map((direction) => slide(puzzle, position, robot, direction)).filter((step) => step !== undefined);
}

/** A run of steps by one robot: "X:22-42-43". */
export function writeMove(puzzle: Puzzle, steps: Step[]): string {
  const cells = [steps[0].from, ...steps.map(({ to }) => to)];
  return `${puzzle.robots[steps[0].robot].label}:${cells.map((cell) => nameOf(puzzle, cell)).join("-")}`;
}

/** A written move's steps, or why it cannot be played. */
export function stepsOf(puzzle: Puzzle, position: Position, move: string): Step[] | { illegal: string } {
  const [, label, route] = /^([^:]+):(\d\d(?:-\d\d)+)$/.exec(move) ?? [];
  if (!route) return { illegal: t("A move is a piece and the cells it stops on, such as X:22-42-43.") };
  const robot = puzzle.robots.findIndex((candidate) => candidate.label === label);
  if (robot < 0) return { illegal: t("There is no piece {0}.", label) };
  const [first, ...stops] = route.split("-");
  if (position[robot] !== GONE && cellNamed(puzzle, first) !== position[robot]) {
    return { illegal: t("{0} stands on {1}, not on {2}.", label, nameOf(puzzle, position[robot]), first) };
  }
  const steps: Step[] = [];
  for (const stop of stops) {
    const now = steps.at(-1)?.after ?? position;
    if (now[robot] === GONE) return { illegal: t("{0} has already left through the hatch.", label) };
    const to = cellNamed(puzzle, stop) ?? GONE;
    const step = slide(puzzle, now, robot, towards(puzzle, now[robot], to));
    if (step?.to !== to) return { illegal: cannotStop(puzzle, now, robot, stop) };
    steps.push(step);
  }
  return steps;
}

/** The only direction that could lead from one cell to the other. */
function towards({ columns }: Puzzle, from: number, to: number): Direction {
  if (from % columns === to % columns) return to < from ? "U" : "D";
  return to < from ? "L" : "R";
}

function cannotStop(puzzle: Puzzle, position: Position, robot: number, stop: string): string {
  const { label } = puzzle.robots[robot];
  const from = nameOf(puzzle, position[robot]);
  const open = stepsOpenTo(puzzle, position, robot);
  if (open.length === 0) return t("{0} cannot move from {1}: it has no piece to slide towards.", label, from);
  const stops = open.map(({ to }) => nameOf(puzzle, to)).join(", ");
  return t("From {1}, {0} cannot stop on {2}, only on {3}.", label, from, stop, stops);
}

function apply(puzzle: Puzzle, position: Position, move: string): MoveResult<Position> {
  const steps = stepsOf(puzzle, position, move);
  return "illegal" in steps ? steps : { position: steps[steps.length - 1].after };
}

function describe(puzzle: Puzzle, position: Position, move: string): MoveDescription {
  const steps = stepsOf(puzzle, position, move) as Step[];
  const [{ robot, from }] = steps;
  const directions = steps.map(({ direction }) => direction);
  return { piece: puzzle.robots[robot].label, directions, from, to: steps[steps.length - 1].to };
}

function legalMoves(puzzle: Puzzle, position: Position): LegalMove[] {
  return puzzle.robots.flatMap(({ label }, robot) =>
    stepsOpenTo(puzzle, position, robot).map((step) => ({
      move: writeMove(puzzle, [step]),
      label: t("{0} {1} to {2}", label, directionName(step.direction), nameOf(puzzle, step.to)),
      piece: label,
      direction: step.direction,
    })),
  );
}

export const rules: PathRules<Puzzle, Position> = {
  metric: ({ metric }) => metric,
  start: (puzzle) => puzzle.start,
  apply,
  describe,
  isSolved: (puzzle, position) => puzzle.robots.every(({ leaves }, robot) => !leaves || position[robot] === GONE),
  legalMoves,
};
