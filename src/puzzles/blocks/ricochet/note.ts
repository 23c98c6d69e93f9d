// In the board game, the robot must turn at least once on its way to the goal.
import { pathOf, type Outcome } from "../../../core/outcome";
import { t } from "../../../i18n/translate";
import { hasGoal, type Puzzle } from "../puzzle";
import { parseMove } from "../rules";

/** Whether the board has one goal, and the robot that ends on it keeps to one row or column. */
export function lacksRicochet(puzzle: Puzzle, moves: string[]): boolean {
  if (puzzle.blocks.filter(hasGoal).length !== 1 || moves.length === 0) return false;
  const parsed = moves.map((move) => parseMove(move)!);
  // With `alike`, any robot may take the goal. Whichever does makes the last move.
  const robot = parsed[parsed.length - 1].label;
  const ways = parsed.flatMap(({ label, path }) => (label === robot ? path : [])).join("");
  return !(/[UD]/.test(ways) && /[LR]/.test(ways));
}

export function withRicochetNote(puzzle: Puzzle, outcome: Outcome): Outcome {
  if (outcome.status !== "solved" || !lacksRicochet(puzzle, pathOf(outcome)?.moves ?? [])) return outcome;
  return { ...outcome, remarks: [...(outcome.remarks ?? []), t("no ricochet, which the board game forbids")] };
}
