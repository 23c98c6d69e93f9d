// The parts of Play that are lists and forms: every legal move as a button, and a two-player game's seat and record.
import type { LegalMove, MoveRange } from "../src/core/rules";
import type { Scene } from "../src/core/scene";
import { t } from "../src/i18n/translate";
import { handlingOf, type Handling } from "../src/play/focus";
import { Game } from "../src/play/game";
import { onlyMover } from "../src/play/grab";
import { button, element, form } from "./dom";

/** More than this many moves are offered in a drop-down list. */
const MAX_BUTTONS = 24;

function listedMoves(options: readonly LegalMove[], play: (move: string) => void): HTMLElement[] {
  if (options.length <= MAX_BUTTONS) return options.map(({ move, label }) => button(label, () => play(move)));
  const list = element("select", { "aria-label": t("Legal moves") });
  for (const { move, label } of options) list.append(element("option", { value: move }, label));
  return [list, button(t("Make this move"), () => play(list.value))];
}

function rangeForm(ranges: MoveRange[], play: (move: string) => void): HTMLElement {
  const list = element("select", {}, ...ranges.map(({ label }) => element("option", {}, label)));
  const prompt = element("span");
  const amount = element("input", { type: "number", required: "" });
  const showRange = (): void => {
    const { least, most } = ranges[list.selectedIndex];
    [amount.min, amount.max] = [String(least), String(most)];
    prompt.textContent = t("How many ({0} to {1})", least, most);
    amount.setCustomValidity("");
  };
  showRange();
  const fields = [element("label", {}, t("Your move"), list), element("label", {}, prompt, amount)];
  for (const field of fields) field.addEventListener("input", showRange);
  return form(fields, t("Make this move"), () => {
    const move = ranges[list.selectedIndex].moveFor(amount.valueAsNumber);
    if (move !== undefined) return play(move);
    amount.setCustomValidity(t("The rules do not allow this number here."));
    amount.reportValidity();
  });
}

export function moveChoices({ options, moveRanges }: Game, play: (move: string) => void): HTMLElement[] {
  const listed = listedMoves(
    options.filter(({ range }) => range === undefined),
    play,
  );
  return moveRanges.length > 0 ? [...listed, rangeForm(moveRanges, play)] : listed;
}

function instructions(handling: Handling, scene: Scene | undefined): string {
  if (scene && onlyMover(scene)) return t("Swipe anywhere on the board, click, or use the arrow keys.");
  return {
    steer: t("Drag, click, or use the arrow keys."),
    pick: t("Drag a piece, or choose it with Space or its label and use the arrow keys."),
    point: t("Click once for a ✕ and twice for a piece, or drag to cross out many. Keys: arrows, X and Space."),
    list: "",
  }[handling];
}

/** The buttons are the way to play where the board offers none, and otherwise wait in a drawer. */
export class MoveList {
  readonly drawer = element("details", {}, element("summary", {}, t("Legal moves")));
  readonly help = element("p", { class: "help", id: "instructions" });
  private readonly choices = element("div", { class: "choices", role: "group", "aria-label": t("Legal moves") });
  private game?: Game;

  /** Out of their drawer, the buttons follow the element `above`. */
  constructor(
    private readonly above: HTMLElement,
    private readonly play: (move: string) => void,
  ) {
    this.choices.tabIndex = -1;
    this.drawer.addEventListener("toggle", () => this.game && this.show(this.game));
  }

  show(game: Game): void {
    this.game = game;
    const { choices, drawer } = this;
    const hadFocus = choices.contains(document.activeElement);
    const scene = game.scene();
    const handling = handlingOf(scene, game.kind.rules.legalMoves(game.puzzle, game.positionAt(0)));
    const isMain = handling === "list";
    drawer.hidden = isMain;
    if (isMain) this.above.after(choices);
    else drawer.append(choices);
    this.help.textContent = `${instructions(handling, scene)} ${t("Undo: Backspace. Hint: the ? key.")}`.trim();
    choices.replaceChildren(...(isMain || drawer.open ? moveChoices(game, this.play) : []));
    if (hadFocus) (choices.querySelector<HTMLElement>("select, button") ?? choices).focus();
  }
}

/** Chooses a side and a start. `begin` gets the game that follows, or why there is none. */
export function seatForm(game: Game, begin: (game: Game | string) => void): HTMLElement | undefined {
  const { kind, puzzle, seat } = game;
  if (kind.type !== "game" || !seat) return undefined;
  const side = element("select", {}, ...kind.rules.players(puzzle).map((name) => element("option", {}, name)));
  side.selectedIndex = seat.player;
  const start = element("input", { type: "text", value: seat.start, spellcheck: "false" });
  const player = (): 0 | 1 => (side.selectedIndex === 0 ? 0 : 1);
  const goOnWith = (next: Game | string): void => {
    if (typeof next !== "string") game = next;
    begin(next);
  };
  // A game with only one start has no sample.
  const { prompt, sample } = kind.rules.startPrompt(puzzle);
  const startAnew = (): void => goOnWith(Game.seated(kind, puzzle, { player: player(), start: start.value }));
  side.addEventListener("change", () =>
    game.save().moves.length > 0 ? goOnWith(game.playedAs(player())) : startAnew(),
  );
  const fields = [element("label", {}, t("Play as"), side), ...(sample ? [element("label", {}, prompt, start)] : [])];
  return form(fields, t("New game"), startAnew);
}
