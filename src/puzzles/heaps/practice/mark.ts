// Marks a pupil's answer to one question. No message holds the key.
import type { JobContext } from "../../../core/job-context";
import type { Invalid, Limit } from "../../../core/outcome";
import type { Mark, MarkRequest } from "../../../core/practice";
import { t } from "../../../i18n/translate";
import { isAboutStarts, type Game, type Question } from "../model";
import { withKey, type Key } from "./key";
import { markEachStart, markWinning } from "./mark-starts";
import { markValues } from "./mark-values";
import { countAsked, promptOf, widthOf } from "./sheet";
import { grouped, readAnswer, type Value } from "./typed-answer";

function markTotal({ pick }: Question, key: Value[], [[total]]: Value[]): Mark {
  // The sum of no values is "none" in the key, and 0 to a pupil's program.
  if (total === (key[0]?.[0] ?? (pick === "sum" ? 0 : undefined))) return { verdict: "right", message: t("Right.") };
  const advice = t("Write out the values that meet the condition first, and test the ends of each run of them.");
  if (pick !== "count") return { verdict: "wrong", message: `${t("It is not {0}.", total)} ${advice}` };
  const miss = Number(total) < Number(key[0][0]) ? t("More starts than that fit.") : t("Fewer starts than that fit.");
  return { verdict: "wrong", message: `${miss} ${advice}` };
}

function mark({ engine, question, answer }: Key, typed: string): Mark {
  const { game } = engine;
  const { pick } = question;
  const width = widthOf(game, question);
  const key = grouped(answer.answer, width);
  const read = readAnswer(game, question, width, typed, key);
  const given = pick === "count" && read?.length === 0 ? [[0]] : read;
  if (!given || given.length > (countAsked(question) ?? Infinity))
    return { verdict: "unread", message: t("That is not in the form of an answer. {0}.", promptOf(game, question)) };
  if (given.length === 0) {
    return key.length === 0
      ? { verdict: "right", message: t("Right.") }
      : { verdict: "wrong", message: t("There is at least one.") };
  }
  if (pick === "winning") return markWinning(engine, answer, key, given);
  if (isAboutStarts(pick)) return markEachStart(engine, question, answer, key, given);
  return ["count", "sum", "product"].includes(pick)
    ? markTotal(question, key, given)
    : markValues(engine, question, key, given);
}

export function markAnswer(game: Game, { question, answer }: MarkRequest, context: JobContext): Mark | Limit | Invalid {
  return withKey(game, question, context, (key) => mark(key, answer));
}
