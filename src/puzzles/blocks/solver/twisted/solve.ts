import type { JobContext } from "../../../../core/job-context";
import type { Outcome } from "../../../../core/outcome";
import type { Offer } from "../../../../core/solver";
import { t } from "../../../../i18n/translate";
import { GuidedSearch } from "../../../../search/guided-search";
import { Incumbent } from "../../../../search/incumbent";
import { PathSearch, type Schedule } from "../../../../search/path-search";
import type { Position, Puzzle } from "../../puzzle";
import { rules } from "../../rules";
import { distanceTables, obstacleIn } from "./bound";
import { TwistedSearch } from "./exact";
import { guidedTwists } from "./guide";
import { Packing } from "./packing";

/** In the exact search's work, which is about a microsecond each. Most boards are proved before the first turn, and pay nothing for it. */
const SCHEDULE: Schedule = {
  firstTurn: () => 150_000,
  workPerStep: (hasSolution) => (hasSolution ? 20_000 : 1500),
  maxIdleSteps: (hasSolution) => (hasSolution ? 2000 : 20_000),
};

/** What it returns is proved. Solutions that are not yet proved shortest go to `offer`; a limit throws `Stop`. */
export function solveTwisted(puzzle: Puzzle, position: Position, context: JobContext, offer?: Offer<Outcome>): Outcome {
  context.states = 0;
  const best = new Incumbent(puzzle.metric, offer);
  if (rules.isSolved(puzzle, position)) return best.proved([]);
  const packing = new Packing(puzzle, position);
  const distances = distanceTables(puzzle, position, packing.groups);
  const obstacle = obstacleIn(puzzle, position, packing.groups, distances);
  if (obstacle) return { status: "unsolvable", reason: obstacle };
  const exact = new TwistedSearch(packing, distances, context, best);
  const anytime = new GuidedSearch(guidedTwists(packing, context), context);
  const schedule = offer ? SCHEDULE : { ...SCHEDULE, firstTurn: () => Infinity };
  const shortest = new PathSearch(exact, anytime, schedule, best, context).run();
  return shortest ?? { status: "unsolvable", reason: t("no sequence of moves leads to the goal") };
}

/**
 * For generators: a shortest solution from `start`, unless it is longer than `length` or takes more `positions` to
 * find. The positions searched are added to `context.states`.
 */
export function solveWithin(
  puzzle: Puzzle,
  start: Position,
  { length, positions }: { length?: number; positions?: number },
  context: JobContext,
): string[] | undefined {
  if (rules.isSolved(puzzle, start)) return [];
  const packing = new Packing(puzzle, start);
  const distances = distanceTables(puzzle, start, packing.groups);
  if (obstacleIn(puzzle, start, packing.groups, distances)) return undefined;
  return new TwistedSearch(packing, distances, context, undefined, length).run(positions);
}
