// Breadth-first search with sleep sets. Most pairs of moves can be made in either order, so plain search finds each
// position about ten times. Here a move that the parent had already dealt with is "asleep" in the child, unless the move
// that made the child may interfere with it. The queue holds positions in the order of their least paths, by length
// and then by slots, and no move of a least path is ever asleep, so distances stay exact.
import { HASH_FACTOR } from "../../search/bits";
import { Slab } from "../../search/slab";
import { bit, lowest } from "./board";
import { Packing } from "./packing";

export const EXHAUSTED = -1;
export const FULL = -2;
const NO_PARENT = -1;
/** A table starts within the first-level cache for small searches, and within the second for large ones. */
export const SMALL_TABLE_BITS = 12;
const LARGE_TABLE_BITS = 16;
/** More than one position can have, with the two that `runToExit` adds. */
const MAX_CHILDREN = 64;

@unmanaged
export class RushHourSearch {
  @exported count: i32 = 0;
  /** Positions found by all the searches before this one. */
  private earlier: u64 = 0;
  positions: Slab<u64>;
  parents: Slab<i32>;
  private asleep: Slab<u64>;
  /** A hash table of `base` plus an index. Lesser entries are free, so raising `base` empties it. */
  private table: Slab<u32>;
  private base: u32 = 1;
  private bits: i32 = SMALL_TABLE_BITS;

  /** Holds 2^`capacityBits` positions, in POSITION_BYTES each. `capacityBits` is at least SMALL_TABLE_BITS. */
  constructor(private capacityBits: i32) {
    const capacity = (1 << capacityBits) + MAX_CHILDREN;
    this.positions = Slab.of<u64>(capacity);
    this.asleep = Slab.of<u64>(capacity);
    this.parents = Slab.of<i32>(capacity);
    this.table = Slab.of<u32>(2 << capacityBits);
  }

  get capacity(): i32 {
    return 1 << this.capacityBits;
  }

  get total(): u64 {
    return this.earlier + this.count;
  }

  clear(): void {
    this.emptyTable();
    this.earlier += this.count;
    this.count = 0;
    this.bits = this.capacityBits > LARGE_TABLE_BITS ? LARGE_TABLE_BITS : SMALL_TABLE_BITS;
  }

  has(position: u64): bool {
    return this.table[this.find(position)] >= this.base;
  }

  /** The position must be there. */
  @inline
  indexOf(position: u64): i32 {
    return this.table[this.find(position)] - this.base;
  }

  @exported key(index: i32): Slab<u64> {
    return this.positions.from(index);
  }

  @exported parent(index: i32): i32 {
    return this.parents[index];
  }

  /** Adds a start, which must be new, and for which there must be room. */
  add(position: u64): void {
    if (this.count >= this.growAt()) this.grow();
    this.table[this.find(position)] = this.base + this.count;
    this.positions[this.count] = position;
    this.asleep[this.count] = 0;
    this.parents[this.count++] = NO_PARENT;
  }

  /** Searches from the starts. Returns the index of the first new position with a slot of `goal`, or else why not. */
  run(packing: Packing, goal: u64, most: i32): i32 {
    return this.expand(packing, goal, most, false);
  }

  /**
   * As `run` to the packing's goal, by the same path. It stops two layers sooner, at the first position with one vehicle
   * in the target's way that can leave it, and adds the last two moves. The start's way must not be free.
   */
  runToExit(packing: Packing, most: i32): i32 {
    let index = packing.clearingMoves(packing.start) ? 0 : this.expand(packing, 0, most, true);
    if (index < 0) return index;
    index = this.append(packing, index, lowest(packing.clearingMoves(this.positions[index])));
    return this.append(packing, index, lowest(packing.goal));
  }

  /** Adds a child that the table need not know. */
  private append(packing: Packing, parent: i32, slot: i32): i32 {
    this.positions[this.count] = packing.moved(this.positions[parent], slot);
    this.parents[this.count] = parent;
    return this.count++;
  }

  @inline
  private expand(packing: Packing, goal: u64, most: i32, stopsEarly: bool): i32 {
    const positions = this.positions;
    const asleep = this.asleep;
    const parents = this.parents;
    const table = this.table;
    const siblings = packing.siblings;
    const crossed = packing.crossed;
    const ownSlots: u64 = packing.singleSteps ? 0 : ~(<u64>0);
    for (let next = 0; next < this.count;) {
      if (this.count > most) return FULL;
      if (this.count > this.growAt()) this.grow();
      const pause = min(most, this.growAt());
      const base = this.base;
      const shift = <u64>(64 - this.bits);
      const mask = (1 << this.bits) - 1;
      let count = this.count;
      for (; next < count && count <= pause; next++) {
        const position = positions[next];
        const moves = packing.moves(position);
        for (let awake = moves & ~asleep[next]; awake; awake &= awake - 1) {
          const slot = lowest(awake);
          const own = siblings[slot];
          const child = (position & ~own) | bit(slot);
          let at = <i32>((child * HASH_FACTOR) >> shift);
          let index = <i32>(table[at] - base);
          while (index >= 0 && positions[index] != child) {
            at = (at + 1) & mask;
            index = <i32>(table[at] - base);
          }
          if (index >= 0) continue;
          table[at] = base + count;
          positions[count] = child;
          asleep[count] = (moves & ~awake & ~crossed[slot]) | (own & ownSlots) | position;
          parents[count++] = next;
          if ((stopsEarly ? packing.clearingMoves(child) : child & goal) != 0) return (this.count = count) - 1;
        }
      }
      this.count = count;
    }
    return EXHAUSTED;
  }

  distance(index: i32): i32 {
    let distance = 0;
    for (let at = this.parents[index]; at != NO_PARENT; at = this.parents[at]) distance++;
    return distance;
  }

  /** The index of the first position that is at least this far from the starts, or `count`. */
  firstAt(distance: i32): i32 {
    let low = 0;
    for (let high = this.count; low < high;) {
      const middle = (low + high) >> 1;
      if (this.distance(middle) < distance) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The slots that are left or entered on the way to this position. */
  slotsUsed(index: i32): u64 {
    let slots: u64 = 0;
    for (let at = index; at != NO_PARENT; at = this.parents[at]) slots |= this.positions[at] ^ this.positions[index];
    return slots;
  }

  /** The table is kept three quarters empty while there is room, so that a probe seldom goes on. */
  private growAt(): i32 {
    return this.bits > this.capacityBits ? i32.MAX_VALUE : 1 << (this.bits - 2);
  }

  private grow(): void {
    this.emptyTable();
    this.bits = min(this.bits + 2, this.capacityBits + 1);
    for (let index = 0; index < this.count; index++) this.table[this.find(this.positions[index])] = this.base + index;
  }

  private emptyTable(): void {
    this.base += this.count;
    if (this.base < 1 << 30) return;
    this.table.clear(2 << this.capacityBits);
    this.base = 1;
  }

  /** The entry that holds the position, or the free one where it belongs. */
  @inline
  private find(position: u64): i32 {
    let at = <i32>((position * HASH_FACTOR) >> (64 - this.bits));
    while (this.table[at] >= this.base && this.positions[this.table[at] - this.base] != position) {
      at = (at + 1) & ((1 << this.bits) - 1);
    }
    return at;
  }
}
