// A scene as rows of characters, for the editor's margin and the terminal.
import type { Cell, Colour, Direction, Piece, Scene } from "../core/scene";
import { printable } from "../i18n/plain";
import { minus, offsetsOf, placeOf, type Point } from "./geometry";
import { widthOf } from "./markup";

export interface TextRun {
  text: string;
  colour?: Colour;
  /** A piece or a tinted cell, which looks best with its colour as the background. */
  solid?: boolean;
}

const GROUNDS: Record<Cell["ground"], TextRun> = {
  floor: { text: "·" },
  shaded: { text: "·" },
  painted: { text: "*", colour: 0 },
  wall: { text: "#", colour: "wall" },
  gate: { text: "-", colour: "wall" },
  barred: { text: "#", colour: "wall" },
  outside: { text: " " },
};
const MARKS = { dot: "•", ring: "○", cross: "×", ringedCross: "⊗" };
const EXITS = { U: "⇧", D: "⇩", L: "⇦", R: "⇨" };
const ONE_WAY = { U: "△", D: "▽", L: "◁", R: "▷" };
/** Where fences meet. The bits of an index are for one above, to the right, below and to the left. */
const JOINTS = "   └ │┌├ ┘─┴┐┤┬┼";
const UNNAMED: Partial<Record<Piece["form"], string>> = { queen: "Q", walker: "@" };

/** With no colour, a goal's label alone would pass for its block. */
function twistedRun(cell: Cell): TextRun {
  const goal = cell.goal ? (cell.door ? "∩" : "◊") + (cell.door === "used" ? "✓" : printable(cell.text ?? "")) : "";
  const text = goal + (cell.oneWay ? ONE_WAY[cell.oneWay] : "");
  if (!text || cell.ground === "wall") return cellRun(cell);
  return { text: (cell.ground === "gate" ? "-" : "") + text, colour: cell.tint ?? (cell.goal ? "goal" : undefined) };
}

function cellRun(cell: Cell): TextRun {
  let ground: TextRun = cell.goal ? { text: "◊", colour: "goal" } : GROUNDS[cell.ground];
  if (cell.exit) ground = { text: EXITS[cell.exit], colour: "hero" };
  const text = cell.text ? printable(cell.text) : cell.mark ? MARKS[cell.mark] : ground.text;
  return cell.tint === undefined ? { ...ground, text } : { text, colour: cell.tint, solid: true };
}

function arrowFor({ x, y }: Point): string {
  if (Math.abs(x) >= Math.abs(y)) return x > 0 ? "→" : "←";
  return y > 0 ? "↓" : "↑";
}

/** Puts an arrow in each cell that a move passes through. */
function drawTrails(scene: Scene, runs: TextRun[]): void {
  for (const trail of scene.trails) {
    const piece = scene.pieces.find(({ id }) => id === trail.piece);
    const starts = (piece?.cells ?? trail.cells.slice(0, 1)).map((cell) => placeOf(scene, cell));
    const offsets = offsetsOf(scene, trail);
    for (let leg = 1; leg < offsets.length; leg++) {
      const from = offsets[leg - 1];
      const way = minus(offsets[leg], from);
      const length = Math.max(Math.abs(way.x), Math.abs(way.y));
      for (let step = 1; step <= length; step++) {
        for (const start of starts) {
          const x = start.x + from.x + Math.round((way.x * step) / length);
          const y = start.y + from.y + Math.round((way.y * step) / length);
          if (x < 0 || x >= scene.columns || y < 0 || y >= scene.rows) continue;
          runs[y * scene.columns + x] = { text: arrowFor(way), colour: piece?.colour ?? "hero" };
        }
      }
    }
  }
}

/** One run for each cell, in reading order and not yet padded. */
function cellRuns(scene: Scene): TextRun[] {
  const runs = scene.cells.map(scene.legend === undefined ? cellRun : twistedRun);
  drawTrails(scene, runs);
  for (const { label, form, colour, cells } of scene.pieces) {
    for (const cell of cells) runs[cell] = { text: printable(label) || (UNNAMED[form] ?? "?"), colour, solid: true };
  }
  return runs;
}

export const padded = (text: string, width: number): string => " ".repeat(Math.max(0, width - widthOf(text))) + text;

/** The line of fences between row `y` and the next, if it has any. */
function fenceRow({ cells, columns }: Scene, y: number, width: number): TextRun[][] {
  const has = (x: number, side: Direction, below = 0): number =>
    Number(cells[(y + below) * columns + x]?.fences?.includes(side) ?? false);
  const parts = Array.from({ length: columns }, (_, x) => {
    const joint = x > 0 ? JOINTS[has(x, "L") + 2 * has(x, "D") + 4 * has(x, "L", 1) + 8 * has(x - 1, "D")] : "";
    return joint + (has(x, "D") ? "─" : " ").repeat(width);
  });
  return parts.some((part) => part.includes("─")) ? [[{ text: parts.join("") }]] : [];
}

/** The board's rows, all equally wide, and the columns' captions aligned with them if `captions` are given. */
export function alignedRows(scene: Scene, captions: readonly string[] = []): { head: string; rows: TextRun[][] } {
  const runs = cellRuns(scene);
  const texts = [...runs.map(({ text }) => text), ...captions];
  const width = texts.reduce((most, text) => Math.max(most, widthOf(text)), 1);
  // Cells of one character close up, as in the source. Numbers need a space between them.
  const spaced =
    texts.some((text) => [...text].length > 1) ||
    scene.cells.some(({ fences }) => fences) ||
    scene.pieces.some(({ form }) => form === "tile" || form === "heap");
  const rows = Array.from({ length: scene.rows }, (_, y) => {
    const row: TextRun[] = [];
    const add = (run: TextRun): void => {
      const last = row.at(-1);
      if (last && last.colour === run.colour && last.solid === run.solid) last.text += run.text;
      else row.push(run);
    };
    runs.slice(y * scene.columns, (y + 1) * scene.columns).forEach((run, x) => {
      if (spaced && x > 0) add({ text: scene.cells[y * scene.columns + x].fences?.includes("L") ? "│" : " " });
      add({ ...run, text: padded(run.text, width) });
    });
    return [row, ...fenceRow(scene, y, width)];
  }).flat();
  return { head: captions.map((caption) => padded(caption, width)).join(spaced ? " " : ""), rows };
}
