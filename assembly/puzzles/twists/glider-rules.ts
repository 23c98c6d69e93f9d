import { BoundedRules } from "../../search/graph/bounded-search";
import { Slab } from "../../search/slab";
import { DEAD } from "./constants";
import { GliderBoard } from "./glider-board";

/** The bounds of a row for a glider's four stops. */
function boundsAt(row: Slab<u16>, stops: Slab<i32>): v128 {
  return i32x4(row[stops[0]], row[stops[1]], row[stops[2]], row[stops[3]]);
}

/**
 * The steps of single cells that all glide, as in Ricochet Robots. A key is one word, as `Layout` would write it: the
 * target's cell, and then the helpers' in ascending order. A glider's four directions are the lanes of one vector, and
 * a child is packed only once its rise is known to be wanted.
 */
@unmanaged
@final
export class GliderRules extends BoundedRules {
  private cells: Slab<i32>;
  private points: Slab<i32>;
  /** For each glider and direction, where it stops. */
  private stops: Slab<i32>;

  /** A cell takes `width` bits. There are no more than 16 gliders. */
  constructor(
    private board: GliderBoard,
    private gliders: i32,
    private width: i32,
  ) {
    super();
    this.cells = Slab.of<i32>(gliders);
    this.points = Slab.of<i32>(gliders);
    this.stops = Slab.of<i32>(4 * gliders);
    this.maxChildren = 4 * gliders;
  }

  copy(): GliderRules {
    return new GliderRules(this.board, this.gliders, this.width);
  }

  isGoal(key: Slab<u64>): bool {
    return this.boundOf(key) == 0;
  }

  boundOf(key: Slab<u64>): i32 {
    this.unpack(key[0]);
    return this.boundWithTargetOn(this.cells[0]);
  }

  expand(key: Slab<u64>, children: Slab<u64>): i32 {
    let count = 0;
    this.unpack(key[0]);
    for (let glider = 0; glider < this.gliders; glider++) this.findStops(glider);
    for (let step = 0; step < this.maxChildren; step++)
      if (this.stops[step] != this.cells[step >> 2]) children[count++] = this.keyAfter(key[0], step);
    return count;
  }

  expandAt(key: Slab<u64>, rise: i32, children: Slab<u64>, areGoals: Slab<i32>): i32 {
    const cells = this.cells;
    const gliders = this.gliders;
    const packed = key[0];
    this.unpack(packed);
    const row = this.board.boundsFor(cells[0]);
    let least = DEAD;
    let second = DEAD;
    for (let helper = 1; helper < gliders; helper++) {
      const bound = <i32>row[cells[helper]];
      second = min(second, max(least, bound));
      least = min(least, bound);
    }
    const wanted = least + rise - 1;
    const dead = i32x4.splat(DEAD);
    let above = dead;
    let steps: u64 = 0;
    for (let glider = 0; glider < gliders; glider++) {
      const isStuck = this.findStops(glider);
      const stops = this.stops.from(4 * glider);
      const byOthers = i32x4.splat(select(second, least, <i32>row[cells[glider]] == least));
      const moved = glider == 0 ? this.boundsAfterTarget() : i32x4.min_s(byOthers, boundsAt(row, stops));
      const bounds = v128.or(moved, v128.and(isStuck, dead));
      above = i32x4.min_s(above, v128.bitselect(bounds, dead, i32x4.gt_s(bounds, i32x4.splat(wanted))));
      steps |= u64(i32x4.bitmask(i32x4.eq(bounds, i32x4.splat(wanted)))) << u64(4 * glider);
    }
    above = i32x4.min_s(above, i32x4.shuffle(above, above, 2, 3, 0, 1));
    const next = min(i32x4.extract_lane(above, 0), i32x4.extract_lane(above, 1));
    this.nextRise = select(rise + next - wanted, this.nextRise, next < DEAD);
    let count = 0;
    for (; steps != 0; steps &= steps - 1) {
      children[count] = this.keyAfter(packed, <i32>ctz(steps));
      areGoals[count++] = i32(wanted == 0);
    }
    return count;
  }

  @inline
  private unpack(packed: u64): void {
    const width = this.width;
    for (let glider = 0, gliders = this.gliders; glider < gliders; glider++, packed >>= <u64>width) {
      const cell = (<i32>packed) & ((1 << width) - 1);
      this.cells[glider] = cell;
      this.points[glider] = this.board.points[cell];
    }
  }

  @inline
  private boundWithTargetOn(cell: i32): i32 {
    const row = this.board.boundsFor(cell);
    let least = DEAD;
    for (let helper = 1; helper < this.gliders; helper++) least = min(least, <i32>row[this.cells[helper]]);
    return least;
  }

  @inline
  private boundsAfterTarget(): v128 {
    const board = this.board;
    const up = board.boundsFor(this.stops[0]);
    const down = board.boundsFor(this.stops[1]);
    const left = board.boundsFor(this.stops[2]);
    const right = board.boundsFor(this.stops[3]);
    let least = i32x4.splat(DEAD);
    for (let helper = 1, gliders = this.gliders; helper < gliders; helper++) {
      const cell = this.cells[helper];
      least = i32x4.min_s(least, i32x4(up[cell], down[cell], left[cell], right[cell]));
    }
    return least;
  }

  /** Returns the lanes in which the glider cannot move. */
  @inline
  private findStops(glider: i32): v128 {
    const board = this.board;
    const points = this.points;
    const cell = this.cells[glider];
    const gaps = board.gaps.from(-points[glider]);
    let runs = v128.load32_zero((glider == 0 ? board.targetRuns : board.helperRuns).address(4 * cell));
    for (let other = 0, gliders = this.gliders; other < gliders; other++)
      runs = i8x16.min_u(runs, v128.load32_zero(gaps.address(points[other])));
    runs = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(runs));
    const shifts = i32x4.mul(runs, v128.load(board.shifts.address(0)));
    v128.store(this.stops.address(4 * glider), i32x4.add(i32x4.splat(cell), shifts));
    return i32x4.eq(runs, i32x4.splat(0));
  }

  /** The glider's field is taken out of the key, and its new cell is put in where it belongs. */
  @inline
  private keyAfter(packed: u64, step: i32): u64 {
    const glider = step >> 2;
    const to = this.stops[step];
    const width = <u64>this.width;
    let rank = 1 - i32(this.cells[glider] < to);
    for (let other = 1, gliders = this.gliders; other < gliders; other++) rank += i32(this.cells[other] < to);
    const newAt = <u64>select(0, rank, glider == 0) * width;
    const beforeOld = (u64(1) << (u64(glider) * width)) - 1;
    const beforeNew = (u64(1) << newAt) - 1;
    const rest = (packed & beforeOld) | ((packed >> width) & ~beforeOld);
    return (rest & beforeNew) | ((<u64>to) << newAt) | ((rest & ~beforeNew) << width);
  }
}
