// Every position that a board leads to, and its distance from the goal, for analysis.
import { Slab } from "../../search/slab";
import { Board, lowest } from "./board";
import { MAX_CELLS, MAX_SLOTS } from "./constants";
import { Packing } from "./packing";
import { FULL, RushHourSearch, SMALL_TABLE_BITS } from "./search";

/** The fields mean what those of search/graph/graph.ts do. */
@unmanaged
export class Space {
  /** For the host to write a board in. */
  @exported cells: Slab<u8> = Slab.of<u8>(MAX_CELLS);
  @exported search!: RushHourSearch;
  @exported levels!: Slab<i32>;
  @exported ranking!: Slab<i32>;
  @exported ranked: i32 = 0;
  @exported children: Slab<i32> = Slab.of<i32>(MAX_SLOTS);
  private packing: Packing = new Packing();
  private board: Board = new Board();

  constructor(singleSteps: bool) {
    this.packing.singleSteps = singleSteps;
  }

  /** Packs the board in `cells`. False if it has too many slots. */
  @exported pack(rows: i32, columns: i32, exit: i32): bool {
    this.board.clear(rows, columns, exit);
    this.board.read(this.cells);
    return this.packing.pack(this.board);
  }

  /** False if there are more than 2^`capacityBits` positions. */
  @exported explore(capacityBits: i32): bool {
    const search = (this.search = new RushHourSearch(capacityBits));
    search.clear();
    search.add(this.packing.start);
    return search.run(this.packing, 0, search.capacity) != FULL;
  }

  @exported computeDistances(): void {
    const search = this.search;
    const size = search.count;
    const levels = (this.levels = Slab.of<i32>(size));
    const ranking = (this.ranking = Slab.of<i32>(size));
    const backward = new RushHourSearch(max(SMALL_TABLE_BITS, 32 - clz(size)));
    backward.clear();
    for (let index = 0; index < size; index++) {
      if (search.positions[index] & this.packing.goal) backward.add(search.positions[index]);
    }
    backward.run(this.packing, 0, size);
    this.ranked = backward.count;
    for (let rank = 0; rank < backward.count; rank++) ranking[rank] = search.indexOf(backward.positions[rank]);
    for (let rank = 0; rank < backward.count; rank++) {
      const parent = backward.parents[rank];
      levels[ranking[rank]] = parent < 0 ? 1 : levels[ranking[parent]] + 1;
    }
  }

  @exported findChildren(index: i32): i32 {
    const position = this.search.positions[index];
    let count = 0;
    for (let moves = this.packing.moves(position); moves; moves &= moves - 1) {
      const slot = lowest(moves);
      this.children[count++] = this.search.indexOf(this.packing.moved(position, slot));
    }
    return count;
  }

  /** For each slot: the cells that it covers. */
  @exported get slotCells(): Slab<u64> {
    return this.packing.cells;
  }
}
