// Runs each textbook algorithm on one puzzle, under a cap.
import type { JobContext } from "../../core/job-context";
import { Stop } from "../../core/stop";
import { t } from "../../i18n/translate";
import { aStar, breadthFirst, idaStar, type Meter } from "./algorithms";
import type { TextbookProblem } from "./problem";

/** What a stored state costs in JavaScript, and how much more for each character of its key. */
const STATE_BYTES = { fixed: 200, forCharacter: 10 };
const EXPANSIONS_BETWEEN_CHECKPOINTS = 128;

export type Interruption = "cap" | "memory" | "time";

export interface Trial {
  algorithm: string;
  heuristic?: string;
  expanded: number;
  /** The most states held at once. */
  stored: number;
  /** Undefined if it was stopped, or else if there is no solution. */
  length?: number;
  stopped?: Interruption;
  lowerBound: number;
}

class CapReached extends Error {}

class CappedMeter<State> implements Meter<State> {
  expanded = 0;
  stored = 1;
  lowerBound = 0;
  private generated = 0;
  private readonly maxStored: number;

  constructor(
    private readonly problem: TextbookProblem<State>,
    private readonly context: JobContext,
  ) {
    const bytes = STATE_BYTES.fixed + STATE_BYTES.forCharacter * problem.key(problem.start).length;
    this.maxStored = (context.limits.megabytes * 2 ** 20) / bytes;
  }

  hold(count: number): void {
    this.stored = Math.max(this.stored, count);
    if (count > this.maxStored) throw new Stop("memory");
  }

  expand(state: State): State[] {
    if (this.generated >= this.problem.maxGenerated) throw new CapReached();
    if (this.expanded % EXPANSIONS_BETWEEN_CHECKPOINTS === 0) this.context.checkpoint({ states: this.context.states });
    const children: State[] = [];
    // A move that pushes blocks may alone lead to more states than the cap.
    for (const child of this.problem.successors(state))
      if (children.push(child) > this.problem.maxGenerated) throw new CapReached();
    this.expanded++;
    this.context.states++;
    this.generated += children.length;
    return children;
  }
}

function interruptionOf(error: unknown): Interruption {
  if (error instanceof CapReached) return "cap";
  if (error instanceof Stop) return error.why === "time" ? "time" : "memory";
  throw error;
}

/** Breadth-first search, then A* and IDA* with each heuristic. */
export function runTrials<State>(problem: TextbookProblem<State>, context: JobContext): Trial[] {
  const trial = (
    names: Pick<Trial, "algorithm" | "heuristic">,
    search: (meter: Meter<State>) => number | undefined,
  ) => {
    const meter = new CappedMeter(problem, context);
    let ending: Pick<Trial, "length" | "stopped">;
    try {
      ending = { length: search(meter) };
    } catch (error) {
      ending = { stopped: interruptionOf(error) };
    }
    return { ...names, expanded: meter.expanded, stored: meter.stored, lowerBound: meter.lowerBound, ...ending };
  };
  const informed = (algorithm: string, search: typeof aStar): Trial[] =>
    problem.heuristics.map((each) =>
      trial({ algorithm, heuristic: each.name }, (meter) => search(problem, meter, each)),
    );
  const blind = trial({ algorithm: t("Breadth-first") }, (meter) => breadthFirst(problem, meter));
  return [blind, ...informed("A*", aStar), ...informed("IDA*", idaStar)];
}
