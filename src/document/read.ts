// Text or bytes to puzzles.
import type { Section } from "../core/source";
import { t } from "../i18n/translate";
import { Decoder } from "../parse/decode";
import { LineCutter } from "../parse/line-cutter";
import type { ParsedPuzzle } from "./parsed-puzzle";
import type { ReadOptions } from "./reading";
import { readSection } from "./recognise";
import { Splitter } from "./splitter";

/** Takes a file in chunks of bytes or of text, and gives each section as soon as it has ended. */
export class SectionStream {
  private decoder?: Decoder;
  private readonly cutter = new LineCutter();
  private readonly splitter: Splitter;

  /** With `expectsData`, a first line that is no puzzle is an error, and no title. */
  constructor(expectsData = false) {
    this.splitter = new Splitter(expectsData);
  }

  get binary(): boolean {
    return this.decoder?.binary === true;
  }

  /** What to say of a file that gave no section. */
  whyEmpty(): string {
    return this.binary ? t("This is a binary file, not text.") : t("There is no puzzle in this file.");
  }

  /** `mayWait` says that the next chunk may come only after a reply to this one. */
  *push(chunk: string | Uint8Array, last: boolean, mayWait = false): Generator<Section> {
    const text = typeof chunk === "string" ? chunk : (this.decoder ??= new Decoder()).decode(chunk, last);
    yield* this.splitter.push(this.cutter.cut(text, last), last, mayWait);
  }
}

export function readDocument(content: string | Uint8Array, options: ReadOptions = {}): ParsedPuzzle[] {
  return Array.from(new SectionStream().push(content, true), (section) => readSection(section, options));
}

/** For a text that changes: a section that is the same as before is not read again. */
export class DocumentReader {
  private known = new Map<string, ParsedPuzzle>();

  /** Stops after `most` puzzles. */
  read(text: string, most = Infinity): ParsedPuzzle[] {
    const before = this.known;
    this.known = new Map();
    const sources: ParsedPuzzle[] = [];
    for (const section of new SectionStream().push(text, true)) {
      if (sources.length >= most) break;
      // All the items of a list may share one long line.
      const { firstLine, lines, data } = section;
      const key = JSON.stringify({ ...section, firstLine: 0, lines: data ? lines.length : lines });
      const parsed = before.get(key) ?? readSection(section);
      this.known.set(key, parsed);
      sources.push({ ...parsed, section: { ...parsed.section, firstLine, lines } });
    }
    return sources;
  }
}
