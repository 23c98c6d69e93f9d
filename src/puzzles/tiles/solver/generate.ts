import { gradeOf, lengthError, type GenerateRequest, type GeneratorResult } from "../../../core/generator";
import type { JobContext } from "../../../core/job-context";
import type { Limit } from "../../../core/outcome";
import type { Random } from "../../../core/random";
import type { Generate, Offer } from "../../../core/solver";
import { t } from "../../../i18n/translate";
import { nothingFound, withShortfall } from "../../shared/analysis/climb";
import { isOnlyPath } from "../../shared/analysis/count-paths";
import { generatedPuzzle } from "../../shared/analysis/explorable";
import { DEFAULT_GOAL, NAMED_GOALS } from "../goals";
import { defaultLength, thresholdsFor } from "../grades";
import { parityOf } from "../parity";
import { write } from "../parse/write";
import { MAX_PROVED_CELLS, swapped, type Position, type Puzzle } from "../puzzle";
import { rules, slidesIn } from "../rules";
import { pathProblem, positionsAlong } from "./paths";
import { Problem } from "./problem";
import { prove } from "./prove";

/** Changes to try on a board of the wrong length. A try costs a whole proof, which on the larger boards is slow. */
const TRIES = { quick: 3000, slow: 200 };
const MAX_QUICK_CELLS = 12;
/** A board of more than 16 cells is proved too, if it is at most this many moves from the goal. */
const MAX_PROVED_WALK = 40;
/** As a multiple of a shuffled board's length. */
const LONGEST_WALK = 10;

interface Candidate {
  position: Position;
  /** Bounds on its best length, which are equal once that is proved. */
  length: number;
  atMost: number;
  /** A solution of `atMost` moves, if it was searched for. */
  moves?: string[];
}

function stirred(position: Position, random: Random): Position {
  return swapped(position, random.between(0, position.length - 1), random.between(0, position.length - 1));
}

/** The position itself if it can be solved and is not yet, or else one that differs by a few tiles. */
function playable(puzzle: Puzzle, position: Position, random: Random): Position {
  while (!parityOf(puzzle, position).solvable || rules.isSolved(puzzle, position)) position = stirred(position, random);
  return position;
}

/** Random moves, none of which takes back the last. */
function walked(puzzle: Puzzle, position: Position, moves: number, random: Random): Position {
  for (let last = -1; moves > 0 || rules.isSolved(puzzle, position); moves--) {
    const { from, to } = random.pick(slidesIn(puzzle, position).filter((slide) => slide.from !== last));
    position = swapped(position, from, to);
    last = to;
  }
  return position;
}

/** A board and its mirror image in the diagonal, with the tiles renamed to match, are one puzzle. */
function identityOf({ rows, columns, goal }: Puzzle, position: Position): string {
  if (rows !== columns) return `${position}`;
  const mirror = (cell: number): number => (cell % columns) * columns + Math.floor(cell / columns);
  const mirrored = position.map((_, cell) => goal[mirror(goal.indexOf(position[mirror(cell)]))]);
  return [`${position}`, `${mirrored}`].sort()[0];
}

function result(puzzle: Puzzle, { position, length, atMost }: Candidate, request: GenerateRequest): GeneratorResult {
  const lines = write(puzzle, position);
  const facts = { identity: identityOf(puzzle, position), grade: gradeOf(length, thresholdsFor(puzzle)) };
  if (length === atMost) return withShortfall({ ...generatedPuzzle(lines, length), ...facts }, request);
  const made = { text: `${lines.join("\n")}\n`, difficulty: length, ...facts };
  const { minLength = 0 } = request;
  if (length >= minLength) return made;
  return {
    ...made,
    shortfall: t("The longest found is only proved to need {0} of the {1} moves asked for.", length, minLength),
  };
}

/** Makes and varies boards for one request. */
class Scrambler {
  private readonly isSmall: boolean;
  private readonly longestWalk: number;
  /** The length to walk from the goal. Undefined if a uniform shuffle will do. */
  private readonly aim?: number;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly request: GenerateRequest,
    private readonly context: JobContext,
  ) {
    const { random, minLength = 1, maxLength = Infinity, targetLength } = request;
    this.isSmall = puzzle.goal.length <= MAX_PROVED_CELLS;
    const usual = Math.ceil(defaultLength(puzzle));
    this.longestWalk = Math.min(maxLength, LONGEST_WALK * usual);
    const any = (): number => random.between(Math.min(minLength, usual, maxLength), Math.min(usual, maxLength));
    if (targetLength !== undefined || maxLength < Infinity)
      this.aim = Math.min(targetLength ?? any(), this.longestWalk);
  }

  get tries(): number {
    const isQuick = this.isSmall ? this.puzzle.goal.length <= MAX_QUICK_CELLS : this.aim === undefined;
    return isQuick ? TRIES.quick : TRIES.slow;
  }

  first(): Candidate {
    const { goal } = this.puzzle;
    return this.aim === undefined ? this.shuffle(this.request.random.shuffled(goal)) : this.walk(goal, 0, this.aim);
  }

  vary({ position, length, atMost }: Candidate): Candidate {
    const { aim, puzzle } = this;
    const { random, minLength = 1 } = this.request;
    if (aim === undefined) return this.shuffle(stirred(position, random));
    const missing = Math.min(Math.max(aim, minLength) - length, this.longestWalk - atMost);
    if (missing > 0 && random.between(0, 1) === 0) return this.walk(position, atMost, missing);
    // Exchanging tiles adds many moves at once, so it serves only boards that are well shuffled already.
    if (this.isSmall && length > defaultLength(puzzle) / 2) return this.shuffle(stirred(position, random));
    return this.walk(puzzle.goal, 0, aim);
  }

  private shuffle(position: Position): Candidate {
    return this.measure(playable(this.puzzle, position, this.request.random), Infinity);
  }

  private walk(from: Position, atMost: number, moves: number): Candidate {
    return this.measure(walked(this.puzzle, from, moves, this.request.random), atMost + moves);
  }

  private measure(position: Position, atMost: number): Candidate {
    const problem = new Problem(this.puzzle, position, this.context);
    if (!this.isSmall && atMost > MAX_PROVED_WALK) return { position, length: problem.estimate(), atMost };
    const { lowerBound, moves } = prove(problem, []).answer;
    return { position, length: lowerBound, atMost: moves.length, moves };
  }
}

/** Climbs in the same way, but only a board with one shortest solution counts as found. */
function generateUnique(
  puzzle: Puzzle,
  request: GenerateRequest,
  context: JobContext,
  offer?: Offer<GeneratorResult>,
): GeneratorResult | Limit {
  const longest = puzzle.goal.length <= MAX_PROVED_CELLS ? Infinity : MAX_PROVED_WALK;
  const { minLength = 1, maxLength = Infinity } = request;
  const { targetLength = longest < maxLength ? longest : undefined } = request;
  if (minLength > longest) {
    const reason = t(
      "On more than {0} cells, a solution is proved unique only up to {1} moves.",
      MAX_PROVED_CELLS,
      longest,
    );
    return { status: "limit", reason };
  }
  const range = {
    ...request,
    maxLength: Math.min(maxLength, longest),
    targetLength: targetLength && Math.min(targetLength, longest),
  };
  const scrambler = new Scrambler(puzzle, range, context);
  const error = (candidate?: Candidate): number =>
    candidate && candidate.length === candidate.atMost ? lengthError(candidate.length, range) : Infinity;
  let best: Candidate | undefined;
  let here = scrambler.first();
  for (let tries = scrambler.tries, candidate = here; tries > 0; tries--, candidate = scrambler.vary(here)) {
    context.checkpoint({ states: context.states });
    if (error(candidate) <= error(here)) here = candidate;
    const { position, moves } = candidate;
    if (!moves || error(candidate) >= error(best)) continue;
    if (!isOnlyPath(pathProblem(puzzle, context), positionsAlong(puzzle, position, moves))) continue;
    best = candidate;
    if (error(best) === 0) break;
    offer?.(result(puzzle, best, request));
  }
  return best ? result(puzzle, best, request) : nothingFound(request);
}

/** A uniform shuffle or a walk from the goal, and then hill climbing until the length is right. */
export const generate: Generate = (request, context, offer) => {
  const { rows, columns } = request.settings;
  const goal = NAMED_GOALS[DEFAULT_GOAL]({ rows, columns });
  const puzzle: Puzzle = { rows, columns, start: goal, goal, method: "shortest" };
  if (request.unique) return generateUnique(puzzle, request, context, offer);
  const scrambler = new Scrambler(puzzle, request, context);
  const error = ({ length, atMost }: Candidate): number =>
    atMost > (request.maxLength ?? Infinity) ? Infinity : lengthError(length, request);
  let best = scrambler.first();
  for (let tries = scrambler.tries; tries > 0 && error(best) > 0; tries--) {
    offer?.(result(puzzle, best, request));
    context.checkpoint({ states: context.states });
    const candidate = scrambler.vary(best);
    if (error(candidate) <= error(best)) best = candidate;
  }
  return result(puzzle, best, request);
};
