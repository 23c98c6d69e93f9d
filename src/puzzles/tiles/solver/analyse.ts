// Analysing and hardening, which search every position of a small board.
import type { JobContext } from "../../../core/job-context";
import { pathOf, type Analysis } from "../../../core/outcome";
import { paragraph } from "../../../core/page";
import type { Offer } from "../../../core/solver";
import { formatNumber, t } from "../../../i18n/translate";
import { PositionTable, spaceThreads } from "../../../search/position-table";
import { withPathCount } from "../../shared/analysis/choices-page";
import { countPaths } from "../../shared/analysis/count-paths";
import { analysisTools } from "../../shared/analysis/tools";
import { parityOf, unsolvable } from "../parity";
import { write } from "../parse/write";
import { BLANK, type Position, type Puzzle } from "../puzzle";
import { rules } from "../rules";
import { scene } from "../scene";
import { pathProblem, positionsAlong } from "./paths";
import { Problem } from "./problem";
import { solve } from "./solve";

/** Ten cells have 1.8 million positions; the next size, twelve, has 240 million. */
export const MAX_EXPLORED_CELLS = 10;
/** For counting the solutions of a larger board, unless a proof is asked for. */
const MAX_COUNTING_NODES = 4_000_000;

const whole = analysisTools<Puzzle, Position>({
  rules,
  scene,
  write,
  solve: (puzzle, position, context) => solve({ ...puzzle, method: "shortest" }, position, context),
  open(puzzle, context) {
    const problem = new Problem(puzzle, puzzle.start, context);
    const { instance, realCells } = problem;
    const space = instance.exports.newSpace(
      ...problem.put(),
      puzzle.metric === "slides",
      spaceThreads(instance, context),
    );
    return {
      table: new PositionTable(instance, space),
      positionAt([key]) {
        const position = [...puzzle.start];
        realCells.forEach(
          (cell, at) => (position[cell] = puzzle.goal[realCells[Number((key >> BigInt(4 * at)) & 15n)]]),
        );
        return position;
      },
      moveBetween: (from, to) => String(from[to.indexOf(BLANK)]),
    };
  },
});

const tooLarge = (): string => t("Only boards of up to {0} cells can be searched whole.", MAX_EXPLORED_CELLS);

function withSolutionsCounted(
  puzzle: Puzzle,
  analysis: Analysis,
  context: JobContext,
  offer?: Offer<Analysis>,
): Analysis {
  const path = pathOf(analysis.outcome);
  if (!path?.optimal || puzzle.metric) return analysis;
  offer?.(analysis);
  const problem = pathProblem(puzzle, context, context.limits.prove ? Infinity : MAX_COUNTING_NODES);
  return withPathCount(analysis, countPaths(problem, positionsAlong(puzzle, puzzle.start, path.moves)));
}

export const analyse: typeof whole.analyse = (puzzle, request, context, offer) => {
  if (puzzle.start.length <= MAX_EXPLORED_CELLS) return whole.analyse(puzzle, request, context, offer);
  const outcome = solve(puzzle, puzzle.start, context);
  const cluster = puzzle.start.reduce((product, _, cell) => product * BigInt(cell + 1), 1n) / 2n;
  const [solvedPositions, deadEnds] = outcome.status === "solved" ? [1, 0] : [0, Number(cluster)];
  const facts = cluster <= Number.MAX_SAFE_INTEGER ? { cluster: Number(cluster), solvedPositions, deadEnds } : {};
  const half = t(
    "By parity, exactly half of all arrangements can be reached from this one: {0}.",
    formatNumber(cluster),
  );
  const parts = [half, tooLarge()].map(paragraph);
  return withSolutionsCounted(puzzle, { outcome, facts, page: { title: t("Sliding tiles"), parts } }, context, offer);
};

export const harden: typeof whole.harden = (puzzle, context) => {
  const parity = parityOf(puzzle, puzzle.start);
  if (!parity.solvable) return unsolvable(puzzle, parity);
  if (puzzle.start.length > MAX_EXPLORED_CELLS) return { status: "limit", reason: tooLarge() };
  return whole.harden(puzzle, context);
};

export const exportGraph: typeof whole.export = (puzzle, request, context) => {
  if (puzzle.start.length > MAX_EXPLORED_CELLS) return { status: "limit", reason: tooLarge() };
  return whole.export(puzzle, request, context);
};
