// Writes that are finished when they return, so Ctrl-C loses nothing and a slow reader holds the solver back.
import { fstatSync, writeSync } from "node:fs";
import { jsonText, printable } from "../i18n/plain";

export const RETRY_MILLISECONDS = 2;
const DEFAULT_WIDTH = 100;
const CLEAR_LINE = "\r\x1b[K";

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Repeats a read or write that a non-blocking pipe was not ready for. */
export function retryOnEagain(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MILLISECONDS);
    }
  }
}

class Channel {
  /** Set while more is sure to follow at once: a write takes as long as a small puzzle. Nothing is written until `flush`. */
  isHolding = false;
  private held = "";
  /** Node's streams cost start-up time, so they are used only for a terminal, which needs them on Windows. */
  private readonly terminal?: NodeJS.WriteStream;

  constructor(
    private readonly descriptor: number,
    stream: () => NodeJS.WriteStream,
  ) {
    if (fstatSync(descriptor).isCharacterDevice() && stream().isTTY) this.terminal = stream();
  }

  get isTerminal(): boolean {
    return this.terminal !== undefined;
  }

  get style(): { width: number; colour: boolean } {
    return { width: this.terminal?.columns || DEFAULT_WIDTH, colour: this.terminal?.hasColors() ?? false };
  }

  flush(): void {
    const text = this.held;
    [this.isHolding, this.held] = [false, ""];
    if (text) this.write(text);
  }

  write(text: string): void {
    if (this === err) out.flush();
    if (this.isHolding || this.held) return void (this.held += text);
    if (this.terminal) return void this.terminal.write(text);
    const bytes = Buffer.from(text);
    try {
      for (let done = 0; done < bytes.length;) done += retryOnEagain(() => writeSync(this.descriptor, bytes, done));
    } catch (error) {
      // The reader has all it wants, as with `| head`. Windows calls that EOF.
      if (errorCode(error) === "EPIPE" || errorCode(error) === "EOF") process.exit();
      throw error;
    }
  }

  line(text = ""): void {
    this.write(`${text}\n`);
  }
}

export const out = new Channel(1, () => process.stdout);
export const err = new Channel(2, () => process.stderr);

/** In a terminal, takes the place of the last such text. */
export function showProgress(text: string): void {
  if (err.isTerminal) err.write(CLEAR_LINE + printable(text).slice(0, err.style.width - 1));
}

/** `id` is JSON, and takes the place of the record's own: a number must keep digits that a double would lose. */
export function jsonLine(record: object, id?: string): void {
  out.line(id === undefined ? jsonText(record) : `{"id":${id},${jsonText({ ...record, id: undefined }).slice(1)}`);
}
