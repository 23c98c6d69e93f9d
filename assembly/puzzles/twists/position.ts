import { Slab } from "../../search/slab";
import { Board, BODY, OUTLINES } from "./board";
import { DEAD, GLIDING, PUSHED } from "./constants";

/** In a sum of distances, for `DEAD`: more than all others together. */
const ENDLESS = 1 << 20;

/** One position, unpacked so that its steps can be tried. Blocks are numbered by their order in the key. */
@unmanaged
export class Position {
  spots: Slab<i32>;
  private next: Slab<i32>;
  /** What the last step changes, its own block first. */
  private changes: i32 = 0;
  private changedBlocks: Slab<i32>;
  private changedSpots: Slab<i32>;
  /** The sums of the distances of the blocks that move by themselves, and of the others. */
  private ownDistance: i32 = 0;
  private pushedDistance: i32 = 0;
  private hasLeaver: bool = false;
  /** For each cell, its block's number plus one, or 0. */
  private owners: Slab<u16>;
  /** For each goal, whether a block has left by it; and scratch for `isSolved`. */
  private usedGoals: Slab<bool>;
  private metGoals: Slab<bool>;
  private isLoaded: bool = false;

  constructor(private board: Board) {
    this.spots = Slab.of<i32>(board.blocks + 4);
    this.next = Slab.of<i32>(board.blocks + 4);
    this.changedBlocks = Slab.of<i32>(board.blocks);
    this.changedSpots = Slab.of<i32>(board.blocks);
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
    this.hasLeaver = false;
    for (let block = 0; block < blocks; block++) if (this.isExit(spots[block])) this.hasLeaver = true;
  }

  /** The block on this cell, or -1. */
  @inline
  ownerOf(cell: i32): i32 {
    return <i32>this.owners[cell] - 1;
  }

  /** The same for a cell at this offset from a block's first. */
  @inline
  ownerBeside(block: i32, offset: i32): i32 {
    return this.ownerOf(this.spots[block] - this.board.layout.bases[block] + offset);
  }

  /** No solution has fewer moves. -1 if there is none. */
  get bound(): i32 {
    return this.boundOf(this.ownDistance, this.pushedDistance);
  }

  /** False if the step is illegal. The block is not a pushed one. The position stays as it is. */
  step(block: i32, direction: i32): bool {
    const board = this.board;
    const from = this.spots[block];
    if (((board.ways[from] >> (<u8>direction)) & 1) == 0) return false;
    const to = this.travel(block, direction);
    this.changes = 0;
    this.change(block, to == from ? from + board.shifts[direction] : to);
    if (to == from && !this.push(block, direction)) return false;
    // A block that starts on its goal leaves after the first step, unless that moves it.
    for (let other = 0; this.hasLeaver && other < board.blocks; other++)
      if (this.isExit(this.spots[other])) this.change(other, this.spots[other]);
    return true;
  }

  /** The spot that the last step's block has after it. */
  @inline
  get movedTo(): i32 {
    return this.changedSpots[0];
  }

  boundAfterStep(): i32 {
    let own = this.ownDistance;
    let pushed = this.pushedDistance;
    for (let at = 0; at < this.changes; at++) {
      const block = this.changedBlocks[at];
      const gain = this.distanceAt(this.changedSpots[at]) - this.distanceAt(this.spots[block]);
      if (this.board.twists[block] & PUSHED) pushed += gain;
      else own += gain;
    }
    return this.boundOf(own, pushed);
  }

  /** Valid until the next call, or `load`. */
  spotsAfterStep(): Slab<i32> {
    const blocks = this.board.blocks;
    const spots = this.spots;
    const next = this.next;
    for (let block = 0; block < blocks; block += 4) v128.store(next.address(block), v128.load(spots.address(block)));
    for (let at = 0; at < this.changes; at++) next[this.changedBlocks[at]] = this.changedSpots[at];
    for (let sorted = 1; sorted < blocks; sorted++) {
      const spot = next[sorted];
      if (next[sorted - 1] < spot) continue;
      let at = sorted;
      for (; at > 0 && next[at - 1] > spot; at--) next[at] = next[at - 1];
      next[at] = spot;
    }
    return next;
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

  /** Puts a block on the board, or with an `owner` of 0 takes it off. */
  private draw(block: i32, spot: i32, owner: i32): void {
    const board = this.board;
    const first = spot - board.layout.bases[block];
    const distance = owner == 0 ? -this.distanceAt(spot) : this.distanceAt(spot);
    if (board.twists[block] & PUSHED) this.pushedDistance += distance;
    else this.ownDistance += distance;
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

  /** False unless all that is in the block's way can be pushed. */
  private push(block: i32, direction: i32): bool {
    const board = this.board;
    if (board.twists[block] & GLIDING) return false;
    const list = OUTLINES * block + direction;
    for (let at = board.outlines.start(list); at < board.outlines.end(list); at++) {
      const other = this.ownerBeside(block, board.outlines.item(at));
      if (other < 0) continue;
      const to = board.twists[other] & PUSHED ? this.travel(other, direction) : this.spots[other];
      if (to == this.spots[other]) return false;
      this.change(other, to);
    }
    return true;
  }

  /** Notes where the step leaves a block, unless that is noted already. */
  @inline
  private change(block: i32, spot: i32): void {
    for (let at = 0; at < this.changes; at++) if (this.changedBlocks[at] == block) return;
    this.changedBlocks[this.changes] = block;
    this.changedSpots[this.changes++] = this.isExit(spot) ? this.board.exits[spot] : spot;
  }

  @inline
  private distanceAt(spot: i32): i32 {
    const distance = <i32>this.board.distances[spot];
    return distance == DEAD ? ENDLESS : distance;
  }

  /** One move brings one block nearer by itself, and perhaps several that it pushes. */
  @inline
  private boundOf(own: i32, pushed: i32): i32 {
    const atOnce = this.board.pushedAtOnce;
    return own + pushed >= ENDLESS ? -1 : max(own, atOnce > 1 ? (pushed + atOnce - 1) / atOnce : pushed);
  }

  @inline
  private isExit(spot: i32): bool {
    const goalsAt = this.board.goalsAt;
    if (this.board.exits[spot] == 0) return false;
    for (let at = goalsAt.start(spot); at < goalsAt.end(spot); at++) if (!this.usedGoals[goalsAt.item(at)]) return true;
    return false;
  }
}
