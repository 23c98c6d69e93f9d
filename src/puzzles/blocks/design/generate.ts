// New puzzles of any blocks, by climbing over their clusters.
import { gradeOf, type GenerateRequest, type GeneratorResult } from "../../../core/generator";
import type { JobContext } from "../../../core/job-context";
import type { Limit } from "../../../core/outcome";
import type { Generate, Offer } from "../../../core/solver";
import { t } from "../../../i18n/translate";
import { PositionGraph } from "../../../search/position-graph";
import { climb, nothingFound, type Landscape } from "../../shared/analysis/climb";
import { generatedPuzzle } from "../../shared/analysis/explorable";
import { hardestOf } from "../../shared/analysis/harden";
import { hasGoal, hasTwists, shapeOf, type Puzzle } from "../puzzle";
import { rules } from "../rules";
import { klotskiBlocks, type Blocks } from "./explorable";
import { givenLayouts, klotskiLayouts, type Layouts } from "./layouts";
import { withoutIdleBlocks } from "./minimal";
import { movedTo } from "./tiling";
import { uniqueIfAsked, uniquePositions } from "./unique";
import { hasOneSolutionOf } from "./unique-twisted";

const DEFAULT_KLOTSKI_LENGTH = 30;
/** The work, in positions, of looking for a board on which every one of the given blocks matters. */
const FULL_SET_WORK = 3_000_000;

/**
 * What every position of a cluster, and of its mirror image, has in common. With twists, most starts lead into one
 * cluster, so there it is the start itself.
 */
function identityOf(kind: Blocks, puzzle: Puzzle, maxCluster: number, context: JobContext): string {
  if (hasTwists(puzzle)) {
    return String(
      puzzle.blocks
        .map((block) => [shapeOf(puzzle, block), block.alike ?? block.goal, block.cells[0]].join("/"))
        .sort(),
    );
  }
  const graph = PositionGraph.of(kind.open(puzzle, context).table, context, maxCluster);
  return `${puzzle.blocks.map(({ cells }) => cells.length).sort()}/${graph?.distances()}`;
}

function relabelled(puzzle: Puzzle, labels: string): Puzzle {
  const others = puzzle.blocks.filter((block) => !hasGoal(block)).sort((a, b) => a.cells[0] - b.cells[0]);
  const renamed = others.map((block, index) => ({ ...block, label: labels[index] }));
  return { ...puzzle, blocks: [...puzzle.blocks.filter(hasGoal), ...renamed] };
}

function landscape(
  kind: Blocks,
  { maxCluster, labels, lengthOf, ...climbing }: Layouts,
  request: GenerateRequest,
  mayLeaveOut: boolean,
  context: JobContext,
): Landscape<Puzzle> {
  const { maxLength, targetLength = maxLength, unique } = request;
  const holds = uniqueIfAsked(kind, request, context);
  const written = (puzzle: Puzzle, length: number): GeneratorResult => ({
    ...generatedPuzzle(kind.write(puzzle, rules.start(puzzle)), length),
    identity: identityOf(kind, puzzle, maxCluster, context),
    grade: gradeOf(length, kind.grades),
  });
  if (lengthOf) {
    const rate = (puzzle: Puzzle, length = lengthOf(puzzle)) => (length ? { length, layout: () => puzzle } : undefined);
    const finish = (puzzle: Puzzle, length: number): GeneratorResult | undefined =>
      !unique || hasOneSolutionOf(puzzle, length, context) ? written(puzzle, length) : undefined;
    return { ...climbing, rate, finish };
  }
  return {
    ...climbing,
    rate(puzzle) {
      const space = kind.open(puzzle, context);
      const graph = PositionGraph.of(space.table, context, maxCluster);
      const among = graph && unique ? uniquePositions(space, graph, rules.start(puzzle), context) : undefined;
      const hardest = graph && hardestOf(kind, puzzle, space, graph, targetLength, among);
      if (!hardest) return undefined;
      const blocks = puzzle.blocks.map((block, index) => movedTo(block, hardest.position[index]));
      return { length: hardest.length, layout: () => ({ ...puzzle, blocks }) };
    },
    finish(found, length) {
      if (!holds(found)) return undefined;
      const lean = withoutIdleBlocks(found, length, kind.solve, context, holds);
      if (!mayLeaveOut && lean.blocks.length < found.blocks.length) return undefined;
      return written(labels ? relabelled(lean, labels) : lean, length);
    },
  };
}

export const generateKlotski: Generate = (request, context, offer) => {
  const { settings, random, maxLength = Infinity } = request;
  const minLength = request.minLength ?? (request.targetLength ? 1 : Math.min(DEFAULT_KLOTSKI_LENGTH, maxLength));
  // A grade has few clusters, so its puzzles start at any of its lengths, and not all at the farthest position.
  const cap = request.grade && random.between(minLength, Math.min(maxLength, Math.ceil(1.6 * minLength)));
  const capped = { ...request, targetLength: request.targetLength ?? cap };
  const land = landscape(klotskiBlocks, klotskiLayouts(settings, random), capped, true, context);
  return climb(land, { ...request, minLength }, random, context, offer);
};

/** A set of blocks has few clusters, so a card that keeps coming out as a repeat may turn some. */
export function generateFrom(
  kind: Blocks,
  request: GenerateRequest,
  context: JobContext,
  offer?: Offer<GeneratorResult>,
  layouts = givenLayouts(request.from as Puzzle, (request.retries ?? 0) >= 2, request.random),
): GeneratorResult | Limit {
  const { random, minLength, maxLength, targetLength } = request;
  const isOpen = (minLength ?? maxLength ?? targetLength) === undefined;
  const range = isOpen ? { targetLength: random.between(kind.grades[0], kind.grades[2]) } : request;
  const search = (mayLeaveOut: boolean, maxWork?: number): GeneratorResult | Limit => {
    const land = landscape(kind, layouts, { ...request, ...range }, mayLeaveOut, context);
    return climb({ ...land, maxWork }, range, random, context, offer);
  };
  const full = search(false, FULL_SET_WORK);
  const result = "status" in full || full.shortfall ? search(true) : full;
  if (!("status" in result) || context.expired()) return result;
  if (request.unique) return nothingFound(request);
  const reason = t(
    "No puzzle was found: these pieces cannot be solved, or have more than {0} positions.",
    layouts.maxCluster,
  );
  return { status: "limit", reason };
}
