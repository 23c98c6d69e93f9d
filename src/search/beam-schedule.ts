// Which beam search to run next. Four methods share the work, and each widens its beam as it goes:
//   plain     follows the guide's estimate alone
//   novel     keeps mostly novel positions, and so gets past places where the estimate misleads
//   spread    keeps apart from where it has been, for boards whose dead ends outlast all novelty
//   corridor  stays near the best solution, and shortens it
// A solution from a novel or spread beam may be a little longer than the best and still shorten to less, so it gets a
// few narrow corridors of its own.
import type { GuidedPuzzle, KeyPath } from "./guided-puzzle";

type Method = "plain" | "novel" | "spread" | "corridor";

/** The fields of `Settings` in assembly/search/anytime/beam.ts. */
export interface Round {
  method: Method;
  width: number;
  novelWidth: number;
  maxDepth: number;
  capacity: number;
  noveltyBytes: number;
  seed: number;
  corridor?: { path: KeyPath; penalty: number };
  crowding?: { repeatCost: number; maxMinorSize: number };
}

interface MethodState {
  /** Its work so far, divided by its share. The method with the least goes next. */
  spent: number;
  rounds: number;
  width: number;
  /** The work of its rounds that found nothing and could be no wider. */
  workAtWidest: number;
  /** A wider beam would not fit, and one of this width has found nothing better. */
  isExhausted: boolean;
}

const FIRST_WIDTH = { plain: 256, novel: 128, spread: 256, corridor: 32 };
const MIN_WIDTH = 16;
/** Narrower beams are so quick that they widen four times at once, and not twice. */
const NARROW = 512;
/** Of the work, by whether the guide is good and whether a solution is known. */
const SHARES = {
  wellGuided: { plain: 6, novel: 1, spread: 12, corridor: 2 },
  wellGuidedUnsolved: { plain: 2, novel: 1, spread: 4, corridor: 1 },
  other: { plain: 1, novel: 8, spread: 1, corridor: 8 },
  otherUnsolved: { plain: 1, novel: 8, spread: 4, corridor: 1 },
};
/** With no solution known, a beam may keep this many full layers. Most layers of a novel beam are far from full. */
const LAYERS_WHILE_UNSOLVED = { plain: 256, novel: 512, spread: 1024, corridor: 0 };
/** A narrow novel beam that has run out of novelty seldom recovers, so it soon gives way to a wider one. */
const QUICK_NOVEL = { width: 2048, depth: 96 };
/** A novel or spread beam may end this much longer than the best solution. */
const MAX_LENGTH_RATIO = 1.5;
/** Spread beams take these in turn. Where dominoes are ignored too, more positions look alike, so a repeat costs less. */
const CROWDINGS = [
  { repeatCost: 4, maxMinorSize: 2 },
  { repeatCost: 256, maxMinorSize: 1 },
];
/** For each feature that differs from the path, in quarters of a move. Corridors take them in turn. */
const PENALTIES = [8, 12, 6, 16];
/** In little memory a first solution is a matter of luck, so the widest beams try new seeds for so many children. */
const MIN_WORK_UNSOLVED = 2_000_000;
const MAX_NOVELTY_BYTES = 32 << 20;
/** Room is kept for a path this long, which with wide keys would otherwise leave none for the beam. */
const MAX_DEPTH = 1 << 15;

export class BeamSchedule {
  private readonly states: Record<Method, MethodState>;
  /** A solution that is being shortened in the hope that it becomes the best. */
  private runnerUp?: { method: Method; path: KeyPath; failures: number; width: number };
  private rounds = 0;

  constructor(
    private readonly puzzle: GuidedPuzzle,
    private readonly bytes: number,
    public best?: KeyPath,
  ) {
    const open = (method: Method): MethodState => ({
      spent: 0,
      rounds: 0,
      width: FIRST_WIDTH[method],
      workAtWidest: 0,
      isExhausted: false,
    });
    this.states = { plain: open("plain"), novel: open("novel"), spread: open("spread"), corridor: open("corridor") };
    for (const method of ["plain", "novel", "spread"] as const) {
      const state = this.states[method];
      while (state.width > MIN_WIDTH && !this.fits(this.roundOf(method, state.width))) state.width /= 2;
    }
  }

  get bestLength(): number {
    return this.best ? this.lengthOf(this.best) : Infinity;
  }

  get isExhausted(): boolean {
    return !this.runnerUp && this.candidates().length === 0;
  }

  next(): Round {
    const { runnerUp } = this;
    if (runnerUp) return this.roundOf(runnerUp.method, runnerUp.width, runnerUp.path);
    const due = ({ method, capacity }: Round): number => this.states[method].spent + capacity / this.shareOf(method);
    return this.candidates().reduce((first, round) => (due(round) < due(first) ? round : first));
  }

  /** True if what it `found` is the shortest solution yet. */
  finish(round: Round, found: KeyPath | undefined, work: number): boolean {
    const state = this.states[round.method];
    const isBetter = found !== undefined && this.lengthOf(found) < this.bestLength;
    this.rounds++;
    state.rounds++;
    state.spent += work / this.shareOf(round.method);
    if (isBetter) this.adopt(found, round.method);
    if (this.runnerUp) {
      const failures = found ? 0 : this.runnerUp.failures + 1;
      const path = found ?? this.runnerUp.path;
      this.runnerUp = isBetter || failures === 2 ? undefined : { ...this.runnerUp, path, failures };
      return isBetter;
    }
    if (round.method === "corridor" && isBetter) return true;
    const wider = state.width * (state.width < NARROW ? 4 : 2);
    if (this.fits(this.roundOf(round.method, wider))) state.width = wider;
    else state.isExhausted = !isBetter && (this.best !== undefined || (state.workAtWidest += work) > MIN_WORK_UNSOLVED);
    if (!found || isBetter) return isBetter;
    const runnerUp = {
      method: round.method,
      path: found,
      failures: 0,
      width: Math.max(FIRST_WIDTH.corridor, round.width / 4),
    };
    if (this.fits(this.roundOf(round.method, runnerUp.width, found))) this.runnerUp = runnerUp;
    return false;
  }

  /** Takes a solution from another search. True if it is the shortest yet. */
  offer(path: KeyPath): boolean {
    const isBetter = this.lengthOf(path) < this.bestLength;
    if (isBetter) this.adopt(path, "plain");
    return isBetter;
  }

  private adopt(path: KeyPath, method: Method): void {
    this.best = path;
    if (method === "corridor") return;
    const { corridor, [method]: source } = this.states;
    // A new solution is worth shortening at once, however little came of the last.
    Object.assign(corridor, {
      width: FIRST_WIDTH.corridor,
      isExhausted: false,
      spent: Math.min(corridor.spent, source.spent / 2),
    });
  }

  private candidates(): Round[] {
    if (this.bestLength === 1) return [];
    const methods: Method[] = this.best ? ["corridor", "novel", "spread", "plain"] : ["novel", "spread", "plain"];
    return methods
      .filter((method) => !this.states[method].isExhausted)
      .map((method) => this.roundOf(method, this.states[method].width))
      .filter((round) => this.fits(round));
  }

  private roundOf(method: Method, size: number, path = method === "corridor" ? this.best : undefined): Round {
    const isNovel = method === "novel" && !path;
    const isSpread = method === "spread" && !path;
    const [width, novelWidth] = isNovel ? [size / 4, (3 * size) / 4] : [size, 0];
    const toBeat = path ?? this.best;
    const length = toBeat && this.lengthOf(toBeat);
    const maxDepth =
      length === undefined ? MAX_DEPTH : isNovel || isSpread ? Math.ceil(MAX_LENGTH_RATIO * length) : length - 1;
    const unsolvedLayers = isNovel && size <= QUICK_NOVEL.width ? QUICK_NOVEL.depth : LAYERS_WHILE_UNSOLVED[method];
    const layers = length === undefined ? unsolvedLayers : Math.max(LAYERS_WHILE_UNSOLVED.plain, Math.ceil(length / 3));
    const capacity = size * (path ? maxDepth : Math.min(maxDepth, layers));
    const noveltyBytes = isNovel ? Math.min(16 * capacity, MAX_NOVELTY_BYTES) : 0;
    const corridor = path && { path, penalty: PENALTIES[this.rounds % PENALTIES.length] };
    const crowding = isSpread ? CROWDINGS[this.states.spread.rounds % CROWDINGS.length] : undefined;
    return { method, width, novelWidth, maxDepth, capacity, noveltyBytes, seed: this.rounds, corridor, crowding };
  }

  /** Follows what the constructor of `Beam` allocates, and leaves room for the path that it finds. */
  private fits({ width, novelWidth, maxDepth, capacity, noveltyBytes, corridor }: Round): boolean {
    const { words, featureCount } = this.puzzle;
    const layers = (width + novelWidth) * (16 * words + 72) + (width + 3 * novelWidth) * (8 * words + 16);
    const paths = 24 * words * Math.min(maxDepth, capacity);
    const featureTables = featureCount * (corridor ? 2 * (maxDepth + 13) : 24);
    return 18 * capacity + layers + noveltyBytes + paths + featureTables <= this.bytes;
  }

  private shareOf(method: Method): number {
    const guidance = this.puzzle.isWellGuided ? "wellGuided" : "other";
    return SHARES[this.best ? guidance : (`${guidance}Unsolved` as const)][method];
  }

  private lengthOf(path: KeyPath): number {
    return path.length / this.puzzle.words - 1;
  }
}
