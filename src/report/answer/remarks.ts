// The words around the moves of an answer. They are dropped only if they begin as a remark does, hold no move, and
// are known to be harmless.
import { hasOnlyHarmlessWords, isHarmlessSentence } from "./harmless";

const words = (list: string): string =>
  `(?<![\\p{L}\\d])(?:${list.replaceAll(" ", "|").replaceAll("_", " ")})(?![\\p{L}\\d])`;

/** "Row 3 is", "block 0 now" */
const STATEMENT = "(?:car|truck|block|piece|robot|tile|row|column)_\\w{1,2}_(?:is|has|now|covers)";
const SENTENCE_OPENER = words(
  "this that these it here sure ok okay certainly great done solved total all no the there we i let let's to in now " +
    "note explanation reasoning hope thus therefore so after with since because at each both looking below of_course " +
    "puzzle goal это вот итого всего готово теперь",
);
const CLAUSE_OPENER = words(
  "to_(?:clear|free|make|open|unblock|allow|let|create|get|give|solve|finish|complete|win|block|act|serve|set|vacate|form|place|put) " +
    `so because since which where this_[a-z]+s now_(?:the|it|\\w)_(?:\\w+_)?(?:is|can|has) ${STATEMENT} (?:clear|free|open|unblock|allow|solv|finish|complet|vacat|mak|creat)(?:e?s|ing) ` +
    "out_of_the_way (?:it_)?(?:stopp(?:ed|ing)|stops|blocked)_(?:by|against|next|beside) чтобы освобождая",
);
const ASIDE_OPENER = words(
  "from now rows cols columns stops stopped swap(?:s|ping|ped)? vertical(?:ly)? horizontal(?:ly)? optimal shortest solved done total the_(?:vertical|horizontal) " +
    "\\d+_moves? \\d+_steps_(?:in_)?total",
);

const DIRECTION = `${words("(?:up|down|left|right)(?:wards?)? north south east west вверх вниз влево вправо")}|[←-↓⬅-⬇➡上下左右]`;
/** A direction that says where something is, or what has become possible. */
const DESCRIPTION = new RegExp(
  `(?:to|can|could)(?: now| then)? (?:move|slide|go|drive|exit|pass|leave)(?: freely| out)?(?: to the| on the)? (?:${DIRECTION})(?! (?:by )?\\d)|` +
    `(?:${DIRECTION})[ -](?:edge|side|wall|exit|corner|column|of)|(?:exit|on|at)(?: on| at| to)? the (?:${DIRECTION})|(?:free|clear|open)\\w* up`,
  "giu",
);
const MOVE = new RegExp(
  `${DIRECTION}|${words("undo redo repeat again back instead reverse not wait actually skip ignore except swap but also wrong")}`,
  "iu",
);
/** `BDD`, `B+3`, `B D 3`, `UURD` or "move B". It is the one pattern here that heeds case. */
const SHORT_MOVE =
  /(?<![\p{L}\d])(?:[\p{Lu}\d]:? ?[UDLR][UDLR\d]*(?!\p{L})|\p{Lu}:? ?[-+]\d|(?:[Mm]ove|[Ss]lide|[Pp]ush|[Dd]rive) (?:[a-z]+ ){0,2}(?:\p{Lu}|red)(?!\p{L}))/u;
/** Numbers that tell a size. In a sentence of its own, any other number may be a move. */
const SIZE =
  /\d+[ -](?:single |total )?(?:moves?|steps?|slides?|queens|puzzle|ход|шаг)|(?:moves|steps|length|total)(?: is|:)? \d+|\d+ ?[x×] ?\d+|\d+ (?:is|has|now|covers)|(?:row|column) \d+(?!.{0,12}(?:row|col))/giu;

/** "Goes to row 1" */
const TO_PLACE = /(?<!next )(?:to|into|onto) (?:the )?(?:row|col|first|last|edge|side|wall|corner|\d|\(\d)/i;
/** "A exits" may tell what the last move did, or be the last move. */
const ARRIVAL = new RegExp(
  `${words("exits escapes leaves covers")}|(?<!(?:to|must|should|the) )${words("(?:reach|go|drive|slide|move|exit|escape|leave|pass)(?:e?s)?")}` +
    `.{0,40}(?:${words("exit goal hatch center centre out")}|${DIRECTION})|(?:can|possible to)(?: now)? (?:exit|escape|drive|slide)`,
  "iu",
);

function mayBeMove(text: string, isHarmless = hasOnlyHarmlessWords): boolean {
  const rest = text.replace(DESCRIPTION, " ");
  return MOVE.test(rest) || SHORT_MOVE.test(text) || TO_PLACE.test(rest) || !isHarmless(rest);
}

const OPENS_SENTENCE = new RegExp(`^[\\s>*(-]{0,20}${SENTENCE_OPENER}`, "iu");
/** Up to a full stop, or to the colon that leads to the moves. */
const SENTENCE = /(?:[^\n.!:]|[.!:](?!\s|$)|:(?= \d+ ?(?:moves|steps|[.)]?$))){1,2000}[.!:]?/gm;
const CLAUSE = new RegExp(`${CLAUSE_OPENER}(?:(?! then | and (?:move|slide) )[^\\n.,;()\\]|]){0,300}`, "giu");
const ASIDE = new RegExp(`\\((?:${ASIDE_OPENER}|${CLAUSE_OPENER})(?:[^()\\n]|\\([^()\\n]{0,20}\\)){0,300}\\)`, "giu");
const CODE_COMMENT = /(?<=[^\s#] {1,40})(?:#|\/\/) *\p{L}{2}.*|^ {0,40}\/\/.*/gmu;

/** Whether a line begins as a remark does. */
export const opensRemark = (line: string): boolean => OPENS_SENTENCE.test(line);

const TOTAL = /^\s*(?:\d+ moves|length: \d+|\d+ steps (?:in )?total)[^:]*$/i;

const hasNumber = (sentence: string): boolean => /\d/.test(sentence.replace(SIZE, ""));

export function withoutRemarks(text: string, keepsArrivals = false): string {
  if (!/\p{Ll}{2}/u.test(text)) return text;
  const isArrival = (remark: string): boolean => keepsArrivals && ARRIVAL.test(remark);
  // An aside may tell where a piece went: "(rows 1-3 → rows 4-6)", "(swap with 4)".
  const isAside = (aside: string): boolean => !mayBeMove(aside.replace(/^\(swap|(?<=[\d)]) → /gi, " "));
  const isRemark = (sentence: string): boolean =>
    (opensRemark(sentence) || TOTAL.test(sentence)) &&
    !mayBeMove(sentence, isHarmlessSentence) &&
    !hasNumber(sentence) &&
    !isArrival(sentence);
  return text
    .replace(CODE_COMMENT, "")
    .replace(/(?:→|[-=]>) ?(?:solved|done)[.!]?$/im, "")
    .replace(ASIDE, (aside) => (isAside(aside) ? " " : aside))
    .replace(SENTENCE, (sentence) => (isRemark(sentence) ? " " : sentence))
    .replace(CLAUSE, (clause, at: number, all: string) => {
      const opensSentence = /(?:^|[\n.:]|\d\)) *$/.test(all.slice(Math.max(0, at - 8), at));
      if (/^now/i.test(clause) && isArrival(clause)) return clause;
      return mayBeMove(clause) || (opensSentence && hasNumber(clause)) ? clause : " ";
    });
}
