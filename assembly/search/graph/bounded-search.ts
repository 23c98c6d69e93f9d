import { Rules } from "../rules";
import { Slab } from "../slab";
import { Batch, BatchSearch, copiesOf } from "./batch";
import { SpaceTable } from "./table";

/** In place of a position's next rise, when it has given all its children. */
const NO_RISE = 255;
const RISE_BITS = 8;
/** The earlier positions are passed over in so many parts, none smaller than `MIN_PART`. */
const PARTS = 16;
const MIN_PART = 2048;
/** A batch could make at most so many words of children, which keeps a step short even if it stores few of them. */
const MAX_BATCH_WORDS = 1 << 18;

/**
 * Rules with a lower bound that is 0 at a goal, and that no move lowers by more than it costs.
 * A move's rise is its cost, plus the child's bound, minus the parent's.
 */
@unmanaged
export abstract class BoundedRules extends Rules {
  /** `expandAt` lowers this to the least greater rise among the children. */
  nextRise: i32 = 0;

  abstract boundOf(key: Slab<u64>): i32;

  /** The children with this `rise`, and for each whether it is a goal. Hopeless ones may be left out. */
  abstract expandAt(key: Slab<u64>, rise: i32, children: Slab<u64>, areGoals: Slab<i32>): i32;
}

/**
 * A* with partial expansion, for moves that cannot be undone. A position's total is its cost so far plus its bound.
 * Each layer adds just the positions of one total, so a position is first met by a cheapest way, there is no queue, and
 * the children beyond the last layer, which are most of all, are never stored.
 * A position's value in the table is 0 until it is expanded, and then its total and its next rise.
 */
@unmanaged
export class BoundedSearch<R extends BoundedRules> extends BatchSearch {
  /** The last position of a best solution once the search is over, or -1 if there is none. */
  @exported goal: i32 = -1;
  /** The total of the layer being made. No solution costs less. */
  @exported lowerBound: i32;
  /** The positions before this have no more children to give. */
  private firstOpen: i32 = 0;
  private layerStart: i32 = 0;
  /** The next position to expand before `layerStart`, and from there on. */
  private nextEarlier: i32 = 0;
  private nextNew: i32 = 0;
  /** The range that is being expanded. */
  private cursor: i32 = 0;
  private end: i32 = 0;
  private maxBatch: i32;

  /** The start is no goal. Solutions that cost more than `maxCost` count as none. */
  constructor(
    rules: R,
    start: Slab<u64>,
    private maxCost: i32,
    threads: i32,
  ) {
    super(rules.words);
    this.maxBatch = max(1, MAX_BATCH_WORDS / rules.words / rules.maxChildren);
    this.batch = new Batch(
      this,
      copiesOf<R>(rules, threads),
      threads,
      (address: usize, key: Slab<u64>, children: Slab<u64>, areGoals: Slab<i32>, layer: i32): i32 => {
        const own = changetype<R>(address);
        const value = SpaceTable.valueAfter(key, own.words);
        const total = value[0] == 0 ? layer : value[0] >>> RISE_BITS;
        const due = value[0] & NO_RISE;
        if (due == NO_RISE || layer - total < due) return 0;
        own.nextRise = i32.MAX_VALUE;
        const count = own.expandAt(key, layer - total, children, areGoals);
        value[0] = (total << RISE_BITS) | (own.nextRise == i32.MAX_VALUE ? NO_RISE : min(own.nextRise, NO_RISE - 1));
        return count;
      },
      rules.maxChildren,
    );
    this.lowerBound = rules.boundOf(start);
    this.addStart(start);
  }

  @exported step(): i32 {
    const batch = this.batch;
    if (!batch.makeRoom()) return 0;
    for (const end = batch.end; this.cursor < end; this.cursor++) {
      for (let item = 0, count = batch.addChildrenOf(this.cursor); item < count; item++) {
        if (batch.efforts[item] == 0) continue;
        this.goal = batch.numbers[item];
        return -1;
      }
    }
    if ((this.cursor == this.end && !this.chooseRange()) || this.lowerBound > this.maxCost) return -1;
    return batch.begin(this.cursor, min(this.end, this.cursor + this.maxBatch), this.lowerBound);
  }

  /** New positions go first, so that the last layer ends early. False if no position is left. */
  private chooseRange(): bool {
    if (this.nextNew < this.size) {
      this.cursor = this.nextNew;
      this.end = this.nextNew = this.size;
      return true;
    }
    if (this.nextEarlier == this.firstOpen) {
      while (this.firstOpen < this.size && (this.value(this.firstOpen) & NO_RISE) == NO_RISE) this.firstOpen++;
      if (this.firstOpen == this.size) return false;
      this.nextEarlier = this.layerStart = this.size;
      this.lowerBound++;
    }
    const part = max(MIN_PART, (this.layerStart - this.firstOpen) / PARTS);
    this.end = this.nextEarlier;
    this.cursor = this.nextEarlier = max(this.end - part, this.firstOpen);
    return true;
  }
}
