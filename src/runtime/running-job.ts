// The JobContext of one job: it keeps the clock, shares out the memory limit and counts what was used.
import {
  MAX_SPILL_RATIO,
  type JobContext,
  type Limits,
  type Progress,
  type SpillFile,
  type Stats,
  type TableCache,
} from "../core/job-context";
import { Stop } from "../core/stop";
import type { InstanceOf, ModuleName } from "../core/wasm-instance";
import type { InstanceCache } from "./instance-cache";
import type { Platform } from "./platform";
import type { ArenaInstance, ParallelCall } from "./wasm-instance";

const PROGRESS_INTERVAL_MILLISECONDS = 100;
/**
 * Starting a thread, and waiting for its end, would only slow a shorter search. Only calls that threads could share
 * count, since on a slow machine compiling the rest takes this long.
 */
const ALONE_MILLISECONDS = 20;

export class RunningJob implements JobContext {
  states = 0;
  progress: Progress = { states: 0 };
  readonly cache?: TableCache;
  private readonly now: () => number;
  private readonly began: number;
  /** The instances in use, by name, each with the megabytes that it reserved, if any. */
  private readonly used = new Map<string, { instance: ArenaInstance; reserved?: number }>();
  private readonly files: { close(): void }[] = [];
  private reported = 0;
  /** Spent so far in calls that threads could have shared. */
  private aloneMilliseconds = 0;
  private peakBytes = 0;
  private diskBytes = 0;

  constructor(
    public limits: Limits,
    private readonly platform: Platform,
    private readonly instances: InstanceCache,
    private readonly onProgress?: (progress: Progress) => void,
  ) {
    this.now = platform.now ?? (() => performance.now());
    this.began = this.now();
    this.cache = limits.cache === false ? undefined : platform.cache;
  }

  instance<Name extends ModuleName>(module: Name, search?: { name: string; megabytes?: number }): InstanceOf<Name> {
    this.notePeak();
    const name = search ? `${module}/${search.name}` : module;
    const instance = this.instances.get(name, module, this.limits.megabytes, this.used);
    this.used.set(name, { instance, reserved: search?.megabytes });
    this.instances.dropExcept(this.used);
    const uses = [...this.used.values()];
    const unreserved = uses.reduce((left, { reserved = 0 }) => left - reserved, this.limits.megabytes);
    for (const { instance, reserved = unreserved } of uses)
      instance.setLimit(Math.max(0, Math.min(reserved, this.limits.megabytes)));
    instance.prepare(this.instances.threadPool ? this.limits.threads : 1, (call) => this.share(call));
    return instance as unknown as InstanceOf<Name>;
  }

  startThreads(): void {
    this.instances.threadPool?.start(this.limits.threads);
  }

  private share(call: ParallelCall): void {
    const pool = this.limits.threads > 1 ? this.instances.threadPool : undefined;
    if (!pool || pool.started || this.aloneMilliseconds > ALONE_MILLISECONDS) return call(pool);
    const began = this.now();
    call(undefined);
    this.aloneMilliseconds += this.now() - began;
  }

  elapsed(): number {
    return this.now() - this.began;
  }

  expired(): boolean {
    return this.limits.seconds !== undefined && this.elapsed() >= this.limits.seconds * 1000;
  }

  setDefaultTimeLimit(seconds: number): void {
    if (this.limits.seconds === undefined && !this.limits.prove) this.limits = { ...this.limits, seconds };
  }

  checkpoint(progress: Progress): void {
    this.progress = progress;
    this.states = progress.states;
    if (this.expired()) throw new Stop("time");
    if (!this.onProgress || this.elapsed() < this.reported + PROGRESS_INTERVAL_MILLISECONDS) return;
    this.reported = this.elapsed();
    this.onProgress(progress);
  }

  spill(): SpillFile | undefined {
    const file = this.limits.spill ? this.platform.openSpill?.() : undefined;
    if (!file) return undefined;
    this.files.push(file);
    return {
      append: (bytes) => {
        if (this.diskBytes + bytes.length > MAX_SPILL_RATIO * this.limits.megabytes * 2 ** 20)
          throw new Stop("spill-cap");
        const offset = file.append(bytes);
        this.diskBytes += bytes.length;
        return offset;
      },
      read: (offset, into) => file.read(offset, into),
    };
  }

  /** After a trap, an instance's memory cannot be trusted. */
  discardInstances(): void {
    for (const name of this.used.keys()) this.instances.drop(name);
  }

  finish(): Stats {
    this.notePeak();
    for (const file of this.files.splice(0)) file.close();
    const milliseconds = Math.round(this.elapsed() * 100) / 100;
    const stats: Stats = { states: this.states, milliseconds, bytes: this.peakBytes };
    return this.diskBytes > 0 ? { ...stats, diskBytes: this.diskBytes } : stats;
  }

  private notePeak(): void {
    let bytes = 0;
    for (const { instance } of this.used.values()) bytes += instance.peakBytes;
    this.peakBytes = Math.max(this.peakBytes, bytes);
  }
}
