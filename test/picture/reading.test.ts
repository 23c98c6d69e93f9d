import { decode } from "jpeg-js";
import { describe, expect, it } from "vitest";
import { isValid } from "../../src/document/parsed-puzzle";
import { pictureKinds, readPicture, readPictureAt, type Picture } from "../../src/document/picture";
import { readDocument } from "../../src/document/read";
import { range } from "../../src/picture/numbers";
import { seededRandom } from "../../src/puzzles/shared/random";
import { SCALE, SEED } from "../support/seed";
import { Canvas } from "./canvas";
import { SCREENS, shapeInText, type Screen } from "./screens";

const CASES = 8 * SCALE;
const isCertain = (picture: Picture): boolean => readPicture(picture)?.doubtful.length === 0;

/** The part of a screen above a line. */
const cropped = ({ canvas: { width, data } }: Screen, y: number): Picture => ({ width, height: Math.floor(y), data });

describe.each(Object.entries(SCREENS))("%s", (kind, draw) => {
  it("is mostly read, and never misread, in any skin", { timeout: 60_000 * SCALE }, () => {
    let read = 0;
    for (const index of range(CASES)) {
      const random = seededRandom(SEED, index);
      const screen = draw(random, {});
      const quality = random.pick([0, 0, 60, 75, 90]);
      const reading = readPicture(quality ? decode(screen.canvas.jpeg(quality), { useTArray: true }) : screen.canvas);
      if (reading?.doubtful.length !== 0) continue;
      read++;
      expect([reading.kind, shapeInText(reading.text, reading)], `case ${index}`).toEqual([kind, screen.shape]);
      expect(readDocument(reading.text).map(isValid)).toEqual([true]);
      if (screen.exit) expect(reading.text.includes("exit: left")).toBe(screen.exit === "left");
      const pitch = (screen.box.right - screen.box.left) / screen.columns;
      for (const side of ["left", "top", "right", "bottom"] as const)
        expect(Math.abs(reading.box[side] - screen.box[side])).toBeLessThan(0.2 * pitch);
    }
    expect(read).toBeGreaterThanOrEqual(0.7 * CASES);
  });

  it("is read from corners that are marked roughly", () => {
    const screen = draw(seededRandom(1), { pitch: 50, hover: false });
    const { left, top, right, bottom } = screen.box;
    const box = { left: left - 8, top: top + 7, right: right - 6, bottom: bottom + 8 };
    const reading = readPictureAt(screen.canvas, { ...screen, box });
    expect([shapeInText(reading.text, reading), reading.doubtful]).toEqual([screen.shape, []]);
  });

  it("is not certain when its last row is cut off", () => {
    const screen = draw(seededRandom(2), { pitch: 40 });
    expect(isCertain(screen.canvas)).toBe(true);
    for (const lost of [30, 40]) expect(isCertain(cropped(screen, screen.box.bottom - lost))).toBe(false);
  });

  it("has doubts when it is asked for where there is no board", () => {
    const { rows, columns, least, most } = pictureKinds.find((each) => each.kind === kind)!;
    const blank = new Canvas(120, 120, [200, 200, 200]);
    for (const size of [{ rows, columns }, ...[least, most].map((side) => ({ rows: side, columns: side }))]) {
      for (const box of [
        { left: -20, top: 10, right: 150, bottom: 110 },
        { left: 5, top: 5, right: 5, bottom: 5 },
      ]) {
        const { doubtful, colours } = readPictureAt(blank, { kind, box, ...size });
        expect(doubtful).toEqual(range(size.rows * size.columns));
        expect(new Set(colours)).toEqual(new Set(["#c8c8c8"]));
      }
    }
  });
});

it("does not take a board that is cut along its lines for a smaller one", () => {
  const size = 6;
  const canvas = new Canvas(300, 300, [250, 250, 250]);
  for (const cell of range(size * size)) {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    // The regions are nested corners, so the board without its last row and column is a sound one too.
    const region = Math.max(x, y);
    canvas.box(30 + 40 * x, 30 + 40 * y, 40, 40, [0, 0, 0]);
    canvas.box(31 + 40 * x, 31 + 40 * y, 38, 38, [90 + 30 * region, 240 - 30 * region, region % 2 ? 90 : 200]);
  }
  const side = 30 + 40 * (size - 1);
  const data = Buffer.concat(range(side).map((y) => Buffer.from(canvas.data.slice(1200 * y, 1200 * y + 4 * side))));
  const cut = { width: side, height: side, data };
  expect([isCertain(canvas), isCertain(cut), readPicture(cut)?.rows]).toEqual([true, false, size - 1]);
});

it("gives a cell under the pointer to its region", () => {
  const screen = SCREENS["region-queens"](seededRandom(3), { hover: true });
  const reading = readPicture(screen.canvas)!;
  expect([shapeInText(reading.text, reading), reading.doubtful]).toEqual([screen.shape, []]);
  expect(new Set(reading.colours).size).toBe(screen.rows);
});

it("doubts the tiles whose numbers are hidden, and no others", () => {
  const screen = SCREENS.tiles(seededRandom(4), { pitch: 60 });
  const hidden = screen.shape.split(",").flatMap((tile, cell) => (["1", "2", "."].includes(tile) ? [cell] : []));
  for (const cell of hidden) {
    const [x, y] = [cell % screen.columns, Math.floor(cell / screen.columns)].map((at) => 60 * at + 8);
    screen.canvas.box(screen.box.left + x, screen.box.top + y, 44, 44, [128, 128, 128]);
  }
  expect(readPicture(screen.canvas)?.doubtful).toEqual(hidden);
});

it("says which goal it took for a Klotski", () => {
  const reading = readPicture(SCREENS.klotski(seededRandom(1), {}).canvas)!;
  expect(reading.text).toContain("goal:\n....\n....\n....\n.AA.\n.AA.\n");
  expect(reading.assumed).toEqual([expect.stringContaining("usual")]);
});

it("does not choose between two boards", () => {
  const [a, b] = [1, 2].map((seed) => SCREENS.klotski(seededRandom(seed), { pitch: 40, screen: [220, 260] }).canvas);
  expect([a, b].map(isCertain)).toEqual([true, true]);
  expect(
    isCertain({ width: 220, height: 520, data: Buffer.concat([a.data, b.data].map((data) => Buffer.from(data))) }),
  ).toBe(false);
});

it("finds no board in a chessboard, in scattered boxes or in a single pixel", () => {
  const random = seededRandom(SEED);
  const [chess, boxes] = range(2).map(() => new Canvas(320, 320, [240, 220, 180]));
  for (const cell of range(64)) {
    if ((cell + (cell >> 3)) % 2) chess.box(40 * (cell % 8), 40 * (cell >> 3), 40, 40, [180, 130, 100]);
    const [x, y, red, green, blue] = range(5).map(() => random.between(0, 255));
    boxes.box(x, y, random.between(20, 90), random.between(20, 90), [red, green, blue]);
  }
  for (const picture of [chess, boxes, new Canvas(1, 1, [0, 0, 0])]) expect(readPicture(picture)).toBeUndefined();
});
