// Which lines of a Markdown text may hold a puzzle.
import { classify, normalizeLine, type Line, type Vocabulary, type Zone } from "./line";

/** A fence may open in a quote or a list item. More marks after its language make it a divider: `~~~ Part two ~~~`. */
const FENCE = /^((?: *(?:>|[-+*] |\d+[.)] ))* *)(`{3,}|~{3,}) *([^\s`~]*)[^`~]*$/;
const PUZZLE_LANGUAGE = /^(puzzle)?$/i;
const TEXT_LANGUAGE = /^(text|txt|plain|plaintext)$/i;
const DATA_LANGUAGE = /^(csv|tsv|json[5cl]?|ndjson)$/i;
/** What ends a puzzle that stands in a program's string or here-document. */
const END_OF_STRING = /^(["'`]|EOF$)/;

function zoneOf(language: string): Zone {
  if (PUZZLE_LANGUAGE.test(language)) return "fenced";
  return TEXT_LANGUAGE.test(language) ? "text" : DATA_LANGUAGE.test(language) ? "data" : "code";
}

export const isFence = (raw: string): boolean => FENCE.test(normalizeLine(raw));

export class FenceTracker {
  private zone: Zone = "plain";
  private open?: { marks: string; zone: Zone; quoted: boolean };
  private count = 0;
  private gap = false;
  private belowFence = false;

  constructor(private readonly vocabulary: Vocabulary) {}

  /** Takes each line of a text in turn. */
  next(raw: string): Line {
    const line = this.classify(raw, this.count++);
    if (line.type === "blank") this.gap = true;
    if (line.type === "blank" || line.type === "comment") return line;
    line.gap = this.gap;
    line.belowFence = this.belowFence;
    this.gap = false;
    if (line.type !== "entry") this.belowFence = line.closes === true;
    return line;
  }

  private classify(raw: string, number: number): Line {
    const shown = this.open?.quoted ? raw.replace(/^[ >]*/, (quote) => " ".repeat(quote.length)) : raw;
    const line = classify(shown, number);
    line.raw = raw;
    line.zone = this.zone;
    if (line.type === "entry" && this.vocabulary.isMistypedHeader(line)) line.type = "header";
    const fence = /```|~~~/.test(line.text) ? FENCE.exec(line.text) : null;
    if (fence) return this.atFence(line, fence[1], fence[2], fence[3]);
    if (this.open?.zone === "code") return this.inCode(line);
    if (/^(~{3}.*~|`{3}.*`)$/.test(line.text)) line.type = "caption";
    return line;
  }

  private atFence(line: Line, prefix: string, marks: string, language: string): Line {
    const { open } = this;
    // Code may quote a shorter fence.
    if (open?.zone === "code" && (language !== "" || !marks.startsWith(open.marks))) return this.skip(line);
    if (open && language === "") {
      [this.open, this.zone] = [undefined, "prose"];
      return { ...line, type: "fence", closes: true };
    }
    this.zone = zoneOf(language);
    this.open = { marks, zone: this.zone, quoted: prefix.includes(">") };
    return { ...line, type: "fence", zone: this.zone };
  }

  /** In another language's fence, a puzzle counts from its header on, with the keys just above that. */
  private inCode(line: Line): Line {
    if (line.type === "header" && this.vocabulary.namesKind(line)) line.zone = this.zone = "fenced";
    if (this.zone === "fenced") return END_OF_STRING.test(line.text) ? this.skip(line) : line;
    return line.type === "entry" && this.vocabulary.isKey(line.key) ? line : this.skip(line);
  }

  private skip(line: Line): Line {
    this.zone = "code";
    return { ...line, type: "fence", zone: "code" };
  }
}
