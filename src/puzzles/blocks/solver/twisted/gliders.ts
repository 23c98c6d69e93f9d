// Boards of single cells that all glide, as in Ricochet Robots, have rules and a bound of their own in WASM.
import type { Codec, TwistsInstance } from "./codec";
import { shiftsOf } from "./groups";

/** Undefined unless one glider has a goal, the others stand in for each other, and all fit in one word. */
export function loadGliders(instance: TwistsInstance, { packing, layout, words }: Codec): number | undefined {
  const { exports } = instance;
  const { puzzle, groups } = packing;
  const [target, helpers] = groups;
  const areGliders = puzzle.blocks.every(
    ({ cells, gliding, pushed, leaving }) => cells.length === 1 && gliding && !pushed && !leaving,
  );
  // Two glides in a row are never one slide, but they are one move.
  if (!areGliders || puzzle.metric === "moves" || words > 1 || groups.length !== 2) return undefined;
  if (target.members.length > 1 || target.block.goal.length !== 1 || helpers.goals.length > 0) return undefined;
  const board = exports.newGliderBoard(
    puzzle.ground.length,
    instance.put(Int32Array.from(shiftsOf(puzzle))),
    target.block.goal[0],
    instance.put(target.ways),
    instance.put(helpers.ways),
  );
  return exports.newGliderRules(board, puzzle.blocks.length, exports.Layout_bits(layout));
}
