// Turns the pointer and the keys on the editor's stage into strokes.
import type { Draft, EditingTool } from "../../src/core/drawing";
import type { Direction } from "../../src/core/scene";
import { neighbour } from "../../src/puzzles/shared/directions";
import { sideNumber, sidesAlong } from "../../src/puzzles/shared/drawing/sides";
import type { Point } from "../../src/render/geometry";
import { ARROW_KEYS } from "../dom";
import type { Stage } from "../stage";

export interface Canvas {
  current(): { draft: Draft; tool: EditingTool } | undefined;
  /** Shows a draft without keeping it, with these cells ringed. */
  preview(draft: Draft, ringed: number[]): void;
  commit(draft: Draft): void;
  erase(cell: number): void;
  /** The keyboard's cursor has moved. */
  visit(cell: number): void;
}

interface Stroke {
  cells: number[];
  grabbed: number[];
  /** What the tool last made of it. It stays while the pointer is somewhere that the tool refuses. */
  result?: Draft;
  /** Where the pointer went down, in a stroke along the sides of cells. */
  origin?: Point;
}

export class StrokeInput {
  private cursor = 0;
  private stroke?: Stroke;
  private pointer?: number;
  /** Whether the stroke was begun by an earlier tap, so that this one ends it. */
  private isSecondTap = false;

  constructor(
    private readonly stage: Stage,
    private readonly canvas: Canvas,
  ) {
    const { element } = stage;
    element.addEventListener("keydown", (event) => this.onKey(event));
    element.addEventListener("pointerdown", (event) => this.onDown(event));
    element.addEventListener("pointermove", (event) => event.pointerId === this.pointer && this.onMove(event));
    element.addEventListener("pointerup", (event) => event.pointerId === this.pointer && this.onUp());
    element.addEventListener("pointercancel", () => this.cancel());
    // With `touch-action` instead, Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
    const holdStill = (event: Event): unknown => this.pointer !== undefined && event.preventDefault();
    element.addEventListener("touchstart", holdStill, { passive: false });
    element.addEventListener("blur", () => this.stroke && this.cancel());
  }

  /** Drops any stroke in progress, and shows the board as it is. */
  cancel(): void {
    this.stroke = this.pointer = undefined;
    this.draw();
  }

  private draw(): void {
    const draft = this.canvas.current()?.draft;
    if (!draft) return;
    const { stroke } = this;
    this.cursor = Math.min(this.cursor, draft.cells.length - 1);
    this.stage.element.classList.toggle("holding", stroke !== undefined);
    const ringed = stroke?.origin ? [] : [this.cursor, ...(stroke?.result ? [] : (stroke?.grabbed ?? []))];
    this.canvas.preview(stroke?.result ?? draft, [...new Set(ringed)]);
  }

  private begin(): void {
    const current = this.canvas.current();
    const grabbed = current?.tool.grabs?.(current.draft, this.cursor) ?? [this.cursor];
    this.stroke = grabbed.length > 0 ? { cells: [], grabbed } : undefined;
    this.extend(this.cursor);
  }

  private extend(cell: number): void {
    const current = this.canvas.current();
    const { stroke } = this;
    this.cursor = cell;
    if (!current || !stroke || current.tool.gesture === "sides") return;
    stroke.cells.push(cell);
    const result = current.tool.apply(current.draft, stroke.cells);
    const isDragging = this.pointer !== undefined && !this.isSecondTap && cell !== stroke.cells[0];
    stroke.result = result ?? (isDragging ? stroke.result : undefined);
  }

  private trace(event: PointerEvent): void {
    const [current, point, { stroke }] = [this.canvas.current(), this.stage.pointAt(event), this];
    if (!current || !point || !stroke) return;
    const sides = sidesAlong(current.draft, (stroke.origin ??= point), point);
    if (`${sides}` === `${stroke.cells}`) return;
    stroke.cells = sides;
    stroke.result = current.tool.apply(current.draft, sides);
    this.draw();
  }

  private finish(): void {
    const result = this.stroke?.result;
    this.stroke = undefined;
    if (result) this.canvas.commit(result);
    this.draw();
  }

  /** The nearest cell, so that a drag may stray off the board. */
  private cellAt(event: PointerEvent, mayStray: boolean): number | undefined {
    const draft = this.canvas.current()?.draft;
    const point = this.stage.pointAt(event);
    if (!draft || !point) return undefined;
    const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
    const [column, row] = [Math.max(0, Math.min(draft.columns - 1, x)), Math.max(0, Math.min(draft.rows - 1, y))];
    return mayStray || (x === column && y === row) ? row * draft.columns + column : undefined;
  }

  private onDown(event: PointerEvent): void {
    const cell = this.cellAt(event, false);
    if (event.button !== 0 || cell === undefined || this.pointer !== undefined) return;
    if (event.pointerType !== "mouse" && this.stage.element.closest(".awaits-tap")) return;
    // The picture under the pointer is about to be replaced, and would take the focus with it.
    event.preventDefault();
    this.stage.element.focus({ preventScroll: true });
    this.stage.element.classList.add("pointing");
    this.stage.element.setPointerCapture(event.pointerId);
    this.pointer = event.pointerId;
    this.isSecondTap = this.stroke !== undefined;
    if (this.stroke) this.extend(cell);
    else {
      this.cursor = cell;
      this.begin();
    }
    if (this.canvas.current()?.tool.gesture === "sides") this.trace(event);
    else this.draw();
  }

  /** A quick drag skips cells, so the stroke walks to the pointer a cell at a time. */
  private onMove(event: PointerEvent): void {
    if (this.stroke?.origin) return this.trace(event);
    const columns = this.canvas.current()?.draft.columns;
    const target = this.cellAt(event, true);
    if (!columns || target === undefined || target === this.cursor) return;
    while (this.cursor !== target) {
      const across = (target % columns) - (this.cursor % columns);
      const down = (target - this.cursor - across) / columns;
      this.extend(this.cursor + (Math.abs(across) >= Math.abs(down) ? Math.sign(across) : Math.sign(down) * columns));
    }
    this.draw();
  }

  private onUp(): void {
    const { stroke } = this;
    this.pointer = undefined;
    const isTap = stroke?.cells.length === 1 && !stroke.result;
    if (!(isTap && this.canvas.current()?.tool.gesture === "span")) this.finish();
  }

  private onKey(event: KeyboardEvent): void {
    const current = this.canvas.current();
    if (!current || event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const namesSide = current.tool.gesture === "sides" && (event.shiftKey || this.stroke !== undefined);
    if (key in ARROW_KEYS && namesSide) this.pressSide(current, ARROW_KEYS[key]);
    else if (key in ARROW_KEYS) this.step(neighbour(current.draft, this.cursor, ARROW_KEYS[key]), event.shiftKey);
    else if (key === " " || key === "Enter") this.press(current.tool);
    else if (key === "Delete" || key === "Backspace") this.canvas.erase(this.cursor);
    else if (key === "Escape" && this.stroke) this.stroke = undefined;
    else return;
    event.preventDefault();
    this.stage.element.classList.remove("pointing");
    this.draw();
  }

  private step(cell: number, startsStroke: boolean): void {
    if (cell < 0) return;
    if (startsStroke && !this.stroke) this.begin();
    this.extend(cell);
    this.canvas.visit(cell);
  }

  private pressSide({ draft, tool }: { draft: Draft; tool: EditingTool }, direction: Direction): void {
    this.stroke = { cells: [], grabbed: [], result: tool.apply(draft, [sideNumber(this.cursor, direction)]) };
    this.finish();
    this.canvas.visit(this.cursor);
  }

  private press({ gesture, isTwist }: EditingTool): void {
    if (!this.stroke) {
      this.begin();
      if (gesture !== "paint") return;
    }
    this.finish();
    if (isTwist) this.canvas.visit(this.cursor);
  }
}
