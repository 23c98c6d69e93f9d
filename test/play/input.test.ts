import { expect, test } from "vitest";
import { Drag } from "../../src/play/drag";
import { handlingOf, onArrow, onClick, onLabel, onPress, settled } from "../../src/play/focus";
import type { Game } from "../../src/play/game";
import { kinds } from "../../src/puzzles";
import { lines } from "../support/solve";
import { BLOCKS, gameOf } from "./games";

const grab = (game: Game, piece: string, x: number, y: number) =>
  new Drag(game, piece, { x, y }, (move, grabbed) => void game.play(move, grabbed));

test("one quick drag takes a block round a corner, and stops at a wall", () => {
  const game = gameOf(BLOCKS, "2L");
  grab(game, "1", 3.5, 1.5).to({ x: 9, y: 2.5 });
  expect(game.moves).toEqual(["2L", "1R", "1R", "1D"]);
});

test("a block leans only where it can go, and a trembling hand makes one move", () => {
  const game = gameOf(BLOCKS);
  const drag = grab(game, "1", 3.5, 1.5);
  expect(drag.to({ x: 3.75, y: 2 })).toEqual({ x: 0.25, y: 0 });
  for (const x of [4.15, 3.95, 4.05, 3.95]) drag.to({ x, y: 1.5 });
  expect(game.moves).toEqual(["1R"]);
});

test("a drag that changes its mind counts only as far as it stays, and keeps what can be redone", () => {
  const game = gameOf(BLOCKS, "2L", "2R");
  game.undo();
  const drag = grab(game, "1", 3.5, 1.5);
  for (const x of [5.5, 4.5]) drag.to({ x, y: 1.5 });
  expect(game.moves).toEqual(["2L", "1R"]);
  drag.to({ x: 3.5, y: 1.5 });
  expect(game.save()).toMatchObject({ moves: ["2L", "2R"], made: 1 });
  grab(game, "2", 2.5, 2.5).to({ x: 3.5, y: 2.5 });
  expect(game.moves).toEqual(["2L", "2R"]);
});

test("a robot that slides past the pointer is not pulled back", () => {
  const game = gameOf(lines("puzzle: lunar-lockout", "12..3", ".....", ".....", ".....", "X...."));
  const drag = grab(game, "2", 1.5, 0.5);
  for (const x of [2.2, 2.4, 2.6]) drag.to({ x, y: 0.5 });
  expect(game.moves).toEqual(["2:12-14"]);
});

test("keys pick a block and move it", () => {
  const game = gameOf(BLOCKS);
  const [scene, options] = [game.scene()!, game.options];
  const focus = settled(scene, options, {});
  expect(focus).toEqual({ piece: "1" });
  expect(onArrow(scene, options, focus, "R").option?.move).toBe("1R");
  expect(onArrow(scene, options, focus, "U").option).toBeUndefined();
  expect(onPress(scene, options, focus, false).focus).toEqual({ piece: "2" });
  expect(onPress(scene, options, { piece: "2" }, false).focus).toEqual(focus);
  expect(onLabel(scene, focus, "0")?.focus).toEqual({ piece: "0" });
  expect(onLabel(scene, focus, "Tab")).toBeUndefined();
});

test("the arrows still move a block after the pointer has been on its cell", () => {
  const game = gameOf(BLOCKS);
  const focus = settled(game.scene()!, game.options, { piece: "1", cell: 10 });
  expect(onArrow(game.scene()!, game.options, focus, "R").option?.move).toBe("1R");
});

test("a click picks a block, or sends the picked one along its line", () => {
  const game = gameOf(BLOCKS);
  const click = (cell: number) => onClick(game.scene()!, game.options, { piece: "1" }, cell);
  expect(click(17)).toEqual({ focus: { piece: "2" } });
  expect(click(12).option?.move).toBe("1R");
  expect(click(16).option).toBeUndefined();
});

test.each(kinds.map((kind) => [kind.meta.name, kind] as const))(
  "every first move of %s can be made by keys",
  (_, kind) => {
    const game = gameOf(kind.meta.sample);
    const [scene, options] = [game.scene()!, game.options];
    expect(options.length).toBeGreaterThan(0);
    if (kind.type === "game") return expect(handlingOf(scene, options)).toBe("list");
    const foci = [settled(scene, options, {})];
    const reached = new Set<string>();
    for (const focus of foci) {
      const arrows = (["U", "D", "L", "R"] as const).map((way) => onArrow(scene, options, focus, way));
      for (const { focus: next, option } of [...arrows, onPress(scene, options, focus, false)]) {
        if (option) reached.add(option.move);
        if (!foci.some(({ piece, cell }) => piece === next.piece && cell === next.cell)) foci.push(next);
      }
    }
    expect(reached).toEqual(new Set(options.map(({ move }) => move)));
  },
);
