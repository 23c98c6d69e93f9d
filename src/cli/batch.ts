// A job for each puzzle of the input that is this shard's, with the results in file order.
import type * as V8 from "node:v8";
import type { Job, JobResult, Task } from "../core/job";
import { isValid, type ValidPuzzle } from "../document/parsed-puzzle";
import { builtin } from "../platform/node/builtin";
import { nodeSpawn } from "../platform/node/spawn";
import { solvers } from "../puzzles/solvers";
import { runBatch, type BatchEntry, type Wait } from "../runtime/batch";
import type { Arguments } from "./arguments";
import { itemsAndWaits, type Item } from "./input";
import { interruption, listenForSignals, nextTurn, waitOrExit } from "./interrupt";
import { perform } from "./perform";
import { searchedAhead } from "./search-ahead";

/** In a file of more puzzles than this, garbage would come to outweigh all that is in use. */
const LONG_FILE = 5000;

export interface FileBatch<T extends Task> {
  /** Whether each line should be a puzzle as data. */
  expectsData?: boolean;
  /** Undefined for a puzzle that this command cannot take. */
  job(parsed: ValidPuzzle): Job<T> | undefined;
  /** `done` is missing for a puzzle with no job; `partial` is for a shard's part of one puzzle. */
  finish(item: Item, done: JobResult<T> | undefined, partial: boolean): void;
}

/** After a signal, jobs that were only waiting have nothing to tell. */
function neverBegan({ result, stats }: JobResult): boolean {
  return "cause" in result && result.cause === "cancelled" && result.status === "limit" && stats.states === 0;
}

function* entriesOf<T extends Task>(args: Arguments, batch: FileBatch<T>): Generator<BatchEntry<T> | Wait> {
  const [limits, shard] = [args.limits(), args.shard()];
  let index = 0;
  for (const item of itemsAndWaits(args.files(), args.readOptions(), batch.expectsData)) {
    if (typeof item === "function") {
      yield () => waitOrExit(item);
      if (interruption.aborted) return;
      continue;
    }
    if (index === LONG_FILE) builtin<typeof V8>("node:v8").setFlagsFromString("--heap-growing-percent=30");
    const parsed = "parsed" in item && isValid(item.parsed) ? item.parsed : undefined;
    const job = parsed && batch.job(parsed);
    const partial = Boolean(
      shard && shard.count > 1 && job?.task === "solve" && solvers[job.kind].splits?.(parsed?.puzzle, limits),
    );
    const finish = (done?: JobResult<T>): void => {
      if (!done || !neverBegan(done as JobResult)) batch.finish(item, done, partial);
    };
    if (!shard || partial || index % shard.count === shard.index)
      yield { job, shard: partial ? shard : undefined, finish };
    if (interruption.aborted) return;
    index++;
  }
}

export function runOnFiles<T extends Task>(args: Arguments, batch: FileBatch<T>): Promise<void> {
  return runBatch(searchedAhead(entriesOf(args, batch), args.limits()), {
    limits: args.limits(),
    spawn: nodeSpawn(__dirname),
    run: (job, { limits }) => perform(job, limits),
    signal: interruption,
    onSpread: listenForSignals,
    readReplies: nextTurn,
  });
}
