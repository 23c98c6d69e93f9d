// What keys and clicks mean on a board, told from the scene and the options alone.
import type { LegalMove } from "../core/rules";
import type { Direction, Piece, Scene } from "../core/scene";
import { t } from "../i18n/translate";
import { neighbour } from "../puzzles/shared/directions";
import { optionToward } from "./drag";

/**
 * `steer`: an arrow names the move, as with a walker or one blank. `pick`: choose a piece, then an arrow.
 * `point`: arrows move a cursor over the cells. `list`: moves are only buttons.
 */
export type Handling = "steer" | "pick" | "point" | "list";

export interface Focus {
  piece?: string;
  cell?: number;
}

/** A key or a click moves the focus, makes a move, or both. */
export interface Reaction {
  focus: Focus;
  option?: LegalMove;
  /** A cell whose mark changes. */
  mark?: number;
  /** Why the piece cannot be picked. */
  refusal?: string;
}

export function onPiece({ id, label, pushed }: Piece, focus: Focus): Reaction {
  if (!pushed) return { focus: { piece: id } };
  return { focus, refusal: t("{0} is a crate: it moves only when another block pushes it.", label) };
}

export function handlingOf(scene: Scene | undefined, options: readonly LegalMove[]): Handling {
  if (!scene) return "list";
  if (scene.motion === "steered") return "steer";
  if (options.some(({ direction }) => direction)) return "pick";
  return options.some(({ cell }) => cell !== undefined) ? "point" : "list";
}

function movable(scene: Scene, options: readonly LegalMove[]): string[] {
  return scene.pieces.map(({ id }) => id).filter((id) => options.some(({ piece }) => piece === id));
}

/** The focus, put somewhere useful if what it was on has gone. */
export function settled(scene: Scene, options: readonly LegalMove[], focus: Focus): Focus {
  const handling = handlingOf(scene, options);
  if (handling === "point") return { cell: Math.min(focus.cell ?? 0, scene.cells.length - 1) };
  if (handling !== "pick") return {};
  const isKept = scene.pieces.some(({ id, pushed }) => id === focus.piece && !pushed);
  return { piece: isKept ? focus.piece : movable(scene, options)[0] };
}

export function onArrow(scene: Scene, options: readonly LegalMove[], focus: Focus, direction: Direction): Reaction {
  if (focus.cell !== undefined) {
    const cell = neighbour(scene, focus.cell, direction);
    return { focus: cell < 0 ? focus : { cell } };
  }
  if (focus.piece !== undefined) return { focus, option: optionToward(options, focus.piece, direction) };
  return { focus, option: options.find((option) => option.direction === direction) };
}

/** Space or Enter: acts on the cursor's cell, or goes on to the next piece that can move. */
export function onPress(scene: Scene, options: readonly LegalMove[], focus: Focus, backwards: boolean): Reaction {
  if (focus.cell !== undefined) return onClick(scene, options, focus, focus.cell);
  if (focus.piece === undefined) return { focus };
  const pieces = movable(scene, options);
  if (backwards) pieces.reverse();
  return { focus: { piece: pieces[(pieces.indexOf(focus.piece) + 1) % pieces.length] } };
}

/** Typing a label picks its piece. Case matters only where two labels differ by it. */
export function onLabel(scene: Scene, focus: Focus, typed: string): Reaction | undefined {
  const piece =
    scene.pieces.find(({ label }) => label === typed) ??
    scene.pieces.find(({ label }) => label.toLowerCase() === typed.toLowerCase());
  return piece && focus.piece !== undefined ? onPiece(piece, focus) : undefined;
}

export function onClick(scene: Scene, options: readonly LegalMove[], focus: Focus, cell: number): Reaction {
  const here = options.filter((option) => option.cell === cell);
  if (focus.piece === undefined) return { focus: focus.cell === undefined ? focus : { cell }, option: here[0] };
  const piece = scene.pieces.find(({ cells }) => cells.includes(cell));
  if (piece) return onPiece(piece, focus);
  // A click on the floor in line with the chosen piece sends it that way, for those who cannot drag.
  const own = scene.pieces.find(({ id }) => id === focus.piece)?.cells ?? [];
  const leadsThere = ({ piece: id, direction }: LegalMove): boolean => {
    if (id !== focus.piece || !direction) return false;
    return own.some((from) => {
      while (from >= 0 && from !== cell) from = neighbour(scene, from, direction);
      return from === cell;
    });
  };
  return { focus, option: options.find(leadsThere) };
}
