// Boards that are drawn between the moves of an answer.
import type { Extent } from "../../puzzles/shared/directions";

/** With spaces or bars between them, or else one character each. */
function cellsIn(line: string, columns: number): string[] | undefined {
  const words = line.match(/[^\s|]+/g) ?? [];
  const cells = words.length === 1 ? [...words[0]] : words;
  return cells.length === columns && cells.every((cell) => /^(\d\d|[\p{L}\d._·#*@□-])$/u.test(cell))
    ? cells
    : undefined;
}

/** Lines of moves may have the board's size by chance, but they have no empty cells or walls. */
function isBoard(rows: (string[] | undefined)[]): boolean {
  if (!rows.every((row) => row !== undefined) || rows.every((row) => /^\d+\.[^.]+$|^[^.]+\.$/.test(row.join(""))))
    return false;
  const cells = rows.flat();
  return (
    cells.some((cell) => /[._·#□]/.test(cell)) || (cells.includes("0") && cells.every((cell) => /^\d+$/.test(cell)))
  );
}

export function withoutDiagrams(lines: string[], { rows, columns }: Extent): string[] {
  const table = lines.map((line) => cellsIn(line, columns));
  const kept: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (rows > 1 && table[at] && at + rows <= lines.length && isBoard(table.slice(at, at + rows))) at += rows - 1;
    else kept.push(lines[at]);
  }
  return kept;
}
