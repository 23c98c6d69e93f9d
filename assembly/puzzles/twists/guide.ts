import { FeatureDiff } from "../../search/anytime/feature-diff";
import { Guide } from "../../search/anytime/guide";
import { MOVE } from "../../search/constants";
import { Slab } from "../../search/slab";
import { Board } from "./board";
import { DEAD, GLIDING, PUSHED } from "./constants";
import { Lists } from "./lists";
import { TwistRules } from "./rules";

/** In steps: that a goal is not met, and that only blocks which other goals have taken can reach it. */
const GOAL_COST = 4;
const UNMATCHED_COST = 32;
/** A push takes some walking too. */
const PUSH_COST = 3;

/**
 * Each goal takes the nearest block that no other has taken. The estimate is the sum of their steps, plus the way from
 * a block that can push to the nearest that has to be pushed.
 * The features are the number of goals that are not met, and then the spots.
 */
@unmanaged
@final
export class TwistGuide extends Guide {
  private board: Board;
  /** Of the position last described. A block is taken when it has met a goal, or been chosen for one. */
  private spots: Slab<i32>;
  private isTaken: Slab<bool>;
  private isMet: Slab<bool>;

  /** src/puzzles/blocks/solver/twisted/guide.ts makes the tables. */
  constructor(
    private rules: TwistRules,
    spotCount: i32,
    private candidates: Lists,
    private steps: Slab<u16>,
  ) {
    super();
    const board = rules.board;
    this.board = board;
    this.slots = board.blocks + 1;
    this.featureCount = board.goals + 1 + spotCount;
    this.spots = Slab.of<i32>(board.blocks);
    this.isTaken = Slab.of<bool>(board.blocks);
    this.isMet = Slab.of<bool>(board.goals);
  }

  describe(key: Slab<u64>, features: Slab<i32>): void {
    const board = this.board;
    const goalsAt = board.goalsAt;
    let unmet = board.goals;
    board.layout.unpack(key, this.spots);
    for (let goal = 0; goal < board.goals; goal++) this.isMet[goal] = false;
    for (let block = 0; block < board.blocks; block++) {
      const spot = this.spots[block];
      features[block + 1] = board.goals + 1 + spot;
      this.isTaken[block] = goalsAt.end(spot) > goalsAt.start(spot);
      for (let at = goalsAt.start(spot); at < goalsAt.end(spot); at++) {
        unmet -= i32(!this.isMet[goalsAt.item(at)]);
        this.isMet[goalsAt.item(at)] = true;
      }
    }
    features[0] = unmet;
  }

  setParent(key: Slab<u64>, diff: FeatureDiff): void {
    this.describe(key, diff.parent);
  }

  estimate(index: i32, child: Slab<u64>, diff: FeatureDiff, movesLeft: i32): i32 {
    if (<u32>this.rules.bounds[index] > <u32>movesLeft) return -1;
    this.describe(child, diff.child);
    diff.compute();
    const board = this.board;
    const candidates = this.candidates;
    let total = 0;
    let approach = DEAD;
    for (let goal = 0; goal < board.goals; goal++) {
      if (this.isMet[goal]) continue;
      let nearest = -1;
      let least = DEAD;
      for (let at = candidates.start(goal); at < candidates.end(goal); at += 2) {
        const block = candidates.item(at);
        const steps = this.isTaken[block] ? DEAD : <i32>this.steps[candidates.item(at + 1) + this.placeOf(block)];
        if (steps >= least) continue;
        least = steps;
        nearest = block;
      }
      if (nearest < 0) {
        total += UNMATCHED_COST;
        continue;
      }
      this.isTaken[nearest] = true;
      const isPushed = (board.twists[nearest] & PUSHED) != 0;
      total += GOAL_COST + (isPushed ? PUSH_COST * least : least);
      if (isPushed) approach = min(approach, this.approachTo(nearest));
    }
    return MOVE * (total + (approach < DEAD ? approach : 0));
  }

  /** The rows and columns between a block and the nearest that can push. */
  private approachTo(pushed: i32): i32 {
    const board = this.board;
    const columns = board.shifts[1];
    const to = this.placeOf(pushed);
    let least = DEAD;
    for (let block = 0; block < board.blocks; block++) {
      const from = this.placeOf(block);
      if (board.twists[block] & (PUSHED | GLIDING) || from >= board.cells) continue;
      least = min(least, abs(from / columns - to / columns) + abs((from % columns) - (to % columns)));
    }
    return least;
  }

  @inline
  private placeOf(block: i32): i32 {
    return this.spots[block] - this.board.layout.bases[block];
  }
}
