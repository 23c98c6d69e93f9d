import type { Outcome } from "../../../src/core/outcome";
import type { AnswerCheck } from "../../../src/report/answer/verdict";
import { checkAnswer, checkJob } from "../../../src/report/check";
import { lines, perform, read } from "../../support/solve";

/** The best is C up 1, B down 3, A right 4. */
export const RUSH_HOUR = lines("puzzle: rush-hour", "..B...", "..B..C", "AAB..C", "......", "......", "......");
/** The best is 2L,1R,1R,1D,0R,0R,0R. */
export const KLOTSKI = lines("puzzle: klotski", "#######", "#001gg#", "##.222#", ".######");
/** The best is X:22-42-43-23, 1:12-42-43, X:23-33. */
export const LUNAR = lines("puzzle: lunar-lockout", ".12..", ".X...", ".....", "...3.", ".4...");
/** The best is 4, 5, 8: the tiles go left, up, left. */
export const TILES = lines("puzzle: tiles", "1 2 3", ". 4 6", "7 5 8");
/** The best is RRRDD. */
export const XOR = lines("puzzle: xor", "@...", "###.", "###.");
export const QUEENS = lines("puzzle: queens", "size: 4");
/** The answers are 18, then 31 and 34, then 30. */
export const HEAPS = lines(
  ...["puzzle: heaps", "start: 7, S", "S: 1..69", "moves: +1, *2", "end: sum >= 77"],
  ...["19: min S where unlucky", "20: all S where W2", "21: min S where L2"],
);

const outcomes = new Map<string, Outcome>();

export function check(text: string, answer: unknown): AnswerCheck {
  const parsed = read(text);
  if (!outcomes.has(text)) outcomes.set(text, perform(checkJob(parsed)).result);
  return checkAnswer(parsed, answer, outcomes.get(text)!);
}

/** The verdict, with the move at fault if there is one: "illegal 2". */
export function verdictOf(text: string, answer: unknown): string {
  const { verdict, at } = check(text, answer);
  return at === undefined ? verdict : `${verdict} ${at}`;
}
