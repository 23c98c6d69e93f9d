// The hint of a path puzzle, from its solver's answers. Where a counted move has several steps, the player may be in
// the middle of one, and going on with it is free.
import type { PathKind } from "../core/kind";
import { pathOf, type Hint, type Invalid, type Limit, type Outcome } from "../core/outcome";
import { countedMoves } from "../core/replay";
import type { Offer } from "../core/solver";
import { distanceText, lengthIn } from "../i18n/lengths";
import { t } from "../i18n/translate";

export interface HintRequest {
  kind: PathKind;
  puzzle: unknown;
  position: unknown;
  played: string[];
}

export type Solve = (position: unknown, offer?: Offer<Outcome>) => Outcome;

/** A position that the move in progress can still reach, and the steps that lead there. */
interface Continuation {
  position: unknown;
  steps: string[];
}

/** More than a block has places. A move that pushes other blocks can reach millions of positions. */
const MAX_CONTINUATIONS = 600;

/** Nearest first. Unless `isWhole`, there may be more. */
export function continuations({ kind, puzzle, position, played }: HintRequest): {
  free: Continuation[];
  isWhole: boolean;
} {
  if (played.length === 0) return { free: [], isWhole: true };
  const found: Continuation[] = [{ position, steps: [] }];
  const seen = new Set([JSON.stringify(position)]);
  const begun = countedMoves(kind, puzzle, played).length;
  for (const from of found) {
    if (found.length > MAX_CONTINUATIONS) return { free: found.slice(1), isWhole: false };
    for (const { move } of kind.rules.legalMoves(puzzle, from.position)) {
      const steps = [...from.steps, move];
      if (countedMoves(kind, puzzle, [...played, ...steps]).length > begun) continue;
      const result = kind.rules.apply(puzzle, from.position, move);
      if ("illegal" in result || seen.has(JSON.stringify(result.position))) continue;
      seen.add(JSON.stringify(result.position));
      found.push({ position: result.position, steps });
    }
  }
  return { free: found.slice(1), isWhole: true };
}

/** `route` is counted moves that lead to the goal, and no route begins fewer than `least` new ones. */
function hintFor({ kind, puzzle, played }: HintRequest, route: string[], least: number): Hint {
  if (route.length === 0) return { lost: false, message: t("The goal is reached.") };
  const counted = (moves: string[]): number => countedMoves(kind, puzzle, moves).length;
  const remaining = played.length > 0 ? counted([...played, ...route]) - counted(played) : route.length;
  const optimal = remaining <= Math.max(0, least);
  const metric = kind.rules.metric(puzzle);
  let message = distanceText(metric, remaining, optimal);
  if (remaining === 0) message = t("Going on with this move reaches the goal.");
  else if (optimal && remaining < route.length) {
    message = t("Go on with this move; the goal is then {0} away.", lengthIn(metric, remaining));
  }
  return { lost: false, move: route[0], message, remaining, optimal };
}

export function pathHint(request: HintRequest, solve: Solve, offer: Offer<Hint>): Hint | Limit | Invalid {
  const { kind, puzzle } = request;
  const { free, isWhole } = continuations(request);
  // A continuation is one move from here, so it is at most one move nearer to the goal.
  const saving = free.length > 0 ? 1 : 0;
  const outcome = solve(request.position, (best) => {
    const path = pathOf(best);
    if (path) offer(hintFor(request, path.moves, path.lowerBound - saving));
  });
  if (outcome.status === "unsolvable") return { lost: true, message: t("The goal can no longer be reached.") };
  if (outcome.status !== "solved") return outcome;
  const path = pathOf(outcome);
  if (!path) throw new Error("a path puzzle's answer has no path");

  const { moves, lowerBound } = path;
  const plain = hintFor(request, moves, lowerBound - saving);
  if (plain.optimal !== false || !path.optimal || !isWhole) return plain;
  offer(plain);
  for (const { position, steps } of free) {
    const there = solve(position);
    if (there.status === "unsolvable") continue;
    const rest = pathOf(there);
    if (rest && rest.moves.length < lowerBound) {
      return hintFor(request, countedMoves(kind, puzzle, [...steps, ...rest.moves], request.position), lowerBound - 1);
    }
    if (!rest || rest.lowerBound < lowerBound) return plain;
  }
  return hintFor(request, moves, lowerBound);
}
