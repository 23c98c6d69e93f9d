import type { MoveSyntax } from "../../core/syntax";
import { NO_QUEEN, rowOf, type Puzzle } from "./puzzle";
import { readMoves } from "./read-moves";
import { rules } from "./rules";

/** The queens that the moves leave: each row's column, or a dot. Of two in one row, the first is written. */
function write(puzzle: Puzzle, moves: string[]): string {
  const start = rules.start(puzzle);
  const played = moves.length > 0 ? rules.apply(puzzle, start, moves.join(" ")) : { position: start };
  const columns = Array<string | number>(puzzle.size).fill(NO_QUEEN);
  for (const cell of "position" in played ? played.position.queens.toReversed() : []) {
    columns[rowOf(puzzle.size, cell)] = (cell % puzzle.size) + 1;
  }
  return columns.join(",");
}

export const moveSyntax: MoveSyntax<Puzzle> = { read: readMoves, write };
