// Whether a puzzle has one shortest solution, up to the order of moves that do not affect each other, where its whole
// space is too large to search. A position has one if all its best moves lead to such positions, and swaps join them.
import type { JobContext } from "../../../core/job-context";
import { areJoined, changeOf, type Cells, type Edge } from "./changes";

export interface BoundedProblem<Position> {
  start: Position;
  children(position: Position): Position[];
  /** Whether some solution has at most so many moves. With one or more, the position is not solved. */
  isWithin(position: Position, moves: number): boolean;
}

interface Node<Position> {
  position: Position;
  /** Its distance from the goal. */
  left: number;
  edges?: Edge<Node<Position>>[];
  isUnique?: boolean;
}

/** True only if that is proved. `length` is the best length. */
export function hasOneSolutionIn<Position extends Cells>(
  problem: BoundedProblem<Position>,
  length: number,
  context: JobContext,
): boolean {
  const nodes = new Map<string, Node<Position> | undefined>();
  const nodeAt = (position: Position, left: number): Node<Position> | undefined => {
    const name = `${left} ${position}`;
    if (!nodes.has(name)) {
      context.checkpoint({ states: context.states });
      nodes.set(name, problem.isWithin(position, left) ? { position, left } : undefined);
    }
    return nodes.get(name);
  };
  const edgesOf = (node: Node<Position>): Edge<Node<Position>>[] =>
    (node.edges ??= (node.left > 0 ? problem.children(node.position) : []).flatMap((position) => {
      const to = nodeAt(position, node.left - 1);
      return to ? { to, change: changeOf(node.position, position) } : [];
    }));
  const isUnique = (node: Node<Position>): boolean =>
    (node.isUnique ??=
      node.left === 0 || (areJoined(edgesOf(node), edgesOf) && edgesOf(node).every(({ to }) => isUnique(to))));
  return isUnique({ position: problem.start, left: length });
}
