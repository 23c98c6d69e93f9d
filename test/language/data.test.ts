// Puzzles as data in the editor.
import { expect, test } from "vitest";
import { doValidation } from "../../src/language/diagnostics";
import { format } from "../../src/language/formatting";
import { doHover } from "../../src/language/hover";
import { inlineOf } from "../../src/language/inline";
import { applyEdits } from "../../src/language/ranges";
import { convert, writeSolution } from "../../src/language/writing";
import { convert as convertText } from "../../src/library/convert";
import { kinds } from "../../src/puzzles";
import { solved } from "./support";

const LINE = '{"id": 4, "kind": "tiles", "rows": ["1 2 3", ". 4 5"]}';

test.each(kinds.map(({ meta }) => meta))("$name as data is solved and shown, and left as it is", async ({ sample }) => {
  const data = JSON.parse(convertText(sample, { to: "json" })[0].text!);
  for (const text of [JSON.stringify(data), JSON.stringify([data, data]), JSON.stringify([data], null, 2)]) {
    const { model, item } = await solved(text);
    expect([doValidation(model), format(model)]).toEqual([[], []]);
    expect(inlineOf(item, { theme: "light", blankBelow: 0 }).notes.length).toBeGreaterThan(0);
    for (let character = 0; character < model.lines[0].length; character += 7)
      expect(doHover(model, { line: 0, character }, "light")?.range?.start.line ?? 0).toBe(0);
    model.close();
  }
});

test("a solution goes below its line, and a conversion keeps the id", async () => {
  const text = `${LINE}\n${LINE}\n`;
  const opened = await solved(text);
  expect(applyEdits(text, writeSolution(opened, "4,5"))).toBe(`${LINE}\nsolution: 4,5\n${LINE}\n`);
  expect(applyEdits(text, convert(opened.model))).toBe(
    Array(2).fill('puzzle: tiles\n// "id": 4\n1 2 3\n. 4 5\n').join("\n"),
  );
});
