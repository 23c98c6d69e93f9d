// One call of a library function: its limits, its cancelling and its progress.
import type { Job, JobResult, Task } from "../core/job";
import type { Limits } from "../core/job-context";
import { pathOf } from "../core/outcome";
import { ENGLISH, withLanguage, type Language } from "../i18n/translate";
import { defaultLimits, languageOf, languageTags, spawn } from "../platform/host";
import { onAbort } from "../runtime/abort";
import { checkChoice, limitsFrom } from "../runtime/settings";
import { WorkerPool, type RunOptions, type Spawn } from "../runtime/worker-pool";
import type { LanguageOption, Options, Progress } from "./types";

/** Calls that overlap run side by side, up to this many; workers start only when they are needed. */
const WORKERS = 4;
const pools = new Map<Spawn, WorkerPool>();

export function chosenLanguage({ language }: LanguageOption): Language {
  return languageOf((language && checkChoice("language", language, languageTags())) || ENGLISH.tag);
}

export interface Call {
  limits: Limits;
  signal: AbortSignal;
  /** For messages that are worded after an await. Until the first, the call's language is current. */
  inLanguage<Result>(work: () => Result): Result;
  /** Tells the caller's `onProgress`. */
  report(progress: Progress): void;
  /** The same, for a job on the puzzle at this line. */
  reporter<T extends Task>(line?: number): RunOptions<T>["onProgress"];
  run<T extends Task>(job: Job<T>, options?: Partial<RunOptions<T>>): Promise<JobResult<T>>;
}

type Work<Result> = (call: Call) => Promise<Result>;

export const withCall = <Result>(options: Options, work: Work<Result>): Promise<Result> =>
  withCallOn(spawn, options, work);

/** Its jobs go to the workers that `workers` starts. */
export async function withCallOn<Result>(workers: Spawn, options: Options, work: Work<Result>): Promise<Result> {
  const pool = pools.get(workers) ?? new WorkerPool(workers, { size: WORKERS });
  pools.set(workers, pool);
  const { timeLimit, memoryLimit, spill = true, cache, prove, threads, onProgress } = options;
  const language = chosenLanguage(options);
  const inLanguage: Call["inLanguage"] = (own) => withLanguage(language, own);
  const defaults = defaultLimits();
  const limits = inLanguage(() =>
    limitsFrom(
      { ...defaults, spill: spill && defaults.spill, cache, prove },
      { seconds: ["timeLimit", timeLimit], megabytes: ["memoryLimit", memoryLimit], threads: ["threads", threads] },
    ),
  );
  const controller = new AbortController();
  const { signal } = controller;
  const errors: unknown[] = [];

  // The callback runs in a worker's event handler, where an exception would end the caller's process.
  const report = async (progress: Progress): Promise<void> => {
    try {
      await onProgress?.(progress);
    } catch (error) {
      errors.push(error);
      controller.abort();
    }
  };
  const reporter: Call["reporter"] =
    (line) =>
    ({ states, lowerBound, fraction }, offered) => {
      const length = offered && "status" in offered ? pathOf(offered)?.moves.length : undefined;
      void report({ line, states, lowerBound, length, fraction });
    };
  const run: Call["run"] = (job, own) => pool.run(job, { limits, language, signal, onProgress: reporter(), ...own });

  if (options.signal?.aborted) controller.abort();
  const stopListening = options.signal && onAbort(options.signal, () => controller.abort());
  const result = await inLanguage(() => work({ limits, signal, inLanguage, report, reporter, run })).finally(
    stopListening,
  );
  if (errors.length > 0) throw errors[0];
  return result;
}
