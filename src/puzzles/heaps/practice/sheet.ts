// A task as a pupil gets it: the exam's wording, how to write each answer, and the skill that each question takes.
import type { Practice, SheetQuestion } from "../../../core/practice";
import { plural, t } from "../../../i18n/translate";
import { boundOf } from "../lesson/algebra";
import {
  isAboutStarts,
  mentions,
  partsOf,
  questionsOf,
  verdictsIn,
  type Game,
  type Question,
  type Verdict,
} from "../model";
import { restated, verdictText } from "../restate";
import { statementOf } from "../statement";
import { rulesSummary } from "../summary";
import { playerName } from "../words";
import { sourceOf } from "../write";
import { grouped, readAnswer, type Value } from "./typed-answer";

/** How many numbers make one value of the answer. */
export function widthOf({ start, unknowns }: Game, { pick, subject }: Question): number {
  if (pick === "winning") return start.length;
  if (isAboutStarts(pick) || ["count", "sum", "product"].includes(pick)) return 1;
  return subject.length || unknowns.length || start.length;
}

/** How many values the question asks for. Undefined where finding that out is part of the task. */
export function countAsked({ pick, howMany = 1 }: Question): number | undefined {
  if (pick === "first" || pick === "last") return howMany;
  if (pick === "minmax") return 2;
  return ["min", "max", "count", "sum", "product"].includes(pick) ? 1 : undefined;
}

export const orderSentence = ({ descending }: Question): string =>
  descending ? t("Write the values in descending order.") : t("Write the values in ascending order.");

export function promptOf(game: Game, question: Question): string {
  const { pick } = question;
  const isSingle = game.unknowns.every(({ first, last }) => first === last);
  const each = (form: string): string => (isSingle ? form : t("{0}, for each start in turn", form));
  if (pick === "winner") return each(t("{0}, {1} or draw", playerName(0, game), playerName(1, game)));
  if (pick === "outcome") return each(t("A class such as W2 or L1, or draw"));
  if (pick === "grundy") return each(t("One number"));
  const [width, count] = [widthOf(game, question), pick === "only" ? 1 : countAsked(question)];
  if (width > 1) return t("Each value in brackets, as in ({0})", Array(width).fill("…").join(", "));
  if (count === undefined) return t("Numbers with spaces between them, or none");
  return count === 1 ? t("One number") : plural("{0} number with spaces|{0} numbers with spaces", count);
}

/** What sets this game apart from the plainest, as an id and in words. */
function featuresOf(game: Game): [id: string, words: string][] {
  const { start, moves, end, winIf, noRepeat } = game;
  const operators = moves.flatMap(({ sizes }) => sizes.flatMap((size) => partsOf(size)));
  const shrinks = operators.some((part) => part.type === "operation" && ["-", "/"].includes(part.operator));
  const features: [isPresent: boolean, id: string, words: string][] = [
    [start.length === 1, "one", t("One heap")],
    [start.length === 2, "two", t("Two heaps")],
    [start.length > 2, "many", t("Three or more heaps")],
    [shrinks, "shrinks", t("stones are taken away")],
    [moves.some(({ rounding }) => rounding === "exact"), "exact", t("exact division")],
    [moves.some(({ sizes }) => mentions(sizes[0], "other")), "other", t("a move depends on the other heap")],
    [mentions(end.expression, "product"), "product", t("the product ends the game")],
    [winIf !== undefined, "win-if", t("the last move may lose")],
    [noRepeat !== undefined, "no-repeat", t("no repeated move")],
  ];
  return features.filter(([isPresent]) => isPresent).map(([, id, words]) => [id, words]);
}

function skillOf(game: Game, verdict: Verdict): string {
  const { result, moves, maybe } = verdict;
  const name = playerName(result === "W" ? 0 : 1, game);
  if (maybe) return t("{0} wins after a mistake", name);
  return moves ? t("{0} wins with move number {1}", name, moves) : verdictText(verdict, game);
}

function topicOf(game: Game, question: Question): SheetQuestion["topic"] {
  const features = featuresOf(game);
  const verdicts = verdictsIn(question.condition);
  const asked = verdicts.map((verdict) => skillOf(game, verdict)).join("; ") || restated(game, question);
  return {
    id: JSON.stringify([
      features.map(([id]) => id),
      verdicts.map((one) => sourceOf(game, one)).join() || question.pick,
    ]),
    name: `${features.map(([, words]) => words).join(", ")}: ${asked}`,
  };
}

/** The statement quotes a rule that has no stock wording in our notation, which a pupil does not know. */
const quotesNotation = (text: string): boolean => text.includes("`");

function plainQuestion(game: Game, question: Question): string {
  const isList = ["minmax", "first", "last", "all"].includes(question.pick) && !question.descending;
  return [restated(game, question), ...(isList ? [orderSentence(question)] : [])].join(" ");
}

export const practice: Practice<Game> = {
  sheet(game) {
    const { paragraphs, questions } = statementOf(game);
    return {
      paragraphs: paragraphs.some(quotesNotation) ? [rulesSummary(game)] : paragraphs,
      questions: questionsOf(game).map((question, index) => ({
        label: question.labelSpan ? question.label : String(index + 1),
        text: quotesNotation(questions[index].text) ? plainQuestion(game, question) : questions[index].text,
        prompt: promptOf(game, question),
        topic: topicOf(game, question),
      })),
      hasVariants: boundOf(game.end.expression) !== undefined,
    };
  },

  isKey(game, index, typed, answer) {
    const question = questionsOf(game)[index];
    const { pick } = question;
    const width = widthOf(game, question);
    const key = grouped(answer, width);
    const given = readAnswer(game, question, width, typed, key);
    const spelt = (values: Value[]): string => {
      // The count or the sum of no values may be given as 0 or as "none".
      if (values.length === 0 && (pick === "count" || pick === "sum")) return "0";
      return (pick === "winning" ? values.toSorted() : values).join(" ");
    };
    return given && spelt(given) === spelt(key);
  },
};
