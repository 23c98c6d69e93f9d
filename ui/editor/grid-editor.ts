// The editor of a board: its tools, its picture and its size.
import type { Draft, EditingTool, GridEditing } from "../../src/core/drawing";
import type { Scene } from "../../src/core/scene";
import { t } from "../../src/i18n/translate";
import { cellName } from "../../src/puzzles/shared/directions";
import { element, onThemeChange } from "../dom";
import { Stage } from "../stage";
import { Stepper } from "./stepper";
import { StrokeInput } from "./stroke-input";
import { Toolbox } from "./toolbox";
import type { Tracing } from "./tracing";

export class GridEditor {
  private readonly stage = new Stage();
  private readonly toolbox = new Toolbox(() => this.input.cancel());
  private readonly rows = new Stepper((rows) => this.resize({ rows }));
  private readonly columns = new Stepper((columns) => this.resize({ columns }));
  private readonly spoken = element("div", { class: "spoken", "aria-live": "polite" });
  readonly sizes = element("div", { class: "sizes" }, this.rows.element, this.columns.element);
  readonly element = element("div", { class: "grid-editor" }, this.toolbox.element, this.stage.element, this.spoken);
  readonly dispose = onThemeChange(() => this.shown && this.show(this.shown.drawing, this.shown.draft));
  private readonly input: StrokeInput;
  private shown?: { drawing: GridEditing; draft: Draft };

  constructor(
    private readonly commit: (draft: Draft) => void,
    private readonly tracing?: Tracing,
  ) {
    this.input = new StrokeInput(this.stage, {
      current: () => this.shown && { draft: this.shown.draft, tool: this.toolbox.chosen },
      preview: (draft, ringed) => this.preview(draft, ringed),
      commit,
      erase: (cell) => this.erase(cell),
      visit: (cell) => this.describe(cell),
    });
    this.element.addEventListener("click", () => this.element.classList.remove("awaits-tap"));
    this.stage.coloured = true;
    this.stage.element.setAttribute("aria-describedby", "drawing-keys");
    this.stage.element.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (/^[1-9]$/.test(event.key)) this.toolbox.chooseAt(Number(event.key) - 1);
      else if (event.key === "0") this.toolbox.chooseNextTwist();
    });
  }

  show(drawing: GridEditing, draft: Draft): void {
    this.shown = { drawing, draft };
    const { min, max, square } = drawing.sides;
    this.rows.show(square ? t("Size") : t("Rows"), draft.rows, min, max);
    this.columns.show(t("Columns"), draft.columns, min, max);
    this.columns.element.hidden = square === true;
    this.tracing?.follow(draft);
    this.toolbox.show(this.tracing?.tools(drawing, draft) ?? drawing.tools(draft), Object.keys(draft.keys));
    this.input.cancel();
  }

  private sceneOf(draft: Draft, tool: EditingTool): Scene | undefined {
    return tool.scene?.(draft) ?? this.shown?.drawing.scene(draft);
  }

  private preview(draft: Draft, ringed: number[]): void {
    if (!this.shown) return;
    const scene = this.sceneOf(draft, this.toolbox.chosen);
    // Colours follow reading order, and would flicker as a piece is dragged past the others.
    const settled = draft === this.shown.draft ? undefined : this.sceneOf(this.shown.draft, this.toolbox.chosen);
    const colours = new Map(settled?.pieces.map(({ id, colour }) => [id, colour]));
    const pieces = scene?.pieces.map((piece) => {
      const colour = colours.get(piece.id);
      return typeof colour === "number" && typeof piece.colour === "number" ? { ...piece, colour } : piece;
    });
    const steady = scene && pieces && { ...scene, pieces };
    if (steady && this.tracing) this.tracing.draw(this.stage, steady, draft);
    else this.stage.show(steady);
    this.stage.light(ringed);
  }

  private describe(cell: number): void {
    const scene = this.shown && this.sceneOf(this.shown.draft, this.toolbox.chosen);
    if (!this.shown || !scene) return;
    const symbol = scene.pieces.find(({ cells }) => cells.includes(cell))?.label ?? scene.cells[cell].text;
    const { drawing, draft } = this.shown;
    const tools = drawing.tools(draft);
    const ground = tools.find(
      ({ icon, isTwist }) =>
        !isTwist && typeof icon === "object" && !icon.piece && sameGround(icon.cell, scene.cells[cell]),
    );
    const twists = tools.flatMap((tool) => tool.describe?.(draft, cell) ?? []).map((words) => `, ${words}`);
    const doubt = this.tracing?.doubtsIn(draft).includes(cell) ? `, ${t("doubtful")}` : "";
    this.spoken.textContent = `${cellName(scene, cell)}: ${symbol ?? ground?.label ?? t("empty")}${twists.join("")}${doubt}`;
  }

  private erase(cell: number): void {
    if (!this.shown) return;
    const { drawing, draft } = this.shown;
    const eraser = drawing.tools(draft).find(({ icon }) => icon === "erase");
    const result = eraser?.apply(draft, [cell]);
    if (result) this.commit(result);
  }

  private resize(size: { rows?: number; columns?: number }): void {
    if (!this.shown) return;
    const { drawing, draft } = this.shown;
    const { rows = draft.rows, columns = drawing.sides.square ? rows : draft.columns } = size;
    this.commit(drawing.resize(draft, rows, columns));
  }
}

function sameGround(a: Scene["cells"][number], b: Scene["cells"][number]): boolean {
  return a.ground === b.ground && a.goal === b.goal && a.tint === undefined;
}
