import { expect, test } from "vitest";
import { checkClaims } from "../../../src/report/claims";
import { errorsIn, lines, read } from "../../support/solve";

const ROWS = [".12..", ".X...", ".....", "...3.", ".4..."];
const board = (...rows: string[]) => lines("puzzle: lunar-lockout", ...rows);
const KNOP = board(...ROWS);

test.each([
  ["no header", lines(...ROWS)],
  ["the other name", lines("puzzle: UFO", ...ROWS)],
  ["spaces between cells", board(...ROWS.map((row) => [...row].join(" ")))],
  ["a Cyrillic Х", KNOP.replace("X", "Х")],
  ["a times sign", KNOP.replace("X", "×")],
  ["dashes for empty cells", board(...ROWS.map((row) => row.replaceAll(".", "-")))],
  ["middle dots, bare", lines(...ROWS).replaceAll(".", "·")],
  ["one line with slashes", board(ROWS.join(" / "))],
  ["one line with spaces", board(ROWS.join(" "))],
  ...["33", "3,3", "(3; 3)", "3 3", "R3C3", "centre"].map((hatch) => [`hatch: ${hatch}`, `${KNOP}hatch: ${hatch}`]),
  ["exit in the other case", `${KNOP}exit: x`],
])("the same puzzle with %s", (_, text) => {
  expect(read(text).puzzle).toEqual(read(KNOP).puzzle);
});

test("exit names all that leave, so X may stay", () => {
  expect(read(board("exit: R, б", "R.б", "...", "X.1")).puzzle).toMatchObject({
    robots: [{ leaves: true }, { label: "б", leaves: true }, { label: "X", leaves: false }, { leaves: false }],
  });
});

test.each([
  [board(), /^1:\d+ The board is missing/],
  [board("..1", ".X.", "..."), /^3:2 X cannot start on the hatch/],
  [board("X..1"), /no centre/],
  [board("hatch: 16", "X..1."), /^2:8 The hatch is off the board/],
  [board("hatch: 3", "X..1."), /^2:8 Write the hatch/],
  [board("R..1."), /^2:1 .*exit: R/],
  [board("X..#1"), /^2:4 # is not a piece/],
  [board("X0001"), /^2:3 There are two pieces 0/],
  [board("1..2."), /No piece has to leave/],
  [board("exit: Q", "R..1."), /^2:7 There is no piece Q/],
  [board("X........1"), /at most 9 cells/],
])("a fault is named and placed: %j", (text, message) => {
  expect(errorsIn(text)).toEqual([expect.stringMatching(message)]);
});

test.each([
  "X:22-42-43-23, 1:12-42-43, X:23-33",
  "x: 22–42–43–23; 1: 12 - 42 - 43; Х:23→33.",
  "1. X22-42-43-23 2. 112-42-43 3. X 23-33",
  "22-42-43-23 12-42-43 23-33",
  "XDRU 1DR XD",
  "X-dru, 1:DR, X↓",
  "1. X:22-42-43-23 1. 1:12-42-43 12) X:23-33",
  "4. XDRU 2. 1DR 7. XD",
])("the solution %s", (moves) => {
  const { solution } = read(`${KNOP}solution: ${moves}\n`);
  expect(solution?.moves.map(({ move }) => move)).toEqual(["X:22-42-43-23", "1:12-42-43", "X:23-33"]);
});

test.each([
  ["X:22-52", /From 22, X cannot stop on 52, only on 42/],
  ["X:23-33", /X stands on 22, not on 23/],
  ["7:22-42", /no piece 7/],
  ["XL", /X cannot slide left/],
  ["55-51", /No piece stands on 55/],
  ["X:22", /A move is a piece/],
  ["X:22-42-43-23, 1:12-42-43, X:23-33-32", /already left/],
])("the wrong solution %s", (moves, message) => {
  expect(checkClaims(read(`${KNOP}solution: ${moves}\n`))).toMatchObject([
    { wrong: true, message: expect.stringMatching(message) },
  ]);
});
