// Grades the answers to a game's questions.
import type { GameKind } from "../core/kind";
import type { Outcome } from "../core/outcome";
import { t } from "../i18n/translate";
import type { AnswerCheck } from "./answer/verdict";

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** What was written for each question: after its label, as in `20: 31 34`, or else in order, a line each. */
function partsFor(labels: string[], text: string): (string | undefined)[] | undefined {
  const label = new RegExp(
    String.raw`(?<![^\s,;])(?:(?:question|task|q|задание|№) ?)?(${labels.map(escaped).join("|")})(?: ?[:=)]|\.(?= +\S)| [-–—] )`,
    "i",
  );
  const [before, ...rest] = text.split(label);
  if (rest.length === 0) {
    const listed = /^\s*\[(.*)\]\s*$/.exec(text)?.[1].match(/\[[^[\]]*\]|[^\s,][^,]*/g);
    const parts = labels.length === 1 ? [text] : (listed ?? text.split(/[\n;]/).filter((part) => part.trim()));
    // With some missing, there is no telling which questions the others are for.
    return parts.length === labels.length ? parts : undefined;
  }
  const parts = new Map<string, string>();
  for (let index = 0; index < rest.length; index += 2) parts.set(rest[index].toLowerCase(), rest[index + 1]);
  const isSound = !/[\p{L}\d]/u.test(before) && parts.size === rest.length / 2;
  return isSound ? labels.map((each) => parts.get(each.toLowerCase())) : undefined;
}

const tidied = (part: string): string =>
  part
    .replace(/\[\s*\]/, "none")
    .replace(/[[\]"]|\n\s*[-*•] *$/g, " ")
    .replace(/[\s,;]+/g, " ");

export function checkValues(kind: GameKind, puzzle: unknown, text: string, outcome: Outcome): AnswerCheck {
  if (outcome.status !== "solved" || outcome.answer.shape !== "values")
    return { verdict: "unfinished", reason: t("The right answers were not found, so these were not checked.") };
  const keys = outcome.answer.answers;
  const labels = keys.map(({ label }) => label);
  const parts = partsFor(labels, text);
  const advice = t(
    "Write each answer after its question's label: {0}",
    labels.map((label) => `${label}: …`).join("; "),
  );
  if (!parts) return { verdict: "unreadable", reason: advice };
  const marks = parts.map((part, index) =>
    part === undefined ? "missing" : kind.practice?.isKey(puzzle, index, tidied(part), keys[index].answer),
  );
  const labelOf = (mark: (typeof marks)[number]): string => labels[marks.indexOf(mark)];
  if (marks.includes(undefined))
    return {
      verdict: "unreadable",
      reason: t("The answer to {0} is not in the form that it asks for.", labelOf(undefined)),
    };
  if (marks.includes(false))
    return {
      verdict: "illegal",
      at: marks.indexOf(false) + 1,
      reason: t("The answer to {0} is wrong.", labelOf(false)),
    };
  return marks.includes("missing")
    ? { verdict: "unfinished", reason: t("Question {0} has no answer.", labelOf("missing")) }
    : { verdict: "correct", reason: t("Right.") };
}
