// Grades an answer from a person or a program. It is lenient about spelling and strict about the moves.
import { DiagnosticCollector } from "../core/diagnostics";
import type { Job } from "../core/job";
import type { PathKind, PlacementKind } from "../core/kind";
import { pathOf, type Outcome } from "../core/outcome";
import { countedMoves, replay, stepsIn } from "../core/replay";
import type { ValidPuzzle } from "../document/parsed-puzzle";
import { lengthIn } from "../i18n/lengths";
import { formatNumber, t } from "../i18n/translate";
import { withoutDiagrams } from "./answer/diagrams";
import { withoutRemarks } from "./answer/remarks";
import { answerText, claimsNoSolution, MAX_ANSWER_LENGTH } from "./answer/text";
import type { AnswerCheck } from "./answer/verdict";
import { checkValues } from "./check-values";

/** The search whose outcome `checkAnswer` needs. One serves any number of answers. */
export function checkJob({ kind, puzzle }: ValidPuzzle): Job<"solve"> {
  return { task: "solve", kind: kind.meta.name, puzzle: kind.syntax.plain?.(puzzle) ?? puzzle };
}

function checkNoSolution({ status }: Outcome): AnswerCheck {
  if (status === "unsolvable") return { verdict: "correct", reason: t("Right: there is no solution.") };
  const reason =
    status === "solved" ? t("This puzzle has a solution.") : t("It was not settled whether there is a solution.");
  return { verdict: "unfinished", reason };
}

/** Only a move of several steps can hide a detour, since any other detour makes the answer longer. */
function passesPositionTwice(kind: PathKind, puzzle: unknown, moves: string[]): boolean {
  const { moves: syntax } = kind.syntax;
  if (!syntax.split) return false;
  const steps = moves.flatMap((move) => syntax.split!(move));
  let position = kind.rules.start(puzzle);
  const seen = new Set([JSON.stringify(position)]);
  for (const step of steps) {
    position = replay(kind, puzzle, position, [step]).position;
    seen.add(JSON.stringify(position));
  }
  return seen.size <= steps.length;
}

/** The moves are legal. */
function checkPath(kind: PathKind, puzzle: unknown, moves: string[], isSolved: boolean, outcome: Outcome): AnswerCheck {
  const counted = countedMoves(kind, puzzle, moves);
  const { length } = counted;
  const size = { length, steps: stepsIn(kind, puzzle, counted) };
  if (!isSolved)
    return { verdict: "unfinished", ...size, reason: t("Every move is legal, but the goal is not reached.") };
  const path = pathOf(outcome);
  const bound = outcome.status === "limit" ? outcome.lowerBound : path?.lowerBound;
  // An answer as short as the proved bound proves the best length, even if the search found none so short.
  if (length === bound) {
    return passesPositionTwice(kind, puzzle, moves)
      ? {
          verdict: "correct",
          ...size,
          best: length,
          reason: t("It reaches the goal, but passes through a position twice."),
        }
      : { verdict: "shortest", ...size, best: length, reason: t("No solution is shorter.") };
  }
  const reason = path?.optimal
    ? t("It reaches the goal, but the best is {0}.", lengthIn(path.metric, path.moves.length))
    : t("It reaches the goal. The best length was not proved.");
  return { verdict: "correct", ...size, reason };
}

function checkMoves(kind: PathKind | PlacementKind, puzzle: unknown, text: string, outcome: Outcome): AnswerCheck {
  const start = kind.rules.start(puzzle);
  const written = text.split("\n");
  const board = kind.type === "path" && written.length > 2 && kind.scene(puzzle, start);
  const rows = board ? withoutDiagrams(written, board) : written;
  const diagnostics = new DiagnosticCollector(false);
  const lines = rows.map((row, line) => ({ text: row, span: { line, column: 0, length: row.length } }));
  const read = kind.syntax.moves.read(puzzle, lines, diagnostics, true);
  if (!read) return { verdict: "unreadable", reason: diagnostics.errors[0].message };
  // An empty list is an answer, and so is an empty text if the puzzle needs no moves.
  const isEmpty = /^\s*\[\]\s*$/.test(text) || (text.trim() === "" && kind.rules.isSolved(puzzle, start));
  if (read.moves.length === 0 && !read.illegalAt && !isEmpty && (kind.type === "path" || !/\d/.test(rows.join())))
    return { verdict: "unreadable", reason: t("The answer holds no moves.") };

  const moves = read.moves.map(({ move }) => move);
  const { position, fault } = replay(kind, puzzle, start, moves);
  const taken = read.directions && { directions: read.directions };
  const at = fault ? read.moves[fault.index].at : read.illegalAt;
  if (at !== undefined) {
    const reason = t("Move {0} is illegal: {1}", at, (fault ?? diagnostics.errors[0]).message);
    return { verdict: "illegal", at, ...taken, reason };
  }
  const isSolved = kind.rules.isSolved(puzzle, position);
  if (kind.type === "path") return { ...checkPath(kind, puzzle, moves, isSolved, outcome), ...taken };
  return isSolved
    ? { verdict: "correct", reason: t("This solution is valid.") }
    : { verdict: "unfinished", reason: t("Some rows have no queen yet.") };
}

/** "Now A exits" is a remark after moves that solve the puzzle, and is read as a move after ones that stop short. */
function checkReply(kind: PathKind | PlacementKind, puzzle: unknown, text: string, outcome: Outcome): AnswerCheck {
  if (claimsNoSolution(text)) return checkNoSolution(outcome);
  const solves = ({ verdict }: AnswerCheck): boolean => verdict === "shortest" || verdict === "correct";
  const moves = withoutRemarks(text);
  const graded = checkMoves(kind, puzzle, moves, outcome);
  const withArrivals = solves(graded) ? moves : withoutRemarks(text, true);
  if (withArrivals === moves) return graded;
  const regraded = checkMoves(kind, puzzle, withArrivals, outcome);
  return graded.verdict === "unfinished" || solves(regraded) ? regraded : graded;
}

/** `answer` is text or any JSON value. `outcome` is that of `checkJob`. */
export function checkAnswer({ kind, puzzle }: ValidPuzzle, answer: unknown, outcome: Outcome): AnswerCheck {
  const text = answerText(answer);
  const { reason, ...fields }: AnswerCheck =
    text === undefined
      ? { verdict: "unreadable", reason: t("An answer has at most {0} characters.", formatNumber(MAX_ANSWER_LENGTH)) }
      : kind.type === "game"
        ? checkValues(kind, puzzle, text, outcome)
        : checkReply(kind, puzzle, text, outcome);
  const path = pathOf(outcome);
  return { ...fields, ...(path?.optimal && { best: path.moves.length }), reason };
}
