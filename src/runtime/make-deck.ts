// How every front asks for a deck, and how its cards share the threads.
import type { Grade } from "../core/generator";
import type { Job, JobResult } from "../core/job";
import type { Limits } from "../core/job-context";
import type { Kind, OptionValues } from "../core/kind";
import type { ValidPuzzle } from "../document/parsed-puzzle";
import { currentLanguage, t } from "../i18n/translate";
import { buildDeck, deckError, type Deck, type DeckOptions, type DeckRequest } from "./deck";
import { MAX_LISTED, MAX_SEED, randomSeed } from "./settings";
import { WorkerPool, type RunOptions, type Spawn } from "./worker-pool";

/** Each has memory of its own, and a browser may report dozens of cores. */
const MAX_WORKERS = 16;

type ReadNumber = (name: "seed" | "count" | "minLength" | "maxLength", min: number, max: number) => number | undefined;

/** Throws a RangeError if no deck can be made of it. */
export function deckRequest(
  kind: Kind,
  read: ReadNumber,
  settings?: OptionValues,
  from?: ValidPuzzle,
  grade?: Grade,
  unique?: boolean,
): DeckRequest {
  if (from && from.kind.meta.name !== kind.meta.name) {
    throw new RangeError(t("The given puzzle is {0}, not {1}.", from.kind.meta.name, kind.meta.name));
  }
  const request = {
    kind,
    settings,
    grade,
    unique,
    seed: read("seed", 0, MAX_SEED) ?? randomSeed(),
    count: read("count", 1, MAX_LISTED) ?? 1,
    minLength: read("minLength", 0, MAX_LISTED),
    maxLength: read("maxLength", 1, MAX_LISTED),
    from: from?.puzzle,
  };
  const error = deckError(request);
  if (error) throw new RangeError(error);
  return request;
}

interface Workers extends Pick<DeckOptions, "signal" | "onProgress"> {
  limits: Limits;
  spawn: Spawn;
  /** Runs the cards if they come one at a time. */
  run(job: Job<"generate">, options: RunOptions<"generate">): Promise<JobResult<"generate">>;
}

/** A card to each thread, in workers of the deck's own. Spare threads are shared among the cards. */
export function makeDeck(request: DeckRequest, { limits, spawn, run, signal, onProgress }: Workers): Promise<Deck> {
  const parallel = Math.min(limits.threads, request.count, MAX_WORKERS);
  const threads = Math.floor(limits.threads / parallel);
  const options = { limits: { ...limits, threads }, signal, language: currentLanguage() };
  const pool = new WorkerPool(spawn, { size: parallel });
  const runCard: DeckOptions["run"] = (job) => (parallel === 1 ? run(job, options) : pool.run(job, options));
  return buildDeck(request, { run: runCard, parallel, signal, onProgress }).finally(() => pool.dispose());
}
