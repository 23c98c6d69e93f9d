import type { JobContext } from "../../../core/job-context";
import type { Exported, Limit } from "../../../core/outcome";
import { formatNumber, t } from "../../../i18n/translate";
import { dotLines } from "../../../render/dot";
import { PositionGraph } from "../../../search/position-graph";
import type { Explorable } from "./explorable";
import { graphData } from "./graph-part";

const MAX_POSITIONS = 200_000;
/** The text is built outside WASM, where only this keeps it within the memory limit. */
const POSITIONS_A_MEGABYTE = 500;
const LINES_BETWEEN_CHECKPOINTS = 256;

/** The whole graph of positions in the DOT language. */
export function exportDot<Puzzle, Position>(
  kind: Explorable<Puzzle, Position>,
  puzzle: Puzzle,
  context: JobContext,
): Exported | Limit {
  const space = kind.open(puzzle, context);
  const maxSize = Math.min(MAX_POSITIONS, Math.floor(POSITIONS_A_MEGABYTE * context.limits.megabytes));
  const graph = PositionGraph.of(space.table, context, maxSize);
  if (!graph) {
    const cap = formatNumber(maxSize);
    return {
      status: "limit",
      reason: t("the graph has more than {0} positions, which is the most that is exported", cap),
    };
  }
  const data = graphData(space, graph, kind.rules.start(puzzle), Infinity, context);
  const { positions, indices } = data;
  // Like pieces may have other labels in the node that a move leads to, so that position is made again.
  const moveOf = (from: number, to: number): string =>
    space.moveBetween(positions[from], space.positionAt(space.table.key(indices[to]), positions[from]));
  const lines: string[] = [];
  for (const line of dotLines(data, !graph.reversible, (node) => kind.scene(puzzle, positions[node]), moveOf)) {
    if (lines.push(line) % LINES_BETWEEN_CHECKPOINTS === 0) context.checkpoint({ states: context.states });
  }
  return { content: `${lines.join("\n")}\n` };
}
