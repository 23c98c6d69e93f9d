// Lists and objects as JSON, JavaScript or Python writes them, wherever they stand in a text.

/** An object keeps its entries in order, which a JavaScript object does not do for keys that are numbers. */
export type Literal = string | Literal[] | Map<string, Literal>;

export const MAX_DEPTH = 12;

const CLOSING: Record<string, string> = { "[": "]", "(": ")", "{": "}" };
/** A list, an object, or a call with named arguments such as `Move(piece=`. */
const START = /[[{]|(?<!\w)\w{1,20}\((?=\w{1,20} ?=)/g;
const TOKEN = /\s*("(?:[^"\\\n]|\\.){0,50000}"|'[^'\n]*'|\w{0,20}\(|[^\s,:=()[\]{}"']+|\S)/y;

function unquoted(token: string): string {
  if (!/^["']/.test(token)) return token;
  return token.slice(1, -1).replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code: string | undefined, sign: string) => {
    if (code) return String.fromCharCode(parseInt(code, 16));
    return "nr".includes(sign) ? "\n" : sign === "t" ? " " : sign;
  });
}

class Parser {
  at = 0;

  constructor(private readonly text: string) {}

  /** Empty at the end of the text. */
  next(): string {
    TOKEN.lastIndex = this.at;
    const token = TOKEN.exec(this.text)?.[1] ?? "";
    this.at = token ? TOKEN.lastIndex : this.text.length;
    return token;
  }

  /** The value that begins with this token. */
  value(first: string, depth: number): Literal | undefined {
    const closing = CLOSING[first.slice(-1)];
    if (!closing) return /^[,:=)\]}"']?$/.test(first) ? undefined : unquoted(first);
    if (depth >= MAX_DEPTH) return undefined;
    const [items, entries] = [[] as Literal[], new Map<string, Literal>()];
    for (let token = this.next(); token !== closing; token = token === "," ? this.next() : token) {
      const item = this.value(token, depth + 1);
      if (item === undefined) return undefined;
      token = this.next();
      if (token === ":" || token === "=") {
        const value = this.value(this.next(), depth + 1);
        if (typeof item !== "string" || value === undefined || entries.has(item)) return undefined;
        entries.set(item, value);
        token = this.next();
      } else items.push(item);
      if (token !== "," && token !== closing) return undefined;
    }
    if (entries.size === 0) return items;
    return items.length === 0 && closing !== "]" ? entries : undefined;
  }
}

/** The text with each literal in it replaced. What does not parse is left as it is. */
export function replaceLiterals(text: string, replacement: (literal: Literal) => string): string {
  const parser = new Parser(text);
  let [result, copied] = ["", 0];
  for (START.lastIndex = 0; ; START.lastIndex = parser.at) {
    const start = START.exec(text)?.index;
    if (start === undefined) return result + text.slice(copied);
    parser.at = start;
    const literal = parser.value(parser.next(), 0);
    if (literal === undefined) continue;
    result += text.slice(copied, start) + replacement(literal);
    copied = parser.at;
  }
}

/** Throws a RangeError if it is nested too deeply. */
export function literalOf(value: unknown, depth = 0): Literal {
  if (typeof value !== "object" || value === null) return String(value);
  if (depth >= MAX_DEPTH) throw new RangeError("nested too deeply");
  if (Array.isArray(value)) return value.map((item) => literalOf(item, depth + 1));
  return new Map(Object.entries(value).map(([key, item]) => [key, literalOf(item, depth + 1)]));
}
