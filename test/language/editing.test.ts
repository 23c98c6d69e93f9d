import { describe, expect, test } from "vitest";
import { readDocument } from "../../src/document/read";
import { doComplete } from "../../src/language/completion";
import { moveAt, pieceAt } from "../../src/language/cursor";
import { doCodeActions, doValidation } from "../../src/language/diagnostics";
import { format } from "../../src/language/formatting";
import { findDocumentSymbols, getFoldingRanges } from "../../src/language/outline";
import { applyEdits } from "../../src/language/ranges";
import { kinds } from "../../src/puzzles";
import { CORRIDOR, EXAM_TASK, HEAPS, SWAPPED_TILES } from "../support/editor-boards";
import { lines } from "../support/solve";
import { modelOf, solved } from "./support";

const sourceOf = (text: string) => readDocument(text)[0];

describe("completion", () => {
  function completions(typed: string, above = "") {
    const { model } = modelOf(above + typed);
    return doComplete(model, { line: model.lines.length - 1, character: typed.length });
  }
  const labels = (typed: string, above = CORRIDOR) => completions(typed, above).map(({ label }) => label);

  test("offers kinds after the header's key, replacing a name with a hyphen whole", () => {
    expect(labels("Puzzle: ", "")).toEqual(kinds.map(({ meta }) => meta.name));
    expect(completions("puzzle: rush-h")[0].textEdit).toMatchObject({ range: { start: { character: 8 } } });
    expect(completions("puzzle:")[0].textEdit).toMatchObject({ newText: ` ${kinds[0].meta.name}` });
  });

  test("offers the keys that the puzzle does not have yet", () => {
    expect(labels("m")).toEqual(expect.arrayContaining(["metric", "title", "solution", "puzzle"]));
    expect(labels("m", `${CORRIDOR}metric: moves\n`)).not.toContain("metric");
    expect(labels("", HEAPS)).toContain("expect 20");
    expect(labels("", "")).toEqual(["puzzle"]);
  });

  test("offers a key's choices, or else the kind's words", () => {
    expect(labels("metric: s")).toEqual(["steps", "slides", "moves"]);
    expect([labels("gliding: "), labels("fences: ")]).toEqual([["all"], []]);
    expect(labels("19: min S where un", HEAPS)).toContain("unlucky");
  });

  test("offers Russian spellings to someone who types in Russian", () => {
    expect([labels("хо", HEAPS), labels("puzzle: ку", "")]).toEqual([expect.arrayContaining(["ходы"]), ["кучи"]]);
    expect(labels("без-повтора: с", HEAPS)).toEqual(["соперник", "свой"]);
    expect(labels("22: min S г", HEAPS)).toContain("где");
    expect(labels("22: min S w", HEAPS)).not.toContain("где");
  });

  test.each(["#00", "AAB", "// me", "title: m", "solution: 2"])("is silent after %s", (typed) => {
    expect(labels(typed)).toEqual([]);
  });
});

describe("formatting", () => {
  const formatted = (text: string) => applyEdits(text, format(modelOf(text).model));

  test("closes up cells and tidies keys, and keeps comments and titles", () => {
    const typed = lines(
      "  PUZZLE :  klotski ",
      "Title:A  b // c",
      "// own line",
      " 0 . g  // row",
      "Goal :",
      "  . 0 .",
    );
    expect(formatted(typed)).toBe(
      lines("puzzle: klotski", "title: A  b // c", "// own line", "0.g  // row", "goal:", ".0."),
    );
  });

  test("lines up the columns of a tile board", () => {
    const rows = formatted(lines("puzzle: tiles", "1 2 3 4", "  5 6 7 8", "9 10   11 ."))
      .split("\n")
      .slice(1, 4);
    expect(rows).toEqual([" 1  2  3  4", " 5  6  7  8", " 9 10 11  ."]);
  });

  test("formats a puzzle that remembers places in its text", () => {
    expect(formatted(HEAPS.replace("20: ", "  20 :"))).toBe(HEAPS);
  });

  test("leaves alone a database line, and a puzzle with errors", () => {
    for (const text of ["60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332", "puzzle:klotski\n0 . g\n. ."]) {
      expect(formatted(text)).toBe(text);
    }
  });

  test.each(kinds)("changes nothing in $meta.name the second time", ({ meta: { sample } }) => {
    const once = formatted(sample.replace(/^(?=.)/gm, "  ").replaceAll(": ", " :  "));
    expect(once).toMatch(/^puzzle: \S/);
    expect(formatted(once)).toBe(once);
  });
});

describe("the cursor", () => {
  test("finds all cells of a block, and none on the floor", () => {
    const parsed = sourceOf(CORRIDOR);
    const cells = (column: number) => pieceAt(parsed, { line: 3, column }).reduce((sum, { length }) => sum + length, 0);
    expect([cells(3), cells(5), cells(0)]).toEqual([3, 3, 0]);
  });

  test("finds the move of a solution line", () => {
    const parsed = sourceOf(`${CORRIDOR}solution: 2L,1R`);
    expect([3, 10, 12, 13].map((column) => moveAt(parsed, { line: 5, column }))).toEqual([undefined, 0, 0, 1]);
  });
});

describe("the outline", () => {
  test("names a puzzle by its title, or else its kind", () => {
    const symbols = findDocumentSymbols(modelOf(`${CORRIDOR}title: Mine\n${CORRIDOR}`).model);
    expect(symbols.map(({ name }) => name)).toEqual(["Mine", sourceOf(CORRIDOR).kind?.meta.title()]);
  });

  test("folds the puzzle, its goal grid and a wrapped solution", () => {
    const { model } = modelOf(lines("puzzle: klotski", "0..", "goal:", "..0", "solution: 0R", "solution: 0R"));
    expect(getFoldingRanges(model).map(({ startLine, endLine }) => `${startLine}-${endLine}`)).toEqual([
      "0-5",
      "2-3",
      "4-5",
    ]);
  });
});

describe("diagnostics", () => {
  const problems = (text: string) => doValidation(modelOf(text).model);

  test("an illegal move is underlined before any search, and an unreadable one only once", () => {
    expect(problems(`${CORRIDOR}solution: 2L,2L`)).toMatchObject([{ range: { start: { line: 5, character: 13 } } }]);
    expect(problems(`${CORRIDOR}solution: 2?`)).toHaveLength(1);
  });

  test("a convention that was followed is a warning", () => {
    expect(problems(lines("BAAC", "BAAC", "DFFE", "DGHE", "I..J"))).toMatchObject([{ severity: 2 }]);
  });

  test("the cause of an unsolvable puzzle is a warning with a fix, until the puzzle is edited", async () => {
    const { model } = await solved(SWAPPED_TILES);
    const [{ range, severity }] = doValidation(model);
    expect([severity, doCodeActions(model, range).length]).toEqual([2, 1]);
    model.update(SWAPPED_TILES.replace("8 7", "7 8"));
    expect(doValidation(model)).toEqual([]);
    model.close();
  });
});

test("in a game with no header, a question that lacks its colon is not taken for a title", () => {
  const game = HEAPS.replace("puzzle: heaps\n", "");
  const { model } = modelOf(game.replace("19:", "19"));
  const [fix] = doCodeActions(model, doValidation(model)[0].range);
  expect(applyEdits(model.lines.join("\n"), fix.edits)).toBe(game);
  expect(modelOf(`1. First game of all\n${game}`).item.parsed.section.title).toBe("1. First game of all");
});

test("a refused task offers its form once, though the form has errors too", () => {
  const { model } = modelOf(EXAM_TASK.replace("Игра завершается", "Петя может съесть 3 камня. Ваня прячет 2 кучи. $&"));
  const problems = doValidation(model);
  const fixes = doCodeActions(model, problems[0].range);
  expect([problems.length > 1, fixes.map(({ title }) => title)]).toEqual([true, ["Open in the five-line form"]]);
  expect(applyEdits(model.lines.join("\n"), fixes[0].edits)).toMatch(/^puzzle: heaps\n[^]*\nunread: /);
});
