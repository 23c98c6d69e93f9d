// What a solver is given to work with: its limits, its WASM instances, and a way to report progress.
import type { InstanceOf, ModuleName } from "./wasm-instance";

export const DEFAULT_MEGABYTES = 2048;
export const MAX_THREADS = 64;
/** A job's temporary files may be this many times its memory limit, so a hopeless search does not fill the disk. */
export const MAX_SPILL_RATIO = 8;

export interface Limits {
  /** Undefined means unlimited, or the solver's default. */
  seconds?: number;
  megabytes: number;
  threads: number;
  /** Whether a search may go on past its memory by using a temporary file. */
  spill: boolean;
  /** False if no table may be read from the table cache, or written to it. */
  cache?: boolean;
  /** Whether to go on to a proof where a solver would by default stop at a good answer. */
  prove?: boolean;
  /** `index` counts from 0. With `bound`, a part of a proof looks only for solutions of up to that length. */
  shard?: { index: number; count: number; bound?: number };
}

export interface Progress {
  /** Positions looked at in this job so far. */
  states: number;
  /** What is proved so far, in words that can follow "time limit reached: ". */
  reached?: string;
  lowerBound?: number;
  /** From 0 to 1, where the whole job's size is known. */
  fraction?: number;
}

export interface Stats {
  states: number;
  milliseconds: number;
  /** The peak of WASM memory in use. */
  bytes: number;
  /** Written to a temporary file. */
  diskBytes?: number;
}

export interface SpillFile {
  /** Returns the offset of the bytes. Throws `Stop` when the disk is full or the file has reached its cap. */
  append(bytes: Uint8Array): number;
  read(offset: number, into: Uint8Array): void;
}

/** Tables that outlive the process. A name must change whenever its table's contents would. */
export interface TableCache {
  /** The smallest table that is worth keeping here, in place of the solver's own figure. */
  minBytes?: number;
  /** Fills `into`. False if the table is missing or damaged; `into` may then hold anything. */
  load(name: string, into: Uint8Array): boolean;
  /** Does nothing if the cache cannot be written. */
  save(name: string, bytes: Uint8Array): void;
}

export interface JobContext {
  readonly limits: Limits;
  /** Set it, or pass it to `checkpoint`; it becomes `stats.states`. */
  states: number;
  /** Undefined where there is no disk. */
  readonly cache?: TableCache;
  /**
   * The instance of `assembly/puzzles/<module>` for the named search, with its arena emptied of all that was not kept.
   * Searches with different names have separate arenas and can run side by side. They share the memory limit: each may
   * use up to `megabytes` if that is given, and otherwise what the others have not reserved that way.
   */
  instance<Name extends ModuleName>(module: Name, search?: { name: string; megabytes?: number }): InstanceOf<Name>;
  /** Starts the helper threads now, for a search known to be long. Otherwise they start after its first milliseconds. */
  startThreads(): void;
  /** Milliseconds since the job began. */
  elapsed(): number;
  expired(): boolean;
  /** For a search that may never finish: sets the time limit, unless the user gave one or asked for a proof. */
  setDefaultTimeLimit(seconds: number): void;
  /**
   * Call between steps of a few milliseconds. Past the time limit it throws `Stop`, as does running out of memory.
   * The job then ends with what was last offered, or else as a limit that says how far it had `reached`.
   */
  checkpoint(progress: Progress): void;
  /** A temporary file that is deleted however the job ends. Undefined where there is no disk or spilling is off. */
  spill(): SpillFile | undefined;
}
