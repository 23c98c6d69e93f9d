import { describe, expect, it } from "vitest";
import { checkClaims } from "../../../src/report/claims";
import { writeMoves } from "../../../src/report/solution";
import { errorsIn, lines, on, read, solve } from "../../support/solve";

const board = lines("puzzle: queens", ".Q..", "....", "...#", "....");
const regions = lines("puzzle: region-queens", "ABBC", "AACC", "AACC", "AADC");
const eight = lines("puzzle: queens", "size: 8");

describe("reading", () => {
  it.each([
    [lines(".Q..", "....", "...#", "...."), board],
    [lines("puzzle: queens", "_ q _ _", "_ _ _ _", "_ _ _ x", "_ _ _ _"), board],
    [lines("puzzle: queens", "size: 4", "-♛--", "----", "---×", "----"), board],
    [lines("puzzle: queens", '[".Q..", "....", "...#", "...."]'), board],
    [lines("Puzzle: Queens", "Size: 8×8", "Find: One"), eight],
    [lines("puzzle: region queens", "ABBC/AACC/AACC/AADC"), regions],
    [lines("puzzle: region-queens", "АВBС", "AACC", "AACC", "AADC"), regions],
    [lines("puzzle: region-queens", "abbc", "AACC", "AACC", "AADC"), regions],
  ])("takes %j", (text, clean) => expect(on(text)).toEqual(on(clean)));

  it.each([
    [["puzzle: queens"], /^1:9 Give a size/],
    [["puzzle: queens", "size: 0"], /^2:7 .*1 to 1,000,000/],
    [["puzzle: queens", "size: 1000001"], /^2:7 .*1 to 1,000,000/],
    [["puzzle: queens", "size: 8x9"], /^2:7 /],
    [["puzzle: queens", "size: 3", "..", ".."], /^2:7 .*the board is 2×2/],
    [["puzzle: queens", "...", "..."], /^3:1 .*square/],
    [["puzzle: queens", ".K", ".."], /^2:2 "K"/],
    [["puzzle: queens", "size: 26", "find: count"], /^3:7 .*up to size 25/],
    [["puzzle: queens", "size: 14", "find: all"], /^3:7 .*"find: count"/],
    [["puzzle: region-queens", "AB", "CA"], /^1:9 .*3 regions/],
    [["puzzle: region-queens", "AB", ".A"], /^3:1 "\." is no cell/],
  ])("refuses %j", (rows, error) => expect(errorsIn(lines(...rows))[0]).toMatch(error));

  it("warns of a region in two pieces", () => {
    expect(read(lines("puzzle: region-queens", "AAB", "CCC", "ACC")).warnings).toMatchObject([
      { span: { line: 3, column: 0 } },
    ]);
  });
});

describe("a solution line", () => {
  const claimOf = (text, solution) => checkClaims(read(`${text}solution: ${solution}\n`))[0];

  it.each(["1,5,8,6,3,7,2,4", "1 5 8 6 3 7 2 4", "15863724", "[0, 4, 7, 5, 2, 6, 1, 3]", "a8 e7 h6 f5 c4 g3 b2 Qd1"])(
    "may be written %s",
    (solution) => expect(claimOf(eight, solution).wrong).toBe(false),
  );

  it.each([
    [eight, "1,5,8,6,3,7,2", "8, not 7"],
    [eight, "1,5,8,6,3,7,2,9", "1 to 8"],
    [eight, "1,5,8,6,3,7,4,2", "attack each other"],
    [eight, "1,5,8,6,3,7,2,.", "does not reach"],
    [board, "3,1,4,2", "must stay"],
    [board, "2,.,4,3", "No queen may stand at row 3, column 4"],
    [regions, "3,1,4,2", "share a region"],
  ])("is wrong in %j as %s", (text, solution, message) => {
    expect(claimOf(text, solution)).toMatchObject({ wrong: true, message: expect.stringContaining(message) });
  });

  it("is checked at a size of 20,000", () => {
    const text = lines("puzzle: queens", "size: 20000");
    const columns = solve(text)
      .answer.placement.join(",")
      .replace(/((?:\d+,){100})/g, "$1\nsolution: ");
    expect(claimOf(text, columns).wrong).toBe(false);
  });

  it("is written from the queens that a player's moves leave", () => {
    expect(writeMoves(read(board), ["2:2", "4:3", "2:2", "2:4"])).toBe("2,4,.,3");
  });
});
