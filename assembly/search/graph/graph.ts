import { Rules } from "../rules";
import { Slab } from "../slab";
import { Batch, BatchSearch, copiesOf } from "./batch";

type IsGoal = (rules: usize, key: Slab<u64>) => bool;

/**
 * All that can be reached from the starts, and how far each position is from the goal.
 * Call `step` until the search is over, allocating nothing in between, and then `computeDistances` until it returns true.
 * The rules are called through two function pointers, so that the class need not be generic.
 * While moves are kept, a position's value in the table is where its moves end.
 */
@unmanaged
export class Space extends BatchSearch {
  /** For each position, the moves to the nearest goal plus one; 0 for a dead end. */
  @exported levels: Slab<i32> = changetype<Slab<i32>>(0);
  /** The positions from which a goal can be reached, nearest first. */
  @exported ranking: Slab<i32> = changetype<Slab<i32>>(0);
  @exported ranked: i32 = 0;
  @exported reversible: bool = false;
  /** The numbers that `findChildren` found. */
  @exported children: Slab<i32> = changetype<Slab<i32>>(0);
  /** Where moves cannot be undone: each position's predecessors in a row, and where each row ends. */
  private predecessors: Slab<i32> = changetype<Slab<i32>>(0);
  private rowEnds: Slab<i32> = changetype<Slab<i32>>(0);
  /** How many positions each stage has dealt with. */
  private explored: i32 = 0;
  private counted: i32 = 0;
  private linked: i32 = 0;
  private propagated: i32 = 0;
  /** What the last position took of a budget: more than 1 only if it had very many children. */
  private effort: i32 = 1;

  constructor(
    private rules: usize,
    private isGoal: IsGoal,
    words: i32,
  ) {
    super(words);
    this.keepsMoves = true;
  }

  /** `reversible` promises that every move can be undone by one move. */
  static over<R extends Rules>(rules: R, reversible: bool, threads: i32): Space {
    const isGoal = (own: usize, key: Slab<u64>): bool => changetype<R>(own).isGoal(key);
    const space = new Space(changetype<usize>(rules), isGoal, rules.words);
    space.reversible = reversible;
    space.batch = new Batch(
      space,
      copiesOf<R>(rules, threads),
      threads,
      (own: usize, key: Slab<u64>, children: Slab<u64>): i32 => changetype<R>(own).expand(key, children),
      rules.maxChildren,
    );
    return space;
  }

  startAt(key: Slab<u64>): Space {
    this.addStart(key);
    return this;
  }

  @exported step(): i32 {
    const batch = this.batch;
    if (!batch.makeRoom()) return 0;
    for (const end = batch.end; this.explored < end; this.explored++) {
      const count = batch.addChildrenOf(this.explored);
      if (!this.keepsMoves) continue;
      const moves = this.moves.from(this.moveCount);
      for (let item = 0; item < count; item++) moves[item] = batch.numbers[item];
      this.moveCount += count;
      this.setValue(this.explored, this.moveCount);
    }
    const size = batch.begin(this.explored, this.size, 0);
    return size > 0 ? size : -1;
  }

  /** Works on up to `budget` positions, backwards from the goals. True when `levels` and `ranking` are complete. */
  @exported computeDistances(budget: i32): bool {
    const size = this.size;
    if (this.counted == 0) {
      this.levels = Slab.of<i32>(size);
      this.ranking = Slab.of<i32>(size);
      if (this.reversible) this.linked = size;
      else this.rowEnds = Slab.of<i32>(size);
    }
    for (; budget > 0 && this.counted < size; budget -= this.effort) this.count(this.counted++);
    for (; budget > 0 && this.linked < size; budget -= this.effort) this.link(this.linked++);
    for (; budget > 0 && this.propagated < this.ranked; budget--)
      this.rankPredecessors(this.ranking[this.propagated++]);
    return budget > 0;
  }

  /** Leaves in `children` the positions one move on, and returns their number. Some may be equal. */
  @exported findChildren(index: i32): i32 {
    if (!this.keepsMoves) {
      const count = this.batch.findChildrenOf(index);
      this.children = this.batch.numbers;
      this.effort = 1 + (count >> 6);
      return count;
    }
    const first = index == 0 ? 0 : this.value(index - 1);
    this.children = this.moves.from(first);
    return this.value(index) - first;
  }

  private count(index: i32): void {
    if (this.isGoal(this.rules, this.key(index))) this.rank(index, 1);
    if (this.reversible) return;
    for (let item = 0, count = this.findChildren(index); item < count; item++) this.rowEnds[this.children[item]] += 1;
  }

  private link(index: i32): void {
    if (index == 0) this.allocateRows();
    for (let item = 0, count = this.findChildren(index); item < count; item++) {
      const child = this.children[item];
      this.predecessors[this.rowEnds[child]] = index;
      this.rowEnds[child] += 1;
    }
  }

  /** Turns the rows' lengths into their beginnings. */
  private allocateRows(): void {
    let moves: u64 = 0;
    for (let index = 0; index < this.size; index++) {
      const length = this.rowEnds[index];
      this.rowEnds[index] = <i32>moves;
      moves += <u64>length;
    }
    this.predecessors = Slab.of<i32>(moves);
  }

  private rankPredecessors(index: i32): void {
    const level = this.levels[index] + 1;
    if (this.reversible) {
      const count = this.findChildren(index);
      const children = this.children;
      const levels = this.levels;
      for (let item = 0; item < count; item++) if (levels[children[item]] == 0) this.rank(children[item], level);
    } else {
      const end = this.rowEnds[index];
      for (let at = index == 0 ? 0 : this.rowEnds[index - 1]; at < end; at++) this.rank(this.predecessors[at], level);
    }
  }

  @inline
  private rank(index: i32, level: i32): void {
    if (this.levels[index] != 0) return;
    this.levels[index] = level;
    this.ranking[this.ranked++] = index;
  }
}
