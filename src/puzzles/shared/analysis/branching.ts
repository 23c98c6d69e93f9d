// The choices that a player has along one shortest solution.
import type { Analysis } from "../../../core/outcome";
import type { PositionGraph } from "../../../search/position-graph";
import type { Cells } from "./changes";
import type { Explorable, OpenSpace } from "./explorable";

export type Branching = Required<Pick<Analysis["facts"], "branching" | "bestBranching" | "forcedMoves">>;

export function branchingFacts(branching: number[], bestBranching: number[]): Branching {
  return { branching, bestBranching, forcedMoves: bestBranching.flatMap((best, at) => (best === 1 ? at + 1 : [])) };
}

/** `moves` is a shortest solution. Moves that lead to one position count once. */
export function branchingAlong<Puzzle, Position extends Cells>(
  { rules }: Explorable<Puzzle, Position>,
  puzzle: Puzzle,
  { table, positionAt, moveBetween }: OpenSpace<Position>,
  graph: PositionGraph,
  moves: string[],
): Branching {
  const [legal, best]: number[][] = [[], []];
  let index = 0;
  let position = rules.start(puzzle);
  for (const move of moves) {
    const nearer = graph.nearer(index);
    legal.push(graph.children(index).length);
    best.push(nearer.length);
    const played = rules.apply(puzzle, position, move);
    if ("illegal" in played) throw new Error(`the search made the illegal move ${move}: ${played.illegal}`);
    // The graph may spell the move another way, and leave like pieces under other labels.
    const spelt = moveBetween(position, played.position);
    const next = nearer.find((child) => moveBetween(position, positionAt(table.key(child), position)) === spelt);
    if (next === undefined) throw new Error(`${move} is on no shortest solution of the graph`);
    [index, position] = [next, played.position];
  }
  return branchingFacts(legal, best);
}
