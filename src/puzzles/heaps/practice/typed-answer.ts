// What a pupil has typed in an answer's box, as values.
import { t } from "../../../i18n/translate";
import type { Game, Question } from "../model";
import { answerName } from "../players";
import { playerName } from "../words";

/** A value is a tuple, if only of one item. Numbers past 2^53, names and classes are strings, as in an answer. */
export type Value = (number | string)[];

const MAX_VALUES = 10_000;
const NONE = /^(?:none|no|нет|таких нет|нет таких|-|∅)$/;
/** "25..48" or "25-48", but not "25 -48". */
const RANGE = /(-?\d+)(?: *(?:\.{2,3}|…) *|-| - )(-?\d+)/g;

const folded = (text: string): string => text.toLowerCase().replaceAll("ё", "е").replace(/[−–—]/g, "-").trim();

/** A name has only letters, spaces and hyphens. */
const wholeWords = (name: string): RegExp => new RegExp(`(?<![^\\s,;])${name}(?![^\\s,;])`, "g");

export function grouped(items: Value, width: number): Value[] {
  return Array.from({ length: items.length / width }, (_, index) => items.slice(index * width, (index + 1) * width));
}

function spelledOut(range: string, from: string, to: string): string {
  const [first, last] = [Number(from), Number(to)];
  const length = Math.abs(last - first) + 1;
  if (length > MAX_VALUES) return range;
  return Array.from({ length }, (_, index) => first + index * Math.sign(last - first)).join(" ");
}

function numberOf(word: string): number | string | undefined {
  if (!/^-?\d+$/.test(word)) return undefined;
  return Number.isSafeInteger(Number(word)) ? Number(word) + 0 : String(BigInt(word));
}

/** The words of a `winner` or `outcome` answer. A name may have a space in it, so each is first made one word. */
function resultsIn(game: Game, { pick }: Question, text: string): (string | undefined)[] {
  const players = ([0, 1] as const).flatMap((player) =>
    [playerName(player, game), answerName(game, player)].map((name) => ({ name: folded(name), player })),
  );
  const marked = players
    .sort((a, b) => b.name.length - a.name.length)
    .reduce((rest, { name, player }) => rest.replace(wholeWords(name), `#${player}`), text);
  return (marked.match(/[^\s,;]+/g) ?? []).map((word) => {
    if (["draw", t("draw")].includes(word)) return "draw";
    if (pick === "outcome") return /^[wl]\d+$/.test(word) ? word.toUpperCase() : undefined;
    return /^#[01]$/.test(word) ? answerName(game, word === "#0" ? 0 : 1) : undefined;
  });
}

function numbersIn(text: string, width: number): (number | string | undefined)[] {
  const bare = text.replace(/(?<!\p{L})(?:\p{L} *=|(?:and|и)(?!\p{L}))/gu, " ");
  return ((width === 1 ? bare.replace(RANGE, spelledOut) : bare).match(/[^\s,;(){}]+/g) ?? []).map(numberOf);
}

/** Empty for "none". Undefined if the text is not in the form of an answer to this question. */
export function readAnswer(
  game: Game,
  question: Question,
  width: number,
  typed: string,
  key: Value[],
): Value[] | undefined {
  const text = folded(typed).replace(/(?<!\.)\.$/, "");
  if (NONE.test(text)) return [];
  // Many tasks ask for their numbers with nothing between them. Only the key can tell where each one ends.
  if (/^\d+$/.test(text) && text === key.flat().join("")) return key;
  const isWords = question.pick === "winner" || question.pick === "outcome";
  const items = isWords ? resultsIn(game, question, text) : numbersIn(text, width);
  if (items.length === 0 || items.length % width !== 0) return undefined;
  return items.every((item) => item !== undefined) ? grouped(items, width) : undefined;
}
