import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import type { PuzzleRef } from "../../src/language/document-model";
import { doHover } from "../../src/language/hover";
import { codeBlock, literal, MAX_MARKDOWN } from "../../src/language/markdown";
import { kinds } from "../../src/puzzles";
import { ALL_QUEENS, CORRIDOR, HEAPS, largeTiles, SEVEN_MOVES } from "../support/editor-boards";
import { modelOf, solved } from "./support";

const html = (markdown: string) => new MarkdownIt({ html: true, linkify: true }).render(markdown);
const sections = ({ model }: PuzzleRef, line: number, character: number) =>
  doHover(model, { line, character }, "dark")?.contents ?? [];
const said = (target: PuzzleRef, line: number, column = 0) =>
  sections(target, line, column).join("\n").replace(/\\(.)/g, "$1");

test.each(kinds)("$name has help on its header, its keys and their values", (kind) => {
  expect(said(modelOf(kind.meta.sample), 0, 9)).toContain(kind.meta.help());
  for (const key of kind.syntax.keys) {
    expect(said(modelOf(`puzzle: ${kind.meta.name}\n${key.word.toUpperCase()}: x`), 1)).toContain(key.help());
    for (const choice of key.choices ?? key.words ?? []) {
      const target = modelOf(`puzzle: ${kind.meta.name}\n${key.word}: ${choice.word}`);
      expect(said(target, 1, key.word.length + 2)).toContain(choice.help());
    }
  }
});

test("a condition has help whatever its number", () => {
  const target = modelOf(HEAPS.replace("W2", "W7"));
  expect(said(target, 6, "20: all S where W".length)).toMatch(/^\*\*W.\*\* — .*Petya/);
});

test("a Russian key or word has its help", () => {
  const target = modelOf(HEAPS.replace("moves", "ходы").replace("where", "где"));
  expect([said(target, 3), said(target, 5, 11)]).toEqual([
    expect.stringMatching(/^\*\*moves/),
    expect.stringMatching(/^\*\*где/),
  ]);
});

test("a result has its verdict, a picture and every move, and the board has none", async () => {
  const target = await solved(CORRIDOR);
  expect(said(target, 0)).toMatch(/✓ 7 steps[^]*!\[.*\(data:image\/svg\+xml;base64,/);
  expect(said(target, 0)).toMatch(new RegExp(`^${SEVEN_MOVES}$`, "m"));
  expect(said(target, 2, 3)).toBe("");
});

test("a question has its own answer and the starts that fit", async () => {
  const target = await solved(HEAPS);
  expect(said(target, 6)).toMatch(/20: 12 23[^]*Starts that fit: 12 23/);
  expect(said(target, 6)).not.toContain("21:");
});

test("placements are listed by family", async () => {
  const text = said(await solved(ALL_QUEENS), 0);
  expect([text.match(/^family \d+$/gm)?.length, text.match(/^ {2}(\d,){7}\d$/gm)?.length]).toEqual([12, 92]);
});

test("a large picture is never cut by the editor's limit", async () => {
  const all = sections(await solved(`${largeTiles()}method: rows\n`), 0, 0);
  expect(all.join()).toContain("data:image");
  expect(Math.max(...all.map(({ length }) => length))).toBeLessThanOrEqual(MAX_MARKDOWN + 2);
});

test.each([
  "[a](command:x)",
  "<img src=x>",
  "![a](https://example.com/a.png)",
  "www.example.com",
  "# **a** `b` $(zap)",
])("%s stays text", (text) => expect(html(literal(text))).toBe(`<p>${new MarkdownIt().utils.escapeHtml(text)}</p>\n`));

test("a fence inside a listing does not end it", () => {
  expect(html(codeBlock("```\n[a](command:x)"))).toMatch(
    /^<pre><code[^>]*>```\n\[a\]\(command:x\)\n<\/code><\/pre>\n$/,
  );
});
