import { Slab } from "../../search/slab";
import { DEAD } from "./constants";

const LANES = 8;

/**
 * The tables for single cells that all glide: one target, which has the goal, and its helpers.
 *
 * The bound. Either walls alone stop the target all the way to the goal, or there is a last glide that a helper stops.
 * Then the target must get to that glide, the helper to the cell that ends it, and walls do the rest. If both may stop
 * anywhere until then, the fewest moves for this depend on just their two cells. So `bounds` holds them for every
 * pair, and a position's bound is the least over its helpers.
 */
@unmanaged
export class GliderBoard {
  /** Each cell's number on a grid twice as wide, where the difference of two tells how they lie. */
  points: Slab<i32>;
  /** By another glider's point less one's own, which may be negative: a byte for each direction, with the cells between. */
  gaps: Slab<u32>;
  /** For each cell and direction, how far a glider goes on the empty board. */
  targetRuns: Slab<u8>;
  helperRuns: Slab<u8>;
  /** A row for each cell of the target, with a number for each cell of a helper. */
  private bounds: Slab<u16>;
  private rowLength: i32;
  /** The rows that have been lowered since they were last passed on. */
  private isLowered: Slab<bool>;

  /** `shifts` are as on a `Board`. The ways are for each cell the directions in which one may leave it, as bits. */
  constructor(
    private cells: i32,
    public shifts: Slab<i32>,
    public goal: i32,
    targetWays: Slab<u8>,
    helperWays: Slab<u8>,
  ) {
    const columns = shifts[1];
    const rowLength = (cells + LANES - 1) & -LANES;
    this.points = Slab.of<i32>(cells);
    this.gaps = Slab.of<u32>(4 * cells).from(2 * cells);
    this.targetRuns = Slab.of<u8>(4 * cells);
    this.helperRuns = Slab.of<u8>(4 * cells);
    this.rowLength = rowLength;
    this.bounds = Slab.of<u16>(cells * rowLength);
    this.isLowered = Slab.of<bool>(cells);
    this.measureGaps(cells / columns, columns);
    this.measureRuns(targetWays, this.targetRuns);
    this.measureRuns(helperWays, this.helperRuns);
    this.fillBounds();
  }

  @inline
  boundsFor(target: i32): Slab<u16> {
    return this.bounds.from(target * this.rowLength);
  }

  private measureGaps(rows: i32, columns: i32): void {
    for (let cell = 0; cell < this.cells; cell++) this.points[cell] = cell + (cell / columns) * columns;
    memory.fill(this.gaps.address(-2 * this.cells), 0xff, 16 * this.cells);
    for (let direction = 0; direction < 4; direction++) {
      const isVertical = direction < 2;
      const lines = isVertical ? rows : columns;
      for (let gap = 0; gap + 1 < lines; gap++) {
        const apart = (gap + 1) * this.shifts[direction] * (isVertical ? 2 : 1);
        store<u8>(this.gaps.address(apart) + direction, gap);
      }
    }
  }

  private measureRuns(ways: Slab<u8>, runs: Slab<u8>): void {
    for (let run = 0; run < 4 * this.cells; run++) {
      const direction = run & 3;
      for (let at = run >> 2; (ways[at] >> (<u8>direction)) & 1; at += this.shifts[direction]) runs[run] += 1;
    }
  }

  private fillBounds(): void {
    const cells = this.cells;
    const byWalls = this.distancesByWalls();
    const helperMoves = this.helperDistances();
    memory.fill(this.bounds.address(0), 0xff, 2 * cells * this.rowLength);
    for (let run = 0; run < 4 * cells; run++) {
      const shift = this.shifts[run & 3];
      const from = run >> 2;
      for (let length = 1; length < <i32>this.targetRuns[run]; length++) {
        const stop = from + length * shift;
        if (byWalls[stop] == DEAD) continue;
        this.lower(this.bounds, from, helperMoves.from((stop + shift) * this.rowLength), byWalls[stop] + 1);
      }
    }
    this.spread(this.bounds, this.targetRuns, false);
    for (let target = 0; target < cells; target++) {
      const row = changetype<Slab<v128>>(this.boundsFor(target));
      for (let at = 0; at * LANES < cells; at++) row[at] = i16x8.min_u(row[at], i16x8.splat(<i16>byWalls[target]));
    }
  }

  /** For each cell, the target's moves to the goal if it is alone. */
  private distancesByWalls(): Slab<i32> {
    const distances = Slab.of<i32>(this.cells);
    for (let cell = 0; cell < this.cells; cell++) distances[cell] = cell == this.goal ? 0 : DEAD;
    for (let hasChanged = true; hasChanged;) {
      hasChanged = false;
      for (let run = 0; run < 4 * this.cells; run++) {
        const moves = distances[(run >> 2) + <i32>this.targetRuns[run] * this.shifts[run & 3]] + 1;
        if (moves >= distances[run >> 2]) continue;
        distances[run >> 2] = moves;
        hasChanged = true;
      }
    }
    return distances;
  }

  /** A row for each cell, with the moves to it from every cell for a helper that may stop anywhere. */
  private helperDistances(): Slab<u16> {
    const table = Slab.of<u16>(this.cells * this.rowLength);
    memory.fill(table.address(0), 0xff, 2 * this.cells * this.rowLength);
    for (let cell = 0; cell < this.cells; cell++) {
      table[cell * this.rowLength + cell] = 0;
      this.isLowered[cell] = true;
    }
    this.spread(table, this.helperRuns, true);
    return table;
  }

  /** Lowers each cell's row to one more than that of any cell a glide before it, or else after it, until none changes. */
  private spread(table: Slab<u16>, runs: Slab<u8>, isForward: bool): void {
    for (let hasChanged = true; hasChanged;) {
      hasChanged = false;
      for (let cell = 0; cell < this.cells; cell++) {
        if (!this.isLowered[cell]) continue;
        this.isLowered[cell] = false;
        hasChanged = true;
        for (let direction = 0; direction < 4; direction++) {
          const shift = isForward ? this.shifts[direction] : -this.shifts[direction];
          for (let to = cell + shift; <u32>to < <u32>this.cells; to += shift) {
            if (runs[4 * (isForward ? to - shift : to) + direction] == 0) break;
            this.lower(table, to, table.from(cell * this.rowLength), 1);
          }
        }
      }
    }
  }

  /** Lowers a cell's row to `source` plus `moves`. */
  private lower(table: Slab<u16>, cell: i32, source: Slab<u16>, moves: i32): void {
    const row = changetype<Slab<v128>>(table.from(cell * this.rowLength));
    const added = i16x8.splat(<i16>moves);
    let changes = i16x8.splat(0);
    for (let at = 0, end = this.rowLength / LANES; at < end; at++) {
      const least = i16x8.min_u(row[at], i16x8.add_sat_u(changetype<Slab<v128>>(source)[at], added));
      changes = v128.or(changes, v128.xor(least, row[at]));
      row[at] = least;
    }
    if (v128.any_true(changes)) this.isLowered[cell] = true;
  }
}
