// Counts shortest solutions up to swaps of neighbouring moves that do not affect each other.
//
// The ways from the start to each position fall into classes, a layer at a time. A class followed by a move is a class
// of the next layer, and two of those are one if they end in the two orders of a swap:
//
//        a ──► ● ──► b
//   class             one class
//        b ──► ● ──► a
import type { JobContext } from "../../../core/job-context";
import { t } from "../../../i18n/translate";
import { PositionGraph } from "../../../search/position-graph";
import { seededRandom } from "../random";
import { changeOf, swapOf, type Cells, type Change, type Edge } from "./changes";
import type { Explorable, OpenSpace } from "./explorable";

/** The count gives up after so many classes, each once for every move and swap that follows it. */
const MAX_WORK = 3_000_000;
/** What finding a move costs, in the same unit. */
const EDGE_WORK = 25;
/** Then random solutions give a lower bound: at most so many, with so many moves in all. */
const SAMPLE = { solutions: 1000, moves: 10_000 };

interface Node<Position> {
  index: number;
  position: Position;
  edges: Move<Position>[];
  /** For each class of ways here, how many classes it stands for. */
  weights: bigint[];
  /** Whether a swap takes some solution around it. If none does, its classes stay apart for good, and one stands for all. */
  isBypassed: boolean;
}

interface Move<Position> extends Edge<Node<Position>> {
  /** The layer's tables have a slot for each class that this move follows, from this one on. */
  slot: number;
}

interface Swap<Position> {
  /** Of the position that it starts from. */
  classes: number;
  a: Move<Position>;
  thenB: Move<Position>;
  b: Move<Position>;
  thenA: Move<Position>;
}

class ClassCounter<Position extends Cells> {
  private work = 0;
  private previous: Node<Position>[] = [];
  private layer: Node<Position>[];
  /** For each slot of the moves into `layer`, its class in the node that it leads to. */
  private classes = new Int32Array();

  constructor(
    private readonly space: OpenSpace<Position>,
    private readonly graph: PositionGraph,
    start: Position,
  ) {
    this.layer = [{ index: 0, position: start, edges: [], weights: [1n], isBypassed: false }];
  }

  get count(): bigint {
    return sum(this.layer.flatMap(({ weights }) => weights));
  }

  /** Goes one move on. False if that is too much work. */
  advance(): boolean {
    const next = this.expand();
    const swaps = next && this.findSwaps();
    if (!swaps) return false;
    let slots = 0;
    for (const node of this.layer) {
      if (!node.isBypassed) node.weights = [sum(node.weights)];
      for (const edge of node.edges) {
        edge.slot = slots;
        slots += node.weights.length;
      }
    }
    if (!this.afford(slots)) return false;
    this.merge(slots, swaps);
    [this.previous, this.layer] = [this.layer, next];
    return true;
  }

  private afford(work: number): boolean {
    return (this.work += work) <= MAX_WORK;
  }

  private expand(): Node<Position>[] | undefined {
    const { table, positionAt } = this.space;
    const next = new Map<number, Node<Position>>();
    for (const { index: from, position: near, edges } of this.layer) {
      for (const index of this.graph.nearer(from)) {
        let to = next.get(index);
        let change = to && changeOf(near, to.position);
        // A position that was first reached another way may have like pieces under other labels.
        if (!to || typeof change !== "number") {
          const position = positionAt(table.key(index), near);
          change = changeOf(near, position);
          if (!to) next.set(index, (to = { index, position, edges: [], weights: [], isBypassed: false }));
        }
        edges.push({ change, to, slot: 0 });
      }
      if (!this.afford(EDGE_WORK * edges.length)) return undefined;
    }
    return [...next.values()];
  }

  private findSwaps(): Swap<Position>[] | undefined {
    const swaps: Swap<Position>[] = [];
    const edgesOf = (node: Node<Position>): Move<Position>[] => node.edges;
    for (const { edges, weights } of this.previous) {
      for (let one = 0; one < edges.length; one++) {
        for (let other = 0; other < one; other++) {
          const ends = swapOf(edges[one], edges[other], edgesOf);
          if (!ends) continue;
          if (!this.afford(weights.length)) return undefined;
          edges[one].to.isBypassed = edges[other].to.isBypassed = true;
          swaps.push({ classes: weights.length, a: edges[one], thenB: ends[0], b: edges[other], thenA: ends[1] });
        }
      }
    }
    return swaps;
  }

  /** Union-find over the slots. A set's root is its least slot. */
  private merge(slots: number, swaps: Swap<Position>[]): void {
    const parents = new Int32Array(slots).map((_, slot) => slot);
    const rootOf = (slot: number): number => {
      while (parents[slot] !== slot) slot = parents[slot] = parents[parents[slot]];
      return slot;
    };
    for (const { classes, a, thenB, b, thenA } of swaps) {
      for (let each = 0; each < classes; each++) {
        const one = rootOf(thenB.slot + this.classes[a.slot + each]);
        const other = rootOf(thenA.slot + this.classes[b.slot + each]);
        parents[Math.max(one, other)] = Math.min(one, other);
      }
    }
    const classes = (this.classes = new Int32Array(slots));
    for (const { edges, weights } of this.layer) {
      for (const { slot, to } of edges) {
        weights.forEach((weight, each) => {
          const root = rootOf(slot + each);
          classes[slot + each] = root === slot + each ? to.weights.push(weight) - 1 : classes[root];
        });
      }
    }
  }
}

const sum = (counts: bigint[]): bigint => counts.reduce((total, count) => total + count);

/** Undefined if that takes too much work. The start can be solved. */
export function countDistinct<Position extends Cells>(
  space: OpenSpace<Position>,
  graph: PositionGraph,
  start: Position,
  context: JobContext,
): bigint | undefined {
  const counter = new ClassCounter(space, graph, start);
  for (let left = graph.distance(0); left > 0; left--) {
    if (!counter.advance()) return undefined;
    context.checkpoint({ states: context.states, reached: t("the shortest solutions were being counted") });
  }
  return counter.count;
}

/** A lower bound. A swap keeps a solution's moves, so solutions that are not made of the same moves are distinct. */
export function sampleDistinct<Position extends Cells>(
  { table, positionAt }: OpenSpace<Position>,
  graph: PositionGraph,
  start: Position,
): number {
  const random = seededRandom(0);
  const length = graph.distance(0);
  const seen = new Set<string>();
  for (let left = Math.min(SAMPLE.solutions, SAMPLE.moves / length); left > 0; left--) {
    const changes: Change[] = [];
    for (let index = 0, position = start; changes.length < length;) {
      index = random.pick(graph.nearer(index));
      changes.push(changeOf(position, (position = positionAt(table.key(index), position))));
    }
    seen.add(changes.sort().join("/"));
  }
  return seen.size;
}

/** True only if that is proved, by a search of at most `maxSize` positions. */
export function hasOneSolution<Puzzle, Position extends Cells>(
  kind: Explorable<Puzzle, Position>,
  puzzle: Puzzle,
  maxSize: number,
  context: JobContext,
): boolean {
  const space = kind.open(puzzle, context);
  const graph = PositionGraph.of(space.table, context, maxSize);
  if (!graph || graph.distance(0) < 0) return false;
  return countDistinct(space, graph, kind.rules.start(puzzle), context) === 1n;
}
