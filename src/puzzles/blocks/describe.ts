// A position in words, for screen readers and for pictures that are made of characters.
import { plural, t } from "../../i18n/translate";
import { cellName, directionName, DIRECTIONS } from "../shared/directions";
import { hasFence, marksIn, type Mark } from "./marks";
import type { Position, Puzzle } from "./puzzle";
import { cellsAt, hasGoal, hasLeft, hasTwists, isGoalCovered, ownersOf } from "./puzzle";
import { blockTwists } from "./twist-rules";

/** A longer list could not be followed by ear, so only its length is given. */
const MAX_LISTED = 8;

const twistsOnBoard = ({ blocks }: Puzzle, position: Position): string[] =>
  blockTwists(blocks.filter((_, index) => !hasLeft(position[index])));

const listed = (puzzle: Puzzle, marks: Mark[]): string =>
  marks.map(({ cell, direction }) => `${cellName(puzzle, cell)}, ${directionName(direction)}`).join("; ");

/** What characters cannot show: the blocks' twists, and the arrows and goals under them. */
export function legendOf(puzzle: Puzzle, position: Position): string {
  const owners = ownersOf(puzzle, position);
  const hidden = marksIn(puzzle.oneWay).filter(({ cell }) => owners[cell] >= 0);
  const arrows = hidden.length > 0 ? [t("One-way cells under blocks: {0}.", listed(puzzle, hidden))] : [];
  const goals = puzzle.blocks.flatMap(({ goal, label }, index) => {
    const covered = isGoalCovered(puzzle, position, index) ? [] : goal.filter((cell) => owners[cell] >= 0);
    const places = covered.map((cell) => cellName(puzzle, cell)).join("; ");
    return places ? t("The goal of {0} is under a block at {1}.", label, places) : [];
  });
  return [...twistsOnBoard(puzzle, position), ...arrows, ...goals].join(" ");
}

function boardTwists(puzzle: Puzzle, position: Position): string[] {
  const [arrows, fences] = [marksIn(puzzle.oneWay), marksIn(puzzle.fences)];
  const told = (marks: Mark[]): string => (marks.length > MAX_LISTED ? String(marks.length) : listed(puzzle, marks));
  const beside = puzzle.blocks.flatMap((block, index) => {
    const cells = cellsAt(block, position[index]);
    const sides = DIRECTIONS.filter((side) => cells.some((cell) => hasFence(puzzle, cell, side)));
    return sides.length > 0
      ? t("A fence stops {0} from going {1}.", block.label, sides.map(directionName).join(", "))
      : [];
  });
  return [
    ...(arrows.length > 0 ? [t("One-way cells: {0}.", told(arrows))] : []),
    ...(fences.length > 0 ? [t("Fences: {0}.", told(fences))] : []),
    ...beside,
  ];
}

function whereabouts(puzzle: Puzzle, position: Position, index: number, isTwisted: boolean): string[] {
  const block = puzzle.blocks[index];
  if (hasLeft(position[index])) return [t("{0} has left the board.", block.label)];
  const at = cellName(puzzle, position[index]);
  // Under a twist, a block with no goal may be the one that the player steers, or stops against.
  if (!hasGoal(block)) return isTwisted ? [t("{0} is at {1}.", block.label, at)] : [];
  if (!isGoalCovered(puzzle, position, index))
    return [t("{0} is at {1} and must reach {2}.", block.label, at, cellName(puzzle, block.goal[0]))];
  return [
    block.alike === undefined ? t("{0} is on its goal.", block.label) : t("The goal of {0} is covered.", block.label),
  ];
}

export function describe(puzzle: Puzzle, position: Position): string {
  const { rows, columns, blocks } = puzzle;
  const isTwisted = hasTwists(puzzle);
  const count = plural("{0} block|{0} blocks", position.filter((first) => !hasLeft(first)).length);
  return [
    t("A board of {0} by {1} with {2}.", rows, columns, count),
    ...blocks.flatMap((_, index) => whereabouts(puzzle, position, index, isTwisted)),
    ...(isTwisted ? [...twistsOnBoard(puzzle, position), ...boardTwists(puzzle, position)] : []),
  ].join(" ");
}
