// Edits one puzzle by drawing. The text is the only state: each change goes to the host, which also owns undo.
import type { Draft } from "../../src/core/drawing";
import type { Section } from "../../src/core/source";
import { readSection } from "../../src/document/recognise";
import {
  cleared,
  draftOf,
  drawable,
  editable,
  readLines,
  redrawn,
  refilled,
  type DrawnPuzzle,
} from "../../src/document/drawing/redraw";
import { t } from "../../src/i18n/translate";
import { drawings } from "../../src/puzzles/drawings";
import { button, element, iconButton } from "../dom";
import { FormEditor } from "./form-editor";
import { GridEditor } from "./grid-editor";
import { KeyChoices } from "./key-choices";
import type { Tracing } from "./tracing";

export interface BoardEditorHost {
  /** The puzzle's lines should become `after`. If they do not, call `show` with what they are. */
  change(before: string[], after: string[]): void;
  undo(): void;
  redo(): void;
}

export class BoardEditor {
  private readonly grid: GridEditor;
  private readonly form = new FormEditor((...change) => {
    if (this.parsed) this.change(refilled(editable(this.parsed), ...change));
  });
  private readonly choices = new KeyChoices((key, value) => {
    if (this.draft) this.draw({ ...this.draft, keys: { ...this.draft.keys, [key]: [value] } });
  });
  private readonly clear = button(t("Clear"), () => this.startAgain());
  private readonly notice = element("p", { class: "notice" });
  private readonly keys = element(
    "p",
    { class: "keys", id: "drawing-keys" },
    t("Keys: arrows move, Space draws or starts and ends a drag, digits choose a tool."),
  );
  private readonly twistKeys = element(
    "span",
    {},
    ` ${t("0 goes through the twists; Shift and an arrow put a fence on that side.")}`,
  );
  readonly element: HTMLElement;
  private lines: string[] = [];
  private parsed?: DrawnPuzzle;
  private draft?: Draft;

  /** With a `tracing`, the board is drawn over its picture. */
  constructor(
    private readonly host: BoardEditorHost,
    tracing?: Tracing,
  ) {
    this.grid = new GridEditor((draft) => this.draw(draft), tracing);
    const history = element(
      "div",
      { class: "history" },
      iconButton("undo", t("Undo"), () => host.undo()),
      iconButton("redo", t("Redo"), () => host.redo()),
      this.clear,
    );
    const bar = element("div", { class: "editor-bar" }, history, this.grid.sizes, this.choices.element);
    this.keys.append(this.twistKeys);
    const parts = [this.notice, this.grid.element, this.form.element, bar, this.keys];
    this.element = element("div", { class: "pw board-editor" }, ...parts);
    this.element.addEventListener("keydown", (event) => this.onKey(event));
  }

  /** Shows one puzzle, valid or not. */
  show(section: Section | undefined): void {
    const textOf = (each?: Section): string => JSON.stringify({ ...each, firstLine: 0 });
    if (this.parsed && textOf(section) === textOf(this.parsed.section)) return;
    this.lines = section?.lines ?? [];
    this.open(drawable(section && readSection(section)));
  }

  private open(parsed: DrawnPuzzle | undefined): void {
    this.parsed = parsed;
    const drawing = parsed && drawings[parsed.kind.meta.name];
    const draft = (this.draft = parsed && drawing?.type === "grid" ? draftOf(parsed, drawing) : undefined);
    const hasForm = parsed !== undefined && drawing?.type === "form";
    this.grid.element.hidden = this.grid.sizes.hidden = this.choices.element.hidden = this.keys.hidden = !draft;
    this.form.element.hidden = !hasForm;
    this.clear.hidden = drawing?.type !== "grid";
    this.notice.hidden = draft !== undefined || hasForm;
    if (parsed && draft && drawing?.type === "grid") {
      const offered = parsed.kind.syntax.keys.filter(({ word }) => drawing.choiceKeys.includes(word));
      this.grid.show(drawing, draft);
      this.twistKeys.hidden = !drawing.tools(draft).some(({ isTwist }) => isTwist);
      this.choices.show(offered, draft.keys);
    } else if (hasForm) {
      const { section, errors } = editable(parsed);
      this.form.show(drawing.fields(section), errors);
    } else if (!parsed)
      this.notice.textContent = t("There is no board to draw on. Start the text with a puzzle: line.");
    else if (parsed.errors.length === 0) this.notice.textContent = t("This board is too large to draw.");
    else this.notice.textContent = t("This board cannot be drawn as it is written. Mend its text, or clear it.");
  }

  /** Until the user taps the board or a tool, a finger on the board scrolls the page. */
  awaitTap(): void {
    this.grid.element.classList.add("awaits-tap");
  }

  dispose(): void {
    this.grid.dispose();
    this.element.remove();
  }

  /** Gives the keyboard to the board, or to the form's first field. */
  focus(): void {
    (this.draft ? this.grid : this.form).element.querySelector<HTMLElement>(".stage, input")?.focus();
  }

  private draw(draft: Draft): void {
    const drawing = this.parsed && drawings[this.parsed.kind.meta.name];
    if (!this.parsed || drawing?.type !== "grid" || JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    this.change(redrawn(this.parsed, drawing, draft));
  }

  private startAgain(): void {
    const drawing = this.parsed && drawings[this.parsed.kind.meta.name];
    if (this.parsed && drawing?.type === "grid") this.change(cleared(this.parsed, drawing, this.draft));
  }

  private change(after: string[]): void {
    const before = this.lines;
    if (after.join("\n") === before.join("\n")) return;
    this.lines = after;
    this.open(readLines(after));
    this.host.change(before, after);
  }

  private onKey(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code)) return;
    event.preventDefault();
    // VS Code would otherwise act on the key as well.
    event.stopPropagation();
    if (event.code === "KeyY" || event.shiftKey) this.host.redo();
    else this.host.undo();
  }
}
