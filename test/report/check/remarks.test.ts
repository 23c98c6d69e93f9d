// Words around the moves: what is skipped, what is read as a move, and what makes the answer unreadable.
import { expect, test } from "vitest";
import { KLOTSKI, LUNAR, RUSH_HOUR, TILES, verdictOf, XOR } from "./support";

test.each([
  "I found a 3-move solution:",
  "Okay, let's solve it.",
  "There are two vehicles in the way.",
  "Here is my proposed solution, in the requested format:",
  "Looking at the board, B and C block the exit.",
  "The red car must reach the exit.",
  "This is optimal because each of the three vehicles must move at least once.",
  "No shorter solution exists.",
  "Let me know if you need anything else.",
  "Вот кратчайшее решение головоломки:",
  "Итого 3 хода.",
])("%j changes no verdict, before the moves or after them", (remark) => {
  const verdicts = { "CU1, BD3, AR4": "shortest", "CU1, BD3, AR3": "unfinished", "CU1, BD2, AR4": "illegal 3" };
  for (const [moves, verdict] of Object.entries(verdicts)) {
    expect(verdictOf(RUSH_HOUR, `${moves}\n${remark}`)).toBe(verdict);
    expect(verdictOf(RUSH_HOUR, `${remark}\n${moves}`)).toBe(verdict);
  }
});

test.each([
  [RUSH_HOUR, "C up 1. Now B goes to the bottom. A right 4."],
  [RUSH_HOUR, "Now raise C. B down 3. A right 4."],
  [RUSH_HOUR, "C up 1. Now clear B. A right 4."],
  [RUSH_HOUR, "C up 1. Now B goes to row 4. A right 4."],
  [RUSH_HOUR, "C up 1 to make room and lower B. A right 4."],
  [RUSH_HOUR, "C up 1, B down 3, A right 4. After that, B returns."],
  [RUSH_HOUR, "C up 1, B down 3, A right 4. Now do it twice."],
  [RUSH_HOUR, "C up 1, B down 3, A right 4. This is incorrect."],
  [RUSH_HOUR, "This puzzle is unsolvable. C up 1, B down 3, A right 4."],
  [KLOTSKI, "2 left, 1 right 2, 1 down. Now the big block slides to the goal."],
  [LUNAR, "X down, right, up. 1 down, right. Now X drops into the hatch."],
  [TILES, "The first tile is four. 5, 8"],
  [TILES, "4, 5. Now the last tile."],
  [XOR, "RRRDD. Now return to the start."],
])("a sentence that may be a move, or take one back, is not skipped (%#)", (board, answer) =>
  expect(verdictOf(board, answer)).toBe("unreadable"),
);

test.each([
  ["C up 1, B down 3. Now A exits.", "shortest"],
  ["C up 1, B down 3. Now the red car drives out.", "shortest"],
  ["C up 1, B down 3. Now A can move right to the exit.", "shortest"],
  ["C up 1, B down 3. Now A can exit. A right 4. A exits.", "shortest"],
  ["C up 1, B down 3, A right 4. After these moves, the red car exits the board.", "shortest"],
  ["C up 1, B down 3, so A can exit.", "unfinished"],
  ["C up 1, B down 3, A right 3 – A reaches the exit!", "unfinished"],
  ["C up 1, B down 3, A right 3. The red car exits.", "unfinished"],
  ["B down 3. Now A exits.", "illegal 2"],
])("an arrival is a move only where none has made it: %j is %s", (answer, verdict) =>
  expect(verdictOf(RUSH_HOUR, answer)).toBe(verdict),
);
