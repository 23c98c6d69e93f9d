// A slot is a place where one vehicle could ever stand. A position is a u64 with a bit for each slot that is taken:
//
//   bit       0 1 2 3 4   5 6 7 8   9 10 11 …
//   vehicle   a car       a truck   a car that shares its row
//   position  0 1 0 0 0   0 0 0 1   1 0 0
//
// Sets of moves are sets of slots too, so all the moves of a position come from a few lookups and shifts.
import { Slab } from "../../search/slab";
import { bit, Board, isHorizontal, lowest } from "./board";
import { MAX_CELLS, MAX_SLOTS } from "./constants";

const MAX_SLIDE = 8;

@unmanaged
export class Packing {
  /** The board's own position. */
  start: u64 = 0;
  /** The target's slot at the exit, or 0 if it has none. */
  goal: u64 = 0;
  /** Whether there are slots for every way to place these vehicles in their lanes, reachable or not. */
  holdsPattern: bool = false;
  /** Whether a move is one cell, and not any distance. */
  singleSteps: bool = false;
  /** For each slot: the cells that it covers. */
  cells: Slab<u64> = Slab.of<u64>(MAX_SLOTS);
  /** For each slot: all of its vehicle's slots. */
  siblings: Slab<u64> = Slab.of<u64>(MAX_SLOTS);
  /** For each slot: the slots on cells that its vehicle may pass right over on its way there. */
  crossed: Slab<u64> = Slab.of<u64>(MAX_SLOTS);
  /** For each of the target's slots: the other vehicles' slots that are in its way from there. */
  private inWay: Slab<u64> = Slab.of<u64>(MAX_SLIDE + 1);
  /** Each vehicle's first slot. */
  private firsts: u64 = 0;
  /** The slots that have one of their vehicle's below them, and those that have one above. */
  private upper: u64 = 0;
  private lower: u64 = 0;
  /** For each byte of a position and each of its values: the other vehicles' slots that overlap those. */
  private overlaps: Slab<u64> = Slab.of<u64>(8 * 256);
  private slots: i32 = 0;
  /** For each cell: the slots that cover it. */
  private covering: Slab<u64> = Slab.of<u64>(MAX_CELLS);

  /** False if the board has too many slots, or too long a lane. */
  pack(board: Board): bool {
    this.holdsPattern = this.listSlots(board, board.walls, board.cellsOf(true), board.cellsOf(false));
    if (!this.holdsPattern && !this.listSlots(board, board.frozenCells(), 0, 0)) return false;
    this.upper = ((bit(this.slots - 1) << 1) - 1) & ~this.firsts;
    this.lower = this.upper >> 1;
    this.goal = this.covering[board.exit] & this.siblings[0];
    for (let slot = 0; slot < this.slots; slot++) this.tabulate(slot, board.columns);
    return true;
  }

  /** The slots that one move reaches. */
  @inline
  moves(position: u64): u64 {
    const table = changetype<usize>(this.overlaps);
    const low = <u32>position;
    const high = <u32>(position >> 32);
    const blocked =
      load<u64>(table + ((low & 255) << 3)) |
      load<u64>(table + (((low >> 8) & 255) << 3), 2048) |
      load<u64>(table + (((low >> 16) & 255) << 3), 2 * 2048) |
      load<u64>(table + ((low >> 24) << 3), 3 * 2048) |
      load<u64>(table + ((high & 255) << 3), 4 * 2048) |
      load<u64>(table + (((high >> 8) & 255) << 3), 5 * 2048) |
      load<u64>(table + (((high >> 16) & 255) << 3), 6 * 2048) |
      load<u64>(table + ((high >> 24) << 3), 7 * 2048);
    const upper = this.upper & ~blocked;
    let lower = this.lower & ~blocked;
    const up = (position << 1) & upper;
    let down = (position >> 1) & lower;
    if (this.singleSteps) return up | down;
    // Downwards by doubling, for up to MAX_SLIDE cells. Upwards, a carry runs through the free slots.
    down |= (down >> 1) & lower;
    lower &= lower >> 1;
    down |= (down >> 2) & lower;
    lower &= lower >> 2;
    down |= (down >> 4) & lower;
    return down | (upper & ~(upper + up));
  }

  /** The position after a vehicle has gone to this slot. */
  @inline
  moved(position: u64, slot: i32): u64 {
    return (position & ~this.siblings[slot]) | bit(slot);
  }

  /** Call it before `blockers` and `clearingMoves`. There must be a goal. */
  tabulateWay(): void {
    const goal = lowest(this.goal);
    for (let from = 0; bit(from) & this.siblings[0]; from++) {
      let cells: u64 = 0;
      for (let slot = min(from, goal); slot <= max(from, goal); slot++) cells |= this.cells[slot];
      this.inWay[from] = this.slotsOn(cells) & ~this.siblings[0];
    }
  }

  @inline
  blockers(position: u64): u64 {
    return position & this.inWay[lowest(position)];
  }

  /** The moves after which nothing is in the target's way. Something must be in it now. */
  @inline
  clearingMoves(position: u64): u64 {
    const blockers = this.blockers(position);
    if (blockers & (blockers - 1)) return 0;
    return this.moves(position) & this.siblings[lowest(blockers)] & ~this.inWay[lowest(position)];
  }

  /** Moves the vehicles of the board that was packed. */
  unpack(position: u64, board: Board): void {
    for (let index = 0, rest = position; rest; rest &= rest - 1) board.vehicles[index++] = this.cells[lowest(rest)];
  }

  /** The position of a board with the packed one's vehicles, in the same order. */
  positionOf(board: Board): u64 {
    let position: u64 = 0;
    for (let index = 0, rest = this.firsts; rest; rest &= rest - 1) {
      const vehicle = board.vehicles[index++];
      position |= this.siblings[lowest(rest)] & this.covering[lowest(vehicle)] & this.covering[63 - <i32>clz(vehicle)];
    }
    return position;
  }

  vehicleOf(slot: i32): i32 {
    return <i32>popcnt(this.firsts << (63 - slot)) - 1;
  }

  /** A bit for each vehicle that has one of these slots. */
  vehiclesOf(slots: u64): u32 {
    let vehicles: u32 = 0;
    for (let rest = slots; rest; rest &= rest - 1) vehicles |= 1 << this.vehicleOf(lowest(rest));
    return vehicles;
  }

  /** `across` and `down` are the cells of the vehicles that leave less room for the others in their lane. */
  private listSlots(board: Board, barriers: u64, across: u64, down: u64): bool {
    this.start = this.firsts = 0;
    this.slots = 0;
    this.covering.clear(board.rows * board.columns);
    for (let index = 0; index < board.count; index++) {
      const vehicle = board.vehicles[index];
      const pushed = isHorizontal(vehicle) ? across : down;
      const behind = board.room(vehicle, -1, barriers, pushed);
      const ahead = board.room(vehicle, 1, barriers, pushed);
      if (!this.addSlots(vehicle, isHorizontal(vehicle) ? 1 : board.columns, behind, ahead)) return false;
    }
    return true;
  }

  private addSlots(vehicle: u64, stride: i32, behind: i32, ahead: i32): bool {
    const begin = this.slots;
    const end = begin + behind + 1 + ahead;
    if (end > MAX_SLOTS || behind + ahead > MAX_SLIDE) return false;
    this.slots = end;
    this.firsts |= bit(begin);
    this.start |= bit(begin + behind);
    for (let slot = begin, cells = vehicle >> (behind * stride); slot < end; slot++, cells <<= stride) {
      this.cells[slot] = cells;
      this.siblings[slot] = (bit(end - 1) << 1) - bit(begin);
      for (let rest = cells; rest; rest &= rest - 1) this.covering[lowest(rest)] |= bit(slot);
    }
    return true;
  }

  private slotsOn(cells: u64): u64 {
    let slots: u64 = 0;
    for (let rest = cells; rest; rest &= rest - 1) slots |= this.covering[lowest(rest)];
    return slots;
  }

  /** Slots must be tabulated in order. */
  private tabulate(slot: i32, columns: i32): void {
    const cells = this.cells[slot];
    const siblings = this.siblings[slot];
    const first = lowest(siblings);
    const last = 63 - <i32>clz(siblings);
    const length = <i32>popcnt(cells);
    const stride = isHorizontal(cells) ? 1 : columns;
    let passed: u64 = 0;
    for (let from = first; from + length < slot; from++) passed |= bit(lowest(this.cells[from]) + length * stride);
    for (let from = last; from - length > slot; from--) passed |= bit(lowest(this.cells[from]) - stride);
    this.crossed[slot] = this.slotsOn(passed) & ~siblings;

    const overlap = this.slotsOn(cells) & ~siblings;
    const table = this.overlaps.from(256 * (slot >> 3));
    const half = 1 << (slot & 7);
    if (half == 1) table[1] = overlap;
    for (let value = 0; value + 1 < half; value += 2) {
      v128.store(table.address(half + value), v128.or(v128.load(table.address(value)), i64x2.splat(overlap)));
    }
  }
}
