// The search that proves: assembly/search/graph/bounded-search.ts on a twisted board.
import { Stride } from "../../../../../assembly/puzzles/twists/constants";
import type { JobContext } from "../../../../core/job-context";
import { lengthIn } from "../../../../i18n/lengths";
import { t } from "../../../../i18n/translate";
import type { Incumbent } from "../../../../search/incumbent";
import type { ExactSearch } from "../../../../search/path-search";
import { PositionTable, spaceThreads, STEP_BUDGET } from "../../../../search/position-table";
import { moveSyntax } from "../../move-syntax";
import { Codec, STRIDES, type TwistsInstance } from "./codec";
import { loadGliders } from "./gliders";
import { hasPushes } from "./groups";
import type { Packing } from "./packing";

/** A unit of work is a position that may have up to so many children. One of gliders takes less time. */
const CHILDREN_PER_WORK = 64;
const GLIDER_WORK = 1 / 4;

export class TwistedSearch implements ExactSearch {
  lowerBound = 1;
  private readonly instance: TwistsInstance;
  private readonly codec: Codec;
  private readonly table: PositionTable;
  private readonly workPerPosition: number;
  private readonly statesBefore: number;

  /** The position is not solved, and no block's distance is `DEAD`. Longer solutions than `maxLength` count as none. */
  constructor(
    packing: Packing,
    distances: Uint16Array[],
    private readonly context: JobContext,
    private readonly best?: Incumbent,
    maxLength = Infinity,
  ) {
    const { puzzle } = packing;
    const instance = (this.instance = context.instance("twists"));
    const { exports } = instance;
    // One move with pushes may lead to most of the space, so it is taken a step at a time.
    const stride = puzzle.metric === "moves" && hasPushes(puzzle) ? Stride.StepOfMove : STRIDES[puzzle.metric];
    const codec = (this.codec = new Codec(instance, packing, stride));
    const threads = spaceThreads(instance, context);
    const most = Math.min(maxLength, 2 ** 31 - 1);
    const gliders = loadGliders(instance, codec);
    const rules = gliders ?? codec.loadRules(distances);
    const search = gliders
      ? exports.newGliderSearch(rules, codec.start, most, threads)
      : exports.newSearch(rules, codec.start, most, threads);
    this.workPerPosition = gliders ? GLIDER_WORK : Math.max(1, exports.Rules_maxChildren(rules) / CHILDREN_PER_WORK);
    const maxParents = this.workPerPosition > 1 ? STEP_BUDGET / this.workPerPosition : Infinity;
    this.table = new PositionTable(instance, search, exports.BoundedSearch_step, maxParents);
    this.statesBefore = context.states;
  }

  get work(): number {
    return this.table.size * this.workPerPosition;
  }

  advance(toBeat: number): boolean {
    // The anytime search may count steps that join into fewer moves.
    if (Math.min(toBeat, this.best?.length ?? Infinity) <= this.lowerBound) return true;
    return this.grow(Infinity);
  }

  /** Searches alone. Returns a best solution, unless there is none or it needs over `maxSize` positions. */
  run(maxSize = Infinity): string[] | undefined {
    while (!this.grow(maxSize) && this.table.size <= maxSize) this.context.checkpoint({ states: this.context.states });
    return this.table.size <= maxSize ? this.solution() : undefined;
  }

  solution(): string[] | undefined {
    const { codec, table } = this;
    const goal = this.instance.exports.BoundedSearch_goal(table.address);
    return goal < 0 ? undefined : moveSyntax.regroup(codec.packing.puzzle, codec.movesAlong(table.keysTo(goal)));
  }

  checkpoint(): void {
    const { lowerBound } = this;
    const reached = t("no solution in {0} or fewer", lengthIn(this.codec.packing.puzzle.metric, lowerBound - 1));
    this.context.checkpoint({ states: this.context.states, lowerBound, reached });
  }

  /** True when the search is over, and false after a few milliseconds or beyond `maxSize` positions. */
  private grow(maxSize: number): boolean {
    const isOver = this.table.advance(maxSize);
    this.lowerBound = Math.max(1, this.instance.exports.BoundedSearch_lowerBound(this.table.address));
    this.context.states = this.statesBefore + Math.min(this.table.size, maxSize);
    return isOver;
  }
}
