// The numbers of a numbered list, which must be told from counts and from labels that are digits.
import type { Fragment } from "../../../core/source";
import { DIRECTION, DIRECTION_WORD } from "../directions";

/** `Step 3:`, `3rd:` and a keycap emoji. */
const STEP =
  /(?:step|шаг|queen|q) ?#?(\d{1,6})(?: ?[:.)]|\s+[-–—]|$)|(\d{1,6})(?:(?:st|nd|rd|th)(?: move)?:|\uFE0F?\u20E3)/iy;
/** `3.`, `3)`, `(3)` and `#3`, before something other than the next of them. */
const PLAIN = /(?:\(?(\d{1,6})(?:\.\)?|\))|#(\d{1,6})[.:]?)(?=\s+(?!\d+[.)]\s)\S|[a-z([])/iy;
/** `3:`, `3 -` and `Move 3:` */
const COLON = /(move ?#?|ход )?(\d{1,6})(?: ?:|\s+[-–—])\s+(?=\S)/iy;
const COLONS = /(?:^|[,;.])\s{0,8}(\d{1,6})(?: ?:|\s+[-–—])\s/g;
/** What follows the colon after a label: `1: left`, `1: RRD`, `1 - 2` or `1: 12-42`. */
const REST_OF_MOVE = new RegExp(
  String.raw`${DIRECTION}+(?![a-z])|[-+(\[]\d|\d\d|\d(?!:|${DIRECTION}| ${DIRECTION_WORD}| [←-↓])`,
  "iy",
);

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export interface NumberUse {
  /** Whether a move may begin with a number and a colon. */
  isLabel: boolean;
  /** Whether a number alone is a move. */
  isMove: boolean;
}

export class Numbering {
  private last?: number;
  /** After "Step 1:", a number and a full stop is a move. */
  private isWorded = false;
  /** The numbers that begin lines. One inside a line is then a count at the end of a sentence. */
  private readonly leading: Set<number>;
  private readonly colonsCount: boolean;

  constructor(
    lines: Fragment[],
    private readonly use: NumberUse,
  ) {
    this.leading = new Set(lines.map(({ text }) => Number(/^\s*(\d+)[.)]\s/.exec(text)?.[1])));
    const colons = lines.flatMap(({ text }) => [...text.matchAll(COLONS)]);
    this.colonsCount = colons.every(([, number], index) => Number(number) === index + 1);
  }

  /** The length of the list's number that stands here, or 0. `before` is what came since the last part of a move. */
  lengthAt(text: string, at: number, before: "nothing" | "end" | "other"): number {
    const isNext = (number: number): boolean =>
      this.last === undefined ? before === "nothing" && number <= 1 : number === this.last + 1;
    const taken = (match: RegExpExecArray, number: string): number => {
      this.last = Number(number);
      this.isWorded ||= /^\p{L}/u.test(match[0]);
      return match[0].length;
    };
    const step = matchAt(STEP, text, at);
    if (step) return taken(step, step[1] ?? step[2]);

    const plain = matchAt(PLAIN, text, at);
    if (plain && !(this.isWorded && this.use.isMove)) {
      const number = plain[1] ?? plain[2];
      const beginsLine = at < 20 && text.slice(0, at).trim() === "";
      const follows = isNext(Number(number)) && (beginsLine || !this.leading.has(Number(number)));
      const standsApart = before !== "other" && (!this.use.isMove || (beginsLine && this.last !== undefined));
      if (follows || standsApart) return taken(plain, number);
    }

    const colon = matchAt(COLON, text, at);
    if (!colon || !isNext(Number(colon[2])) || (!colon[1] && (!this.colonsCount || before === "other"))) return 0;
    return this.use.isLabel && matchAt(REST_OF_MOVE, text, at + colon[0].length) ? 0 : taken(colon, colon[2]);
  }
}
