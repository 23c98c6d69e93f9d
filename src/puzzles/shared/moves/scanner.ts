// Cuts written moves into labels, directions, numbers and cells. Only words that are known to be harmless are dropped.
import { slice, type Fragment } from "../../../core/source";
import { DIRECTION, DIRECTION_WORD, directionOf } from "../directions";
import { labelFinder } from "../grid";
import { matchAt, Numbering } from "./numbering";
import { ASIDE, COMMA, END, GLUED, SPACE, type Cell, type Token, type Vocabulary } from "./tokens";
import { PHRASES, wordOf } from "./words";

/** More than the longest solution needs. */
const MAX_TOKENS = 300_000;

const PUNCTUATION: [RegExp, number][] = [
  [/[\s:=_"'`“”‘’«»•◦·：✓✔✅🎉🏁🎯🚗\p{VS}]+/uy, SPACE],
  [/[,|/&，、]/y, COMMA],
  [/[;.!；。]/y, END],
];
const ARROW = /[-–—=]{0,2}>|[⇒⟶⟹➔➜]/y;
const DASH = /[-‐-―−]/;
const RUN = /\d+|[\p{L}\p{M}]+|[^]/uy;
const TIMES = /[x×*] ?(\d+)(?![\p{L}\d])|(?<=\d ?)[x×](?= ?[udlr←-↓])/iuy;
const ATOM = new RegExp(String.raw`${DIRECTION_WORD}|\P{M}\p{M}*`, "giu");
/** Two letters are one label only before these: `AD` alone is A going down. */
const AFTER_LONG_LABEL = new RegExp(
  String.raw`["']?(?::|\s*[-+−–,]\s*[-+−–]?\d+(?![\p{L}\d])|,?\s+["']?(?:${DIRECTION_WORD}|[←-↓]))`,
  "iuy",
);
/** `*` is a label only before these. Elsewhere it is a bullet or marks emphasis. */
const AFTER_STAR = new RegExp(String.raw`[-:]?\s*${DIRECTION}+(?![a-z])|\s*[-+−–,]\s*[-+−–]?\d`, "iy");
const CELLS = [
  /[([]\s*(?<row>\d{1,7})\s*[,;]\s*(?<column>\d{1,7})\s*[)\]]/y,
  /(?:row|r|ряд|строка) ?=? ?(?<row>\d{1,7})[\s,:→>-]{0,5}(?:(?:queen )?(?:in|at) )?(?:col(?:umn)?|c|столбец) ?=? ?(?<column>\d{1,7})/iy,
  /col(?:umn)? ?=? ?(?<column>\d{1,7})[\s,:]{1,3}(?:(?:in|of) )?row ?=? ?(?<row>\d{1,7})/iy,
];

class Scanner {
  readonly tokens: Token[] = [];
  private readonly findLabel: (name: string) => number;
  private readonly numbering?: Numbering;
  /** What is known of the next token. */
  private next: Pick<Token, "gap" | "role" | "sign" | "isLinked" | "noun"> = { gap: END };
  private openBrackets = 0;
  private followsBracket = false;
  /** The token that "the red car" made, which a label may spell out. */
  private alias?: Token;

  constructor(
    lines: Fragment[],
    private readonly vocabulary: Vocabulary,
  ) {
    const { labels = [], numbersAreMoves = false, hasNoNumbering } = vocabulary;
    this.findLabel = labelFinder(labels);
    const isLabel = labels.some((label) => /^\d/.test(label));
    if (!hasNoNumbering) this.numbering = new Numbering(lines, { isLabel, isMove: numbersAreMoves });
  }

  /** Returns the first word that is not understood. */
  scan(line: Fragment): Fragment | undefined {
    this.next = { gap: END };
    for (let at = 0; at < line.text.length;) {
      const length = this.tokens.length < MAX_TOKENS && this.read(line, at);
      if (!length) return wordAround(line, at);
      at += length;
    }
    return undefined;
  }

  /** Each of these methods returns how many characters it took. */
  private read(line: Fragment, at: number): number {
    const { text } = line;
    for (const [pattern, gap] of PUNCTUATION) {
      const match = matchAt(pattern, text, at);
      if (match) return this.skip(match[0].length, gap);
    }
    const startsWord = this.next.gap > GLUED;
    const before = this.tokens.length === 0 ? "nothing" : this.next.gap >= COMMA ? "end" : "other";
    const isNamed = this.next.role === "piece";
    if (isNamed && /^#\d/.test(text.slice(at, at + 2))) return this.skip(1);
    const number = startsWord && !isNamed && this.openBrackets === 0 && this.numbering?.lengthAt(text, at, before);
    if (number) return this.skip(number, END);
    return this.cell(line, at) || (startsWord && this.phrase(line, at)) || this.times(line, at) || this.run(line, at);
  }

  private skip(length: number, gap = SPACE): number {
    if (gap >= COMMA) this.next = { gap: this.next.gap, noun: this.next.noun };
    this.next.gap = Math.max(this.next.gap, gap);
    return length;
  }

  private add(fragment: Fragment, fields: Partial<Token> & Pick<Token, "type">): number {
    // Every token has every field, since objects of one shape are much quicker to make and read.
    const { gap, sign, isLinked, noun } = this.next;
    const { type, text = fragment.text, way, cells, role = this.next.role, isSpaced } = fields;
    const token = { type, text, span: fragment.span, gap, way, cells, role, sign, isLinked, isSpaced, noun };
    const namesAlias = this.alias && this.alias === this.tokens.at(-1) && token.gap <= ASIDE && token.type === "label";
    if (namesAlias && (!token.way || token.gap === ASIDE || token.text === this.alias?.text))
      token.gap = this.tokens.pop()!.gap;
    this.tokens.push(token);
    this.next = { gap: GLUED };
    this.followsBracket = false;
    return fragment.text.length;
  }

  private cell(line: Fragment, at: number): number {
    if (!this.vocabulary.cellAt) return 0;
    const match = CELLS.reduce<RegExpExecArray | null>(
      (found, pattern) => found ?? matchAt(pattern, line.text, at),
      null,
    );
    const found = match?.groups
      ? { cell: [Number(match.groups.row), Number(match.groups.column)] as Cell, length: match[0].length }
      : this.vocabulary.cellAt(line.text, at);
    if (!found) return 0;
    const last = this.tokens.at(-1);
    if (!last?.cells || !this.next.isLinked || this.next.gap === END || !this.vocabulary.labels)
      return this.add(slice(line, at, at + found.length), { type: "cells", cells: [found.cell] });
    last.cells.push(found.cell);
    Object.assign(last, slice(line, last.span.column - line.span.column, at + found.length));
    this.next = { gap: GLUED };
    return found.length;
  }

  private phrase(line: Fragment, at: number): number {
    for (const [meaning, pattern] of PHRASES) {
      const length = matchAt(pattern, line.text, at)?.[0].length;
      const fragment = length && slice(line, at, at + length);
      if (!fragment || this.vocabulary.labels?.includes(fragment.text)) continue;
      if (meaning === "exit" || meaning === "far") return this.add(fragment, { type: meaning });
      if (meaning === "one") return this.add(fragment, { type: "number", text: "1", role: "count" });
      if (meaning === "amount") this.next.role = "count";
      return this.skip(length, meaning === "then" ? END : SPACE);
    }
    return 0;
  }

  /** `R x3` and `3× R` */
  private times(line: Fragment, at: number): number {
    const last = this.tokens.at(-1);
    const match = last && !this.vocabulary.cellAt && this.next.gap <= ASIDE && matchAt(TIMES, line.text, at);
    if (!match) return 0;
    if (match[1] && last.way)
      return this.add(slice(line, at, at + match[0].length), { type: "number", text: match[1], role: "count" });
    if (last.type !== "number" || this.vocabulary.labels) return 0;
    last.role = "count";
    return this.skip(1);
  }

  private run(line: Fragment, at: number): number {
    const arrow = matchAt(ARROW, line.text, at)?.[0].length;
    if (arrow) return this.link(arrow, COMMA);
    const fragment = slice(line, at, at + matchAt(RUN, line.text, at)![0].length);
    const { text } = fragment;
    const end = at + text.length;
    if (/^\d/.test(text)) {
      // In `112-42`, piece 1 goes from cell 12.
      const hasCell = text.length === 3 && this.vocabulary.labels && this.vocabulary.cellAt;
      if (line.text[end] === ":" && this.next.gap > GLUED) this.next.role = "piece";
      return this.add(hasCell ? slice(fragment, 0, 1) : fragment, { type: "number" });
    }
    if (this.isLabel(text, line.text, end)) return this.add(fragment, { type: "label", way: directionOf(text) });
    return this.word(fragment, line.text, end) || this.sign(line.text, at) || this.letters(fragment);
  }

  private isLabel(text: string, line: string, end: number): boolean {
    const { labels } = this.vocabulary;
    if (!labels) return false;
    const isKnown = text.length <= 4 && this.findLabel(text) >= 0;
    if (text === "*" || text === "×") return isKnown && (text === "×" || matchAt(AFTER_STAR, line, end) !== null);
    if (/^\p{L}\p{M}*$/u.test(text)) return isKnown || /^[udlr]$/i.test(text) || !wordOf(text);
    const mayBe = (isKnown && (labels.includes(text) || !directionOf(text))) || /^[A-Z](?![UDLR]|P$)[A-Z]$/.test(text);
    return mayBe && this.next.gap > GLUED && matchAt(AFTER_LONG_LABEL, line, end) !== null;
  }

  private link(length: number, gap: number): number {
    this.skip(length, gap);
    this.next.isLinked = true;
    return length;
  }

  private word(fragment: Fragment, line: string, end: number): number {
    const { text } = fragment;
    if (this.vocabulary.fillers?.test(text)) return this.skip(text.length);
    const word = wordOf(text);
    if (!word) return 0;
    if (word.type === "way") {
      const isSpaced = line[end] === " " && line[end - text.length - 1] === " ";
      return this.add(fragment, { type: "way", way: word.way, isSpaced });
    }
    if (word.type === "number") {
      // "Tile one" is a label, but not in "the 8 tile one cell left".
      const isCounted = wordOf(/^ (\p{L}+)/u.exec(line.slice(end, end + 12))?.[1] ?? "")?.type === "unit";
      const role = isCounted ? "count" : (this.next.role ?? "count");
      this.add(fragment, { type: "number", text: String(word.value), role });
      return text.length;
    }
    const last = this.tokens.at(-1);
    const isKey = /^["']? ?[:=]/.test(line.slice(end, end + 3));
    // As in YAML, a key of the same move may begin a line.
    if (isKey && last && ["field", "amount", "unit"].includes(word.type)) this.next.gap = SPACE;
    if (word.type === "then") return this.skip(text.length, END);
    if (word.type === "and") return this.skip(text.length, COMMA);
    if (word.type === "link") {
      this.next.role = "place";
      return this.link(text.length, SPACE);
    }
    if (word.type === "amount") Object.assign(this.next, { role: "count", isLinked: text === "на" });
    if (word.type === "piece" || (word.type === "target" && !this.vocabulary.target))
      Object.assign(this.next, { role: "piece", noun: this.next.noun ?? "piece" });
    if (word.type === "blank") {
      if (!this.vocabulary.numbersAreMoves) return 0;
      this.next.noun = "blank";
    }
    if (word.type === "target" && this.vocabulary.target && !(last?.type === "label" && this.next.gap === ASIDE)) {
      if (this.alias && this.alias === last) return this.skip(text.length);
      this.add(fragment, { type: "label", text: this.vocabulary.target });
      this.alias = this.tokens.at(-1);
    }
    if (word.type === "unit") {
      const follows = last?.type === "number" && this.next.gap <= SPACE && last.role !== "piece" && !isKey;
      if (follows && last.role === "place") return 0;
      if (follows) last.role = "count";
      else if (/^(row|column)/i.test(text)) return 0;
      else if (isKey || /^step$/i.test(text)) this.next.role = "count";
      else if (!/^(tiles|blocks)$/i.test(text)) this.next.role ??= "place";
    }
    return this.skip(text.length);
  }

  private sign(text: string, at: number): number {
    const sign = text[at];
    if ("([{".includes(sign)) {
      this.openBrackets++;
      return this.skip(1, this.followsBracket ? END : ASIDE);
    }
    if (")]}".includes(sign)) {
      this.openBrackets = Math.max(0, this.openBrackets - 1);
      this.followsBracket = true;
      return this.skip(1, COMMA);
    }
    if (sign === "*") return this.skip(1);
    if (sign !== "+" && !DASH.test(sign)) return 0;
    const isMinus = this.next.gap > GLUED && this.next.gap < END && /\d/.test(text[at + 1] ?? "");
    this.next.sign = sign === "+" ? "plus" : isMinus ? "minus" : "dash";
    this.next.isLinked = sign !== "+";
    return this.skip(1);
  }

  /** Letters that are run together: `BDDD`, `Bdown`, `UURD`. */
  private letters(fragment: Fragment): number {
    const { labels } = this.vocabulary;
    const atoms = [...fragment.text.matchAll(ATOM)].map(({ 0: text, index }) =>
      slice(fragment, index, index + text.length),
    );
    const isLabel = ({ text }: Fragment, index: number): boolean => {
      if (!labels || !/^\p{L}\p{M}*$/u.test(text)) return false;
      const isKnown = this.findLabel(text) >= 0;
      return fragment.text === fragment.text.toUpperCase() ? index === 0 || isKnown : index === 0 && isKnown;
    };
    if (!atoms.every((atom, index) => directionOf(atom.text) ?? isLabel(atom, index))) return 0;
    atoms.forEach((atom, index) => {
      const way = directionOf(atom.text);
      this.add(atom, { type: !way || (index === 0 && isLabel(atom, 0)) ? "label" : "way", way });
    });
    return fragment.text.length;
  }
}

export function wordAround(line: Fragment, at: number): Fragment {
  let [start, end] = [at, at + 1];
  const isInside = (index: number): boolean => !/[\s,;]/.test(line.text[index] ?? " ");
  while (at - start < 40 && isInside(start - 1)) start--;
  while (end - at < 40 && isInside(end)) end++;
  return slice(line, start, end);
}

/** The tokens of the lines, or the first word that is not understood. */
export function tokensOf(lines: Fragment[], vocabulary: Vocabulary): Token[] | Fragment {
  const scanner = new Scanner(lines, vocabulary);
  for (const line of lines) {
    const unknown = scanner.scan(line);
    if (unknown) return unknown;
  }
  return scanner.tokens;
}
