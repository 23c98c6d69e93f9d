// The words around the moves of an answer. They are dropped only if they begin as a remark does and hold no move.

const words = (list: string): string =>
  `(?<![\\p{L}\\d])(?:${list.replaceAll(" ", "|").replaceAll("_", " ")})(?![\\p{L}\\d])`;

const SENTENCE_OPENER = words(
  "this that these it here sure ok okay certainly great done solved total all no the there we i let let's to in now " +
    "note explanation reasoning hope thus therefore so after with since because at each both looking below of_course " +
    "puzzle goal это вот итого всего готово теперь",
);
const CLAUSE_OPENER = words(
  "to_(?:clear|free|make|open|unblock|allow|let|create|get|give|solve|finish|complete|win|block|act|serve|set|vacate|form|place|put) " +
    "so because since which this now (?:clear|free|open|unblock|allow|solv|finish|complet|vacat|mak|creat)(?:e?s|ing) " +
    "out_of_the_way (?:it_)?(?:stopp(?:ed|ing)|stops|blocked)_(?:by|against|next|beside) until чтобы освобождая",
);
const ASIDE_OPENER = words(
  "from now swap(?:s|ping|ped)? vertical(?:ly)? horizontal(?:ly)? optimal shortest solved done total the_(?:vertical|horizontal) " +
    "\\d+_moves? \\d+_steps_(?:in_)?total",
);

const DIRECTION = `${words("(?:up|down|left|right)(?:wards?)? north south east west вверх вниз влево вправо")}|[←-↓⬅-⬇➡上下左右]`;
/** A direction that says where something is, or what has become possible. */
const DESCRIPTION = new RegExp(
  `(?:to|can|could)(?: now| then)? (?:move|slide|go|drive|exit|pass|leave)(?: freely| out)?(?: to the| on the)? (?:${DIRECTION})|` +
    `(?:${DIRECTION})[ -](?:edge|side|wall|exit|corner|column|of)|(?:exit|on|at)(?: on| at| to)? the (?:${DIRECTION})|(?:free|clear|open)\\w* up`,
  "giu",
);
const MOVE = new RegExp(
  `${DIRECTION}|${words("undo redo repeat again back instead reverse not wait actually skip ignore except swap but also wrong")}`,
  "iu",
);
/** `BDD`, `B+3`, `B D 3`, `UURD` or "move B". It is the one pattern here that heeds case. */
const SHORT_MOVE =
  /(?<![\p{L}\d])(?:[\p{Lu}\d]:? ?(?:[UDLR][UDLR\d]*(?!\p{L})|[-+]\d)|(?:[Mm]ove|[Ss]lide|[Pp]ush) \p{Lu}(?!\p{L}))/u;
/** Numbers that tell a size. In a sentence of its own, any other number may be a move. */
const SIZE =
  /\d+[ -](?:single |total )?(?:moves?|steps?|slides?|queens|puzzle|ход|шаг)|(?:moves|steps|length|total)(?: is|:)? \d+|\d+ ?[x×] ?\d+|(?:row|column) \d+(?!.{0,12}(?:row|col))/giu;

const holdsMove = (text: string): boolean => MOVE.test(text.replace(DESCRIPTION, " ")) || SHORT_MOVE.test(text);

const OPENS_SENTENCE = new RegExp(`^[\\s>*(-]{0,20}${SENTENCE_OPENER}`, "iu");
/** Up to a full stop, or to the colon that leads to the moves. */
const SENTENCE = /(?:[^\n.!:]|[.!:](?!\s|$)|:(?= \d+ ?(?:moves|steps|[.)]?$))){1,2000}[.!:]?/gm;
const CLAUSE = new RegExp(`${CLAUSE_OPENER}(?:(?! then | and (?:move|slide) )[^\\n.,;()\\]|]){0,300}`, "giu");
const ASIDE = new RegExp(`\\((?:${ASIDE_OPENER}|${CLAUSE_OPENER})(?:[^()\\n]|\\([^()\\n]{0,20}\\)){0,300}\\)`, "giu");
const CODE_COMMENT = /(?<=[^\s#] {1,40})(?:#|\/\/) *\p{L}{2}.*|^ {0,40}\/\/.*/gmu;

/** Whether a line begins as a remark does. */
export const opensRemark = (line: string): boolean => OPENS_SENTENCE.test(line);

function isRemark(sentence: string): boolean {
  if (!opensRemark(sentence) && !/^\s*(?:\d+ (?:moves|steps)|(?:moves|steps|length): \d+)[^:]*$/i.test(sentence))
    return false;
  // "2 steps" and "Moves: 2" may be parts of a move, but not where they count the whole.
  if (!opensRemark(sentence) && !/\d moves|total|length/i.test(sentence)) return false;
  return !holdsMove(sentence) && !/\d/.test(sentence.replace(SIZE, ""));
}

export function withoutRemarks(text: string): string {
  if (!/\p{Ll}{2}/u.test(text)) return text;
  const dropped = (remark: string): string => (holdsMove(remark.replace(/^\(swap/i, "")) ? remark : " ");
  return text
    .replace(CODE_COMMENT, "")
    .replace(ASIDE, dropped)
    .replace(SENTENCE, (sentence) => (isRemark(sentence) ? " " : sentence))
    .replace(CLAUSE, (clause, at: number, all: string) =>
      // A clause that opens a sentence is no remark on the move before it.
      /(?:^|[\n.:]|\d\)) *$/.test(all.slice(Math.max(0, at - 8), at)) && /\d/.test(clause.replace(SIZE, ""))
        ? clause
        : dropped(clause),
    );
}
