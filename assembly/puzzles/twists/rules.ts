import { hashOf } from "../../search/anytime/fingerprints";
import { isSame, copyKey } from "../../search/bfs/keys";
import { BoundedRules } from "../../search/graph/bounded-search";
import { outOfMemory } from "../../search/host";
import { Slab } from "../../search/slab";
import { Board } from "./board";
import { PUSHED, Stride } from "./constants";
import { Freeze } from "./freeze";
import { Position } from "./position";

const ANY_RISE = -2;

/** The counted moves of any twisted board. If that has distances, a position that is plainly lost has no children. */
@unmanaged
export class TwistRules extends BoundedRules {
  private position: Position;
  private freeze: Freeze;
  /** For each child of the last expansion: its bound and its rise, or -1 if it is lost; and the spot of the block that moved. */
  bounds: Slab<i32>;
  private rises: Slab<i32>;
  private moved: Slab<i32>;
  private count: i32 = 0;
  private parentBound: i32 = 0;
  private packedRise: i32 = ANY_RISE;
  private scratch: Slab<i32>;
  /** A hash set of one block's children. An entry is a child's index plus `generation`, so older ones need no clearing. */
  private visited: Slab<u64>;
  private visitedMask: i32;
  private generation: u64 = 0;

  /** If a position has more than `maxChildren`, the job ends at its memory limit. That must not happen on a helper thread. */
  constructor(
    public board: Board,
    private stride: i32,
    maxChildren: i32,
  ) {
    super();
    const visitedSize = stride == Stride.Move ? 4 << (31 - clz(maxChildren)) : 1;
    this.words = board.layout.words;
    this.maxChildren = maxChildren;
    const position = new Position(board);
    this.position = position;
    this.freeze = new Freeze(board, position);
    this.bounds = Slab.of<i32>(maxChildren);
    this.rises = Slab.of<i32>(maxChildren);
    this.moved = Slab.of<i32>(maxChildren);
    this.scratch = Slab.of<i32>(board.layout.fields);
    this.visited = Slab.of<u64>(visitedSize);
    this.visitedMask = visitedSize - 1;
  }

  copy(): TwistRules {
    return new TwistRules(this.board, this.stride, this.maxChildren);
  }

  isGoal(key: Slab<u64>): bool {
    this.board.layout.unpack(key, this.scratch);
    return this.position.isSolved(this.scratch);
  }

  boundOf(key: Slab<u64>): i32 {
    this.position.load(key);
    return this.position.bound;
  }

  expand(key: Slab<u64>, children: Slab<u64>): i32 {
    return this.list(key, ANY_RISE, children);
  }

  expandAt(key: Slab<u64>, rise: i32, children: Slab<u64>, areGoals: Slab<i32>): i32 {
    const words = this.words;
    let kept = 0;
    for (let index = 0, count = this.list(key, rise, children); index < count; index++) {
      if (this.rises[index] > rise) this.nextRise = min(this.nextRise, this.rises[index]);
      if (this.rises[index] != rise) continue;
      const child = children.from(kept * words);
      copyKey(child, children.from(index * words), words);
      areGoals[kept++] = i32(this.bounds[index] == 0 && this.isGoal(child));
    }
    return kept;
  }

  /** Children with another `rise` are listed too, but their keys are written only if a move goes on from them. */
  private list(key: Slab<u64>, rise: i32, children: Slab<u64>): i32 {
    const board = this.board;
    this.count = 0;
    this.packedRise = this.stride == Stride.Slide || this.stride == Stride.Move ? ANY_RISE : rise;
    this.parentBound = this.boundOf(key);
    if (board.pushedAtOnce > 0 && this.freeze.isLost()) return 0;
    for (let block = 0; block < board.blocks; block++) {
      if (board.twists[block] & PUSHED) continue;
      if (this.stride == Stride.Move) this.addMoves(key, block, children);
      else for (let direction = 0; direction < 4; direction++) this.addLine(key, block, direction, children);
    }
    return this.count;
  }

  /** One step, or each length of a slide. */
  private addLine(key: Slab<u64>, block: i32, direction: i32, children: Slab<u64>): void {
    const position = this.position;
    if (!position.step(block, direction)) return;
    this.add(block, children);
    if (this.stride != Stride.Slide) return;
    while ((block = this.resume(this.count - 1, block, children)) >= 0 && position.step(block, direction))
      this.add(block, children);
    position.load(key);
  }

  /** Breadth first through whole positions, since a push changes other blocks too. */
  private addMoves(key: Slab<u64>, block: i32, children: Slab<u64>): void {
    const first = this.count;
    this.generation += this.maxChildren;
    this.addNewSteps(key, block, children);
    for (let index = first; index < this.count; index++) {
      const mover = this.resume(index, block, children);
      if (mover >= 0) this.addNewSteps(key, mover, children);
    }
    if (this.count > first) this.position.load(key);
  }

  private addNewSteps(parent: Slab<u64>, block: i32, children: Slab<u64>): void {
    for (let direction = 0; direction < 4; direction++) {
      if (!this.position.step(block, direction)) continue;
      const child = this.add(block, children);
      if (isSame(child, parent, this.words) || !this.visit(child, children)) this.count--;
    }
  }

  /** False if the newest child is one that its block has reached before. */
  private visit(child: Slab<u64>, children: Slab<u64>): bool {
    const words = this.words;
    let at = (<i32>(hashOf(child, words, 0) >> 32)) & this.visitedMask;
    for (; this.visited[at] >= this.generation; at = (at + 1) & this.visitedMask)
      if (isSame(child, children.from(<i32>(this.visited[at] - this.generation) * words), words)) return false;
    this.visited[at] = this.generation + <u64>(this.count - 1);
    return true;
  }

  /** Loads a child, and returns the number that the moving `block` has there, or -1 if it has left. */
  private resume(index: i32, block: i32, children: Slab<u64>): i32 {
    const first = this.moved[index] - this.board.layout.bases[block];
    if (first >= this.board.cells) return -1;
    this.position.load(children.from(index * this.words));
    return this.position.ownerOf(first);
  }

  /** Lists the position after the last step. */
  private add(block: i32, children: Slab<u64>): Slab<u64> {
    const position = this.position;
    const board = this.board;
    const index = this.count++;
    if (index == this.maxChildren) outOfMemory();
    // Under `StepOfMove`, a key's last field is the place of the block that moved last, plus one.
    const offset = 1 - board.layout.bases[block];
    const goesOn = this.stride == Stride.StepOfMove && position.spots[board.blocks] == position.spots[block] + offset;
    const bound = position.boundAfterStep();
    const child = children.from(index * this.words);
    this.bounds[index] = bound;
    this.rises[index] = bound < 0 ? -1 : i32(!goesOn) + bound - this.parentBound;
    this.moved[index] = position.movedTo;
    assert(bound < 0 || this.rises[index] >= 0);
    if (this.packedRise != ANY_RISE && this.packedRise != this.rises[index]) return child;
    const spots = position.spotsAfterStep();
    spots[board.blocks] = position.movedTo + offset;
    board.layout.pack(spots, child);
    return child;
  }
}
