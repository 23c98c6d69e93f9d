import { Slab } from "../../search/slab";
import { Board, OUTLINES } from "./board";
import { DEAD, GLIDING, PUSHED, STARTS_SHIFT } from "./constants";
import { Position } from "./position";

/**
 * Finds pushed blocks that hold each other in place for good, as two crates side by side along a wall do.
 * All count as frozen at first, and one thaws if it could be pushed were only the frozen ones on the board.
 */
@unmanaged
export class Freeze {
  private isFrozen: Slab<bool>;

  constructor(
    private board: Board,
    private position: Position,
  ) {
    this.isFrozen = Slab.of<bool>(board.blocks);
  }

  /** Whether a block that still has to move in the loaded position never can. */
  isLost(): bool {
    const board = this.board;
    const spots = this.position.spots;
    let stranded = 0;
    for (let block = 0; block < board.blocks; block++) {
      // A block that is about to leave holds nothing.
      this.isFrozen[block] = (board.twists[block] & PUSHED) != 0 && board.exits[spots[block]] == 0;
      stranded += i32(this.isFrozen[block] && board.distances[spots[block]] > 0);
    }
    for (let hasThawed = true; hasThawed && stranded > 0;) {
      hasThawed = false;
      for (let block = 0; block < board.blocks; block++) {
        if (!this.isFrozen[block] || !this.mayMove(block, spots[block])) continue;
        this.isFrozen[block] = false;
        hasThawed = true;
        stranded -= i32(board.distances[spots[block]] > 0);
      }
    }
    return stranded > 0;
  }

  private mayMove(block: i32, spot: i32): bool {
    const board = this.board;
    for (let direction = 0; direction < 4; direction++) {
      if (((board.ways[spot] >> (<u8>(STARTS_SHIFT + direction))) & 1) == 0) continue;
      if (!(board.twists[block] & GLIDING) && board.distances[spot + board.shifts[direction]] == DEAD) continue;
      if (this.frozenBeside(block, direction) > 0) continue;
      // A larger block may have its back against the edge in part, and is taken to leave room for a pusher.
      const list = OUTLINES * block + (direction ^ 1);
      if (board.outlines.end(list) > board.outlines.start(list) + 1 || this.frozenBeside(block, direction ^ 1) == 0)
        return true;
    }
    return false;
  }

  /** How many of the cells on that side of a block hold a frozen one. */
  @inline
  private frozenBeside(block: i32, side: i32): i32 {
    const outlines = this.board.outlines;
    let count = 0;
    for (let at = outlines.start(OUTLINES * block + side); at < outlines.end(OUTLINES * block + side); at++) {
      const other = this.position.ownerBeside(block, outlines.item(at));
      count += i32(other >= 0 && this.isFrozen[other]);
    }
    return count;
  }
}
