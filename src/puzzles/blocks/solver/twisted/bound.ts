// The lower bound of a twisted board: each block that has to end on a goal needs as many moves as `distancesTo` says.
import { DEAD } from "../../../../../assembly/puzzles/twists/constants";
import { t } from "../../../../i18n/translate";
import { hasGoal, hasLeft, isHome, type Position, type Puzzle } from "../../puzzle";
import { canPush, distancesTo, edgeOf, goalsAt, hasPushes, type Group } from "./groups";

/** Whether the blocks alike to a member are too few to cover all their goals without it. */
function isNeeded(puzzle: Puzzle, position: Position, groups: Group[], { goals }: Group): boolean {
  const alike = groups.filter((other) => other.goals[0] === goals[0]);
  const covered = (group: Group): number[] =>
    [...group.places, ...group.members.map((member) => position[member])].map(
      (at) => goalsAt(puzzle, group, at).length,
    );
  const blocks = alike.reduce((sum, { members }) => sum + members.length, 0);
  return goals.length > 0 && (blocks === 1 || (blocks - 1) * Math.max(...alike.flatMap(covered)) < goals.length);
}

/** For each group and cell, the counted moves that a member there must still make, or `DEAD`. */
export function distanceTables(puzzle: Puzzle, position: Position, groups: Group[]): Uint16Array[] {
  // One move may push any number of blocks home.
  const most = puzzle.metric !== "moves" ? DEAD : hasPushes(puzzle) ? 0 : 1;
  return groups.map((group) => {
    if (!isNeeded(puzzle, position, groups, group)) return new Uint16Array(puzzle.ground.length);
    const homes = group.places.filter((place) => group.goals.some((goal) => isHome(puzzle.blocks[goal], place)));
    return distancesTo(puzzle, group, homes, puzzle.metric).map((moves) =>
      moves === DEAD ? DEAD : Math.min(moves, most),
    );
  });
}

/** How many pushed blocks one counted move can bring nearer to their goals. */
export function pushedAtOnce(puzzle: Puzzle, groups: Group[]): number {
  const pushed = groups.filter(({ block, goals }) => block.pushed && goals.length > 0);
  const isNarrow = groups.every(
    ({ block }) => !canPush(block) || [0, 2].every((side) => edgeOf(puzzle, block, side).length === 1),
  );
  const pushesOne = isNarrow && (puzzle.metric === "steps" || !puzzle.blocks.some(({ leaving }) => leaving));
  return Math.min(pushesOne ? 1 : Infinity, pushed.flatMap(({ members }) => members).length);
}

/** Why the goal is out of reach, where that shows without a search. */
export function obstacleIn(
  puzzle: Puzzle,
  position: Position,
  groups: Group[],
  distances: Uint16Array[],
): string | undefined {
  const stranded = (index: number): string =>
    t("{0} could not reach its goal even with no other block in its way", puzzle.blocks[index].label);
  const isOpen = (goal: number, { goals, places, members }: Group): boolean =>
    goals.includes(goal) &&
    [...places, ...members.map((member) => position[member])].some((place) => isHome(puzzle.blocks[goal], place));
  const lost = groups.flatMap(({ members }, group) =>
    members.filter((member) => !hasLeft(position[member]) && distances[group][position[member]] === DEAD),
  );
  if (lost.length > 0) return stranded(lost[0]);
  const unmet = puzzle.blocks.findIndex(
    (block, goal) => hasGoal(block) && !groups.some((group) => isOpen(goal, group)),
  );
  return unmet < 0 ? undefined : stranded(unmet);
}
