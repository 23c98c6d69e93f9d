// Which lines hold puzzles as JSON. In a stream of them each line counts, sound or not, so that each gets one reply.
import { MAX_LINE, MAX_PUZZLE_LINES } from "./limits";
import { DATA, isContent, type Line, type Vocabulary } from "./line";
import type { LineWindow } from "./line-window";

const OPENS = /^(\[ *)?\{/;
/** What follows the brace is no row of a board in C. */
const OBJECT = /^\{ *("[^"]*(" *:|$)|[a-z]{2}[^,]*(:|$))/i;
const FIELD = /^"[^"]*" *:/;
const KIND = /"kind"\s*:/i;
const OWN_FIELD = /"(kind|id|answer)"\s*:/i;
const STRING_OR_COMMENT = /"[^"\\]*(?:\\.[^"\\]*)*"?|\/\/.*/g;
const MAX_TRIED_LINES = 128;

export function splitComment(text: string): [code: string, comment?: string] {
  const last = text.includes("//") ? text.match(STRING_OR_COMMENT)?.at(-1) : undefined;
  return last?.startsWith("//") ? [text.slice(0, -last.length), last] : [text];
}

/** How many more brackets it opens than it closes. */
export function openBrackets(text: string): number {
  let depth = 0;
  for (const mark of text.replace(STRING_OR_COMMENT, "")) {
    if (mark === "{" || mark === "[") depth++;
    else if (mark === "}" || mark === "]") depth--;
  }
  return depth;
}

/** A row with its text as typed: in a string, `//` starts no comment. */
function asData(line: Line): Line {
  const column = line.raw.search(/[^\s>]/);
  if (column < 0) return line.text ? { ...line, type: "row", key: "", notation: DATA } : line;
  return { ...line, type: "row", key: "", text: line.raw.slice(column).trimEnd(), column, notation: DATA };
}

/** Whether the line can be more of what `first` left open. */
function continues(first: Line, { text, column, type }: Line): boolean {
  if (type === "header" || type === "fence") return false;
  return column > first.column || !(first.text.startsWith("[") ? /^[a-z]/i : /^[{a-z]/i).test(text);
}

/** What the splitter knows at the window's first line. */
export interface Surroundings {
  /** Whether the lines after the window may come only after a reply to those in it. */
  mayWait: boolean;
  /** Whether a puzzle above has yet to be given out. */
  isBelowPuzzle: boolean;
  /** Whether a title or a header stands just above. */
  isTitled: boolean;
}

/** `stream`: the last line was a whole puzzle, with nothing around it. `list`: among the items of a list. */
type State = "start" | "stream" | "list" | "text";

class Scanner {
  /** With `expectsStream`, even the first line counts, whatever it holds. */
  constructor(
    private readonly window: LineWindow,
    private readonly vocabulary: Vocabulary,
    private readonly isPuzzle: (lines: Line[]) => boolean,
    private state: State,
    private readonly expectsStream: boolean,
  ) {}

  /** The data that begins the window, if any. */
  next(around: Surroundings): Line[] | undefined {
    const { window, state } = this;
    const first = window.current as Line;
    if (first.type === "fence") this.state = "text";
    if (!isContent(first) || first.zone === "code") return undefined;
    const isStream = state === "stream" || (state === "start" && this.expectsStream);
    // A lone bracket at the start opens JSON that is spread over lines, whose rest is sure to follow.
    const mayBeLast = around.mayWait && (state === "stream" || (state === "start" && !/^[[{]$/.test(first.text)));
    const peek = (offset: number): Line | undefined =>
      mayBeLast && offset >= window.size ? undefined : window.peek(offset);
    let count: number;
    if (OPENS.test(first.text)) {
      count = this.extent(first, peek);
      const mark = first.zone === "plain" || first.zone === "fenced" ? OWN_FIELD : KIND;
      const isMarked = window.slice(count).some(({ raw }) => raw.length > MAX_LINE || mark.test(raw));
      if (!isMarked && !isStream && !(state === "start" && OBJECT.test(first.text))) count = 0;
    } else count = isStream && this.isStray(first, peek, around) ? 1 : 0;
    if (window.starved) return undefined;
    this.state = this.stateAfter(first, count, isStream, around);
    return count > 0 ? window.slice(count).map(asData) : undefined;
  }

  private stateAfter(first: Line, count: number, wasStream: boolean, { isTitled }: Surroundings): State {
    if (count === 0 ? first.text.endsWith("[") : this.state === "list") return "list";
    const isWhole = count === 1 && !isTitled && first.zone === "plain";
    return isWhole && (wasStream || KIND.test(first.raw) || !first.text.endsWith("}")) ? "stream" : "text";
  }

  /** How many lines pass before the first line's brackets close, or before something else begins. */
  private extent(first: Line, peek: LineWindow["peek"]): number {
    let [count, depth] = [1, openBrackets(first.raw)];
    for (let at = 1; depth > 0 && at < MAX_PUZZLE_LINES; at++) {
      const line = count === 1 ? peek(at) : this.window.peek(at);
      if (!line || !continues(first, line)) break;
      if (line.text === "") continue;
      // In a stream, a line that was cut short must not take the bad line below with it.
      if (count === 1 && this.state === "stream" && line.column <= first.column && !FIELD.test(line.text)) break;
      count = at + 1;
      depth += openBrackets(line.raw);
    }
    return count;
  }

  /** Whether a line of a stream is a unit of its own, and no start of `.puzzle` text or of a list. */
  private isStray(first: Line, peek: LineWindow["peek"], { isBelowPuzzle }: Surroundings): boolean {
    // A heap game owns any key that starts with a digit, but so does a log's line.
    const isKey = first.type === "entry" && /^\D./.test(first.key) && this.vocabulary.isKey(first.key);
    if (first.type === "header" || (isBelowPuzzle && isKey)) return false;
    if (first.text === "[" && peek(1)?.text.startsWith("{")) return false;
    const run = [first];
    for (let at = 1, line; at < MAX_TRIED_LINES && (line = peek(at)) && !OPENS.test(line.text); at++) {
      if (line.type === "header" || line.type === "fence") return false;
      if (run.length === at && isContent(line)) run.push(line);
    }
    return ![run, run.slice(1)].some((lines) => lines.length > 1 && this.isPuzzle(lines));
  }
}

export type DataScanner = Scanner;

/** A function, since a class cannot be loaded late. */
export const dataScanner = (...parts: ConstructorParameters<typeof Scanner>): DataScanner => new Scanner(...parts);
