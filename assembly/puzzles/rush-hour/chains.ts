// Independent annealing chains, which threads share out. Their number depends only on the work done so far, so the
// result is the same on any number of threads.
import { Counter } from "../../search/counter";
import { Slab } from "../../search/slab";
import { PieceLimits, Annealer } from "./annealer";

const MAX_CHAINS = 8;
/** A chain needs a few million positions to get anywhere, so a short search is better off with few. */
const WORK_PER_CHAIN: u64 = 8_000_000;

@unmanaged
export class Chains {
  private annealers: Slab<Annealer> = Slab.of<Annealer>(MAX_CHAINS);
  private count: i32 = 0;
  private next: Counter = new Counter();

  constructor(
    private size: i32,
    private limits: PieceLimits,
    private maxLength: i32,
    private seed: u32,
    private unique: bool,
  ) {}

  /** Call before each `anneal`. Returns the number of chains. */
  @exported prepare(): i32 {
    this.next.value = 0;
    if (this.count < MAX_CHAINS && this.work >= WORK_PER_CHAIN * this.count) {
      this.annealers[this.count] = new Annealer(
        this.size,
        this.limits,
        this.maxLength,
        this.seed + this.count,
        this.unique,
      );
      this.count++;
    }
    return this.count;
  }

  @exported anneal(_thread: i32, wanted: i32, budget: i32): void {
    for (let chain = this.next.take(1); chain < this.count; chain = this.next.take(1)) {
      this.annealers[chain].anneal(wanted, budget);
    }
  }

  @exported get work(): u64 {
    let work: u64 = 0;
    for (let chain = 0; chain < this.count; chain++) work += this.annealers[chain].work;
    return work;
  }

  /** Returns the best length so far, and writes its board in `cells`. */
  @exported writeBest(cells: Slab<u8>): i32 {
    let leader = this.annealers[0];
    for (let chain = 1; chain < this.count; chain++) {
      if (this.annealers[chain].bestLength > leader.bestLength) leader = this.annealers[chain];
    }
    leader.best.write(cells);
    return leader.bestLength;
  }
}
