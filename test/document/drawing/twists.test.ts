import fc from "fast-check";
import { expect, test } from "vitest";
import { draftOf, nextStepOf, readLines, redrawn } from "../../../src/document/drawing/redraw";
import { drawings } from "../../../src/puzzles/drawings";
import { sideNumber, sideOf, sidesAlong } from "../../../src/puzzles/shared/drawing/sides";
import { SCALE } from "../../support/seed";
import { drawOn } from "./support";

const { klotski } = drawings;
const board = (...rows: string[]) => ["puzzle: klotski", ...rows].join("\n");
const parse = (text: string) => readLines(text.split("\n"));
const resize = (text, rows, columns) =>
  redrawn(parse(text), klotski, klotski.resize(draftOf(parse(text), klotski), rows, columns)).join("\n");

test("each tool writes its key, and takes it away again", () => {
  const plain = board("0..g", "1...");
  const strokes = [
    ["gliding", 0],
    ["pushed", 4],
    ["leaving", 0],
    ["one-way", 1, 2],
    ["fences", sideNumber(5, "R")],
  ];
  const twisted = drawOn(plain, ...strokes);
  expect(twisted).toBe(board("gliding: 0", "pushed: 1", "leaving: 0", "one-way: 1,2R", "fences: 2,2R", "0..g", "1..."));
  expect(drawOn(twisted, ...strokes.slice(0, 3), ["erase", 1], ["fences", sideNumber(6, "L")])).toBe(plain);
});

test("a glider or a crate can be drawn on the floor, and a door dragged out of a block", () => {
  expect(drawOn(board("..."), ["gliding", 0], ["pushed", 1], ["leaving", 1, 2])).toBe(
    board("gliding: 0", "pushed: 1", "leaving: 1", "01.", "goal:", "..1"),
  );
});

test("taps turn an arrow and then remove it, and a stroke lays arrows along its way", () => {
  const taps = (count) => drawOn(board("0.g"), ...Array(count).fill(["one-way", 1]));
  expect([1, 2, 3, 4, 5].map((count) => /1,2(.)/.exec(taps(count))?.[1])).toEqual(["R", "D", "L", "U", undefined]);
  expect(drawOn(board("0..", "..g"), ["one-way", 1, 2, 5, 4])).toBe(board("one-way: 1,2R 1,3D 2,3L", "0..", "..g"));
});

test("an edit changes one item, and leaves the user's spelling, lines and comments", () => {
  const file = (first, second) => board(first, `  FENCES :  ${second} // east`, "One Way: 2,1 up", "0..g", "....");
  const text = file("Fences: 1,1D // west", "1, 2 down;  2,4L; 1,3r");
  expect(drawOn(text, ["fences", sideNumber(6, "R")])).toBe(file("Fences: 1,1D // west", "1, 2 down;  1,3r"));
  expect(drawOn(text, ["fences", sideNumber(4, "U")])).toBe(file("// west", "1, 2 down;  2,4L; 1,3r"));
  expect(drawOn(text, ["move", 0, 1])).toBe(text.replace("0..g", ".0.g"));
});

test("an item that names two fences keeps the other", () => {
  const text = board("fences: (1,2)RD 1,1D", "0.g", "...");
  expect(drawOn(text, ["fences", sideNumber(1, "R")])).toBe(text.replace("(1,2)RD", "1,2D"));
});

test("an erased block leaves every list, however it was named, and all stays all", () => {
  const text = board("gliding: ALL", "pushed: ab", "horizontal: B and A", "0AB.g");
  expect(drawOn(text, ["erase", 1])).toBe(board("gliding: ALL", "pushed: b", "horizontal: B", "0.B.g"));
  expect(drawOn(text, ["gliding", 1])).toBe(text.replace("ALL", "0 B"));
});

test("a new block does not take the name by which a key knows another", () => {
  expect(drawOn(board("pushed: A", "0123456789a.g"), ["block", 11])).toBe(board("pushed: A", "0123456789aBg"));
});

test("blocks that are alike get a twist together", () => {
  expect(drawOn(board("alike: 1 2", "012.g"), ["pushed", 2])).toBe(board("alike: 1 2", "pushed: 1 2", "012.g"));
});

test("no block is put across a fence, and no fence through a block or on the edge", () => {
  const text = board("fences: 2,1R", "00.g", "....");
  const strokes = [
    ["move", 0, 4],
    ["block", 4, 5],
    ["fences", sideNumber(0, "R")],
    ["fences", sideNumber(0, "U")],
  ];
  expect(drawOn(text, ...strokes)).toBe(text);
});

test("a wall replaces an arrow, and the eraser takes fences only from a bare cell", () => {
  const text = board("one-way: 1,2R", "fences: 1,2R", "0..g");
  expect(drawOn(text, ["wall", 1])).toBe(board("fences: 1,2R", "0#.g"));
  expect(drawOn(text, ["erase", 1])).toBe(board("fences: 1,2R", "0..g"));
  expect(drawOn(text, ["erase", 1], ["erase", 1])).toBe(board("0..g"));
});

test("a leaving block that loses its goal keeps its twist, and the editor asks for a door", () => {
  const text = drawOn(board("leaving: 0", "0.g"), ["erase", 2]);
  expect([text, nextStepOf(parse(text))]).toEqual([board("leaving: 0", "0.."), expect.stringContaining("its door")]);
});

test("a new size keeps each twist at its row and column, and drops only those of what is cut off", () => {
  const keys = ["gliding: 0 1", "one-way: 2,2L 1,3D", "fences: 1,1D 2,2R 2,3L"];
  const text = board(...keys, "0g.", "..1");
  expect(resize(text, 3, 4)).toBe(board(...keys, "0g..", "..1.", "...."));
  expect(resize(text, 2, 2)).toBe(board("gliding: 0", "one-way: 2,2L", "fences: 1,1D", "0g", ".."));
});

test("strokes of the plain tools change no twist of a block that stays, and no fence", () => {
  const keys = ["gliding: 0 A", "pushed: 1", "leaving: 0", "one-way: 2,2R 3,4U", "fences: 1,2R 3,3D 4,1R"];
  const start = board(...keys, "0...", "..1.", "A...", "...g");
  const stroke = fc.tuple(fc.constantFrom("block", "move", "goal", "send", "gate"), fc.nat(15), fc.nat(15));
  fc.assert(
    fc.property(fc.array(stroke, { maxLength: 10 }), (strokes) => {
      const text = strokes.reduce((now, [id, from, to]) => {
        const draft = draftOf(parse(now), klotski);
        const grabbed = klotski
          .tools(draft)
          .find((tool) => tool.id === id)
          .grabs?.(draft, from);
        return grabbed?.length === 0 ? now : drawOn(now, [id, from, to]);
      }, start);
      expect(text.split("\n").slice(1, 6)).toEqual(keys);
      expect(
        parse(text)
          .errors.map(({ message }) => message)
          .join(),
      ).not.toContain("fence");
    }),
    { numRuns: 20 * SCALE },
  );
});

test("a tap takes the nearest side, and an unsteady drag stays on its line", () => {
  const along = (x, y, toX = x, toY = y) =>
    sidesAlong({ rows: 4, columns: 4 }, { x, y }, { x: toX, y: toY })
      .map(sideOf)
      .map(({ cell, direction }) => cell + direction)
      .join(" ");
  expect([along(1.8, 1.4), along(2.2, 1.4), along(1.4, 1.2), along(1.5, 0.1)]).toEqual(["5R", "5R", "1D", "1U"]);
  expect(along(0.9, 2.3, 3.1, 2.9)).toBe("5D 6D");
  expect(along(1.2, 3.5, 0.6, -2)).toBe("12R 8R 4R 0R");
});
