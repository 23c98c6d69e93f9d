// The puzzle that is still to be solved once blocks have left, since a file cannot say that a block is gone.
import { alikeOf, cellsAt, hasGoal, hasLeft, isHome, type Piece, type Position, type Puzzle } from "./puzzle";

/** The blocks of one `alike` group, or a single block, that are still on the board, with the goals that are still open. */
function restOf(puzzle: Puzzle, position: Position, group: number[]): Piece[] {
  const gone = group.map((index) => position[index]).filter(hasLeft);
  const open = group.filter(
    (index) => hasGoal(puzzle.blocks[index]) && !gone.some((at) => isHome(puzzle.blocks[index], at)),
  );
  const staying = group.filter((index) => !hasLeft(position[index]));
  // A block that left by another's goal hands its own on.
  const spare = open.filter((index) => !staying.includes(index));
  return staying.map((index) => {
    const { alike, leaving, ...block } = puzzle.blocks[index];
    const owner = open.includes(index) ? index : spare.shift();
    return {
      ...block,
      cells: cellsAt(block, position[index]),
      goal: owner === undefined ? [] : puzzle.blocks[owner].goal,
      alike: staying.length > 1 ? alike : undefined,
      leaving: open.length > 0 ? leaving : undefined,
    };
  });
}

export function remainderOf(puzzle: Puzzle, position: Position): Puzzle {
  const blocks = puzzle.blocks.flatMap((_, index) => {
    const group = alikeOf(puzzle, index);
    return group[0] === index ? restOf(puzzle, position, group) : [];
  });
  if (blocks.some(hasGoal)) return { ...puzzle, blocks };
  // A puzzle needs a goal, so a solved one gets a goal that is already met.
  const { label, goal } = puzzle.blocks.find(hasGoal) as Piece;
  const [first = { label, cells: [goal[0]], goal, ways: "UDLR" as const }, ...others] = blocks;
  return { ...puzzle, blocks: [{ ...first, goal: first.cells }, ...others] };
}
