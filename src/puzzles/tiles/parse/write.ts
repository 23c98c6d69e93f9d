// Boards as text.
import { entryOf, type Fragment, type Section, type TextEdit } from "../../../core/source";
import type { Extent } from "../../shared/directions";
import { DEFAULT_GOAL, nameOfGoal } from "../goals";
import { BLANK, type Position, type Puzzle } from "../puzzle";

export function boardLines({ rows, columns }: Extent, position: Position): string[] {
  const width = String(position.length - 1).length;
  const cells = position.map((tile) => (tile === BLANK ? "." : String(tile)).padStart(width));
  return Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns).join(" "));
}

/** The puzzle that starts from this position, header first. */
export function write(puzzle: Puzzle, position: Position): string[] {
  const named = nameOfGoal(puzzle);
  const board = boardLines(puzzle, position);
  const top = ["puzzle: tiles"];
  if (puzzle.metric) top.push(`metric: ${puzzle.metric}`);
  if (puzzle.method === "rows") top.push("method: rows");
  if (puzzle.directions) top.push(`directions: ${puzzle.directions}`);
  if (named === undefined) return [...top, ...board, "goal:", ...boardLines(puzzle, puzzle.goal)];
  return [...top, ...(named === DEFAULT_GOAL ? [] : [`goal: ${named}`]), ...board];
}

export const hasDefaultGoal = (puzzle: Puzzle): boolean => nameOfGoal(puzzle) === DEFAULT_GOAL;

/** Whether the board says it all: every key has its default. */
export function isPlain(puzzle: Puzzle): boolean {
  return !puzzle.metric && !puzzle.directions && puzzle.method === "shortest" && hasDefaultGoal(puzzle);
}

/** Only rows that stand one to a line with nothing around them; other spellings may be wanted by another program. */
function aligned(lines: Fragment[], puzzle: Puzzle, position: Position): TextEdit[] {
  const rows = lines.filter(({ text }) => !text.startsWith("#"));
  const isPlain = ({ text }: Fragment): boolean =>
    /^[\w.\- ]+$/.test(text) && text.split(/ +/).length === puzzle.columns;
  if (rows.length !== puzzle.rows || !rows.every(isPlain)) return [];
  return boardLines(puzzle, position).map((text, row) => {
    const { line, column, length } = rows[row].span;
    return { span: { line, column: 0, length: column + length }, text };
  });
}

export function format(section: Section, puzzle: Puzzle): TextEdit[] {
  const goalLines = entryOf(section, "goal")?.rows ?? [];
  return [...aligned(section.rows, puzzle, puzzle.start), ...aligned(goalLines, puzzle, puzzle.goal)];
}
