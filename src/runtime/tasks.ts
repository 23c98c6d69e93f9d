// What each task does with a kind's solver, and its default where the solver has nothing of its own.
import type { Job, ResultOf, Task } from "../core/job";
import type { Kind } from "../core/kind";
import type { Analysis, Outcome } from "../core/outcome";
import { paragraph, type Page } from "../core/page";
import { assertReachesGoal, assertSolves, verifyOutcome, withRememberedMoves } from "../core/replay";
import type { Offer, Solver } from "../core/solver";
import { Stop } from "../core/stop";
import { formatNumber, t } from "../i18n/translate";
import { kindNamed } from "../puzzles";
import { seededRandom } from "../puzzles/shared/random";
import { solvers } from "../puzzles/solvers";
import { pathHint, type Solve } from "./hint";
import { ratedHint } from "./hint-options";
import type { RunningJob } from "./running-job";
import { interrupted, limitMet } from "./stopped";

/** The page shows this many, and they take little time to check, so even a job that is out of time lists them. */
const MIN_LISTED = 1000;

interface TaskContext {
  kind: Kind;
  solver: Solver;
  context: RunningJob;
}

/** Runs `work`. If a limit stops it, the result is the last that it offered, or else the limit. */
function untilLimit<T extends Task>(
  context: RunningJob,
  work: (offer: Offer<ResultOf<T>>) => ResultOf<T>,
  onOffer?: Offer<ResultOf<T>>,
): ResultOf<T> {
  let best: ResultOf<T> | undefined;
  try {
    return work((result) => {
      best = result;
      onOffer?.(result);
    });
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    return interrupted(best, limitMet(error, context.limits), context.progress);
  }
}

function solve(
  { kind, solver, context }: TaskContext,
  puzzle: unknown,
  position: unknown,
  onOffer?: Offer<Outcome>,
): Outcome {
  const verified = (outcome: Outcome): Outcome => verifyOutcome(kind, puzzle, position, outcome);
  return untilLimit<"solve">(
    context,
    (offer) => verified(solver.solve(puzzle, position, context, (best) => offer(verified(best)))),
    onOffer,
  );
}

/** The listed solutions are checked until time runs out, and the rest are left off. */
function verifyAnalysis({ kind, context }: TaskContext, puzzle: unknown, analysis: Analysis): Analysis {
  const start = kind.rules.start(puzzle);
  verifyOutcome(kind, puzzle, start, analysis.outcome);
  const { solutions = [] } = analysis.facts;
  const remembering = withRememberedMoves(kind);
  for (const [index, moves] of solutions.entries()) {
    if (index >= MIN_LISTED && context.expired()) {
      const cut = paragraph(t("The time limit cut the list at {0} solutions.", formatNumber(index)));
      const page = { ...analysis.page, parts: [...analysis.page.parts, cut] };
      return { ...analysis, page, facts: { ...analysis.facts, solutions: solutions.slice(0, index) } };
    }
    // Only the first is regrouped, which takes as long as all the rest of the check.
    if (index === 0) assertSolves(kind, puzzle, start, moves);
    else assertReachesGoal(remembering, puzzle, start, moves);
    if (moves.length !== solutions[0].length) throw new Error("the shortest solutions differ in length");
  }
  return analysis;
}

/** The fronts check `kind.tools` first, so this is a fault of the program. */
function missingTool({ meta }: Kind): never {
  throw new Error(`${meta.name} has no such tool`);
}

function plainPage(kind: Kind, outcome: Outcome): Page {
  const details = "details" in outcome ? (outcome.details ?? []) : [];
  const reason = "reason" in outcome ? [paragraph(outcome.reason)] : [];
  return { title: kind.meta.title(), parts: [paragraph(kind.meta.help()), ...reason, ...details] };
}

const tasks: { [T in Task]: (job: Job<T>, on: TaskContext, offer: Offer<ResultOf<T>>) => ResultOf<T> } = {
  solve: ({ puzzle }, on, offer) => solve(on, puzzle, on.kind.rules.start(puzzle), offer),

  hint({ puzzle, position, played = [], options }, on, offer) {
    const { kind, solver, context } = on;
    if (kind.type === "path") {
      const request = { kind, puzzle, position, played };
      const solveFrom: Solve = (from, onOffer) => solve(on, puzzle, from, onOffer);
      if (options) return ratedHint(request, solveFrom, context, offer);
      return pathHint(request, solveFrom, offer);
    }
    const hint = solver.hint?.(puzzle, position, context) ?? missingTool(kind);
    const result = hint.move === undefined ? undefined : kind.rules.apply(puzzle, position, hint.move);
    if (result && "illegal" in result) throw new Error(`the hint is illegal: ${result.illegal}`);
    if (!options || !solver.options) return hint;
    offer(hint);
    return { ...hint, options: solver.options(puzzle, position, context) };
  },

  explain({ puzzle, at, compare, outcome: known }, on, offer) {
    const { kind, solver, context } = on;
    const page = { title: kind.meta.title(), parts: [paragraph(t("The explanation was not finished."))] };
    const outcome = known ?? solve(on, puzzle, kind.rules.start(puzzle), (best) => offer({ outcome: best, page }));
    if (outcome.status === "invalid") return outcome;
    offer({ outcome, page });
    return { outcome, page: solver.explain?.(puzzle, outcome, context, { at, compare }) ?? plainPage(kind, outcome) };
  },

  analyse({ puzzle, list, graph }, on, offer) {
    const { kind, solver, context } = on;
    const verified = (analysis: Analysis): Analysis => verifyAnalysis(on, puzzle, analysis);
    const result =
      solver.analyse?.(puzzle, { list, graph }, context, (best) => offer(verified(best))) ?? missingTool(kind);
    return "facts" in result ? verified(result) : result;
  },

  mark: (job, { kind, solver, context }) => solver.mark?.(job.puzzle, job, context) ?? missingTool(kind),

  help: (job, { kind, solver, context }) => solver.help?.(job.puzzle, job, context) ?? missingTool(kind),

  harden: ({ puzzle }, { kind, solver, context }) => solver.harden?.(puzzle, context) ?? missingTool(kind),

  export: (job, { kind, solver, context }) => solver.export?.(job.puzzle, job, context) ?? missingTool(kind),

  generate: (job, { kind, solver, context }, offer) =>
    solver.generate?.({ ...job, random: seededRandom(job.seed, job.index) }, context, offer) ?? missingTool(kind),

  study: (job, { kind, solver, context }) => solver.study?.(job, context) ?? missingTool(kind),
};

export function runTask<T extends Task>(job: Job<T>, context: RunningJob, onOffer: Offer<ResultOf<T>>): ResultOf<T> {
  const kind = kindNamed(job.kind);
  if (!kind) throw new Error(`there is no kind ${job.kind}`);
  const on = { kind, solver: solvers[kind.meta.name], context };
  return untilLimit(context, (offer) => tasks[job.task as T](job, on, offer), onOffer);
}
