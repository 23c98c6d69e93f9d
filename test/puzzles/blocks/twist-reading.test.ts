import { describe, expect, test } from "vitest";
import { convertTo, writableNotations } from "../../../src/document/convert";
import { readDocument } from "../../../src/document/read";
import { identity } from "../../../src/language/identity";
import type { Puzzle } from "../../../src/puzzles/blocks/puzzle";
import { fixed } from "../../document/support";
import { errorsIn, lines, read } from "../../support/solve";

const BOARD = ["AA..#", "L....", "1...B", "goal:", "...AA", ".....", ".L..."];
const textOf = (keys: string) => lines("puzzle: klotski", keys, ...BOARD);
const identityOf = (keys: string) => identity(read(textOf(keys)));

function fixesOf(text: string): string[] {
  const [parsed] = readDocument(text);
  return (parsed.errors[0].fixes ?? []).map((fix) => fixed(text, parsed, fix));
}

describe("other spellings give the same puzzle", () => {
  test.each([
    "fences: 2,3r, 3,2u",
    "fences: 2,3R,3,2U",
    "fences: 2,3R;3,2U;",
    "Fences : 2, 3 R  3, 2 U",
    "fences: (2,3)R (3, 2) U",
    "fences: (2,3,R), [3;2]: U",
    "fences: 2,3 right, 3,2 Top",
    "fences: 2 3 вправо 3 2 ↑",
    "fences: ２，３Ｒ 3,2-U // a comment",
    "fences: 3,2U\nfences: 2,3R",
    "fences: 2,4L 2,2 bottom 2,3R 1,1U",
  ])("%s", (keys) => expect(identityOf(keys)).toBe(identityOf("fences: 2,3R 3,2U")));

  test.each([
    ["fences: 2,3RD", "fences: 2,3R 2,3D"],
    ["One Way: 3,2 up 2,3R 2,3R", "one-way: 2,3R 3,2U"],
    ["gliding: ALL", "gliding: A L 1 B"],
    ["gliding: все", "gliding: A L 1 B"],
    ["horizontal: все", "horizontal: A L 1 B"],
    ["gliding: AL", "gliding: A L"],
    ["gliding: a, l, l", "gliding: A L"],
    ["gliding: A and B", "gliding: B\ngliding: A"],
    ["leaving: L\npushed: L\ngliding: L", "gliding: L\npushed: L\nleaving: L"],
  ])("%s", (typed, plain) => expect(identityOf(typed)).toBe(identityOf(plain)));

  test("with no header, and keys below the board", () =>
    expect(identity(read(lines(...BOARD, "gliding: A", "fences: 2,3R")))).toBe(identityOf("gliding: A\nfences: 2,3R")));

  test("each twist is another puzzle", () => {
    const keys = [
      "title: x",
      "gliding: L",
      "pushed: L",
      "leaving: L",
      "one-way: 2,3R",
      "one-way: 2,3L",
      "fences: 2,3R",
    ];
    expect(new Set(keys.map(identityOf)).size).toBe(keys.length);
  });
});

test.each([
  ["gliding: A Z", "2:12 There is no block Z."],
  ["pushed: crates", "2:9 There is no block crates."],
  ["gliding:", "2:1 Name the blocks by their labels, such as B C."],
  ["leaving: A B", "2:12 B has no goal, so it cannot leave. Give it one in a goal: grid."],
  ["alike: L 1\npushed: 1", "3:9 1 and L are alike, so pushed: must name both or neither."],
  ["fences:", "2:1 Name each cell by its row, column and U, D, L or R, such as 2,3R."],
  ["fences: 2,3R 4,1U", "2:14 4,1U is off the board. Rows go from 1 to 3, and columns from 1 to 5."],
  ["one-way: (1, 0) R", "2:10 (1, 0) R is off the board. Rows go from 1 to 3, and columns from 1 to 5."],
  ["fences: 2,3 3,2U", '2:9 "2,3" is not a row, a column and U, D, L or R, such as 2,3R.'],
  ["fences: 2,3R 2, 3X", '2:14 "2, 3X" is not a row, a column and U, D, L or R, such as 2,3R.'],
  ["fences: 2,3red", '2:9 "2,3red" is not a row, a column and U, D, L or R, such as 2,3R.'],
  ["fences: -2,3R", '2:9 "-2,3R" is not a row, a column and U, D, L or R, such as 2,3R.'],
  ["fences: 1,2,3R", '2:9 "1,2,3R" is not a row, a column and U, D, L or R, such as 2,3R.'],
  ["fences: 2,3R 1,2L", "2:14 Block A lies across this fence."],
  ["one-way: 2,3R\none-way: 2,3U", "3:10 This cell already points right. A one-way cell has one direction."],
  ["fences: 2,3R\n  3,2U 3,3U", "3:3 Begin each line of the list with fences:"],
  ["fence: 2,3R", '2:1 klotski has no key "fence". Did you mean fences?'],
])("%j is an error with its place", (keys, error) => expect(errorsIn(textOf(keys))).toEqual([error]));

test.each(["gliding all", "gliding A", "Gliding = all", "pushed a, b", "leaving l", "one way 2,3R", "fences (2,3)R"])(
  "%j, with no colon, is not taken for a title",
  (line) => {
    for (const text of [textOf(line), lines(line, ...BOARD), lines(line, "puzzle: klotski", ...BOARD)])
      expect(errorsIn(text)).toEqual([expect.stringContaining("Write a colon after")]);
  },
);

test("under horizontal, vertical and alike, a word whose letters are all blocks names those blocks", () => {
  const parsed = read(textOf("horizontal: all"));
  expect(identity(parsed)).toBe(identityOf("horizontal: A L"));
  expect(parsed.warnings.map(({ message }) => message)).toEqual(['"all" is read as the blocks A L.']);
  const groups = (keys: string) =>
    (read(lines("puzzle: klotski", keys, "0andg")).puzzle as Puzzle).blocks.map(({ alike }) => alike);
  expect(groups("alike: and")).toEqual([undefined, 1, 1, 1]);
  expect(groups("alike: all")).toEqual([0, 0, 0, 0]);
});

test("a label has its block's colour in a list, on the board and in the goal", () => {
  const { highlights } = read(lines("puzzle: klotski", "gliding: R G", "R.G", "goal:", ".G."));
  expect(highlights.flatMap(({ group, colour }) => (group === "G" ? colour : []))).toEqual(["green", "green", "green"]);
});

test("quick fixes", () => {
  expect(fixesOf(textOf("leaving: all"))).toEqual([textOf("leaving: A L")]);
  expect(fixesOf(textOf("fences: 2,3R\n3,2U"))).toEqual([textOf("fences: 2,3R\nfences: 3,2U")]);
});

test("what is legal but unlikely to be meant gets a warning", () => {
  const warningsIn = (text: string) => read(text).warnings.map(({ message }) => message);
  expect(warningsIn(textOf("one-way: 1,5R"))).toEqual([expect.stringContaining("is a wall")]);
  expect(warningsIn(lines("puzzle: klotski", "leaving: A", "AB.", "goal:", "A.B"))).toEqual([
    "A starts on its goal, so it leaves after the first step.",
  ]);
  expect(warningsIn(textOf("fences: 1,4R"))).toEqual([]);
});

test("converting keeps every twist, or is refused", () => {
  const fences = [2, 3].flatMap((row) => [1, 2, 3, 4].map((column) => `${row},${column}UR`)).join(" ");
  const parsed = read(
    textOf(`gliding: all\npushed: L 1\nalike: L 1\nleaving: A L 1\none way: 2,3 up\nfences: ${fences}`),
  );
  const { text } = convertTo(parsed) as { text: string };
  expect(identity(read(text))).toBe(identity(parsed));
  expect(text).toContain("gliding: all\npushed: L 1\nleaving: A L 1\none-way: 2,3U\nfences: 1,1D 1,2D");
  const written = writableNotations().map((name) => convertTo(parsed, name));
  const texts = written.flatMap((result) => ("text" in result ? result.text : []));
  expect(texts.map((other) => identity(read(other)))).toEqual([identity(parsed)]);
});

describe("Rush Hour with a twist or two targets", () => {
  const CARS = ["..B.", "AAB.", "CC..", "...."];
  const GOAL = ["goal:", "....", "...A", "....", "...."];

  test("is offered as the same Klotski, with its other lines in place", () => {
    const text = lines(
      "puzzle: rush-hour // mine",
      "title: Ice",
      "target: A // red",
      "gliding: B",
      "// the lot",
      "..B. // top",
      ...CARS.slice(1),
      "expect: 2",
    );
    expect(errorsIn(text)).toEqual(['4:1 Rush Hour has no key "gliding". Write the puzzle as a Klotski, which has.']);
    const keys = ["metric: moves", "horizontal: A C", "vertical: B"];
    expect(fixesOf(text)).toEqual([
      lines(
        "puzzle: klotski // mine",
        "title: Ice",
        "// red",
        "gliding: B",
        "// the lot",
        ...keys,
        "..B. // top",
        ...CARS.slice(1),
        ...GOAL,
        "expect: 2",
      ),
    ]);
  });

  const LINE = "ooBoooooBoooAABoooooooooooooooxooooo";
  test.each([
    ["a bare grid under a title", ["Level 3: Ice", ...CARS]],
    ["another exit and metric", ["puzzle: rush-hour", "metric: steps", "target: B", "exit: top", ...CARS]],
    ["spaced small letters", ["puzzle: rush-hour", ". . b #", "a a b .", ". . . ."]],
    ["a database line", ["puzzle: rush-hour", `2 ${LINE} 9`]],
    ["a link", ["puzzle: rush-hour", `https://example.org/rush/#${LINE}/2`]],
    ["an arrow", ["..B...", "..B...", "XX.... ->", "......", "......", "......"]],
    ["a list of cars", ["X02H", "B21V", "C04H", "D34H", "E35H", "F05H", "G40H"]],
    ["a named jam", ["Jam-1", "6", "1 2 h 2", "3 1 v 2", "."]],
    ["a table of cars", ["car,orientation,col,row,length", "X,H,1,3,2", "B,V,3,2,2"]],
    ["an exit outside the grid", ["3 4", "1", "..B.", "PPB.K", "...."]],
  ])("keeps the puzzle and title of %s", (_, rows) => {
    const before = read(lines(...rows));
    const [converted, ...others] = fixesOf(lines(...rows, "one-way: 1,1R")).map(read);
    expect(others).toEqual([]);
    expect(converted.kind.meta.name).toBe("klotski");
    expect(converted.puzzle).toEqual({ ...(before.puzzle as Puzzle), oneWay: { 0: "R" } });
    expect(converted.section.title).toBe(before.section.title);
  });

  test.each(["target: A C", "target: a, c", "target: A and C", "target: A\ntarget: C"])(
    "%j may leave or stay",
    (keys) => {
      const text = lines("puzzle: rush-hour", keys, ...CARS);
      expect(errorsIn(text)).toEqual([expect.stringContaining("Rush Hour has one target.")]);
      const aims = fixesOf(text).map((converted) =>
        (read(converted).puzzle as Puzzle).blocks.map(
          ({ label, goal, leaving }) => `${label}${goal}${leaving ? " leaves" : ""}`,
        ),
      );
      expect(aims).toEqual([
        ["B", "A7 leaves", "C11 leaves"],
        ["B", "A7", "C11"],
      ]);
    },
  );

  test.each([
    [["target: A B", "AABB.", "....."], "Each block there needs a goal cell of its own."],
    [["gliding: A", "A A .", "BC BC ."], "A label there is one character, so rename BC first."],
  ])("says why %j cannot be converted", (rows, why) => {
    const text = lines("puzzle: rush-hour", ...rows);
    expect(errorsIn(text)).toEqual([expect.stringContaining(why)]);
    expect(fixesOf(text)).toEqual([]);
  });
});
