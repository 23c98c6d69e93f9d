// Play: the user's own game, with hints, and an opponent in a two-player game.
import type { Hint, Outcome } from "../src/core/outcome";
import type { Scene } from "../src/core/scene";
import { t } from "../src/i18n/translate";
import type { Game, SavedGame } from "../src/play/game";
import { hintScene } from "../src/play/marking";
import type { BoardRequest } from "../src/play/messages";
import { counterText, gameRecord, endingText, hintText, moveText } from "../src/play/score";
import { Stopwatch } from "../src/play/stopwatch";
import { winOf } from "../src/play/win";
import { playFanfare, throwConfetti } from "./celebrate";
import { MoveList, seatForm } from "./choices";
import { button, element, enable, iconButton } from "./dom";
import { InputController } from "./input-controller";
import type { Stage } from "./stage";
import { WinCard, type WinHost } from "./win-card";

export interface PlayHost extends WinHost {
  post(message: BoardRequest): void;
  announce(text: string): void;
  wantsFanfare(): boolean;
}

/** An instant reply would hide the user's own move. */
const REPLY_DELAY = 450;

export class Play {
  private readonly counter = element("span", { class: "counter" });
  private readonly undo = iconButton("undo", t("Undo"), () => this.travel("undo"));
  private readonly redo = iconButton("redo", t("Redo"), () => this.travel("redo"));
  private readonly reset = iconButton("reset", t("Reset"), () => this.travel("reset"));
  private readonly ask = button(t("Hint"), () => this.askHint(), { class: "primary", "aria-keyshortcuts": "?" });
  private readonly save = button(
    t("Save my moves"),
    () => this.game && this.host.post({ type: "save", moves: this.game.moves }),
    { class: "save" },
  );
  private readonly note = element("div", { class: "note", role: "status" });
  private readonly winCard = new WinCard();
  private readonly moveList = new MoveList(this.note, (move) => this.play(move));
  private readonly rules = element("p", { class: "rules" });
  private readonly seat = element("div");
  private readonly record = element("ol", { class: "record", "aria-label": t("Moves so far") });
  private readonly bar = element("div", { class: "bar" }, this.undo, this.redo, this.reset, this.counter, this.ask);
  readonly element = element(
    "div",
    { class: "controls" },
    this.bar,
    this.note,
    this.winCard.element,
    this.save,
    this.moveList.drawer,
    this.rules,
    this.seat,
    this.record,
    this.moveList.help,
  );

  private readonly input: InputController;
  private game?: Game;
  private outcome?: Outcome;
  /** Numbers the hints asked for, so that one for an earlier position is dropped. */
  private ticket = 0;
  private hint?: Hint;
  /** Whether the game has just been won by a move, rather than reopened or redone. */
  private isFreshWin = false;
  private readonly stopwatch = new Stopwatch(() => performance.now());
  private readonly keepTime = (): void => this.stopwatch.follow(document.hidden ? undefined : this.game);

  constructor(
    private readonly stage: Stage,
    private readonly host: PlayHost,
  ) {
    const play = (move: string, grabbed?: SavedGame): void => this.play(move, grabbed);
    const mark = (cells: number[], grabbed?: SavedGame): void => this.mark(cells, grabbed);
    const refuse = (reason: string): void => this.say(reason, "bad");
    this.input = new InputController(stage, { game: () => this.game, play, mark, refuse, announce: host.announce });
  }

  enter(game: Game): void {
    this.game = game;
    const form = seatForm(game, (next) => {
      if (typeof next === "string") return this.say(next, "bad");
      this.restart(next);
      this.keep(next);
    });
    this.seat.replaceChildren(...(form ? [form] : []));
    const hasOwnRules = game.seat !== undefined || game.scene()?.legend !== undefined;
    this.rules.textContent = (hasOwnRules && game.kind.instructions?.(game.puzzle)) || "";
    this.bar.hidden = this.moveList.help.hidden = !game.scene();
    this.save.hidden = !game.kind.syntax.moves;
    this.restart(game);
    document.addEventListener("visibilitychange", this.keepTime);
  }

  leave(): void {
    document.removeEventListener("visibilitychange", this.keepTime);
    this.game = undefined;
    this.forgetHint();
    this.input.settle();
  }

  setOutcome(outcome: Outcome | undefined): void {
    this.outcome = outcome;
    if (!this.game) return;
    this.counter.textContent = counterText(this.game, outcome);
    if (this.game.isOver) this.sayState(this.game);
  }

  say(text: string, tone = "", ...actions: HTMLElement[]): void {
    if (this.note.contains(document.activeElement)) this.stage.element.focus();
    this.note.dataset.tone = tone;
    this.note.replaceChildren(element("span", {}, text), ...actions);
  }

  receiveHint(ticket: number, hint: Hint, searching = false): void {
    const { game } = this;
    if (!game || ticket !== this.ticket) return;
    const { move } = hint;
    if (game.awaitsOpponent) {
      if (searching) return;
      if (move === undefined)
        return this.say(
          hint.message,
          "bad",
          button(t("Try again"), () => this.refresh(game)),
        );
      return void setTimeout(() => ticket === this.ticket && this.play(move), REPLY_DELAY);
    }
    const advice = this.adviceOf(hint);
    // Asking again, or a better hint from the same search, is still one hint.
    if (advice && !this.adviceOf(this.hint) && game.effort) {
      game.effort.hints++;
      this.keep(game);
    }
    this.hint = hint;
    const scene = hintScene(game, hint);
    this.stage.show(scene);
    this.input.settle({ piece: scene?.trails[0]?.piece, cell: hint.wrongMark });
    const actions = advice ? [button(advice.label, advice.follow)] : [];
    this.stage.reveal();
    const text = searching ? `${hintText(game, hint)} ${t("Still looking…")}` : hintText(game, hint);
    this.say(text, hint.lost ? "bad" : "hint", ...actions);
    this.note.scrollIntoView({ block: "nearest" });
  }

  private adviceOf({ move, wrongMark }: Partial<Hint> = {}): { label: string; follow(): void } | undefined {
    if (wrongMark !== undefined) return { label: t("Remove this ✕"), follow: () => this.mark([wrongMark]) };
    return move === undefined ? undefined : { label: t("Make this move"), follow: () => this.play(move) };
  }

  private restart(game: Game): void {
    this.game = game;
    this.isFreshWin = false;
    this.keepTime();
    this.stage.show(game.scene());
    this.refresh(game);
    this.stage.reveal();
  }

  private play(move: string, grabbed?: SavedGame): void {
    const { game } = this;
    if (!game) return;
    const label = moveText(game, move);
    const before = game.scene(move);
    const dragged = grabbed && game.options.find((option) => option.move === move)?.piece;
    const illegal = game.play(move, grabbed);
    if (illegal !== undefined) return this.say(illegal, "bad");
    const scene = game.scene();
    // A dragged piece is already under the pointer, unless it slides on by itself.
    this.stage.glide(before, scene, 1, before?.motion === "launched" ? undefined : dragged);
    this.isFreshWin = game.isWon;
    this.keep(game);
    this.refresh(game);
    if (!grabbed) this.stage.reveal();
    this.host.announce(game.seat ? (gameRecord(game).at(-1) ?? "") : `${label}. ${this.counter.textContent}`);
    if (game.isWon) this.celebrate(scene);
  }

  private mark(cells: number[], grabbed?: SavedGame): void {
    const { game } = this;
    if (!game) return;
    game.mark(cells, grabbed);
    this.stage.show(game.scene());
    this.keep(game);
    this.refresh(game);
    this.host.announce(game.marks?.includes(cells[0]) ? t("Crossed out") : t("Cleared"));
  }

  private celebrate(scene: Scene | undefined): void {
    this.winCard.element.scrollIntoView({ block: "nearest" });
    throwConfetti(this.stage.element);
    if (scene?.fanfares && this.host.wantsFanfare()) playFanfare(scene.fanfares);
  }

  private travel(way: "undo" | "redo" | "reset"): void {
    const { game } = this;
    if (!game) return;
    const before = game.scene();
    game[way]();
    this.isFreshWin = false;
    this.stage.glide(before, game.scene());
    this.keep(game);
    this.refresh(game);
    this.stage.reveal();
    this.host.announce(this.counter.textContent ?? "");
  }

  private askHint(): void {
    if (!this.game || this.game.isOver || this.game.awaitsOpponent || this.bar.hidden) return;
    this.say(t("Thinking…"));
    this.requestHint(this.game);
  }

  private requestHint({ position, moves }: Game): void {
    this.host.post({ type: "hint", ticket: ++this.ticket, position, played: moves });
  }

  private keep(game: Game): void {
    this.keepTime();
    this.host.post({ type: "keep", game: game.save() });
  }

  private forgetHint(): void {
    this.ticket++;
    this.hint = undefined;
    this.host.post({ type: "forget-hint" });
  }

  /** Brings all but the picture into line with the game. */
  private refresh(game: Game): void {
    this.forgetHint();
    this.input.settle();
    this.counter.textContent = counterText(game, this.outcome);
    enable(this.undo, game.canUndo);
    enable(this.reset, game.canUndo);
    enable(this.redo, game.canRedo);
    enable(this.ask, !game.isOver && !game.awaitsOpponent);
    enable(this.save, game.moves.length > 0);
    this.record.replaceChildren(...gameRecord(game).map((line) => element("li", {}, line)));
    this.moveList.show(game);
    this.sayState(game);
    if (game.awaitsOpponent) this.requestHint(game);
  }

  private sayState(game: Game): void {
    const rules = game.gameRules;
    const mover = rules?.players(game.puzzle)[rules.toMove(game.puzzle, game.position)];
    const win = winOf(game, this.outcome);
    if (win && this.isFreshWin) this.host.onWin?.(win);
    this.winCard.show(win, this.host);
    if (game.isOver) this.say(endingText(game, this.outcome), game.isWon ? "good" : "bad");
    else if (mover) this.say(game.awaitsOpponent ? t("{0} is thinking…", mover) : t("Your move, {0}.", mover));
    else if (game.options.length === 0 && game.scene()) this.say(t("No move is left. Undo, or reset."), "bad");
    else if (game.marks?.length && game.moves.length === 0) this.say(t("Tap a ✕ to put a piece in its place."));
    else this.say("");
  }

  onKey(event: KeyboardEvent): void {
    if (!this.game || event.defaultPrevented || event.target instanceof HTMLInputElement) return;
    const isCommand = event.ctrlKey || event.metaKey;
    const advice = this.adviceOf(this.hint);
    if (event.key === "Backspace" || (isCommand && event.code === "KeyZ"))
      this.travel(event.shiftKey ? "redo" : "undo");
    else if (isCommand && event.code === "KeyY") this.travel("redo");
    else if (event.key !== "?" || isCommand) return;
    else if (advice) advice.follow();
    else this.askHint();
    event.preventDefault();
    // The editor would otherwise take the key for its own undo.
    event.stopPropagation();
  }
}
