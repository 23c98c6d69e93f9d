// Frames and pages as terminal text. The only escape sequences in it are this file's own colours.
import type { Page, Part, TreeNode } from "../core/page";
import type { Frame } from "../core/scene";
import { printable } from "../i18n/plain";
import { formatNumber } from "../i18n/translate";
import { widthOf, wrapped } from "./markup";
import { channels, mix, paletteOf } from "./palette";
import { alignedRows, padded, type TextRun } from "./text";

export interface TerminalStyle {
  /** In columns. */
  width: number;
  colour: boolean;
}

const GAP = 3;

const filled = (text: string, width: number): string => text + " ".repeat(Math.max(0, width - widthOf(text)));
const widest = (texts: readonly string[]): number => texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);

function styled(text: string, code: string, { colour }: TerminalStyle): string {
  return colour && text ? `\x1b[${code}m${text}\x1b[0m` : text;
}

/** The nearest of the 256 colours that every terminal has. */
function colourCode(hex: string): number {
  const [red, green, blue] = channels(hex).map((channel) => Math.max(0, Math.round((channel - 55) / 40)));
  return 16 + 36 * red + 6 * green + blue;
}

function painted({ text, colour, solid }: TextRun, style: TerminalStyle): string {
  if (colour === undefined || !style.colour) return text;
  const bright = paletteOf("dark").fill(colour);
  if (solid) return styled(text, `38;5;16;48;5;${colourCode(bright)}`, style);
  // The terminal's background is unknown, so text takes a shade that can be read on either.
  return styled(text, `38;5;${colourCode(mix(bright, paletteOf("light").ink(colour), 0.4))}`, style);
}

/** A frame's lines under its caption, all `width` columns wide. */
function frameBlock(
  { scene, caption }: Frame,
  style: TerminalStyle,
): { width: number; caption: string[]; board: string[] } {
  const { head, rows } = alignedRows(scene, scene.axes?.columns?.map(printable));
  const sides = scene.axes?.rows?.map((text) => `${printable(text)} `) ?? [];
  const margin = widest(sides);
  const boardWidth = margin + widthOf(rows[0]?.map(({ text }) => text).join("") ?? "");
  const lines = caption ? wrapped(printable(caption), Math.min(style.width, Math.max(boardWidth, 24))) : [];
  const width = Math.max(boardWidth, widest(lines));
  const board = rows.map(
    (row, y) => styled(padded(sides[y] ?? "", margin), "2", style) + row.map((run) => painted(run, style)).join(""),
  );
  if (head) board.unshift(" ".repeat(margin) + styled(head, "2", style));
  return {
    width,
    caption: lines.map((line) => filled(line, width)),
    board: board.map((line) => line + " ".repeat(width - boardWidth)),
  };
}

/** As many frames side by side as fit. No newline ends it. */
export function framesText(frames: readonly Frame[], style: TerminalStyle): string {
  const strips: ReturnType<typeof frameBlock>[][] = [];
  let used = Infinity;
  for (const frame of frames) {
    const block = frameBlock(frame, style);
    if (strips.length === 0 || used + block.width > style.width) {
      strips.push([]);
      used = 0;
    }
    strips[strips.length - 1].push(block);
    used += block.width + GAP;
  }
  const sideBySide = (strip: (typeof strips)[number], part: "caption" | "board"): string[] =>
    Array.from({ length: Math.max(...strip.map((block) => block[part].length)) }, (_, line) =>
      strip
        .map((block) => block[part][line] ?? " ".repeat(block.width))
        .join(" ".repeat(GAP))
        .trimEnd(),
    );
  const pictures = strips.map((strip) => [...sideBySide(strip, "caption"), ...sideBySide(strip, "board")].join("\n"));
  const legend = frames[0]?.scene.legend;
  return [...pictures, ...(legend ? [hanging("", legend, style.width)] : [])].join("\n\n");
}

function hanging(lead: string, text: string, width: number): string {
  const lines = wrapped(printable(text), Math.max(20, width - lead.length));
  return lead + lines.join(`\n${" ".repeat(lead.length)}`);
}

function tableText(head: string[], body: string[][], style: TerminalStyle): string {
  const rows = [head, ...body].map((row) => row.map(printable));
  const count = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const widths = Array.from({ length: count }, (_, column) => widest(rows.map((row) => row[column] ?? "")));
  // The widest column gives way, and wraps, when the table would not fit.
  const largest = widths.indexOf(Math.max(...widths));
  const excess = widths.reduce((sum, width) => sum + width + 2, -2) - style.width;
  if (excess > 0) widths[largest] = Math.max(Math.min(20, widths[largest]), widths[largest] - excess);
  const rowText = (row: string[]): string => {
    const cells = widths.map((width, column) => wrapped(row[column] ?? "", Math.max(1, width)));
    return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) =>
      cells
        .map((cell, column) => filled(cell[line] ?? "", widths[column]))
        .join("  ")
        .trimEnd(),
    ).join("\n");
  };
  const heading = [styled(rowText(rows[0]), "1", style), widths.map((width) => "─".repeat(width)).join("  ")];
  return [...(head.some(Boolean) ? heading : []), ...rows.slice(1).map(rowText)].join("\n");
}

function treeLines(node: TreeNode, lead: string, indent: string, style: TerminalStyle): string[] {
  const line = lead + painted({ text: printable(node.text), colour: node.tone }, style);
  if (node.folded && node.children.length > 0) return [`${line} …`];
  const below = node.children.flatMap((child, index) =>
    index === node.children.length - 1
      ? treeLines(child, `${indent}└─ `, `${indent}   `, style)
      : treeLines(child, `${indent}├─ `, `${indent}│  `, style),
  );
  return [line, ...below];
}

function chartText({ xLabel, yLabel, values, marked }: Extract<Part, { type: "chart" }>, style: TerminalStyle): string {
  const counts = values.map((value) => formatNumber(value));
  const [left, right] = [String(values.length - 1).length, widest(counts)];
  const note = marked ? ` ← ${printable(marked.label)}` : "";
  const room = Math.max(10, Math.min(60, style.width - left - right - 3 - widthOf(note)));
  const most = values.reduce((largest, value) => Math.max(largest, value), 1);
  const bars = values.map((value, x) => {
    const eighths = Math.ceil((value / most) * room * 8);
    const text = "█".repeat(eighths >> 3) + " ▏▎▍▌▋▊▉"[eighths & 7].trim();
    const bar = painted({ text, colour: x === marked?.x ? "hero" : 0 }, style);
    return `${padded(String(x), left)}  ${padded(counts[x], right)} ${bar}${x === marked?.x ? note : ""}`.trimEnd();
  });
  return [styled(`${printable(xLabel)} · ${printable(yLabel)}`, "1", style), ...bars].join("\n");
}

function partText(part: Part, style: TerminalStyle): string {
  switch (part.type) {
    case "heading":
      return styled(printable(part.text), "1", style);
    case "paragraph":
      return hanging("", part.text, style.width);
    case "list": {
      const digits = String(part.items.length).length;
      const lead = (index: number): string => (part.ordered ? `${padded(String(index + 1), digits)}. ` : "• ");
      return part.items.map((item, index) => hanging(lead(index), item, style.width)).join("\n");
    }
    case "table":
      return tableText(part.head, part.rows, style);
    case "pictures":
      return framesText(part.frames, style);
    case "tree":
      return treeLines(part.root, "", "", style).join("\n");
    case "chart":
      return chartText(part, style);
    case "graph":
      return printable(part.description);
    case "source":
      return part.text.trimEnd().split("\n").map(printable).join("\n");
  }
}

/** No newline ends it. */
export function partsText(parts: readonly Part[], style: TerminalStyle): string {
  return parts
    .map((part) => partText(part, style))
    .filter(Boolean)
    .join("\n\n");
}

export function pageText({ title, parts }: Page, style: TerminalStyle): string {
  const rule = "═".repeat(Math.min(style.width, widthOf(printable(title))));
  return `${styled(printable(title), "1", style)}\n${rule}\n\n${partsText(parts, style)}`.trimEnd();
}
