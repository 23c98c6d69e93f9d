import { expect, test } from "vitest";
import { createGame } from "../../src/library/game";
import { animatedSvg } from "../../src/render/animation";
import { sceneSvg } from "../../src/render/svg";
import { filmOfMoves, framesOf } from "../../src/report/film";
import { gameOf } from "../play/games";
import { lines, read } from "../support/solve";

const text = (...rows: string[]) => lines("puzzle: klotski", ...rows);
const sceneOf = (rows: string[], next?: string) => gameOf(text(...rows)).scene(next)!;

const ALL = ["gliding: A", "pushed: 1", "leaving: A", "one-way: 1,1R 2,3U", "fences: 1,2R 1,2D"];
const GRIDS = ["A...", "1..B", "goal:", "...A", ".1.."];

test("each twist changes the picture by more than its colours", () => {
  const shapes = (keys: string[]) =>
    sceneSvg(
      { ...sceneOf([...keys, ...GRIDS]), description: "" },
      { theme: "high-contrast-light", printed: true },
    ).svg.replace(/#[\da-f]+/g, "");
  const keys = [
    ...ALL.slice(0, 3),
    "one-way: 1,1R",
    "one-way: 1,1D",
    "one-way: 2,3U",
    "one-way: 1,4U",
    "fences: 1,2R",
    "fences: 1,2D",
  ];
  expect(new Set([[], ...keys.map((key) => [key])].map(shapes)).size).toBe(keys.length + 1);
});

test("as text, fences run between the cells, and a legend has what is hidden", () => {
  expect(
    createGame(text(...ALL, ...GRIDS))
      .toText()
      .split("\n"),
  ).toEqual([
    " A  ·│ · ∩A",
    "   ──┘",
    " 1 ◊1  △  B",
    "",
    "Gliding until stopped: A. Moved only by pushing: 1. Leaving the board at the goal: A. " +
      "One-way cells under blocks: row 1, column 1, right.",
  ]);
});

test("a goal under another block is tagged and named, unless it is met or the board has no twist", () => {
  const grids = ["AB.", "goal:", "BA."];
  const tags = (rows: string[]) => sceneSvg(sceneOf(rows), { theme: "dark" }).svg.split("goal-tag").length - 1;
  const met = ["gliding: A", "AB.", "goal:", "A.B"];
  expect([grids, ["leaving: A", ...grids], met].map(tags)).toEqual([0, 2, 0]);
  expect(sceneOf(["leaving: A", ...grids]).legend).toContain("The goal of A is under a block at row 1, column 2.");
});

test("a screen reader hears every twist, and that a block has left", () => {
  const { description } = sceneOf([...ALL, ...GRIDS]);
  for (const words of ["B is at row 2, column 4.", "Gliding until stopped: A.", "pushing: 1.", "goal: A."])
    expect(description).toContain(words);
  expect(description).toContain("One-way cells: row 1, column 1, right; row 2, column 3, up.");
  expect(description).toContain("Fences: row 1, column 2, down; row 1, column 2, right.");
  const after = gameOf(text("leaving: A", ...GRIDS), "ARRR").scene()!;
  expect(after.description).toContain("with 2 blocks. A has left the board.");
  expect(after.cells[3].door).toBe("used");
});

test("a trail follows a whole glide, and a pushed block's keeps time with its pusher's", () => {
  expect(sceneOf(["gliding: 0", "0...", "...g"], "0RD").trails).toEqual([{ piece: "0", cells: [0, 1, 2, 3, 7] }]);
  expect(sceneOf(["pushed: 1", "gliding: 1", "0.1..", "....g"], "0RRD").trails).toEqual([
    { piece: "0", cells: [0, 1, 2, 2, 7] },
    { piece: "1", cells: [2, 2, 3, 4, 4] },
  ]);
});

test("robots are discs in their own colours, and the goal says whose it is", () => {
  const { pieces, cells } = sceneOf(["gliding: all", "RG.", "BY.", "goal:", "...", "..Y"]);
  expect(pieces.map(({ form, colour, isTarget }) => `${form} ${colour} ${isTarget}`)).toEqual([
    "disc red false",
    "disc green false",
    "disc blue false",
    "disc yellow true",
  ]);
  expect(cells[5]).toMatchObject({ goal: true, text: "Y", tint: "yellow" });
});

test("crates that are alike share a colour, and their goals name no one of them", () => {
  const { pieces, cells } = sceneOf(["pushed: 1 2", "alike: 1 2", "012..", "goal:", "...12"]);
  expect(pieces[1].colour).toBe(pieces[2].colour);
  expect(cells.slice(3)).toEqual([0, 1].map(() => ({ ground: "floor", goal: true })));
});

test("in an animation, only a block that leaves fades", () => {
  const fades = (...keys: string[]) =>
    animatedSvg(framesOf(filmOfMoves(read(text(...keys, "0.g")), ["0RR"])), { theme: "dark" }).split(
      'attributeName="opacity"',
    ).length - 1;
  expect([fades(), fades("leaving: 0")]).toEqual([0, 1]);
});
