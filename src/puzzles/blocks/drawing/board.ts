// What drawing Klotski and drawing Rush Hour have in common.
import type { Draft } from "../../../core/drawing";
import type { Scene } from "../../../core/scene";
import { cellsWith } from "../../shared/drawing/draft";
import { FLOOR, GATE, WALL, type Piece, type Puzzle } from "../puzzle";
import { scene } from "../scene";

export const isBlock = (symbol: string): boolean => ![FLOOR, WALL, GATE].includes(symbol);

export const labelsOf = ({ cells }: Draft): string[] => [...new Set(cells.filter(isBlock))];

/** `goalOf` gives the cells that a block must cover. */
export function puzzleOf(draft: Draft, goalOf: (label: string) => number[] = () => []): Puzzle {
  const blocks = labelsOf(draft).map((label): Piece => {
    return { label, cells: cellsWith(draft.cells, label), goal: goalOf(label), ways: "UDLR" };
  });
  const ground = draft.cells.map((symbol) => (isBlock(symbol) ? FLOOR : symbol)).join("");
  return { rows: draft.rows, columns: draft.columns, ground, blocks, metric: "steps" };
}

/** The margin outside the walls is shown too, since it can be drawn on. */
export function wholeScene(puzzle: Puzzle): Scene {
  const start = puzzle.blocks.map(({ cells }) => cells[0]);
  const drawn = scene(puzzle, start);
  const cells = drawn.cells.map((cell, index): typeof cell =>
    cell.ground === "outside" ? { ...cell, ground: puzzle.ground[index] === GATE ? "gate" : "floor" } : cell,
  );
  return { ...drawn, cells };
}
