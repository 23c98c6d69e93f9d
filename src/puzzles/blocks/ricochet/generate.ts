// New Ricochet Robots puzzles: a random board, on which robots and the goal are moved until the length is right.
// A given board keeps its goal.
import { gradeOf } from "../../../core/generator";
import type { Random } from "../../../core/random";
import type { Generate } from "../../../core/solver";
import { climb, type Landscape } from "../../shared/analysis/climb";
import { generatedPuzzle } from "../../shared/analysis/explorable";
import { twistedLayouts } from "../design/twisted-layouts";
import { hasOneSolutionOf } from "../design/unique-twisted";
import { RICOCHET_GRADES } from "../grades";
import { writeKlotski } from "../parse/write";
import type { Puzzle } from "../puzzle";
import { rules } from "../rules";
import { solveWithin } from "../solver/twisted/solve";
import { cornersOf, randomRicochet, startCells, withRobots } from "./board";
import { lacksRicochet } from "./note";

/** In positions: the most that one rating searches, and what setting it up costs. */
const MAX_POSITIONS = 2_000_000;
const SETUP_WORK = 10_000;
const PATIENCE = 60;
/** One variation in this many moves the goal, and the others a robot. */
const GOAL_ODDS = 4;

function varied(puzzle: Puzzle, random: Random): Puzzle {
  const { blocks } = puzzle;
  const chosen = random.pick(blocks);
  if (random.between(1, GOAL_ODDS) === 1) {
    const goal = [random.pick(cornersOf(puzzle))];
    return { ...puzzle, blocks: blocks.map((robot) => ({ ...robot, goal: robot === chosen ? goal : [] })) };
  }
  const cells = [random.pick(startCells(puzzle).filter((cell) => blocks.every((robot) => robot.cells[0] !== cell)))];
  return withRobots(puzzle, blocks.with(blocks.indexOf(chosen), { ...chosen, cells }));
}

export const generateRicochet: Generate = (request, context, offer) => {
  const { settings, random, maxLength, targetLength } = request;
  const minLength = request.minLength ?? (targetLength ? 1 : Math.min(RICOCHET_GRADES[0], maxLength ?? Infinity));
  const given = request.from ? twistedLayouts(request, context) : undefined;
  const land: Landscape<Puzzle> = {
    patience: PATIENCE,
    fresh: () => given?.fresh() ?? randomRicochet(random, settings.robots),
    vary: (puzzle) => given?.vary(puzzle) ?? varied(puzzle, random),
    rate(puzzle) {
      context.states += SETUP_WORK;
      const moves = solveWithin(puzzle, rules.start(puzzle), { length: maxLength, positions: MAX_POSITIONS }, context);
      return moves && !lacksRicochet(puzzle, moves) ? { length: moves.length, layout: () => puzzle } : undefined;
    },
    finish(puzzle, length) {
      if (request.unique && !hasOneSolutionOf(puzzle, length, context)) return undefined;
      const lines = writeKlotski(puzzle, rules.start(puzzle));
      return { ...generatedPuzzle(lines, length), grade: gradeOf(length, RICOCHET_GRADES) };
    },
  };
  return climb(land, { ...request, minLength }, random, context, offer);
};
