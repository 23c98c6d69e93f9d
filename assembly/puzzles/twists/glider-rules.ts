import { BoundedRules } from "../../search/graph/bounded-search";
import { Slab } from "../../search/slab";
import { DEAD } from "./constants";
import { GliderBoard } from "./glider-board";

const MAX_LINES = 32;

/**
 * The steps of single cells that all glide, as in Ricochet Robots. A key is one word, as `Layout` would write it: the
 * target's cell, and then the helpers' in ascending order. A child is packed only once its rise is known to be wanted.
 */
@unmanaged
@final
export class GliderRules extends BoundedRules {
  private cells: Slab<i32>;
  /** The occupied columns of each row, and rows of each column, as bits. */
  private inRow: Slab<u32> = Slab.of<u32>(MAX_LINES);
  private inColumn: Slab<u32> = Slab.of<u32>(MAX_LINES);
  private stops: Slab<i32> = Slab.of<i32>(4);

  /** A cell takes `width` bits. */
  constructor(
    private board: GliderBoard,
    private gliders: i32,
    private width: i32,
  ) {
    super();
    this.cells = Slab.of<i32>(gliders);
    this.maxChildren = 4 * gliders;
  }

  copy(): GliderRules {
    return new GliderRules(this.board, this.gliders, this.width);
  }

  isGoal(key: Slab<u64>): bool {
    return ((<i32>key[0]) & ((1 << this.width) - 1)) == this.board.goal;
  }

  expand(key: Slab<u64>, children: Slab<u64>): i32 {
    let count = 0;
    this.toggle(key[0]);
    for (let glider = 0; glider < this.gliders; glider++) {
      this.findStops(glider);
      for (let direction = 0; direction < 4; direction++) {
        const to = this.stops[direction];
        if (to != this.cells[glider]) children[count++] = this.keyAfter(key[0], glider, to);
      }
    }
    this.toggle(key[0]);
    return count;
  }

  boundOf(key: Slab<u64>): i32 {
    this.toggle(key[0]);
    this.toggle(key[0]);
    return this.boundAt(this.cells[0], 0);
  }

  expandAt(key: Slab<u64>, rise: i32, children: Slab<u64>, areGoals: Slab<i32>): i32 {
    const board = this.board;
    const cells = this.cells;
    const stops = this.stops;
    const packed = key[0];
    this.toggle(packed);
    const wanted = this.boundAt(cells[0], 0) + rise - 1;
    const row = board.boundsFor(cells[0]);
    let above = DEAD;
    let count = 0;
    for (let glider = 0; glider < this.gliders; glider++) {
      const from = cells[glider];
      const byOthers = this.boundAt(cells[0], glider);
      this.findStops(glider);
      for (let direction = 0; direction < 4; direction++) {
        const to = stops[direction];
        const bound = select(DEAD, glider == 0 ? this.boundAt(to, 0) : min(byOthers, <i32>row[to]), to == from);
        above = min(above, select(bound, DEAD, bound > wanted));
        if (bound != wanted) continue;
        children[count] = this.keyAfter(packed, glider, to);
        areGoals[count++] = i32(bound == 0);
      }
    }
    this.toggle(packed);
    if (above < DEAD) this.nextRise = rise + above - wanted;
    return count;
  }

  /** Unpacks a key into `cells`, and puts its gliders into their rows and columns, or takes them out. */
  @inline
  private toggle(packed: u64): void {
    for (let glider = 0; glider < this.gliders; glider++, packed >>= <u64>this.width) {
      const cell = (<i32>packed) & ((1 << this.width) - 1);
      const row = <i32>this.board.rowOf[cell];
      const column = <i32>this.board.columnOf[cell];
      this.cells[glider] = cell;
      this.inRow[row] ^= 1 << column;
      this.inColumn[column] ^= 1 << row;
    }
  }

  /** With the target on this cell, by all the helpers but one. */
  @inline
  private boundAt(target: i32, without: i32): i32 {
    const row = this.board.boundsFor(target);
    let least = DEAD;
    for (let helper = 1; helper < this.gliders; helper++)
      least = min(least, select(DEAD, <i32>row[this.cells[helper]], helper == without));
    return least;
  }

  @inline
  private findStops(glider: i32): void {
    const cell = this.cells[glider];
    const runs = glider == 0 ? this.board.targetRuns : this.board.helperRuns;
    const row = <i32>this.board.rowOf[cell];
    const column = <i32>this.board.columnOf[cell];
    const across = this.inRow[row];
    const down = this.inColumn[column];
    const columns = this.board.shifts[1];
    const own = runs.from(4 * cell);
    this.stops[0] = cell - columns * min<i32>(own[0], clz((down << 1) << (31 - row)));
    this.stops[1] = cell + columns * min<i32>(own[1], ctz(down >> (row + 1)));
    this.stops[2] = cell - min<i32>(own[2], clz((across << 1) << (31 - column)));
    this.stops[3] = cell + min<i32>(own[3], ctz(across >> (column + 1)));
  }

  /** A helper's field is taken out of the key, and its new cell is put in where it belongs. */
  @inline
  private keyAfter(packed: u64, glider: i32, to: i32): u64 {
    if (glider == 0) return packed ^ (<u64>(this.cells[0] ^ to));
    const width = <u64>this.width;
    let rank = 1 - i32(this.cells[glider] < to);
    for (let other = 1; other < this.gliders; other++) rank += i32(this.cells[other] < to);
    const beforeOld = (u64(1) << (<u64>glider * width)) - 1;
    const beforeNew = (u64(1) << (<u64>rank * width)) - 1;
    const rest = (packed & beforeOld) | ((packed >> width) & ~beforeOld);
    return (rest & beforeNew) | ((<u64>to) << (<u64>rank * width)) | ((rest & ~beforeNew) << width);
  }
}
