// The drawing tools, as a radio group, and what the chosen one does.
import type { EditingTool } from "../../src/core/drawing";
import { t } from "../../src/i18n/translate";
import { sceneSvg } from "../../src/render/svg";
import { button, currentTheme, element, iconSvg } from "../dom";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function iconOf({ icon }: EditingTool): HTMLElement {
  const holder = element("span", { class: typeof icon === "string" ? "glyph" : "swatch", "aria-hidden": "true" });
  if (typeof icon === "string") holder.innerHTML = iconSvg(icon);
  else {
    const pieces = icon.piece ? [{ ...icon.piece, id: "", cells: [0] }] : [];
    const scene = { rows: 1, columns: 1, cells: [icon.cell], pieces, trails: [], description: "" };
    holder.innerHTML = sceneSvg(scene, { theme: currentTheme() }).svg;
  }
  return holder;
}

export class Toolbox {
  private readonly group = element("div", { role: "radiogroup", "aria-label": t("Drawing tools") });
  private readonly more = button(t("Twists"), () => this.chooseNextTwist(), { class: "more" });
  private readonly help = element("p", { class: "tool-help", "aria-live": "polite" });
  private readonly invitation = element(
    "p",
    { class: "tool-help invitation" },
    t("Tap the board or a tool to start drawing."),
  );
  readonly element = element(
    "div",
    {},
    element("div", { class: "tools" }, this.group, this.more),
    this.help,
    this.invitation,
  );
  private tools: EditingTool[] = [];
  private index = 0;
  /** Once shown they stay, so that the board does not move when its last twist is rubbed out. */
  private showsTwists = false;

  constructor(private readonly onChoice: () => void) {
    this.group.addEventListener("keydown", (event) => {
      if (!(event.key in STEPS)) return;
      event.preventDefault();
      this.chooseAt((this.index + STEPS[event.key] + this.shown.length) % this.shown.length);
    });
  }

  get chosen(): EditingTool {
    return this.tools[this.index];
  }

  /** The twists' tools come last, so an index is the same here as among all. */
  private get shown(): EditingTool[] {
    return this.tools.filter(({ isTwist }) => !isTwist || this.showsTwists);
  }

  /** The choice stays if the new tools have it. `keys` are those that the board has. */
  show(tools: EditingTool[], keys: string[]): void {
    if (tools.some(({ id, isTwist }) => isTwist && keys.includes(id))) this.showsTwists = true;
    const id = this.tools.at(this.index)?.id;
    this.tools = tools;
    this.index = Math.max(
      0,
      tools.findIndex((tool) => tool.id === id),
    );
    this.draw();
  }

  chooseAt(index: number): void {
    if (index >= this.tools.length) return;
    this.index = index;
    if (this.chosen.isTwist) this.showsTwists = true;
    this.draw();
    this.onChoice();
  }

  chooseNextTwist(): void {
    const twists = this.tools.flatMap(({ isTwist }, index) => (isTwist ? index : []));
    this.chooseAt(twists.find((index) => index > this.index) ?? twists[0] ?? this.index);
  }

  private draw(): void {
    const hadFocus = this.element.contains(document.activeElement);
    const buttons = this.shown.map((tool, index) => {
      const isChosen = index === this.index;
      const attributes = { role: "radio", "aria-checked": String(isChosen), tabindex: isChosen ? "0" : "-1" };
      const made = button(tool.label, () => this.chooseAt(index), attributes);
      made.prepend(iconOf(tool));
      return made;
    });
    this.group.replaceChildren(...buttons);
    this.more.hidden = buttons.length === this.tools.length;
    if (this.help.textContent !== this.chosen.help) this.help.textContent = this.chosen.help;
    if (hadFocus) buttons[this.index].focus();
  }
}
