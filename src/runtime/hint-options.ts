// A hint that also rates every legal step, by what a hint would give after it.
import type { JobContext } from "../core/job-context";
import { pathOf, type Hint, type HintOption, type Invalid, type Limit, type Outcome } from "../core/outcome";
import { countedMoves, replay } from "../core/replay";
import type { Offer } from "../core/solver";
import { continuations, pathHint, type HintRequest, type Solve } from "./hint";

/** What is proved about a number of moves. It is infinite where the goal is out of reach. */
interface Bounds {
  least: number;
  most: number;
}

function boundsOf(outcome: Outcome | undefined): Bounds {
  if (outcome?.status === "unsolvable") return { least: Infinity, most: Infinity };
  const path = pathOf(outcome);
  return { least: path?.lowerBound ?? 0, most: path?.moves.length ?? Infinity };
}

function optionOf(move: string, { least, most }: Bounds): HintOption {
  return { move, ...(most < Infinity && { remaining: most }), ...(least < most && { optimal: false }) };
}

/** Each position is searched once, since the steps of one piece lead to the same ones. */
class Distances {
  private readonly outcomes = new Map<string, Outcome>();

  constructor(private readonly search: Solve) {}

  readonly solve: Solve = (position, offer) => {
    const key = JSON.stringify(position);
    if (!this.outcomes.has(key)) this.outcomes.set(key, this.search(position, offer));
    return this.outcomes.get(key)!;
  };

  known(position: unknown): Bounds {
    return boundsOf(this.outcomes.get(JSON.stringify(position)));
  }
}

/** `maySearch` is asked before each search; what it refuses stays unproved. */
function rate(request: HintRequest, hint: Hint, move: string, distances: Distances, maySearch: () => boolean): Bounds {
  const { kind, puzzle, position: before, played: earlier } = request;
  if (hint.lost) return { least: Infinity, most: Infinity };
  const after = (from: unknown, step: string): unknown => replay(kind, puzzle, from, [step]).position;
  const count = (moves: string[]): number => countedMoves(kind, puzzle, moves).length;
  const [position, played] = [after(before, move), [...earlier, move]];
  const { free, isWhole } = continuations({ kind, puzzle, position, played });
  const ends = [position, ...(isWhole ? free : []).map((end) => end.position)];

  // No step is better than the hint's, and one that the hint's move begins with is as good.
  const hinted = (hint.remaining ?? Infinity) - (count(played) - count(earlier));
  const floor = hint.optimal ? Math.max(0, hinted) : 0;
  const isHinted = hint.move !== undefined && (kind.syntax.moves.split?.(hint.move)[0] ?? hint.move) === move;
  // A step that can be taken back costs at most one move more, which matters if time runs out.
  const back = kind.rules.legalMoves(puzzle, position).map((step) => distances.known(after(position, step.move)).most);
  let most = Math.min(isHinted ? hinted : Infinity, Math.min(...back) + 1);
  let least = isWhole ? Infinity : 0;
  for (const end of ends) {
    if (most > floor && maySearch()) distances.solve(end);
    most = Math.min(most, distances.known(end).most);
    least = Math.min(least, distances.known(end).least);
  }
  return { least: Math.max(least, floor), most };
}

export function ratedHint(
  request: HintRequest,
  solve: Solve,
  context: JobContext,
  offer: Offer<Hint>,
): Hint | Limit | Invalid {
  const { kind, puzzle, position } = request;
  const distances = new Distances(solve);
  const steps = kind.rules.isSolved(puzzle, position) ? [] : kind.rules.legalMoves(puzzle, position);
  const rateAll = (hint: Hint, maySearch: () => boolean): Hint => ({
    ...hint,
    options: steps.map(({ move }) => optionOf(move, rate(request, hint, move, distances, maySearch))),
  });
  const offerUnsearched = (hint: Hint): void => offer(rateAll(hint, () => false));
  const hint = pathHint(request, distances.solve, offerUnsearched);
  if ("status" in hint) return hint;
  offerUnsearched(hint);
  return rateAll(hint, () => !context.expired());
}
