// A twisted board for the comparison of the textbook algorithms.
import { DEAD } from "../../../../../assembly/puzzles/twists/constants";
import { t } from "../../../../i18n/translate";
import type { TextbookProblem } from "../../../../search/compare/problem";
import { hasLeft, type Position, type Puzzle } from "../../puzzle";
import { rules } from "../../rules";
import { distanceTables, pushedAtOnce } from "./bound";
import { routesOf } from "./moves";
import { Packing } from "./packing";

const MAX_GENERATED = 60_000;

export function twistedProblem(puzzle: Puzzle): TextbookProblem<Position> {
  const start = rules.start(puzzle);
  const { groups, nameOf } = new Packing(puzzle, start);
  const distances = distanceTables(puzzle, start, groups);
  const atOnce = pushedAtOnce(puzzle, groups);
  const estimate = (position: Position): number => {
    const sums = { own: 0, pushed: 0 };
    groups.forEach(({ block, members }, group) => {
      for (const first of members.map((member) => position[member])) {
        const distance = hasLeft(first) ? 0 : distances[group][first];
        sums[block.pushed ? "pushed" : "own"] += distance === DEAD ? Infinity : distance;
      }
    });
    return Math.max(sums.own, Math.ceil(sums.pushed / Math.max(1, atOnce)));
  };
  return {
    start,
    key: nameOf,
    isGoal: (position) => rules.isSolved(puzzle, position),
    *successors(position) {
      for (const index of position.keys())
        for (const route of routesOf(puzzle, position, index, nameOf)) yield route.position;
    },
    heuristics: [
      {
        name: t("Distance to the goal"),
        help: t("The moves needed if no block stood in the way, and a gliding one could stop anywhere."),
        estimate,
      },
    ],
    maxGenerated: MAX_GENERATED,
  };
}
