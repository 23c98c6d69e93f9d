// The puzzles of the named files, read no further ahead than they are asked for.
import { closeSync, fstatSync, open, openSync, read, readSync, statSync } from "node:fs";
import type { Section } from "../core/source";
import type { ParsedPuzzle } from "../document/parsed-puzzle";
import { readDocument, SectionStream } from "../document/read";
import type { ReadOptions } from "../document/reading";
import { readSection } from "../document/recognise";
import { t } from "../i18n/translate";
import { MAX_PICTURE_BYTES, pictureFormat } from "../picture/header";
import { puzzleInPicture } from "../platform/read-picture";
import type { Wait } from "../runtime/batch";
import { errorCode, RETRY_MILLISECONDS, retryOnEagain } from "./output";

const CHUNK_BYTES = 1 << 16;

export type Item = { file: string; parsed: ParsedPuzzle } | { file: string; fault: string };

export const idOf = (item: Item): string | undefined => ("parsed" in item ? item.parsed.section.data?.id : undefined);

function faultOf(error: unknown): string {
  const code = errorCode(error);
  if (code === "ENOENT") return t("There is no such file.");
  if (code === "EISDIR") return t("This is a folder, not a file.");
  return t("The file cannot be read ({0}).", code ?? String(error));
}

type Callback = (error: Error | null, result: number) => void;

/** A call that may block. It is made in the background if the caller takes the `Wait`, and on this thread if not. */
function* slowCall(blocking: () => number, inBackground: (done: Callback) => void): Generator<Wait, number> {
  let ended: Parameters<Callback> | undefined;
  yield () =>
    new Promise((resolve) => {
      const done: Callback = (...outcome) => {
        if (outcome[0] && errorCode(outcome[0]) === "EAGAIN") return setTimeout(inBackground, RETRY_MILLISECONDS, done);
        ended = outcome;
        resolve();
      };
      inBackground(done);
    });
  if (ended?.[0]) throw ended[0];
  return ended ? ended[1] : retryOnEagain(blocking);
}

/** Opening a named pipe waits for its writer. */
function* openFile(file: string): Generator<Wait, number> {
  const blocking = (): number => openSync(file, "r");
  return statSync(file).isFile() ? blocking() : yield* slowCall(blocking, (done) => open(file, "r", done));
}

/** Returns what is wrong with the file as a whole, if anything; or its bytes, if it is a picture. */
function* sectionsOf(file: string, expectsData?: boolean): Generator<Section | Wait, string | Buffer | undefined> {
  const stream = new SectionStream(expectsData);
  const chunk = new Uint8Array(CHUNK_BYTES);
  let descriptor = 0;
  let found = false;
  try {
    if (file !== "-") descriptor = yield* openFile(file);
    const blocking = (): number => readSync(descriptor, chunk);
    const mayWait = !fstatSync(descriptor).isFile();
    let picture: Buffer[] | undefined;
    for (let size = -1, total = 0; size !== 0 && !stream.binary; total += size) {
      size = mayWait ? yield* slowCall(blocking, (done) => read(descriptor, chunk, done)) : blocking();
      if (total === 0 && pictureFormat(chunk)) picture = [];
      if (picture) {
        picture.push(Buffer.from(chunk.subarray(0, size)));
        if (size === 0 || total > MAX_PICTURE_BYTES) return Buffer.concat(picture);
        continue;
      }
      for (const section of stream.push(chunk.subarray(0, size), size === 0, mayWait)) {
        found = true;
        yield section;
      }
    }
  } catch (error) {
    return faultOf(error);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
  return found ? undefined : stream.whyEmpty();
}

function pictureItem(file: string, bytes: Uint8Array, options: ReadOptions): Item {
  const seen = puzzleInPicture(bytes);
  if ("problem" in seen) return { file, fault: seen.problem };
  const [parsed] = readDocument(seen.text, options);
  parsed.warnings.push(...seen.assumed.map((message) => ({ span: parsed.anchor, message })));
  return { file, parsed };
}

/** With a `Wait` before each read from a pipe or a terminal. */
export function* itemsAndWaits(files: string[], options: ReadOptions, expectsData?: boolean): Generator<Item | Wait> {
  const plain = { ...options, highlight: false };
  for (const file of files) {
    const sections = sectionsOf(file, expectsData);
    let next = sections.next();
    for (; !next.done; next = sections.next())
      yield typeof next.value === "function" ? next.value : { file, parsed: readSection(next.value, plain) };
    if (typeof next.value === "string") yield { file, fault: next.value };
    else if (next.value) yield pictureItem(file, next.value, plain);
  }
}

/** It blocks, so it is for reading before any job, while a signal still ends the process by itself. */
export function* itemsOf(files: string[], options: ReadOptions): Generator<Item> {
  for (const item of itemsAndWaits(files, options)) if (typeof item !== "function") yield item;
}
