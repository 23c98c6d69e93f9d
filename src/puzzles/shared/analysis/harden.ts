import type { JobContext } from "../../../core/job-context";
import type { GeneratedPuzzle } from "../../../core/generator";
import type { Unsolvable } from "../../../core/outcome";
import { plural, t } from "../../../i18n/translate";
import { PositionGraph } from "../../../search/position-graph";
import { generatedPuzzle, type Explorable, type OpenSpace } from "./explorable";

export interface Hardest<Position> {
  position: Position;
  length: number;
}

/** The position farthest from the goal that a file can hold, up to `maxLength`. It is reached by real moves, so it keeps the labels. */
export function hardestOf<Puzzle, Position>(
  { rules }: Explorable<Puzzle, Position>,
  puzzle: Puzzle,
  { table, positionAt, moveBetween, canWrite }: OpenSpace<Position>,
  graph: PositionGraph,
  maxLength = Infinity,
  among?: Set<number>,
): Hardest<Position> | undefined {
  const index = graph.farthest(
    (candidate) =>
      graph.distance(candidate) <= maxLength &&
      (among?.has(candidate) ?? true) &&
      (canWrite?.(table.key(candidate)) ?? true),
  );
  if (index === undefined) return undefined;
  let position = rules.start(puzzle);
  for (const key of table.keysTo(index).slice(1)) {
    const move = moveBetween(position, positionAt(key, position));
    const played = rules.apply(puzzle, position, move);
    if ("illegal" in played) throw new Error(`the search made the illegal move ${move}: ${played.illegal}`);
    position = played.position;
  }
  return { position, length: graph.distance(index) };
}

export function harden<Puzzle, Position>(
  kind: Explorable<Puzzle, Position>,
  puzzle: Puzzle,
  context: JobContext,
): GeneratedPuzzle | Unsolvable {
  const opened = kind.open(puzzle, context);
  const graph = PositionGraph.of(opened.table, context);
  const hardest = hardestOf(kind, puzzle, opened, graph);
  if (hardest) {
    const [header, ...rest] = kind.write(puzzle, hardest.position);
    const remark = hardest.length > graph.distance(0) ? [] : [`// ${t("This start was already the hardest.")}`];
    return generatedPuzzle([header, ...remark, ...rest], hardest.length);
  }
  const reason = plural(
    "{0} position can be reached, and it is not solved.|{0} positions can be reached, and none is solved.",
    opened.table.size,
  );
  return { status: "unsolvable", reason };
}
