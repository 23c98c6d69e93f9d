// A puzzle's twists as the lines of a file.
import type { Extent } from "../../shared/directions";
import { marksIn, type Mark } from "../marks";
import { BLOCK_TWISTS, type Puzzle } from "../puzzle";
import { ALL } from "./twist-keys";

export const MARKS_IN_LINE = 12;

export const markText = ({ columns }: Extent, { cell, direction }: Mark): string =>
  `${Math.floor(cell / columns) + 1},${(cell % columns) + 1}${direction}`;

export function twistLines(puzzle: Puzzle): string[] {
  const { blocks, oneWay, fences } = puzzle;
  const blockLines = BLOCK_TWISTS.flatMap((twist) => {
    const labels = blocks.flatMap((block) => (block[twist] ? block.label : []));
    if (labels.length === 0) return [];
    return `${twist}: ${labels.length > 1 && labels.length === blocks.length ? ALL : labels.join(" ")}`;
  });
  const markLines = (key: string, marks: Mark[]): string[] =>
    Array.from({ length: Math.ceil(marks.length / MARKS_IN_LINE) }, (_, line) => {
      const some = marks.slice(line * MARKS_IN_LINE, (line + 1) * MARKS_IN_LINE);
      return `${key}: ${some.map((mark) => markText(puzzle, mark)).join(" ")}`;
    });
  return [...blockLines, ...markLines("one-way", marksIn(oneWay)), ...markLines("fences", marksIn(fences))];
}
