// The keys that list blocks or cells. They are read as the parser reads them, and changed an item at a time, so the
// rest of each line stays as it was typed.
import { DiagnosticCollector } from "../../../core/diagnostics";
import type { Draft } from "../../../core/drawing";
import type { Entry, Span } from "../../../core/source";
import { withKey } from "../../shared/drawing/draft";
import type { Mark } from "../marks";
import { blocksIn, isAll, type NamedBlock } from "../parse/block-list";
import { marksOf, type NamedMark } from "../parse/mark-list";
import { markText, MARKS_IN_LINE } from "../parse/twist-lines";
import { BLOCK_TWISTS } from "../puzzle";
import { puzzleOf } from "./board";

export type MarkKey = "one-way" | "fences";

/** The keys that name blocks. */
export const NAMING_KEYS = ["horizontal", "vertical", "alike", ...BLOCK_TWISTS];

function entryOf(key: string, text: string): Entry {
  const value = { text, span: { line: 0, column: 0, length: text.length } };
  return { key, name: value, value, rows: [] };
}

const blocksOn = (draft: Draft, key: string, line: string): NamedBlock[] =>
  blocksIn(entryOf(key, line), puzzleOf(draft), new DiagnosticCollector());

const marksOn = (draft: Draft, key: string, line: string): NamedMark[] =>
  marksOf(entryOf(key, line), draft, new DiagnosticCollector());

const linesOf = ({ keys }: Draft, key: string): string[] => keys[key] ?? [];

const withLines = (draft: Draft, key: string, lines: string[]): Draft => ({
  ...draft,
  keys: withKey(draft.keys, key, lines),
});

/** One item may name several things, as `all` and `2,3RD` do. If only some of them go, `spell` writes the others. */
function without<Named extends { span: Span }>(
  line: string,
  named: Named[],
  isDropped: (each: Named) => boolean,
  spell: (each: Named) => string,
): string {
  const spans = new Set(named.filter(isDropped).map(({ span }) => span));
  if (spans.size === 0) return line;
  const cut = (text: string, span: Span): string => {
    const kept = named.filter((each) => each.span === span && !isDropped(each)).map(spell);
    const [head, tail] = [text.slice(0, span.column), text.slice(span.column + span.length)];
    const takesSeparator = kept.length === 0 && !/[^\s,;]$/.test(head);
    return head + kept.join(" ") + (takesSeparator ? tail.replace(/^[\s,;]+(and )?/, "") : tail);
  };
  return [...spans].reduceRight(cut, line).replace(/( and)?[\s,;]*$/, "");
}

export const blocksNamed = (draft: Draft, key: string): string[] =>
  linesOf(draft, key).flatMap((line) => blocksOn(draft, key, line).map(({ block }) => block.label));

/** The blocks that share a line of `alike:` with this one, and itself. */
export function groupOf(draft: Draft, label: string): string[] {
  const groups = linesOf(draft, "alike").map((line) => blocksOn(draft, "alike", line).map(({ block }) => block.label));
  return groups.find((group) => group.includes(label)) ?? [label];
}

export function withBlocks(draft: Draft, key: string, labels: string[]): Draft {
  const named = blocksNamed(draft, key);
  const added = labels.filter((label) => !named.includes(label));
  const lines = linesOf(draft, key);
  if (added.length === 0) return draft;
  return withLines(draft, key, [...lines.slice(0, -1), [lines.at(-1), ...added].join(" ").trim()]);
}

/** `all` becomes a list of the others. */
export function withoutBlocks(draft: Draft, key: string, labels: string[]): Draft {
  const isDropped = ({ block }: NamedBlock): boolean => labels.includes(block.label);
  const lines = linesOf(draft, key).map((line) =>
    without(line, blocksOn(draft, key, line), isDropped, ({ block }) => block.label),
  );
  return withLines(draft, key, lines);
}

/** The keys, for a board that is about to lose this block. `all` stays, and a group of one goes. */
export function keysWithout(draft: Draft, label: string): Draft["keys"] {
  const drop = (now: Draft, key: string): Draft => {
    const kept = linesOf(withoutBlocks(now, key, [label]), key);
    const lines = linesOf(now, key).map((line, index) => {
      if (line === kept[index]) return line;
      if (key === "alike" && blocksOn(now, key, kept[index]).length < 2) return "";
      return isAll(line) ? line : kept[index];
    });
    return withLines(now, key, lines);
  };
  return NAMING_KEYS.reduce(drop, draft).keys;
}

export const marksNamed = (draft: Draft, key: MarkKey): Mark[] =>
  linesOf(draft, key).flatMap((line) => marksOn(draft, key, line));

export function withMarks(draft: Draft, key: MarkKey, marks: Mark[]): Draft {
  const lines = [...linesOf(draft, key)];
  for (const mark of marks) {
    const hasRoom = lines.length > 0 && marksOn(draft, key, lines[lines.length - 1]).length < MARKS_IN_LINE;
    lines.push(`${hasRoom ? lines.pop() : ""} ${markText(draft, mark)}`.trim());
  }
  return withLines(draft, key, lines);
}

export function withoutMarks(draft: Draft, key: MarkKey, isDropped: (mark: Mark) => boolean): Draft {
  const lines = linesOf(draft, key).map((line) =>
    without(line, marksOn(draft, key, line), isDropped, (mark) => markText(draft, mark)),
  );
  return withLines(draft, key, lines);
}
