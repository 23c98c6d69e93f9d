import type { Lookahead } from "../core/syntax";
import type { Line } from "./line";

/** The lines that have come and are not yet placed. Whoever looks past their end must wait for more, and ask again. */
export class LineWindow {
  /** Whether a look went past the last line so far, in a text that goes on. */
  starved = false;
  private lines: Line[] = [];
  private at = 0;
  private complete = false;
  /** The index up to which no fence or header is known to follow. */
  private clear = 0;

  extend(lines: Line[], complete: boolean): void {
    this.lines = this.lines.slice(this.at).concat(lines);
    [this.at, this.clear, this.complete, this.starved] = [0, 0, complete, false];
  }

  get current(): Line | undefined {
    return this.lines[this.at];
  }

  get size(): number {
    return this.lines.length - this.at;
  }

  /** The first lines, which must have come. */
  slice(count: number): Line[] {
    return this.lines.slice(this.at, this.at + count);
  }

  drop(count: number): void {
    this.at += count;
  }

  peek(offset: number): Line | undefined {
    const line = this.lines[this.at + offset];
    if (!line && !this.complete) this.starved = true;
    return line;
  }

  readonly lookahead: Lookahead = (offset, acrossFences) => {
    const end = this.at + offset;
    for (let index = Math.max(this.at, this.clear) + 1; index <= end; index++) {
      const line = this.peek(index - this.at);
      if (!line || line.type === "header" || (line.type === "fence" && !acrossFences)) return undefined;
      if (line.type !== "fence" && index === Math.max(this.at, this.clear) + 1) this.clear = index;
    }
    const { type, column, text } = this.lines[end];
    return type === "fence" || type === "blank" || text === "" ? "" : column > 0 ? " ".repeat(column) + text : text;
  };
}
