import type { JobContext } from "../../../core/job-context";
import { pathOf, type Analysis, type Invalid, type Limit, type Outcome } from "../../../core/outcome";
import type { GraphPart } from "../../../core/page";
import type { AnalyseRequest, Offer } from "../../../core/solver";
import { Stop } from "../../../core/stop";
import { PositionGraph } from "../../../search/position-graph";
import { countShortest } from "../../../search/shortest-paths";
import { branchingAlong } from "./branching";
import type { Cells } from "./changes";
import { countDistinct, sampleDistinct } from "./distinct";
import { generatedPuzzle, type Explorable, type OpenSpace } from "./explorable";
import { describeGraph, graphData, MAX_DRAWN_POSITIONS } from "./graph-part";
import { hardestOf } from "./harden";
import { analysisPage, type Findings } from "./page";
import { listShortest } from "./solutions";

/** A quicker analysis is not worth showing before it is whole. */
const OFFER_AFTER_MILLISECONDS = 200;

function bestLength(outcome: Outcome): number | undefined {
  const path = pathOf(outcome);
  return path?.optimal ? path.moves.length : undefined;
}

/** Undefined at a limit, which must not cost the facts that are known already. */
function unlessStopped<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Stop) return undefined;
    throw error;
  }
}

function removablePieces<Puzzle, Position>(
  kind: Explorable<Puzzle, Position>,
  puzzle: Puzzle,
  solution: string[],
  context: JobContext,
): string[] | undefined {
  const labels: string[] = [];
  for (const { label, puzzle: smaller } of kind.removals?.(puzzle, solution) ?? []) {
    const outcome = kind.solve(smaller, kind.rules.start(smaller), context);
    if (outcome.status === "limit" || pathOf(outcome)?.optimal === false) return undefined;
    if (bestLength(outcome) === solution.length) labels.push(label);
  }
  return labels;
}

function distinctFacts<Position extends Cells>(
  space: OpenSpace<Position>,
  graph: PositionGraph,
  start: Position,
  context: JobContext,
): Analysis["facts"] {
  const count = graph.distance(0) < 0 ? 0n : countDistinct(space, graph, start, context);
  if (count !== undefined) return { distinctSolutions: String(count) };
  return { distinctSolutionsAtLeast: String(sampleDistinct(space, graph, start)) };
}

export function analyse<Puzzle, Position extends Cells>(
  kind: Explorable<Puzzle, Position>,
  puzzle: Puzzle,
  request: AnalyseRequest,
  context: JobContext,
  offer?: Offer<Analysis>,
): Analysis | Limit | Invalid {
  const start = kind.rules.start(puzzle);
  const outcome = kind.solve(puzzle, start, context);
  if (outcome.status === "limit" || outcome.status === "invalid") return outcome;
  context.states = 0;
  const space = kind.open(puzzle, context);
  const graph = PositionGraph.of(space.table, context);
  const cluster = space.table.size;
  const length = graph.distance(0);
  const claimed = outcome.status === "unsolvable" ? -1 : (bestLength(outcome) ?? length);
  if (claimed !== length) throw new Error(`two searches disagree on the best length: ${claimed} and ${length}`);

  const distances = graph.distances();
  const hardest = hardestOf(kind, puzzle, space, graph);
  const facts: Analysis["facts"] = { cluster, solvedPositions: distances[0] ?? 0, deadEnds: graph.deadEnds, distances };
  if (hardest) facts.hardest = generatedPuzzle(kind.write(puzzle, hardest.position), hardest.length);
  const solution = pathOf(outcome)?.moves;
  const findings: Findings = {
    length,
    solution,
    metric: kind.rules.metric(puzzle),
    hardestScene: hardest && kind.scene(puzzle, hardest.position),
    seeksRemovable: kind.removals !== undefined && length >= 0,
    listed: request.list,
  };
  const analysis = (): Analysis => ({ outcome, facts: { ...facts }, page: analysisPage(facts, findings) });
  facts.shortestSolutions = length < 0 ? "0" : unlessStopped(() => String(countShortest(graph, context)));
  Object.assign(
    facts,
    unlessStopped(() => distinctFacts(space, graph, start, context)),
    solution?.length === length && branchingAlong(kind, puzzle, space, graph, solution),
  );
  if (context.elapsed() > OFFER_AFTER_MILLISECONDS) offer?.(analysis());

  if (request.graph) {
    findings.graph = unlessStopped((): GraphPart => {
      const { positions, distances, edges, path } = graphData(space, graph, start, MAX_DRAWN_POSITIONS, context);
      const data = { positions, distances, edges, path };
      const name = kind.write(puzzle, start)[0].replace("puzzle: ", "");
      return { type: "graph", kind: name, puzzle, ...data, description: describeGraph(data, cluster) };
    });
  }
  if (request.list > 0) facts.solutions = listShortest(space, graph, start, request.list, context);
  // These solves reuse the memory of the graph.
  if (kind.removals && solution)
    facts.removable = unlessStopped(() => removablePieces(kind, puzzle, solution, context));
  context.states = cluster;
  return analysis();
}
