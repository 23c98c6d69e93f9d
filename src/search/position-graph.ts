import type { JobContext } from "../core/job-context";
import { plural, t } from "../i18n/translate";
import { STEP_BUDGET, type Distances, type WholeSpace } from "./position-table";

/** A whole space, with every position's distance from the goal. Position 0 is the start. */
export class PositionGraph {
  private readonly levels: Int32Array;
  /** The positions that are no dead ends, nearest to the goal first. */
  readonly ranking: Int32Array;

  private constructor(
    private readonly table: WholeSpace,
    { levels, ranking }: Distances,
  ) {
    this.levels = levels;
    this.ranking = ranking;
  }

  /** Explores all that the table's start leads to. Undefined if that is more than `maxSize` positions. */
  static of(table: WholeSpace, context: JobContext): PositionGraph;
  static of(table: WholeSpace, context: JobContext, maxSize: number): PositionGraph | undefined;
  static of(table: WholeSpace, context: JobContext, maxSize = Infinity): PositionGraph | undefined {
    const before = context.states;
    const found = (): string => plural("{0} position found|{0} positions found", table.size);
    // The count stops at the cap, since how far a search overshoots it depends on the threads.
    const report = (reached?: string): void =>
      context.checkpoint({ states: before + Math.min(table.size, maxSize), reached });
    while (!table.advance(maxSize) && table.size <= maxSize) {
      if (table.size > STEP_BUDGET) report(t("{0}, and there are more", found()));
    }
    if (table.size > maxSize) return void report();
    let distances;
    while (!(distances = table.computeDistances())) {
      report(t("{0} in all, but not their distances from the goal", found()));
    }
    report();
    return new PositionGraph(table, distances);
  }

  /** Whether every move can be undone by one move. */
  get reversible(): boolean {
    return this.table.reversible;
  }

  /** -1 for a dead end. */
  distance(index: number): number {
    return this.levels[index] - 1;
  }

  get deadEnds(): number {
    return this.levels.length - this.ranking.length;
  }

  /** How many positions are 0, 1, 2 … moves from the goal. */
  distances(): number[] {
    const { levels, ranking } = this;
    const counts: number[] = [];
    for (let first = 0; first < ranking.length;) {
      let [low, high] = [first, ranking.length];
      while (low < high) {
        const middle = (low + high) >>> 1;
        if (levels[ranking[middle]] > counts.length + 1) high = middle;
        else low = middle + 1;
      }
      counts.push(low - first);
      first = low;
    }
    return counts;
  }

  /** The `wanted` position that is farthest from the goal; of equals, the nearest to the start. */
  farthest(wanted: (index: number) => boolean): number | undefined {
    let best: number | undefined;
    for (let rank = this.ranking.length - 1; rank >= 0; rank--) {
      const index = this.ranking[rank];
      if (best !== undefined && this.levels[index] < this.levels[best]) break;
      if ((best === undefined || index < best) && wanted(index)) best = index;
    }
    return best;
  }

  /** The distinct positions one move on. */
  children(index: number): number[] {
    return this.childrenAt(index, undefined);
  }

  /** The distinct positions that a best move leads to. */
  nearer(index: number): number[] {
    return this.levels[index] > 1 ? this.childrenAt(index, this.levels[index] - 1) : [];
  }

  private childrenAt(index: number, level: number | undefined): number[] {
    const children: number[] = [];
    for (const child of this.table.findChildren(index)) {
      if ((level === undefined || this.levels[child] === level) && !children.includes(child)) children.push(child);
    }
    return children;
  }
}
