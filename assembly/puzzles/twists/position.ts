import { Slab } from "../../search/slab";
import { Board, BODY, OUTLINES } from "./board";
import { DEAD, GLIDING, PUSHED } from "./constants";

/** One position, unpacked so that its steps can be tried. Blocks are numbered by their order in the key. */
@unmanaged
export class Position {
  spots: Slab<i32>;
  /** What `step` leads to, and the spot that its block has there. */
  next: Slab<i32>;
  moved: i32 = 0;
  /** For each cell, its block's number plus one, or 0. */
  private owners: Slab<u16>;
  /** For each goal, whether a block has left by it; and scratch for `isSolved`. */
  private usedGoals: Slab<bool>;
  private metGoals: Slab<bool>;
  private isLoaded: bool = false;

  constructor(private board: Board) {
    this.spots = Slab.of<i32>(board.layout.fields);
    this.next = Slab.of<i32>(board.layout.fields);
    this.owners = Slab.of<u16>(board.cells);
    this.usedGoals = Slab.of<bool>(board.goals);
    this.metGoals = Slab.of<bool>(board.goals);
  }

  /** Only the blocks that differ from the last position's are drawn again. */
  load(key: Slab<u64>): void {
    const blocks = this.board.blocks;
    const old = this.spots;
    const spots = this.next;
    const isLoaded = this.isLoaded;
    this.board.layout.unpack(key, spots);
    for (let block = 0; isLoaded && block < blocks; block++)
      if (old[block] != spots[block]) this.draw(block, old[block], 0);
    for (let block = 0; block < blocks; block++)
      if (!isLoaded || old[block] != spots[block]) this.draw(block, spots[block], block + 1);
    this.spots = spots;
    this.next = old;
    this.isLoaded = true;
  }

  /** The block on this cell, or -1. */
  @inline
  ownerOf(cell: i32): i32 {
    return <i32>this.owners[cell] - 1;
  }

  /** False if the step is illegal. The block is not a pushed one. */
  step(block: i32, direction: i32): bool {
    const board = this.board;
    const spots = this.spots;
    const next = this.next;
    if (((board.ways[spots[block]] >> (<u8>direction)) & 1) == 0) return false;
    const to = this.travel(block, direction);
    if (to == spots[block] && !this.canPush(block, direction)) return false;
    for (let other = 0; other < board.blocks; other++) next[other] = spots[other];
    if (to == spots[block]) this.push(block, direction);
    else next[block] = to;
    for (let other = 0; other < board.blocks; other++)
      if (this.isExit(next[other])) next[other] = board.exits[next[other]];
    this.moved = next[block];
    for (let sorted = 1; sorted < board.blocks; sorted++) {
      const spot = next[sorted];
      let at = sorted;
      for (; at > 0 && next[at - 1] > spot; at--) next[at] = next[at - 1];
      next[at] = spot;
    }
    return true;
  }

  /** No solution from these spots has fewer moves. -1 if there is none. */
  boundOf(spots: Slab<i32>): i32 {
    const board = this.board;
    let own = 0;
    let pushed = 0;
    for (let block = 0; block < board.blocks; block++) {
      const distance = <i32>board.distances[spots[block]];
      if (distance == DEAD) return -1;
      if (board.twists[block] & PUSHED) pushed += distance;
      else own += distance;
    }
    return pushed > own ? max(own, (pushed + board.pushedAtOnce - 1) / board.pushedAtOnce) : own;
  }

  /** A block may stand on a goal that another has left by, so the goals are counted, and not the blocks. */
  isSolved(spots: Slab<i32>): bool {
    const board = this.board;
    const goalsAt = board.goalsAt;
    let met = 0;
    for (let goal = 0; goal < board.goals; goal++) this.metGoals[goal] = false;
    for (let block = 0; block < board.blocks; block++) {
      for (let at = goalsAt.start(spots[block]); at < goalsAt.end(spots[block]); at++) {
        met += i32(!this.metGoals[goalsAt.item(at)]);
        this.metGoals[goalsAt.item(at)] = true;
      }
    }
    return met == board.goals;
  }

  private draw(block: i32, spot: i32, owner: i32): void {
    const board = this.board;
    const first = spot - board.layout.bases[block];
    const isGone = first >= board.cells;
    const lists = isGone ? board.goalsAt : board.outlines;
    const list = isGone ? spot : OUTLINES * block + BODY;
    for (let at = lists.start(list), end = lists.end(list); at < end; at++) {
      if (isGone) this.usedGoals[lists.item(at)] = owner != 0;
      else this.owners[first + lists.item(at)] = <u16>owner;
    }
  }

  /** The spot at which a block ends if it pushes nothing. */
  private travel(block: i32, direction: i32): i32 {
    const board = this.board;
    const outlines = board.outlines;
    const start = outlines.start(OUTLINES * block + direction);
    const end = outlines.end(OUTLINES * block + direction);
    const base = board.layout.bases[block];
    let spot = this.spots[block];
    while ((board.ways[spot] >> (<u8>direction)) & 1) {
      for (let at = start; at < end; at++) {
        const owner = this.ownerOf(spot - base + outlines.item(at));
        if (owner >= 0 && owner != block) return spot;
      }
      spot += board.shifts[direction];
      if (!(board.twists[block] & GLIDING)) break;
    }
    return spot;
  }

  private canPush(block: i32, direction: i32): bool {
    const board = this.board;
    if (board.twists[block] & GLIDING) return false;
    const list = OUTLINES * block + direction;
    for (let at = board.outlines.start(list); at < board.outlines.end(list); at++) {
      const other = this.ownerBeside(block, board.outlines.item(at));
      if (other >= 0 && (!(board.twists[other] & PUSHED) || this.travel(other, direction) == this.spots[other]))
        return false;
    }
    return true;
  }

  private push(block: i32, direction: i32): void {
    const board = this.board;
    const list = OUTLINES * block + direction;
    for (let at = board.outlines.start(list); at < board.outlines.end(list); at++) {
      const other = this.ownerBeside(block, board.outlines.item(at));
      if (other >= 0) this.next[other] = this.travel(other, direction);
    }
    this.next[block] += board.shifts[direction];
  }

  @inline
  private ownerBeside(block: i32, offset: i32): i32 {
    return this.ownerOf(this.spots[block] - this.board.layout.bases[block] + offset);
  }

  @inline
  private isExit(spot: i32): bool {
    const goalsAt = this.board.goalsAt;
    if (this.board.exits[spot] == 0) return false;
    for (let at = goalsAt.start(spot); at < goalsAt.end(spot); at++) if (!this.usedGoals[goalsAt.item(at)]) return true;
    return false;
  }
}
