// Results and errors for people. Whatever came from the user's file goes through `printable`.
import { styleText } from "node:util";
import type { JobResult } from "../core/job";
import type { Answer, Outcome, PathAnswer } from "../core/outcome";
import type { Diagnostic } from "../core/source";
import { movesByStage } from "../core/stages";
import type { ParsedPuzzle } from "../document/parsed-puzzle";
import { printable, truncate } from "../i18n/plain";
import { formatNumber, plural, t } from "../i18n/translate";
import { widthOf } from "../render/markup";
import { framesText, partsText } from "../render/terminal";
import { capMessage, filmOf, framesOf } from "../report/film";
import { lineOf, located } from "../report/record";
import { startsText } from "../report/solution";
import { verdict, type Verdict } from "../report/verdict";
import { err, out } from "./output";

const TONES = { good: "green", bad: "red", warning: "yellow" } as const;
/** Characters quoted on each side of an error in a long line. */
const CONTEXT = 60;
const MAX_MATCHES = 30;

export const toned = (tone: Verdict["tone"], text: string): string =>
  out.style.colour ? styleText(TONES[tone], text) : text;

export function printFault(file: string, message: string): void {
  err.line(printable(`${file}: ${message}`));
}

/** As compilers do: the place, the message, the line, and marks under the fault. */
export function printProblem(file: string, parsed: ParsedPuzzle, problem: Pick<Diagnostic, "span" | "message">): void {
  const { line, column, message } = located(parsed, problem);
  const { span } = problem;
  const text = parsed.section.lines[span.line] ?? "";
  const before = printable(text.slice(Math.max(0, span.column - CONTEXT), span.column));
  const rest = printable(truncate(text.slice(span.column), 2 * CONTEXT));
  const marks = "^".repeat(Math.max(1, widthOf(rest.slice(0, span.length))));
  err.line(
    `${printable(`${file}:${line}:${column}: ${message}`)}\n  ${before}${rest}\n  ${" ".repeat(widthOf(before))}${marks}`,
  );
}

export function printHeading(file: string, parsed: ParsedPuzzle): void {
  const { title, data } = parsed.section;
  const parts = [`${file}:${lineOf(parsed)}`, parsed.kind?.meta.name, data?.id && `id ${data.id}`, title];
  out.line(printable(parts.filter(Boolean).join("  ")));
}

function pathLines(answer: PathAnswer): string[] {
  if (!answer.stages) return answer.moves.length > 0 ? [answer.moves.join(",")] : [];
  return movesByStage(answer).map(({ name, moves }) => `${name}: ${moves.join(",")}`);
}

function answerLines(answer: Answer): string[] {
  if (answer.shape === "path") {
    const { partBound } = answer;
    const part = partBound === undefined ? [] : [t("This part has no solution shorter than {0}.", partBound)];
    return [...pathLines(answer), ...part];
  }
  if (answer.shape === "placements") {
    const { placement, second, placements = placement ? [placement] : [] } = answer;
    const other = second && !answer.placements ? [t("Another solution: {0}", second.join(","))] : [];
    return [...placements.map((columns) => columns.join(",")), ...other];
  }
  return answer.answers.flatMap(({ label, text, remark, restated, matches, matchCount = matches.length }) => {
    const list = startsText(matches, MAX_MATCHES);
    const fitting = plural("{0} start fits: {1}|{0} starts fit: {1}", matchCount, list);
    return [
      `${label}: ${text}${remark ? ` (${remark})` : ""}`,
      `    ${restated}`,
      `    ${list ? fitting : t("No start fits.")}`,
    ];
  });
}

export function printVerdict(parsed: ParsedPuzzle, done: JobResult<"solve">): void {
  const { tone, text } = verdict(parsed, done);
  out.line(toned(tone, printable(text)));
  const answer = done.result.status === "invalid" ? undefined : done.result.answer;
  const lines = answer ? answerLines(answer) : [];
  if (lines.length > 0) out.line(lines.map(printable).join("\n"));
}

export function printPictures(parsed: ParsedPuzzle, outcome: Outcome): void {
  const film = filmOf(parsed, outcome);
  const frames = film ? framesOf(film) : [];
  if (frames.length > 0) out.line(`\n${framesText(frames, out.style)}`);
  if (film && frames.length > 0 && frames.length < film.length) {
    out.line(`\n${capMessage(film)} ${t("Only the first {0} are shown.", formatNumber(frames.length))}`);
  }
  if (outcome.status !== "invalid" && outcome.details) out.line(`\n${partsText(outcome.details, out.style)}`);
}
