import { expect, test } from "vitest";
import { onArrow, onClick, onLabel, onPress, settled } from "../../src/play/focus";
import { Game } from "../../src/play/game";
import { grab } from "../../src/play/grab";
import { moveText } from "../../src/play/score";
import { lines } from "../support/solve";
import { gameOf } from "./games";

const board = (...rows: string[]) => gameOf(lines("puzzle: klotski", ...rows));

/** A press at the first point, which then visits the others. Points are [x, y] in cells. */
function stroke(game: Game, ...points: [number, number][]): string[] {
  const [first, ...rest] = points.map(([x, y]) => ({ x, y }));
  const gesture = grab(game, game.scene()!, first, (move, grabbed) => void game.play(move, grabbed));
  for (const point of rest) gesture?.to(point);
  return game.moves;
}

const ICE = ["gliding: all", "0....", ".....", "..1..", "....g"];
const CRATE = ["pushed: 1", "01...", ".....", "....g"];

test("a flick is one whole glide, however the hand goes on", () => {
  const game = board(...ICE);
  expect(stroke(game, [0.5, 0.5], [1.2, 0.6], [3, 1.5], [3, 3.5], [0, 3.5])).toEqual(["0R"]);
  expect(game.scene()!.pieces[0].cells).toEqual([4]);
});

test("a flick that is blocked or slanting sends the glider nowhere else", () => {
  expect(stroke(board(...ICE), [0.5, 0.5], [-1, 0.7], [-2, 2.5], [-2, 9])).toEqual([]);
  expect(stroke(board(...ICE), [0.5, 0.5], [1.5, 1.4])).toEqual([]);
});

test("a finger that just misses a glider still flicks it, and one far from any does not", () => {
  expect(stroke(board(...ICE), [3.2, 2.6], [3.2, 1])).toEqual(["1U"]);
  expect(stroke(board(...ICE), [4.5, 0.5], [4.5, 2])).toEqual([]);
});

test("a drag pushes a crate, and dragging back does not pull it", () => {
  const game = board(...CRATE);
  expect(stroke(game, [0.5, 0.5], [2.5, 0.6], [1.5, 0.5])).toEqual(["0R", "0R", "0L"]);
  expect(game.scene()!.pieces.map(({ cells }) => cells[0])).toEqual([1, 3]);
});

test("a drag that cuts a corner goes round a crate, and one that only brushes it pushes nothing", () => {
  expect(stroke(board(...CRATE), [0.5, 0.5], [3.5, 1.5])).toEqual(["0D", "0R", "0R", "0R"]);
  expect(stroke(board(...CRATE), [0.5, 0.5], [1.15, 0.5])).toEqual([]);
});

test("a drag that drifts takes no step that it could not take back", () => {
  const rows = ["0..g", ".###"];
  expect(stroke(board(...rows), [0.5, 0.5], [-3, 1.5])).toEqual(["0D"]);
  expect(stroke(board("one-way: 1,1R", ...rows), [0.5, 0.5], [-3, 1.5])).toEqual([]);
  expect(stroke(board("one-way: 1,1R", ...rows), [0.5, 0.5], [0.6, 1.5])).toEqual(["0D"]);
});

test("the only block that can move takes one step for a swipe anywhere, and the arrows at once", () => {
  const game = board("pushed: 0", "0.1..", ".....", "....g");
  const scene = game.scene()!;
  expect(onArrow(scene, game.options, settled(scene, game.options, {}), "L").option?.move).toBe("1L");
  expect(stroke(game, [0.5, 2.5], [4.5, 2.5])).toEqual(["1R"]);
});

test("a crate cannot be picked up, and the player is told why", () => {
  const game = board(...CRATE);
  const [scene, options, focus] = [game.scene()!, game.options, { piece: "0" }];
  const refused = { focus, refusal: "1 is a crate: it moves only when another block pushes it." };
  expect([onClick(scene, options, focus, 1), onLabel(scene, focus, "1")]).toEqual([refused, refused]);
  expect([settled(scene, options, { piece: "1" }), onPress(scene, options, focus, false).focus]).toEqual([
    focus,
    focus,
  ]);
  expect(stroke(game, [1.5, 0.5], [3.5, 0.5])).toEqual([]);
  expect(onClick(scene, options, focus, 2).option?.move).toBe("0R");
});

test("a block that has left comes back on undo, in a saved game too", () => {
  const game = board("leaving: all", "A.B.", "goal:", ".A.B");
  stroke(game, [0.5, 0.5], [1.5, 0.5], [3.5, 0.5]);
  const resumed = Game.resume(game.kind, game.puzzle, JSON.parse(JSON.stringify(game.save())));
  const labels = () => resumed.scene()!.pieces.map(({ label }) => label);
  expect([resumed.moves, labels()]).toEqual([["AR"], ["B"]]);
  resumed.undo();
  expect(labels()).toEqual(["A", "B"]);
});

test("a hint of several glides gives no distances", () => {
  expect(moveText(board("metric: moves", ...ICE), "0RD")).toBe("0 right, down");
});
