import type { MoveSyntax } from "../../core/syntax";
import { ARROWS } from "../shared/directions";
import type { Puzzle } from "./puzzle";
import { readMoves } from "./read-moves";
import { regroup, slidesAlong } from "./rules";

export const moveSyntax: MoveSyntax<Puzzle> = {
  read: readMoves,
  regroup,
  caption: (puzzle, moves) =>
    slidesAlong(puzzle, puzzle.start, moves).map(({ move, direction }) => `${move} ${ARROWS[direction]}`),
};
