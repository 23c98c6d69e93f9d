import { gradeOf, type GenerateRequest, type GeneratorResult, type LengthRange } from "../../../core/generator";
import type { JobContext } from "../../../core/job-context";
import type { OptionValues } from "../../../core/kind";
import type { Limit } from "../../../core/outcome";
import type { Random } from "../../../core/random";
import type { Generate } from "../../../core/solver";
import { t } from "../../../i18n/translate";
import { climb, nothingFound, withShortfall, type Landscape } from "../../shared/analysis/climb";
import { hasOneSolution } from "../../shared/analysis/distinct";
import { generatedPuzzle } from "../../shared/analysis/explorable";
import { thresholdsFor } from "../grades";
import { write } from "../parse/write";
import { CLASSIC, possibleStarts, puzzleOf, takeCensus } from "./census";
import { spotsIn, symmetriesOf, type Ground } from "./encoding";
import { LunarSearch } from "./exact";
import { explorable } from "./explorable";
import { hasOneSolutionOf } from "./unique";

/** Up to here a census takes a second or so. */
const MAX_CENSUS_STARTS = 30_000_000;
/** A layout that needs a larger search is passed over. */
const MAX_POSITIONS = 300_000;
/** A detour is a move that takes no letter off the board. This many are the least, unless a length is asked for. */
const DEFAULT_DETOURS = 3;
/** Starts drawn from a census in the hope of one that needs all its digits. */
const DRAWS = 12;
/** The same for each length, in the hope of one with one shortest solution. */
const UNIQUE_DRAWS = 300;

/** The cells of the pieces. */
interface Placing {
  letters: number[];
  digits: number[];
}

/** The keys of a best solution, each as its bits. Undefined if there is none, or the search is too large. */
function solutionOf(
  ground: Ground,
  { letters, digits }: Placing,
  context: JobContext,
  maxSize?: number,
): number[][] | undefined {
  const puzzle = puzzleOf(ground, letters, digits);
  return new LunarSearch(puzzle, puzzle.start, context).run(maxSize)?.map(spotsIn);
}

/** Takes digits away until each one that is left changes the best length, or is needed for what else `holds`. */
function withoutIdle(
  ground: Ground,
  placing: Placing,
  length: number,
  context: JobContext,
  holds: (placing: Placing) => boolean = () => true,
): Placing {
  for (const cell of placing.digits) {
    const smaller = { ...placing, digits: placing.digits.filter((other) => other !== cell) };
    if (solutionOf(ground, smaller, context)?.length !== length + 1) continue;
    if (holds(smaller)) return withoutIdle(ground, smaller, length, context, holds);
  }
  return placing;
}

function finished(ground: Ground, placing: Placing, context: JobContext): GeneratorResult {
  const { letters, digits } = placing;
  const solution = solutionOf(ground, placing, context)!;
  const length = solution.length - 1;
  const puzzle = puzzleOf(ground, letters, digits);
  return {
    ...generatedPuzzle(write(puzzle, puzzle.start), length),
    // Keys forget labels, turns and reflections. Starts whose solutions meet before a letter leaves are one puzzle too.
    identity: String(solution.findLast((spots) => spots.length === solution[0].length)),
    grade: gradeOf(length, thresholdsFor(letters.length)),
  };
}

/** The length nearest to the target, or else any within the bounds, each family of starts as likely as the next. */
function chooseLength(families: number[], range: LengthRange, random: Random): number | undefined {
  const { minLength = 1, maxLength = Infinity, targetLength } = range;
  const possible = [...families.keys()].filter((length) => families[length] > 0 && length <= maxLength);
  const lengths = possible.filter((length) => length >= minLength);
  if (lengths.length === 0) return possible.at(-1);
  if (targetLength !== undefined) {
    return lengths.reduce((a, b) => (Math.abs(b - targetLength) < Math.abs(a - targetLength) ? b : a));
  }
  let family = random.between(
    1,
    lengths.reduce((sum, length) => sum + families[length], 0),
  );
  return lengths.find((length) => (family -= families[length]) <= 0);
}

function drawFromCensus(
  settings: OptionValues,
  range: LengthRange,
  random: Random,
  context: JobContext,
): GeneratorResult | Limit {
  const { families, member } = takeCensus(settings.letters, settings.digits, context, true);
  if (families.length === 1) return { status: "limit", reason: t("No 5×5 start with these pieces can be solved.") };
  const length = chooseLength(families, range, random);
  if (length === undefined) return { status: "limit", reason: t("No 5×5 start with these pieces is so short.") };
  const symmetry = random.pick(symmetriesOf(CLASSIC));
  const turned = (cells: number[]): number[] => cells.map((cell) => symmetry[cell]);
  // All are drawn first, since a search may take the census's memory.
  const drawn = Array.from({ length: DRAWS }, () => member(length, random.between(0, families[length] - 1)));
  let best: Placing | undefined;
  for (const { letters, digits } of drawn) {
    const placing = withoutIdle(CLASSIC, { letters: turned(letters), digits: turned(digits) }, length, context);
    if (placing.digits.length > (best?.digits.length ?? -1)) best = placing;
    if (placing.digits.length === digits.length) break;
  }
  const puzzle = finished(CLASSIC, best!, context);
  const { minLength = 1 } = range;
  if (length >= minLength) return puzzle;
  return {
    ...puzzle,
    shortfall: t("No 5×5 start with these pieces needs {0} moves; the most is {1}.", minLength, length),
  };
}

/** A length at which no start is found gives way to the next best. */
function drawUnique(request: GenerateRequest, context: JobContext): GeneratorResult | Limit {
  const { settings, random } = request;
  const symmetry = random.pick(symmetriesOf(CLASSIC));
  const turned = (cells: number[]): number[] => cells.map((cell) => symmetry[cell]);
  const isUnique = ({ letters, digits }: Placing): boolean =>
    hasOneSolution(explorable, puzzleOf(CLASSIC, letters, digits), MAX_POSITIONS, context);
  for (const tried = new Set<number>(); ;) {
    const { families, member } = takeCensus(settings.letters, settings.digits, context, true);
    const length = chooseLength(
      families.map((count, each) => (tried.has(each) ? 0 : count)),
      request,
      random,
    );
    if (!length) return nothingFound(request);
    tried.add(length);
    const first = random.between(0, families[length] - 1);
    const stride = Math.ceil(families[length] / UNIQUE_DRAWS);
    const drawn = Array.from({ length: Math.floor(families[length] / stride) }, (_, index) =>
      member(length, (first + index * stride) % families[length]),
    );
    let best: Placing | undefined;
    let found = 0;
    for (const { letters, digits } of drawn) {
      const start = { letters: turned(letters), digits: turned(digits) };
      if (!isUnique(start)) continue;
      const placing = withoutIdle(CLASSIC, start, length, context, isUnique);
      if (placing.digits.length > (best?.digits.length ?? -1)) best = placing;
      if (placing.digits.length === digits.length || ++found === DRAWS) break;
    }
    if (best) return withShortfall(finished(CLASSIC, best, context), request);
  }
}

/** A layout is the cells of the letters, then of the digits. */
function landscape({ settings, random, unique }: GenerateRequest, context: JobContext): Landscape<number[]> {
  const { size, letters, digits } = settings;
  const middle = Math.floor((size - 1) / 2);
  const ground: Ground = { rows: size, columns: size, hatch: middle * size + middle };
  const cells = [...Array(size * size).keys()].filter((cell) => cell !== ground.hatch);
  const placed = (layout: number[]): Placing => ({ letters: layout.slice(0, letters), digits: layout.slice(letters) });
  return {
    fresh: () => random.shuffled(cells).slice(0, letters + digits),
    vary(layout) {
      const free = cells.filter((cell) => !layout.includes(cell));
      return layout.with(random.between(0, layout.length - 1), random.pick(free));
    },
    rate(layout) {
      const solution = solutionOf(ground, placed(layout), context, MAX_POSITIONS);
      return solution && { length: solution.length - 1, layout: () => layout };
    },
    finish(layout, length) {
      const holds = (placing: Placing): boolean =>
        !unique || hasOneSolutionOf(puzzleOf(ground, placing.letters, placing.digits), length, context);
      if (!holds(placed(layout))) return undefined;
      return finished(ground, withoutIdle(ground, placed(layout), length, context, holds), context);
    },
  };
}

export const generate: Generate = (request, context, offer) => {
  const { settings, random, maxLength = Infinity, targetLength = Infinity } = request;
  const usual = settings.letters + Math.min(DEFAULT_DETOURS, settings.digits - 1);
  const range = { ...request, minLength: Math.max(1, request.minLength ?? Math.min(usual, maxLength, targetLength)) };
  if (settings.size === CLASSIC.rows && possibleStarts(settings.letters, settings.digits) <= MAX_CENSUS_STARTS) {
    return request.unique ? drawUnique(range, context) : drawFromCensus(settings, range, random, context);
  }
  return climb(landscape(request, context), range, random, context, offer);
};
