import type { JobContext } from "../core/job-context";
import type { InstanceWith } from "../core/wasm-instance";

type SpaceInstance = InstanceWith<"Space_step">;

/** A position as WASM packs it: a view of WASM memory, valid until the next allocation. */
export type PackedKey = BigUint64Array;

/** Positions to work on between two checkpoints. */
export const STEP_BUDGET = 8192;
const MAX_STEPS = 32;
/** A smaller batch takes less time than handing it to another thread. */
const MIN_SHARED_BATCH = 512;
/** Each thread has buffers of about a megabyte, and adding the children is one thread's work. */
const MAX_THREADS = 8;
const MEGABYTES_PER_THREAD = 16;

/** How many threads a search of a whole space should prepare for. */
export function spaceThreads(instance: SpaceInstance, { limits }: JobContext): number {
  return Math.max(1, Math.min(instance.threads, MAX_THREADS, Math.floor(limits.megabytes / MEGABYTES_PER_THREAD)));
}

export interface Distances {
  /** Each position's distance from the goal plus one; 0 for a dead end. */
  levels: Int32Array;
  /** The positions that are no dead ends, nearest to the goal first. */
  ranking: Int32Array;
}

/** What a `PositionGraph` needs of a search. */
export type WholeSpace = Pick<
  PositionTable,
  "size" | "reversible" | "advance" | "computeDistances" | "findChildren" | "key" | "keysTo"
>;

/** A table of positions in WASM, numbered from 0 in the order of discovery. Valid until the instance is next asked for. */
export class PositionTable {
  /** `maxParents` ends a call of `advance` where positions are slow to expand, and few of their children are stored. */
  constructor(
    readonly instance: SpaceInstance,
    readonly address: number,
    private readonly step = instance.exports.Space_step,
    private readonly maxParents = Infinity,
  ) {}

  get size(): number {
    return this.instance.exports.SpaceTable_size(this.address);
  }

  /** Whether every move can be undone by one move. */
  get reversible(): boolean {
    return this.instance.exports.Space_reversible(this.address) !== 0;
  }

  /** Runs the search on. Returns true when it is over, or false after a few milliseconds or beyond `maxSize` positions. */
  advance(maxSize = Infinity): boolean {
    const { instance, address } = this;
    const batch = instance.exports.BatchSearch_batch(address);
    const end = Math.min(this.size + 4 * STEP_BUDGET, maxSize);
    for (let step = 0, expanded = 0; step < MAX_STEPS && expanded < this.maxParents; step++) {
      const parents = this.step(address);
      if (parents < 0) return true;
      if (parents >= MIN_SHARED_BATCH) instance.runParallel("Batch_run", batch);
      else if (parents > 0) instance.exports.Batch_run(batch, 0);
      if (parents === 0 || this.size > end) break;
      expanded += parents;
    }
    return false;
  }

  /** Once the search is over. Undefined after a few milliseconds: then call it again. */
  computeDistances(): Distances | undefined {
    const { instance, address } = this;
    const { exports } = instance;
    if (!exports.Space_computeDistances(address, 4 * STEP_BUDGET)) return undefined;
    return {
      levels: instance.view(Int32Array, exports.Space_levels(address), this.size),
      ranking: instance.view(Int32Array, exports.Space_ranking(address), exports.Space_ranked(address)),
    };
  }

  /** The positions one move on, valid until the next call. Some may be equal. */
  findChildren(index: number): Int32Array {
    const { instance, address } = this;
    const count = instance.exports.Space_findChildren(address, index);
    return instance.view(Int32Array, instance.exports.Space_children(address), count);
  }

  key(index: number): PackedKey {
    const { instance, address } = this;
    return instance.view(
      BigUint64Array,
      instance.exports.SpaceTable_key(address, index),
      instance.exports.SpaceTable_words(address),
    );
  }

  /** The keys on the way to a position, the start's included. */
  keysTo(index: number): PackedKey[] {
    const keys: PackedKey[] = [];
    for (let at = index; at >= 0; at = this.instance.exports.SpaceTable_parent(this.address, at))
      keys.push(this.key(at));
    return keys.reverse();
  }
}
