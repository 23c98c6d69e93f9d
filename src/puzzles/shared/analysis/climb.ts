import type { JobContext } from "../../../core/job-context";
import { lengthError, type GenerateSettings, type GeneratorResult, type LengthRange } from "../../../core/generator";
import type { Limit } from "../../../core/outcome";
import type { Random } from "../../../core/random";
import type { Offer } from "../../../core/solver";
import { t } from "../../../i18n/translate";

export interface Rated<Layout> {
  length: number;
  /** The layout that needs so many moves. Called at once or never, so it may use what the rating left in WASM. */
  layout(): Layout;
}

/** Layouts of pieces, and how to get from one to a similar one. */
export interface Landscape<Layout> {
  fresh(): Layout;
  vary(layout: Layout): Layout;
  /** Undefined if it cannot be solved or is too large to search. Adds the positions it saw to `context.states`. */
  rate(layout: Layout): Rated<Layout> | undefined;
  /** The puzzle without its idle pieces, with its identity and grade. Undefined if it will not do. */
  finish(layout: Layout, length: number): GeneratorResult | undefined;
  /** In place of `MAX_WORK`. */
  maxWork?: number;
  /** In place of `PATIENCE`. */
  patience?: number;
  /** The loss, in moves, that is accepted once in `DOWNHILL_ODDS`. Default: 1. */
  temperature?: number;
}

/** The work after which a climb gives up, in positions. A fixed amount, so that a seed always gives the same puzzle. */
const MAX_WORK = 40_000_000;
/** What a rating costs beside its search, in positions. */
const RATING_WORK = 400;
/** Variations that may fail to beat a climb's best before it starts afresh. */
const PATIENCE = 600;
/** A variation that is n moves farther from the aim is still taken once in this to the power of n. */
const DOWNHILL_ODDS = 4;
/** The share of that work after which a length within the bounds will do, though it is not the target. */
const TARGET_SHARE = 0.25;

type Wanted = Pick<GenerateSettings, keyof LengthRange | "unique">;

export function nothingFound({ unique }: Wanted): Limit {
  const reason = unique
    ? t("No puzzle with these settings and only one shortest solution was found.")
    : t("No puzzle with these settings was found.");
  return { status: "limit", reason };
}

/** Says so if the puzzle is shorter than was asked for. */
export function withShortfall(best: GeneratorResult, { minLength = 1, unique }: Wanted): GeneratorResult {
  const { length = 0 } = best;
  if (length >= minLength) return best;
  const shortfall = unique
    ? t("No puzzle of length {0} with only one shortest solution was found; the longest has {1}.", minLength, length)
    : t("No puzzle of length {0} was found; the longest has {1}.", minLength, length);
  return { ...best, shortfall };
}

/** Varies a layout, mostly towards the wanted length, until one has it. */
export function climb<Layout>(
  land: Landscape<Layout>,
  wanted: Wanted,
  random: Random,
  context: JobContext,
  offer?: Offer<GeneratorResult>,
): GeneratorResult | Limit {
  const aim = wanted.targetLength ?? wanted.minLength ?? 1;
  let best: { puzzle: GeneratorResult; error: number } | undefined;
  let here: { layout: Layout; distance: number; nearest: number } | undefined;
  let failures = 0;
  const began = context.states;
  const allowed = (): number => (best && !best.puzzle.shortfall ? TARGET_SHARE : 1) * (land.maxWork ?? MAX_WORK);
  for (let ratings = 0; context.states - began + ratings * RATING_WORK < allowed() && !context.expired(); ratings++) {
    if (++failures > (land.patience ?? PATIENCE)) here = undefined;
    const rated = land.rate(here ? land.vary(here.layout) : land.fresh());
    if (!rated) continue;
    const { length } = rated;
    const distance = Math.abs(length - aim);
    const error = length > 0 ? lengthError(length, wanted) : Infinity;
    const isBest = error < (best?.error ?? Infinity);
    const drop = distance - (here?.distance ?? Infinity);
    const odds = Math.round(DOWNHILL_ODDS ** Math.min(drop / (land.temperature ?? 1), 12));
    if (!isBest && drop > 0 && random.between(1, odds) > 1) continue;
    const layout = rated.layout();
    const puzzle = isBest && land.finish(layout, length);
    if (puzzle) {
      if (error === 0) return puzzle;
      best = { puzzle: withShortfall(puzzle, wanted), error };
      offer?.(best.puzzle);
    }
    if (!here || distance < here.nearest) failures = 0;
    here = { layout, distance, nearest: Math.min(distance, here?.nearest ?? Infinity) };
  }
  return best?.puzzle ?? nothingFound(wanted);
}
