// When two moves do not affect each other: they can be made in either order, and each still takes the same pieces from
// the same cells to the same cells. Labels play no part, so this holds among interchangeable pieces too.

/** Each piece's cell. */
export type Cells = readonly number[];

/** Equal for two moves that take pieces from the same cells to the same cells. */
export type Change = number | string;

/** A move on a shortest solution. */
export interface Edge<Node> {
  change: Change;
  to: Node;
}

/** More than any board has. */
const CELLS = 2 ** 12;

/** A number if one piece moves. */
export function changeOf(from: Cells, to: Cells): Change {
  const shifts: number[] = [];
  for (let piece = 0; piece < from.length; piece++) {
    if (from[piece] !== to[piece]) shifts.push(from[piece] * CELLS + to[piece]);
  }
  return shifts.length === 1 ? shifts[0] : shifts.sort().join();
}

/** If two moves from one position do not affect each other: the second after the first, and the first after the second. */
export function swapOf<Node, Move extends Edge<Node>>(
  first: Move,
  second: Move,
  edgesOf: (node: Node) => Move[],
): [Move, Move] | undefined {
  const one = edgesOf(first.to).find(({ change }) => change === second.change);
  const other = one && edgesOf(second.to).find(({ change }) => change === first.change);
  return other && other.to === one.to ? [one, other] : undefined;
}

/** Whether swaps lead from each of a position's best moves to every other. */
export function areJoined<Node>(moves: Edge<Node>[], edgesOf: (node: Node) => Edge<Node>[]): boolean {
  const joined = new Set([moves[0]]);
  for (const one of joined) {
    for (const other of moves) if (!joined.has(other) && swapOf(one, other, edgesOf)) joined.add(other);
  }
  return joined.size === moves.length;
}
