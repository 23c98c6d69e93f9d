// The positions of a cluster that have one shortest solution, up to the order of moves that do not affect each other.
// One has if all its best moves lead to such positions, and swaps of two moves join all those moves.
import type { GenerateSettings } from "../../../core/generator";
import type { JobContext } from "../../../core/job-context";
import type { PositionGraph } from "../../../search/position-graph";
import { areJoined, changeOf, type Edge } from "../../shared/analysis/changes";
import { hasOneSolution } from "../../shared/analysis/distinct";
import type { OpenSpace } from "../../shared/analysis/explorable";
import type { Position, Puzzle } from "../puzzle";
import type { Blocks } from "./explorable";

/** The largest cluster that is searched for a proof. */
const MAX_POSITIONS = 250_000;
/** What testing a position costs, in positions searched. */
const TEST_WORK = 3;

/** Whether a puzzle has one shortest solution, if that is asked for. */
export const uniqueIfAsked =
  (kind: Blocks, { unique }: GenerateSettings, context: JobContext) =>
  (puzzle: Puzzle): boolean =>
    !unique || hasOneSolution(kind, puzzle, MAX_POSITIONS, context);

/** Adds its work to `context.states`. */
export function uniquePositions(
  { table, positionAt }: OpenSpace<Position>,
  graph: PositionGraph,
  start: Position,
  context: JobContext,
): Set<number> {
  const edges = new Map<number, Edge<number>[]>();
  const edgesOf = (index: number): Edge<number>[] => {
    if (!edges.has(index)) {
      const from = positionAt(table.key(index), start);
      edges.set(
        index,
        graph.nearer(index).map((to) => ({ to, change: changeOf(from, positionAt(table.key(to), from)) })),
      );
    }
    return edges.get(index)!;
  };

  const unique = new Set<number>();
  let farthest = 0;
  for (const index of graph.ranking) {
    const distance = graph.distance(index);
    if (distance > farthest + 1) break;
    context.states += TEST_WORK;
    const nearer = graph.nearer(index);
    if (!nearer.every((child) => unique.has(child)) || (nearer.length > 1 && !areJoined(edgesOf(index), edgesOf)))
      continue;
    unique.add(index);
    farthest = distance;
  }
  return unique;
}
