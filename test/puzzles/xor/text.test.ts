import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readDocument } from "../../../src/document/read";
import { pageText } from "../../../src/render/terminal";
import { checkClaims } from "../../../src/report/claims";
import { errorsIn, lines, on, perform, read, solve } from "../../support/solve";

const level1 = readDocument(readFileSync("examples/xor.puzzle", "utf8"))[0].section.lines.join("\n") + "\n";
const plus = lines("puzzle: xor", "#.#", ".@.", "#.#");

describe("reading a map", () => {
  it.each([
    lines("#.#", ".@.", "#.#"),
    lines("×黒×", "黒Ω黒", "×黒×"),
    lines("×黒× 黒\u2126黒 ×黒×"),
    lines("puzzle: XOR", "x . х", ". @ .", "X . #"),
    lines("puzzle: xor", "#.# .@. #.#"),
    lines("puzzle: xor", "#.#, .@., #.#"),
    lines("puzzle: xor", "#.#/.@./#.#"),
    lines("puzzle: xor", "# . # / . @ . / # . #"),
    lines("puzzle: xor", "# . #   . @ .   # . #"),
    lines("puzzle: xor", "#,.,#;.,@,.;#,.,#"),
    lines("puzzle: xor", '["#.#", ".@.", "#.#"]'),
    lines("puzzle: xor", "＃．＃　．＠．　＃．＃"),
  ])("takes %j", (text) => expect(on(text)).toEqual(on(plus)));

  it("takes a line of single cells as one row", () => {
    expect(on(lines("puzzle: xor", ". @ ."))).toEqual(on(lines("puzzle: xor", ".@.")));
  });

  it.each([
    [[], /^1:9 The map is missing/],
    [["..."], /^1:9 .*no walker/],
    [["@.@"], /^2:3 .*second walker/],
    [["@.?"], /^2:3 "\?" is no cell/],
    [["#.# .@ #.#"], /^2:5 This row has 2 cells/],
    [["@" + ".".repeat(100)], /^2:101 .*at most 100/],
  ])("refuses %j", (rows, error) => expect(errorsIn(lines("puzzle: xor", ...rows))[0]).toMatch(error));
});

describe("a solution line", () => {
  const movesIn = (text) =>
    read(`${plus}solution: ${text}\n`)
      .solution.moves.map(({ move }) => move)
      .join("");

  it.each([
    "UDLRRLDU",
    "u d l r r l d u",
    "U,D,L,R;R,L,D,U",
    "↑↓←→→←↓↑",
    "UDLR2LDU",
    "U D L 2R L D U",
    "U-D-L-R-R-L-D-U",
    "up down left right right left down up",
  ])("may be written %s", (text) => expect(movesIn(text)).toBe("UDLRRLDU"));

  it.each(["UDQ", "2", "U 2 3", "U0"])("%s is refused", (text) => {
    expect(read(`${plus}solution: ${text}\n`).solutionErrors).toHaveLength(1);
  });

  it("is told which lengths could be better", () => {
    const outcome = solve(level1);
    const [step] = outcome.answer.moves;
    const detour = (step + { L: "R", R: "L" }[step]).repeat(4);
    const [claim] = checkClaims(read(`${level1}solution: ${detour}${outcome.answer.moves.join("")}\n`), outcome);
    expect(claim.wrong).toBe(false);
    expect(claim.message).toMatch(/53 steps.*only 49 and 45 could be better/);
  });
});

describe("Level 1", () => {
  it("shows its bound and marks its two matching points", () => {
    const { remarks, details } = solve(level1);
    expect(remarks).toEqual(["bound 45", "2 matching points"]);
    const marked = details[1].frames[0].scene.cells.filter(({ text }) => text);
    expect(marked).toMatchObject(Array(2).fill({ ground: "shaded", text: "3" }));
  });

  it("is explained", () => {
    const text = pageText(perform({ task: "explain", ...on(level1) }).result.page, { width: 200, colour: false });
    expect(text).toContain("w = 23 white cells and b = 19 black ones");
    expect(text.match(/black +junction +3/g)).toHaveLength(2);
  });
});

describe("for designers", () => {
  const corridor = lines("puzzle: xor", "@....");

  it("finds the hardest start", () => {
    const lengths = ["@....", ".@...", "..@.."].map((row) => solve(lines("puzzle: xor", row)).answer.moves.length);
    const hardest = perform({ task: "harden", ...on(corridor) }).result;
    expect(hardest.length).toBe(Math.max(...lengths));
    expect(solve(hardest.text).answer.moves).toHaveLength(hardest.length);
    expect(perform({ task: "analyse", list: 0, ...on(corridor) }).result.facts.hardest).toEqual(hardest);
  });

  it("generates up to a length, or says that it fell short", () => {
    const make = (minLength) =>
      perform({ task: "generate", kind: "xor", settings: { rows: 5, columns: 6 }, minLength, seed: 1, index: 0 })
        .result;
    expect(make(20).shortfall).toBeUndefined();
    expect(solve(make(20).text).answer.moves.length).toBeGreaterThanOrEqual(20);
    expect(make(500).shortfall).toContain("500");
  });
});
