// A deck: distinct puzzles from one seed, easiest first. Each card is a job of its own. Which jobs count depends only
// on the results of others, never on the order in which they end, so a seed gives one deck on any number of threads.
import { gradeName, GRADES, type GeneratorResult, type Grade } from "../core/generator";
import type { Job, JobResult, ResultOf } from "../core/job";
import type { Kind, OptionValues } from "../core/kind";
import type { Limit } from "../core/outcome";
import { currentLanguage, t, withLanguage } from "../i18n/translate";
import { generatorFor } from "../puzzles/generators";
import { resolveOptions, titled } from "./generate";
import { gradeError, withGradeApplied } from "./grades";
import { cancelled } from "./stopped";

export interface DeckRequest {
  kind: Kind;
  /** Those left out have their default values. */
  settings?: OptionValues;
  seed: number;
  count: number;
  /** Every card has this grade. */
  grade?: Grade;
  minLength?: number;
  maxLength?: number;
  /** A puzzle of this kind, whose outline, pieces and goal the cards keep. */
  from?: unknown;
  /** Every card has only one shortest solution. */
  unique?: boolean;
}

export interface DeckOptions {
  run(job: Job<"generate">): JobResult<"generate"> | Promise<JobResult<"generate">>;
  /** How many jobs may run at once. */
  parallel?: number;
  /** Ends the deck with the cards made so far. `run` should pass it on, so that running jobs end too. */
  signal?: AbortSignal;
  onProgress?(made: number, count: number): void;
}

export interface Deck {
  /** Easiest first. Each text has a title that says how to make it again. */
  puzzles: GeneratorResult[];
  /** Why there are fewer than were asked for. */
  limit?: Limit;
  /** The puzzles as one file. */
  text: string;
  /** What was asked for and not reached, each said once. */
  shortfalls: string[];
}

/** A round tries each missing card once, and is barren if all are repeats. After so many in a row, the deck ends. */
const GIVE_UP = { rounds: 10, repeats: 50 };
const MAX_RETRIED_AFTER_BARREN = 8;
/** After this many repeats of one card, its length has no more puzzles, and it aims at other lengths. */
const TRIES_AT_A_LENGTH = 3;
/** If the hardest card gets less far than this up the range, the range ends at its length. */
const REACHABLE_SHARE = 0.75;

const forItsGame = (request: DeckRequest): DeckRequest => ({
  ...request,
  kind: generatorFor(request.kind, request.from),
});

/** Why no deck can be made of this request, if that shows without a search. */
export function deckError(request: DeckRequest): string | undefined {
  const { kind, settings = {}, minLength = 0, maxLength, from, unique } = request;
  const tool = kind.tools.generate;
  if (!tool) return t("{0} has no such tool", kind.meta.name);
  if (maxLength !== undefined && maxLength < Math.max(1, minLength)) {
    return t("The greatest length must be at least {0}.", Math.max(1, minLength));
  }
  if (from !== undefined && !tool.from) return t("{0} cannot be generated from a given puzzle.", kind.meta.name);
  if (unique && kind.type === "game") {
    return t("{0} is a game of two players, so it has no shortest solution that could be unique.", kind.meta.name);
  }
  const [setting] = Object.keys(settings);
  if (from !== undefined && setting)
    return t("The given puzzle settles the board and pieces, so leave out {0}.", setting);
  const resolved = resolveOptions(tool, settings);
  return typeof resolved === "string" ? resolved : gradeError(forItsGame(request));
}

const identityOf = (puzzle: GeneratorResult): string => puzzle.identity ?? puzzle.text;

/** Easier cards may still be made in time. Any other limit would only be met again. */
const ranOutOfTime = (result: ResultOf<"generate">): boolean => "cause" in result && result.cause === "time";

function cardText({ text, grade }: GeneratorResult, title: string): string {
  return titled(grade ? text.replace("\n", `\ngrade: ${gradeName(grade)}\n`) : text, title);
}

function byDifficulty(a: GeneratorResult, b: GeneratorResult): number {
  const level = ({ grade }: GeneratorResult): number => (grade ? GRADES.indexOf(grade) : 0);
  const value = ({ difficulty, length }: GeneratorResult): number => difficulty ?? length ?? 0;
  return level(a) - level(b) || value(a) - value(b);
}

function withBoundsChecked(puzzle: GeneratorResult, { grade, maxLength = Infinity }: DeckRequest): GeneratorResult {
  const { length = 0, shortfall } = puzzle;
  if (grade && puzzle.grade && puzzle.grade !== grade) {
    const names = [grade, puzzle.grade].map(gradeName);
    return { ...puzzle, shortfall: t('No puzzle of the grade "{0}" was found; this one is "{1}".', ...names) };
  }
  if (shortfall || length <= maxLength) return puzzle;
  return { ...puzzle, shortfall: t("No puzzle of length {0} or less was found; this one has {1}.", maxLength, length) };
}

class DeckBuilder {
  private readonly settings: OptionValues;
  /** By identity. */
  private readonly cards = new Map<string, GeneratorResult>();
  /** The lengths that the cards are spread over. */
  private spread?: { from: number; to: number };
  private limit?: Limit;
  /** The caller's, which is current only until the first await. */
  private readonly language = currentLanguage();

  constructor(
    private readonly request: DeckRequest,
    private readonly options: DeckOptions,
  ) {
    const { kind, settings, count, grade, minLength, maxLength } = request;
    this.settings = resolveOptions(kind.tools.generate!, settings) as OptionValues;
    if (count === 1) return;
    if (maxLength !== undefined)
      this.spread = { from: Math.max(1, minLength ?? Math.ceil(maxLength / 4)), to: maxLength };
    else if (minLength === undefined && !grade) this.spread = kind.tools.generate?.lengths?.(this.settings);
  }

  async build(): Promise<Deck> {
    const { count } = this.request;
    // The hardest take longest, so they start first.
    let slots = Array.from({ length: count }, (_, index) => count - 1 - index);
    for (let round = 0, barren = { rounds: 0, repeats: 0 }; slots.length > 0 && !this.limit; round++) {
      const stride = barren.rounds > 0 ? Math.ceil(slots.length / MAX_RETRIED_AFTER_BARREN) : 1;
      const tried = slots.filter((_, index) => index % stride === 0);
      const results = await this.runRound(tried, round);
      withLanguage(this.language, () => {
        const filled = new Set(tried.filter((_, index) => results[index] && this.accept(results[index])));
        slots = slots.filter((slot) => !filled.has(slot));
        barren =
          filled.size > 0
            ? { rounds: 0, repeats: 0 }
            : { rounds: barren.rounds + 1, repeats: barren.repeats + tried.length };
        if (slots.length > 0 && this.options.signal?.aborted) this.limit = { status: "limit", ...cancelled() };
        if (barren.rounds >= GIVE_UP.rounds && barren.repeats >= GIVE_UP.repeats) {
          this.limit ??= { status: "limit", reason: t("these settings give no more new puzzles") };
        }
      });
    }
    return withLanguage(this.language, () => this.finish());
  }

  private finish(): Deck {
    const { count, seed } = this.request;
    const { limit } = this;
    const puzzles = [...this.cards.values()]
      .reverse()
      .sort(byDifficulty)
      .map((card, index) => ({ ...card, text: cardText(card, t("Seed {0}, number {1}", seed, index + 1)) }));
    const made = count > 1 ? `${t("{0} of {1} puzzles made", puzzles.length, count)}: ` : "";
    const reasons = [limit && made + limit.reason, ...puzzles.map(({ shortfall }) => shortfall)];
    const shortfalls = [...new Set(reasons)].filter((reason) => reason !== undefined);
    return { puzzles, limit, text: puzzles.map(({ text }) => text).join("\n"), shortfalls };
  }

  /** Whether the result is a new card. */
  private accept(result: ResultOf<"generate">): boolean {
    if ("status" in result) {
      this.limit ??= result.status === "limit" ? result : { status: "limit", reason: result.errors[0].message };
      return false;
    }
    if (!this.cards.has(identityOf(result))) {
      this.cards.set(identityOf(result), withBoundsChecked(result, this.request));
      return true;
    }
    // To try again would spend the whole search on what is out of reach, and most likely end on this puzzle again.
    if (result.shortfall) this.limit ??= { status: "limit", reason: result.shortfall };
    return false;
  }

  /** A result for each slot, or for the first few if the round ended early. */
  private async runRound(slots: number[], round: number): Promise<ResultOf<"generate">[]> {
    const { options, spread } = this;
    const results: ResultOf<"generate">[] = [];
    const made = new Set(this.cards.keys());
    let [next, end] = [0, slots.length];
    const work = async (): Promise<void> => {
      while (next < end && !options.signal?.aborted) {
        const index = next++;
        const { result } = await options.run(this.jobFor(slots[index], round, spread));
        if (options.signal?.aborted && "status" in result) return;
        results[index] = result;
        const isCard = !("status" in result);
        const narrowed = isCard && round === 0 && index === 0 && this.narrowTo(result);
        if (narrowed || (!isCard && !ranOutOfTime(result))) end = Math.min(end, index + 1);
        if (isCard) options.onProgress?.(made.add(identityOf(result)).size, this.request.count);
      }
    };
    await Promise.all(Array.from({ length: Math.min(options.parallel ?? 1, slots.length) }, work));
    return results.slice(0, end);
  }

  /** Ends the range at the hardest card's length if the top is far out of reach, and says whether it did. */
  private narrowTo({ length }: GeneratorResult): boolean {
    if (!this.spread || length === undefined) return false;
    const { from, to } = this.spread;
    if (length >= from + REACHABLE_SHARE * (to - from)) return false;
    const start = this.request.minLength === undefined ? Math.min(from, Math.ceil(length / 4) || 1) : from;
    this.spread = { from: start, to: Math.max(start, length) };
    return true;
  }

  private jobFor(slot: number, round: number, spread: DeckBuilder["spread"]): Job<"generate"> {
    const { kind, seed, count, grade, minLength, maxLength, from, unique } = this.request;
    const rank = count > 1 ? slot / (count - 1) : undefined;
    const settings = this.settings;
    const job = {
      task: "generate" as const,
      kind: kind.meta.name,
      settings,
      grade,
      minLength,
      maxLength,
      from,
      unique,
      rank,
      seed,
    };
    const index = round * count + slot;
    if (!spread) return { ...job, index, retries: round };
    const lengths = spread.to - spread.from + 1;
    const own = Math.min(lengths - 1, Math.floor(rank! * lengths));
    // Nearby lengths first: one less, one more, two less …
    const retry = Math.max(0, round + 1 - TRIES_AT_A_LENGTH);
    const shift = retry % 2 === 1 ? -(retry + 1) / 2 : retry / 2;
    const offset = own + shift >= 0 && own + shift < lengths ? own + shift : Math.abs(own - shift) % lengths;
    return { ...job, index, retries: round, targetLength: spread.from + offset };
  }
}

/** The request must have passed `deckError`. */
export const buildDeck = (request: DeckRequest, options: DeckOptions): Promise<Deck> =>
  new DeckBuilder(withGradeApplied(forItsGame(request)), options).build();
