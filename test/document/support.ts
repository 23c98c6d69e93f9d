import { readFileSync } from "node:fs";
import type { QuickFix } from "../../src/core/source";
import type { ParsedPuzzle } from "../../src/document/parsed-puzzle";
import { readDocument } from "../../src/document/read";

/** Each notation of the manual with its example. The manual's own test solves them. */
export const NOTATION_EXAMPLES = Array.from(
  readFileSync("docs/notations.md", "utf8").matchAll(/^### .*`([\w-]+)`\n[^]*?^```puzzle\n([^]*?)^```/gm),
  ([, name, text]) => ({ name, text }),
);

const isPlace = (key: string, value: unknown) =>
  key === "swap" || key === "roundingColumn" || (value instanceof Object && "line" in value);

/** The puzzle without the places that it remembers, or else its first error. */
export function meaningOf({ kind, puzzle, errors }: ParsedPuzzle): string {
  return (
    errors[0]?.message ??
    JSON.stringify([kind!.meta.name, puzzle], (key, value) => (isPlace(key, value) ? undefined : value))
  );
}

export const meanings = (text: string) => readDocument(text).map(meaningOf);

export function fixed(text: string, { section }: ParsedPuzzle, { edits }: QuickFix): string {
  const lines = text.split("\n");
  for (const { span, text } of edits.toSorted((a, b) => b.span.column - a.span.column)) {
    const line = lines[section.firstLine + span.line];
    lines[section.firstLine + span.line] = line.slice(0, span.column) + text + line.slice(span.column + span.length);
  }
  return lines.join("\n");
}
