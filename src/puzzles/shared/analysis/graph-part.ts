// The graph of positions as plain data, for drawing and for export.
import type { JobContext } from "../../../core/job-context";
import type { GraphPart } from "../../../core/page";
import { formatNumber, plural, t } from "../../../i18n/translate";
import type { PositionGraph } from "../../../search/position-graph";
import { STEP_BUDGET } from "../../../search/position-table";
import { shortestPath } from "../../../search/shortest-paths";
import type { OpenSpace } from "./explorable";

export const MAX_DRAWN_POSITIONS = 30_000;

export type GraphData<Position> = Pick<GraphPart, "distances" | "edges" | "path"> & {
  positions: Position[];
  /** Each node's number in the space. */
  indices: number[];
};

/** The `maxSize` positions nearest to a shortest solution, or to the start. A move that can be undone is listed once. */
export function graphData<Position>(
  { table, positionAt }: OpenSpace<Position>,
  graph: PositionGraph,
  start: Position,
  maxSize: number,
  context: JobContext,
): GraphData<Position> {
  const indices = [0];
  const positions = [start];
  const nodes = new Map([[0, 0]]);
  const add = (index: number, from: number): number => {
    nodes.set(index, indices.length);
    positions.push(positionAt(table.key(index), positions[from]));
    return indices.push(index) - 1;
  };
  const path = shortestPath(graph).map((index, step) => (step === 0 ? 0 : add(index, step - 1)));
  const { reversible } = graph;
  const edges: number[] = [];
  for (let from = 0; from < indices.length; from++) {
    for (const index of graph.children(indices[from])) {
      const to = nodes.get(index) ?? (indices.length < maxSize ? add(index, from) : undefined);
      if (to !== undefined && (!reversible || to > from)) edges.push(from, to);
    }
    if ((from + 1) % (STEP_BUDGET / 16) === 0) context.checkpoint({ states: context.states });
  }
  return { positions, indices, distances: indices.map((index) => graph.distance(index)), edges, path };
}

export function describeGraph(
  { positions, edges, path }: Pick<GraphPart, "positions" | "edges" | "path">,
  cluster: number,
): string {
  const counts = [
    plural("{0} position|{0} positions", positions.length),
    plural("{0} move|{0} moves", edges.length / 2),
  ];
  const whole = t("Each dot is a position and each line a move: {0} and {1} between them.", ...counts);
  if (positions.length === cluster) return whole;
  const part =
    path.length > 0
      ? t("Of all {0}, only those nearest to a shortest solution are drawn.", formatNumber(cluster))
      : t("Of all {0}, only those nearest to the start are drawn.", formatNumber(cluster));
  return `${whole} ${part}`;
}
