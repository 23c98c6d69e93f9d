// Simulated annealing over clusters, which are sets of positions that lead to each other. A step takes a position of the
// current cluster, replaces a few of its pieces, and rates the new cluster by its hardest position.
import { Board, lowest } from "./board";
import { Cluster } from "./cluster";
import { Random } from "./random";
import { UniquePositions } from "./unique";

/** A larger cluster is passed over: it is slow to rate, and seldom harder. */
const MAX_CLUSTER = 5000;
const CAPACITY_BITS = 13;
/** What rating a board costs beside its search, in positions. */
const RATING_WORK = 150;
/** The work that may pass with no new peak before the search starts afresh. */
const WORK_BEFORE_RESTART: u64 = 2_500_000;
/** The chance, in percent, that a step is taken for each move that it loses. */
const DOWNHILL_PERCENT = 43;
const PLACING_TRIES = 24;

/** The most pieces that a board may have. The target is one of the cars. */
@unmanaged
export class PieceLimits {
  constructor(
    public cars: i32,
    public trucks: i32,
    public walls: i32,
  ) {}
}

@unmanaged
export class Annealer {
  /** A position that needs `bestLength` moves. */
  best: Board = new Board();
  bestLength: i32 = 0;
  /** In positions. */
  work: u64 = 0;
  private random: Random;
  private board: Board = new Board();
  private cluster: Cluster = new Cluster(CAPACITY_BITS);
  /** Of `cluster`, or 0 when there is none. */
  private length: i32 = 0;
  private trial: Board = new Board();
  private trialCluster: Cluster = new Cluster(CAPACITY_BITS);
  private peak: i32 = 0;
  private workAtPeak: u64 = 0;
  /** If there is one, only positions with one shortest solution count. It is of the cluster that was rated last. */
  private unique: UniquePositions | null = null;

  constructor(
    private size: i32,
    private limits: PieceLimits,
    private maxLength: i32,
    seed: u32,
    unique: bool,
  ) {
    this.random = new Random(seed);
    if (unique) this.unique = new UniquePositions(1 << CAPACITY_BITS);
  }

  /** Works until it has a position that needs `wanted` moves or more, or has done `budget` more work. */
  anneal(wanted: i32, budget: i32): void {
    for (const end = this.work + budget; this.work < end && this.bestLength < wanted;) {
      if (this.work - this.workAtPeak > WORK_BEFORE_RESTART) this.length = this.peak = 0;
      if (this.length == 0) this.restart();
      else this.vary();
      const length = this.rate();
      let taken: bool = length > 0;
      for (let lost = this.length - length; taken && lost > 0; lost--) taken = this.random.chance(DOWNHILL_PERCENT);
      if (taken) this.take(length);
    }
  }

  /** A solved board, so that its cluster has a solution. */
  private restart(): void {
    const board = this.trial;
    const size = this.size;
    board.clear(size, size, ((size + 1) / 2) * size - 1);
    board.add(board.line(board.exit - 1, 2, true));
    for (let pieces = 1 + this.random.below((size * size) / 2); pieces > 0; pieces--) this.addPiece();
  }

  private vary(): void {
    const random = this.random;
    const search = this.cluster.search;
    const first = random.chance(50) ? search.firstAt(this.length) : 0;
    this.trial.copyFrom(this.board);
    this.cluster.packing.unpack(search.positions[first + random.below(search.count - first)], this.trial);
    if (random.chance(15)) return this.addPiece();
    let pieces = 0;
    do this.removePiece();
    while (++pieces < this.size && random.chance(40));
    pieces += random.chance(25) ? 1 : random.chance(20) ? -1 : 0;
    while (pieces-- > 0) this.addPiece();
  }

  private removePiece(): void {
    const board = this.trial;
    const piece = 1 + this.random.below(board.count - 1 + <i32>popcnt(board.walls));
    if (piece < board.count) board.remove(piece);
    else board.walls &= ~this.random.pick(board.walls);
  }

  /** Only upright vehicles enter the target's row. */
  private addPiece(): void {
    const board = this.trial;
    const size = this.size;
    const across = board.cellsOf(true);
    const down = board.cellsOf(false);
    const free = (u64.MAX_VALUE >> (64 - size * size)) & ~(across | down | board.walls);
    const trucks = <i32>popcnt(across | down) - 2 * board.count;
    const targetRow = board.line(board.exit + 1 - size, size, true);
    for (let tries = PLACING_TRIES; tries > 0 && free; tries--) {
      const cell = this.random.pick(free);
      if (this.random.chance(12)) {
        if (<i32>popcnt(board.walls) >= this.limits.walls || cell & targetRow) continue;
        board.walls |= cell;
        return;
      }
      const length = this.random.chance(28) ? 3 : 2;
      if (length == 3 ? trucks >= this.limits.trucks : board.count - trucks >= this.limits.cars) continue;
      const horizontal = this.random.chance(50);
      const first = lowest(cell);
      const offset = horizontal ? first % size : first / size;
      if (offset + length > size || (horizontal && cell & targetRow)) continue;
      const vehicle = board.line(first, length, horizontal);
      const lane = board.line(first - offset * (horizontal ? 1 : size), size, horizontal);
      // Vehicles that fill their lane would be a wall.
      if (!(vehicle & ~free) && lane & ~vehicle & ~(horizontal ? across : down)) return board.add(vehicle);
    }
  }

  /** The hardest length in the trial's cluster. It is not above 0 if the cluster is of no use. */
  private rate(): i32 {
    const cluster = this.trialCluster;
    this.work += RATING_WORK;
    if (!cluster.packing.pack(this.trial) || !cluster.packing.goal) return 0;
    const before = cluster.search.total;
    const length = cluster.measure(cluster.packing.start, MAX_CLUSTER);
    this.work += cluster.search.total - before;
    const unique = this.unique;
    return unique && length > 0 ? unique.measure(cluster) : length;
  }

  private take(length: i32): void {
    const cluster = this.trialCluster;
    this.trialCluster = this.cluster;
    this.cluster = cluster;
    this.board.copyFrom(this.trial);
    this.length = length;
    if (length <= this.peak) return;
    this.peak = length;
    this.workAtPeak = this.work;
    if (min(length, this.maxLength) <= this.bestLength) return;
    this.bestLength = min(length, this.maxLength);
    const search = cluster.search;
    const first = search.firstAt(this.bestLength);
    const end = search.firstAt(this.bestLength + 1);
    let index = first + this.random.below(end - first);
    for (const unique = this.unique; unique && !unique.flags[index];) if (++index == end) index = first;
    this.best.copyFrom(this.board);
    cluster.packing.unpack(search.positions[index], this.best);
  }
}
