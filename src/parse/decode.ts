// Bytes to text, a chunk at a time. It is UTF-8 until a chunk is not; that chunk then names the encoding of the rest.
import { encodingOf } from "./encoding";
import { MAX_LINE } from "./limits";

const LINE_FEED = 10;

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    // ASCII saved as UTF-16 is valid UTF-8 too, but full of zeros.
    return bytes.includes(0) ? undefined : new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export class Decoder {
  /** Whether the bytes turned out not to be text. */
  binary = false;
  private unread = new Uint8Array();
  private detected?: TextDecoder;
  private hasGivenText = false;

  decode(chunk: Uint8Array, last: boolean): string {
    if (this.binary) return "";
    if (this.detected) return this.detected.decode(chunk, { stream: !last });
    const bytes = new Uint8Array(this.unread.length + chunk.length);
    bytes.set(this.unread);
    bytes.set(chunk, this.unread.length);
    // Stop between two characters: after a line, or in one that is far too long, after any ASCII byte.
    const isEnd = (byte: number): boolean => (bytes.length > MAX_LINE ? byte < 0x80 : byte === LINE_FEED);
    const end = last ? bytes.length : bytes.findLastIndex(isEnd) + 1;
    this.unread = bytes.slice(end);
    const text = asUtf8(bytes.subarray(0, end));
    if (text) this.hasGivenText = true;
    if (text !== undefined) return text;
    // Stray bytes in a text spoil their own line, and do not end it.
    const encoding = encodingOf(bytes) ?? (this.hasGivenText ? "utf-8" : undefined);
    this.binary = encoding === undefined;
    if (encoding) this.detected = new TextDecoder(encoding);
    return this.decode(bytes, last);
  }
}
