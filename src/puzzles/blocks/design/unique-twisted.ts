// Whether a twisted board has one shortest solution, where its whole space is too large to search. The test is that of
// unique.ts, but a bounded solve from each position tells which moves are best.
import type { JobContext } from "../../../core/job-context";
import { areJoined, changeOf, type Edge } from "../../shared/analysis/changes";
import type { Position, Puzzle } from "../puzzle";
import { rules } from "../rules";
import { distanceTables, obstacleIn } from "../solver/twisted/bound";
import { TwistedSearch } from "../solver/twisted/exact";
import { routesOf } from "../solver/twisted/moves";
import { Packing } from "../solver/twisted/packing";

interface Node {
  position: Position;
  /** Its distance from the goal. */
  left: number;
  edges?: Edge<Node>[];
  isUnique?: boolean;
}

function isWithin(puzzle: Puzzle, position: Position, moves: number, context: JobContext): boolean {
  if (moves === 0) return rules.isSolved(puzzle, position);
  const packing = new Packing(puzzle, position);
  const distances = distanceTables(puzzle, position, packing.groups);
  if (obstacleIn(puzzle, position, packing.groups, distances)) return false;
  return new TwistedSearch(packing, distances, context, undefined, moves).run() !== undefined;
}

/** True only if that is proved. `length` is the best length. */
export function hasOneSolutionOf(puzzle: Puzzle, length: number, context: JobContext): boolean {
  const nodes = new Map<string, Node | undefined>();
  const nodeAt = (position: Position, left: number): Node | undefined => {
    const name = `${left} ${position}`;
    if (!nodes.has(name)) {
      context.checkpoint({ states: context.states });
      nodes.set(name, isWithin(puzzle, position, left, context) ? { position, left } : undefined);
    }
    return nodes.get(name);
  };
  const edgesOf = (node: Node): Edge<Node>[] =>
    (node.edges ??= (node.left > 0 ? puzzle.blocks : [])
      .flatMap((_, block) => [...routesOf(puzzle, node.position, block, String)])
      .flatMap(({ position }) => {
        const to = nodeAt(position, node.left - 1);
        return to ? { to, change: changeOf(node.position, position) } : [];
      }));
  const isUnique = (node: Node): boolean =>
    (node.isUnique ??=
      node.left === 0 || (areJoined(edgesOf(node), edgesOf) && edgesOf(node).every(({ to }) => isUnique(to))));
  return isUnique({ position: rules.start(puzzle), left: length });
}
