import { MAX_DATA_LINE, MAX_LINE } from "./limits";

const RARE_BREAK = /[\x85\u2028\u2029]/;
const DATA_LINE = /^\s*(\[\s*)?\{\s*"/;
/** A string in JSON may hold the rare line breaks as they are. */
const DATA_FIELD = /^\s+"[^"]*":/;

/** Text to lines, a chunk at a time. A line is kept only to one character past the limit, which is enough to refuse it. */
export class LineCutter {
  private partial = "";
  private afterReturn = false;
  private started = false;

  cut(chunk: string, last: boolean): string[] {
    let text = chunk;
    if (!this.started) text = text.replace(/^\ufeff/, "");
    if (this.afterReturn) text = text.replace(/^\n/, "");
    if (chunk) [this.started, this.afterReturn] = [true, chunk.endsWith("\r")];
    const parts = text.split(/\r\n|[\r\n]/);
    parts[0] = this.partial + parts[0];
    const lines: string[] = [];
    for (const part of parts) {
      if (DATA_LINE.test(part)) lines.push(part.slice(0, MAX_DATA_LINE + 1));
      else
        for (const line of DATA_FIELD.test(part) ? [part] : part.split(RARE_BREAK))
          lines.push(line.slice(0, MAX_LINE + 1));
    }
    this.partial = last ? "" : (lines.pop() ?? "");
    return lines;
  }
}
