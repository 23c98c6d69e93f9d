// The first pass of reading: lines to blocks, by layout alone. A block is a header, a key, a title, a line of words, a
// fence, or the rows that stand together. A bracketed list is kept whole.
import type { Lookahead } from "../core/syntax";
import { bracketedLines } from "./brackets";
import { isNumberedTitle, isOneWord, isProse, isTitleWord, isUnlikeRows } from "./captions";
import { MAX_PUZZLE_CHARACTERS, MAX_PUZZLE_LINES } from "./limits";
import { isContent, nameAndValue, opensData, type Line, type Vocabulary } from "./line";
import type { LineWindow } from "./line-window";
import { withoutCode } from "./source-code";

const MAX_LIST_LINES = 12_000;
const MAX_ROWS_BELOW_TITLE = 24;

const codeless = (text: string): string =>
  withoutCode({ text, span: { line: 0, column: 0, length: text.length } }).text.trim();

function opensList({ text }: Line): boolean {
  if (!/[[({]/.test(text)) return false;
  const list = codeless(text);
  return /^[[({]/.test(list) && (!isProse({ text: list }) || /.["'[{:]|none|null/i.test(list));
}

/** Whether a line with a colon is a key, and not a sentence. An unknown key in small letters stays one, to be reported. */
function isKeyLine(line: Line, vocabulary: Vocabulary): boolean {
  const { key, text, zone, gap, belowFence } = line;
  if (zone !== "prose" && key.length > 1 && vocabulary.isKey(key)) return true;
  const { value } = nameAndValue(line, 0);
  const isSmall = !/^[A-ZА-Я]/.test(text);
  // Markdown's prose has lines such as "Goal: get out", so a key there must also be typed or placed as one.
  if (zone === "prose")
    return (
      vocabulary.isKey(key) && ((belowFence && !gap) || isSmall || vocabulary.lacksColon(text.replace(/ *:/, " ")))
    );
  if (vocabulary.isKey(key)) return !isProse(value);
  return vocabulary.isSlip(key) || (isSmall && value.text !== "" && !key.includes("-") && !isProse(value));
}

function typeOf(line: Line, vocabulary: Vocabulary): Line["type"] {
  if (line.type !== "row" && line.type !== "entry") return line.type;
  if (isNumberedTitle(line)) return "caption";
  if (opensList(line) && !vocabulary.isKey(line.key)) return "row";
  if (line.type === "entry") return isKeyLine(line, vocabulary) ? "entry" : "words";
  return isProse(line) && !vocabulary.lacksColon(line.text) ? "words" : "row";
}

/** Whether these lines open a list of boards: one of objects, or of lists of lists. */
function opensBoards(lines: Lookahead): boolean {
  if (codeless((lines(0) as string).trim()) !== "[") return false;
  return /^(\{|\[\[)/.test(`${lines(1)}${lines(2)}`.replaceAll(" ", ""));
}

const widthOf = ({ text }: Line): number => (/[ ,;]/.test(text) ? text.split(/[ ,;]+/).length : text.length);

function isAlike(row: Line, other: Line): boolean {
  return Math.abs(widthOf(row) - widthOf(other)) <= 1 || ![row, other].every(({ text }) => /[A-Za-z\d]/.test(text));
}

export const asRow = (line: Line): Line => (line.type === "row" ? line : { ...line, type: "row", key: "" });

export class BlockScanner {
  constructor(
    private readonly window: LineWindow,
    private readonly vocabulary: Vocabulary,
  ) {}

  /** The block that begins the window. Its first line has its type; a blank line or a comment is a block too. */
  next(): Line[] {
    const line = this.window.current as Line;
    const type = typeOf(line, this.vocabulary);
    if (type === "entry") return [this.vocabulary.opensGrid(line) ? { ...line, opensGrid: true } : line];
    if (type !== "row") return [type === line.type ? line : { ...line, type }];
    if (/^[\]}),; ]+$/.test(line.text) || opensBoards(this.window.lookahead)) return [{ ...line, type: "comment" }];
    if (isTitleWord(line, () => this.rowsBelow())) return [{ ...line, type: "words" }];
    const count = this.listLines(0);
    return this.window.slice(count > 1 ? count : this.rowLines()).map((own) => (isContent(own) ? asRow(own) : own));
  }

  /** Whether the first line, which touches a `solution:`, may be more of its moves. */
  continuesMoves(): boolean {
    const line = this.window.current as Line;
    return line.type === "row" ? !isNumberedTitle(line) : line.type === "entry" && this.vocabulary.isMove(line.text);
  }

  /** The offset of the next line with content, or of the end. */
  skipSpace(from: number): number {
    let at = from;
    while (at < MAX_PUZZLE_LINES && /^(blank|comment)$/.test(this.window.peek(at)?.type ?? "")) at++;
    return at;
  }

  typeAt(offset: number): Line["type"] | undefined {
    const line = this.window.peek(offset);
    return line && typeOf(line, this.vocabulary);
  }

  isRow(offset: number): boolean {
    return this.typeAt(offset) === "row";
  }

  private listLines(offset: number): number {
    const line = this.window.peek(offset) as Line;
    return opensList(line) ? bracketedLines(this.window.lookahead, offset, MAX_LIST_LINES) : 0;
  }

  /** The next rows, beyond any blank lines and keys. */
  private rowsBelow(): Line[] {
    let at = 1;
    while (at < MAX_ROWS_BELOW_TITLE && /^(blank|comment|entry)$/.test(this.window.peek(at)?.type ?? "")) at++;
    const rows: Line[] = [];
    while (rows.length < MAX_ROWS_BELOW_TITLE && this.isRow(at)) rows.push(this.window.peek(at++) as Line);
    return rows;
  }

  /** Rows go on while they touch, or while each stands alone with one blank line above it. */
  private rowLines(): number {
    const { window } = this;
    let [last, characters, isDoubleSpaced] = [0, 0, true];
    for (let at; last <= MAX_PUZZLE_LINES && characters <= MAX_PUZZLE_CHARACTERS; last = at) {
      at = this.skipSpace(last + 1);
      const [above, line] = [window.peek(last) as Line, window.peek(at)];
      // A tile board may have comments among its rows.
      const isComment = line?.text.startsWith("#") && line.type === "row" && !line.gap;
      if (line && opensData(line)) break;
      if (!line || !(this.isRow(at) || (isComment && this.isRow(at + 1))) || this.listLines(at) > 1) break;
      const mayBeTitle = line.gap || line.text.length !== above.text.length;
      if (mayBeTitle && isOneWord(line) && isUnlikeRows(line.text, [above])) break;
      isDoubleSpaced &&= line.gap;
      if (line.gap && !(isDoubleSpaced && at === last + 2 && isAlike(above, line) && !this.isRow(at + 1))) break;
      characters += line.raw.length;
    }
    return last + 1;
  }
}
