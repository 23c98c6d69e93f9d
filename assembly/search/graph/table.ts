import { allocateWide, arenaMark, arenaRelease, arenaRoom } from "../arena";
import { HASH_FACTOR } from "../bits";
import { outOfMemory } from "../host";
import { Slab } from "../slab";

/** Capacities are multiples of this, so that each part ends on a cache line and the whole can be extended in place. */
const CAPACITY_STEP: u64 = 64;
const FIRST_CAPACITY = 512;
const REINDEXED_AT_ONCE = 1 << 18;
const REINDEXED_TOGETHER = 64;
/** Three slots of four bytes for every two records. */
const SLOT_BYTES_PER_RECORD = 6;

/**
 * Every position seen, numbered in the order of discovery. It is the last thing in the arena, and grows in place:
 *
 *     | records | moves | hash slots |
 *
 * A record is a key, the number of the position it was reached from, and one value for the search's own use.
 * A slot holds a record's number plus one, and hash bits in what is left.
 */
@unmanaged
export class SpaceTable {
  @exported size: i32 = 0;
  @exported words: i32;
  /** Whether `moves` lists the position that each move leads to. That is given up when memory gets short. */
  keepsMoves: bool = false;
  moves: Slab<i32> = changetype<Slab<i32>>(0);
  moveCount: i32 = 0;
  private moveCapacity: i32 = 0;
  private records: usize = 0;
  private stride: usize;
  private capacity: i32 = 0;
  private slots: Slab<u32> = changetype<Slab<u32>>(0);
  private slotCount: i32 = 0;
  private numberMask: u32 = 0;
  private indexed: i32 = 0;
  /** Keeps early loads from being optimised away. */
  prefetched: u32 = 0;

  constructor(words: i32) {
    this.words = words;
    this.stride = <usize>(words + 1) * 8;
  }

  @inline
  @exported
  key(index: i32): Slab<u64> {
    return changetype<Slab<u64>>(this.records + <usize>index * this.stride);
  }

  /** -1 for a start. */
  @inline
  @exported
  parent(index: i32): i32 {
    return load<i32>(this.key(index).address(this.words));
  }

  @inline
  setParent(index: i32, parent: i32): void {
    store<i32>(this.key(index).address(this.words), parent);
  }

  @inline
  value(index: i32): i32 {
    return load<i32>(this.key(index).address(this.words), 4);
  }

  @inline
  setValue(index: i32, value: i32): void {
    store<i32>(this.key(index).address(this.words), value, 4);
  }

  /** The value in the record that holds this `key`. The thread that expands a position may change it. */
  @inline
  static valueAfter(key: Slab<u64>, words: i32): Slab<i32> {
    return changetype<Slab<i32>>(key.address(words) + 4);
  }

  /** Whether so many more records and moves fit. If not, a share of the growing has been done: yield, and ask again. */
  makeRoom(records: i32, moves: i32): bool {
    if (this.indexed == this.size) {
      const movesFit = !this.keepsMoves || moves <= this.moveCapacity - this.moveCount;
      if (this.size + records <= this.capacity && movesFit) return true;
      this.enlarge(<u64>(this.size + records), <u64>this.moveCount + <u64>moves);
    }
    const end = min(this.size, this.indexed + REINDEXED_AT_ONCE);
    while (this.indexed < end) this.reindex(min(end, this.indexed + REINDEXED_TOGETHER));
    return end == this.size;
  }

  addStart(key: Slab<u64>): void {
    while (!this.makeRoom(1, 0));
    this.add(key, this.hash(key), -1);
  }

  /** The key's number. If it is new, it gets `parent` and the value 0. */
  @inline
  add(key: Slab<u64>, hash: u64, parent: i32): i32 {
    const slot = this.slotOf(key, hash);
    if (this.slots[slot] == 0) {
      const record = this.key(this.size);
      for (let word = 0; word < this.words; word++) record[word] = key[word];
      this.setParent(this.size, parent);
      this.setValue(this.size, 0);
      this.indexed = ++this.size;
      this.slots[slot] = this.tag(hash) | (<u32>this.size);
    }
    return <i32>(this.slots[slot] & this.numberMask) - 1;
  }

  /**
   * Writes each key's hash and its number, or -1 if it is not in the table. Threads may call this at once.
   * It probes in rounds with no branch on what it loads, so that the cache misses of a round overlap.
   */
  findAll<Key>(keys: Slab<u64>, count: i32, hashes: Slab<u64>, numbers: Slab<i32>, pending: Slab<i32>): void {
    const single = isInteger<Key>();
    const words = single ? 1 : this.words;
    const stride = single ? <usize>16 : this.stride;
    const records = this.records;
    const slots = this.slots;
    const slotCount = this.slotCount;
    const mask = this.numberMask;
    for (let item = 0; item < count; item++) {
      const hash = single ? mixed(keys[item] * HASH_FACTOR) : this.hash(keys.from(item * words));
      const slot = <i32>(((hash >> 32) * <u64>slotCount) >> 32);
      hashes[item] = hash;
      numbers[item] = slots[slot];
      pending[item] = item;
    }
    for (let distance = 1; count > 0; distance++) {
      let left = 0;
      for (let at = 0; at < count; at++) {
        const item = pending[at];
        const entry = <u32>numbers[item];
        const hash = hashes[item];
        const isTagged = i32((entry ^ (<u32>hash)) <= mask) & i32(entry != 0);
        const number = (<i32>(entry & mask) - 1) & -isTagged;
        const record = changetype<Slab<u64>>(records + <usize>number * stride);
        let difference = record[0] ^ keys[item * words];
        if (!single) for (let word = 1; word < words; word++) difference |= record[word] ^ keys[item * words + word];
        const isFound = isTagged & i32(difference == 0);
        numbers[item] = number | (isFound - 1);
        pending[left] = item;
        left += i32(entry != 0) & (isFound ^ 1);
      }
      count = left;
      for (let at = 0; at < count; at++) {
        const slot = <i32>(((hashes[pending[at]] >> 32) * <u64>slotCount) >> 32) + distance;
        numbers[pending[at]] = slots[slot - (slot >= slotCount ? slotCount : 0)];
      }
    }
  }

  @inline
  hash(key: Slab<u64>): u64 {
    let hash = key[0] * HASH_FACTOR;
    for (let word = 1; word < this.words; word++) hash = (hash ^ (hash >> 32) ^ key[word]) * HASH_FACTOR;
    return mixed(hash);
  }

  /** Brings a slot into the cache. WASM has no prefetch, but loads that do not depend on each other miss together. */
  @inline
  prefetch(hash: u64): u32 {
    return this.slots[this.home(hash)];
  }

  @inline
  private home(hash: u64): i32 {
    return <i32>(((hash >> 32) * <u64>this.slotCount) >> 32);
  }

  @inline
  private tag(hash: u64): u32 {
    return (<u32>hash) & ~this.numberMask;
  }

  /** The slot that holds the key, or the empty one where it belongs. */
  @inline
  private slotOf(key: Slab<u64>, hash: u64): i32 {
    const tag = this.tag(hash);
    let slot = this.home(hash);
    for (let entry = this.slots[slot]; entry != 0; entry = this.slots[slot]) {
      if ((entry ^ tag) <= this.numberMask && this.holds(<i32>(entry ^ tag) - 1, key)) break;
      if (++slot == this.slotCount) slot = 0;
    }
    return slot;
  }

  @inline
  private holds(index: i32, key: Slab<u64>): bool {
    const record = this.key(index);
    let difference = record[0] ^ key[0];
    for (let word = 1; word < this.words; word++) difference |= record[word] ^ key[word];
    return difference == 0;
  }

  private reindex(end: i32): void {
    let prefetched: u32 = 0;
    for (let index = this.indexed; index < end; index++) prefetched ^= this.prefetch(this.hash(this.key(index)));
    this.prefetched = prefetched;
    for (let index = this.indexed; index < end; index++) {
      const hash = this.hash(this.key(index));
      let slot = this.home(hash);
      while (this.slots[slot] != 0) if (++slot == this.slotCount) slot = 0;
      this.slots[slot] = this.tag(hash) | (<u32>(index + 1));
    }
    this.indexed = end;
  }

  /** Makes room for twice what is needed, or takes all the memory that is left. */
  private enlarge(records: u64, moves: u64): void {
    const recordBytes = <u64>this.stride + SLOT_BYTES_PER_RECORD;
    const held = <u64>this.capacity * recordBytes + 4 * <u64>this.moveCapacity;
    assert(held == 0 || arenaMark() == this.records + <usize>held);
    const available = arenaRoom() + held;
    const capacity = min(max(records * 2, FIRST_CAPACITY), available / recordBytes) & ~(CAPACITY_STEP - 1);
    if (capacity < records) outOfMemory();
    // Moves come after the records that they start from, and so grow faster at the end.
    let moveCapacity = (3 * moves + capacity) & ~(CAPACITY_STEP - 1);
    if (capacity * recordBytes + 4 * moveCapacity > available / 2) this.keepsMoves = false;
    if (!this.keepsMoves) moveCapacity = this.moveCount = 0;

    const bytes = capacity * recordBytes + 4 * moveCapacity;
    if (held == 0) this.records = allocateWide(bytes);
    else if (bytes > held) allocateWide(bytes - held);
    else arenaRelease(this.records + <usize>bytes);
    const movesAt = changetype<Slab<i32>>(this.key(<i32>capacity));
    movesAt.copyFrom(this.moves, this.moveCount);
    this.moves = movesAt;
    this.moveCapacity = <i32>moveCapacity;
    this.capacity = <i32>capacity;
    this.slotCount = this.capacity + (this.capacity >> 1);
    this.slots = changetype<Slab<u32>>(movesAt.from(this.moveCapacity));
    const slotsAt = bytes - capacity * SLOT_BYTES_PER_RECORD;
    if (slotsAt < held) this.slots.clear(<i32>((min(held, bytes) - slotsAt) >> 2));
    this.numberMask = u32.MAX_VALUE >> clz(<u32>capacity);
    this.indexed = 0;
  }
}

function mixed(hash: u64): u64 {
  return (hash ^ (hash >> 32)) * HASH_FACTOR;
}
