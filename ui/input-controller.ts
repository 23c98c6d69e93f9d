// Turns the pointer and the keys on the stage into moves.
import type { Scene } from "../src/core/scene";
import { t } from "../src/i18n/translate";
import type { Drag } from "../src/play/drag";
import { onArrow, onClick, onLabel, onPiece, onPress, settled, type Focus, type Reaction } from "../src/play/focus";
import type { Game, SavedGame } from "../src/play/game";
import { grab, type Flick } from "../src/play/grab";
import { isMarkable, MarkStroke } from "../src/play/marking";
import { cellName } from "../src/puzzles/shared/directions";
import { cellAt } from "../src/render/geometry";
import { ARROW_KEYS } from "./dom";
import type { Stage } from "./stage";

interface InputHost {
  /** Undefined while the stage shows something else. */
  game(): Game | undefined;
  play(move: string, grabbed?: SavedGame): void;
  mark(cells: number[], grabbed?: SavedGame): void;
  announce(text: string): void;
  /** Shows why nothing happened. */
  refuse(reason: string): void;
}

export class InputController {
  private focus: Focus = {};
  private press?: { cell: number; drag?: Drag | Flick; stroke?: MarkStroke };

  constructor(
    private readonly stage: Stage,
    private readonly host: InputHost,
  ) {
    const { element } = stage;
    element.addEventListener("keydown", (event) => this.onKey(event));
    element.addEventListener("pointerdown", (event) => this.onDown(event));
    element.addEventListener("pointermove", (event) => this.onMove(event));
    element.addEventListener("pointerup", (event) => event.isPrimary && this.onUp(true));
    element.addEventListener("pointercancel", () => this.onUp(false));
    // A finger that neither drags a piece nor marks cells scrolls. `touch-action` does not apply to parts of an SVG.
    const holdStill = (event: Event): unknown => (this.press?.drag ?? this.press?.stroke) && event.preventDefault();
    element.addEventListener("touchstart", holdStill, { passive: false });
  }

  /** Call after the position changes. `wanted` is a piece or a cell to turn to. */
  settle(wanted?: Focus): void {
    const game = this.host.game();
    const scene = game?.scene();
    if (!game || !scene) return this.stage.light([]);
    this.focus = settled(scene, game.options, {
      piece: wanted?.piece ?? this.focus.piece,
      cell: wanted?.cell ?? this.focus.cell,
    });
    const { cell } = this.focus;
    this.stage.light(
      cell === undefined ? (scene.pieces.find(({ id }) => id === this.focus.piece)?.cells ?? []) : [cell],
    );
  }

  private react({ focus, option, mark, refusal }: Reaction, game: Game, scene: Scene): void {
    this.focus = focus;
    if (refusal) return this.host.refuse(refusal);
    if (mark !== undefined) return this.host.mark([mark]);
    if (option) return this.host.play(option.move);
    this.settle();
    const isHere = ({ piece, cell }: Focus): boolean =>
      focus.cell === undefined ? focus.piece !== undefined && piece === focus.piece : cell === focus.cell;
    const choices = game.options.filter(isHere).map(({ label }) => label);
    if (focus.cell !== undefined && game.marks?.includes(focus.cell)) choices.unshift(t("Crossed out"));
    const place = focus.cell === undefined ? "" : `${cellName(scene, focus.cell)}. `;
    this.host.announce(choices.length > 0 ? choices.join("; ") : place + t("No move here."));
  }

  private onKey(event: KeyboardEvent): void {
    const game = this.host.game();
    const scene = game?.scene();
    if (!game || !scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    let reaction: Reaction | undefined;
    if (key in ARROW_KEYS) reaction = onArrow(scene, game.options, this.focus, ARROW_KEYS[key]);
    else if (key === " " || key === "Enter") reaction = onPress(scene, game.options, this.focus, event.shiftKey);
    else if (game.marks && (event.code === "KeyX" || key.toLowerCase() === "x")) reaction = this.onMarkKey(game);
    else reaction = onLabel(scene, this.focus, key);
    if (!reaction) return;
    event.preventDefault();
    this.stage.element.classList.remove("pointing");
    this.react(reaction, game, scene);
    this.stage.reveal();
  }

  private onMarkKey(game: Game): Reaction {
    const { focus } = this;
    return { focus, mark: focus.cell !== undefined && isMarkable(game, focus.cell) ? focus.cell : undefined };
  }

  private onDown(event: PointerEvent): void {
    const game = this.host.game();
    const scene = game?.scene();
    const point = this.stage.pointAt(event);
    const cell = scene && point && cellAt(scene, point);
    if (event.button !== 0 || !event.isPrimary || !game || !scene || !point || cell === undefined) return;
    const piece = scene.pieces.find(({ cells }) => cells.includes(cell));
    const { scrollWidth, clientWidth } = this.stage.element;
    const mustScroll = event.pointerType === "touch" && scrollWidth > clientWidth;
    this.press = { cell };
    if (!game.marks) this.press.drag = grab(game, scene, point, this.host.play, mustScroll);
    else if (!game.isOver && !mustScroll) this.press.stroke = new MarkStroke(game, point, this.host.mark);
    this.stage.element.focus({ preventScroll: true });
    this.stage.element.classList.add("pointing");
    this.stage.element.setPointerCapture(event.pointerId);
    if (piece?.pushed && !game.isOver) this.react(onPiece(piece, this.focus), game, scene);
    else this.settle({ piece: piece?.id, cell });
  }

  private onMove(event: PointerEvent): void {
    const { drag, stroke } = this.press ?? {};
    const point = event.isPrimary && (drag ?? stroke) && this.stage.pointAt(event);
    if (!point) return;
    if (drag) {
      const lean = drag.to(point);
      // A swipe may begin beside its piece.
      if (drag.isDrag && (this.focus.piece ?? drag.piece) !== drag.piece) this.settle({ piece: drag.piece });
      this.stage.lean(drag.piece, lean);
    }
    stroke?.to(point);
  }

  private onUp(isReleased: boolean): void {
    const { press } = this;
    const game = this.host.game();
    const scene = game?.scene();
    this.press = undefined;
    if (press?.drag) this.stage.lean(press.drag.piece, { x: 0, y: 0 });
    if (!isReleased || !press || (press.drag ?? press.stroke)?.isDrag || !game || !scene) return;
    const { cell } = press;
    // As in the phone games: one tap crosses a cell out, the next puts a piece there, and a third clears it.
    if (isMarkable(game, cell) && !game.marks?.includes(cell)) this.react({ focus: { cell }, mark: cell }, game, scene);
    else this.react(onClick(scene, game.options, this.focus, cell), game, scene);
  }
}
