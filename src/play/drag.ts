// A drag, as moves. Points are in cells from the board's corner.
import type { LegalMove } from "../core/rules";
import type { Direction } from "../core/scene";
import { OPPOSITE } from "../puzzles/shared/directions";
import { minus, originOf, type Point } from "../render/geometry";
import type { Game, SavedGame } from "./game";

/** Past half a cell, so that a hand that trembles at the boundary does not go to and fro. */
export const THRESHOLD = 0.6;
/** A step that dragging back would not undo needs a longer pull, at least twice as long as the one across it. */
const FIRM_THRESHOLD = 0.75;
/** Before such a step, a piece leans only this share of the pull, so as not to overlap what it will push. */
export const FIRM_LEAN = 0.2;
/** A pointer that has moved less than this makes a click. */
export const SLIP = 0.25;

interface Pull {
  option: LegalMove;
  distance: number;
  across: number;
  lean: Point;
}

export type PlayMove = (move: string, grabbed?: SavedGame) => void;

/** The two directions of an offset, each with its part of it. */
export const waysOf = ({ x, y }: Point): [Direction, Point][] => [
  [x < 0 ? "L" : "R", { x, y: 0 }],
  [y < 0 ? "U" : "D", { x: 0, y }],
];

export const scaled = ({ x, y }: Point, by: number): Point => ({ x: x * by, y: y * by });

export function optionToward(
  options: readonly LegalMove[],
  piece: string,
  direction: Direction,
): LegalMove | undefined {
  return options.find((option) => option.piece === piece && option.direction === direction);
}

export class Drag {
  /** Whether the pointer has gone far enough for this not to be a click. */
  isDrag = false;
  private readonly grabbed: SavedGame;
  private readonly isTwisted: boolean;

  /** `grip` is where the pointer would be if it had moved exactly as the piece has. */
  constructor(
    private readonly game: Game,
    readonly piece: string,
    private grip: Point,
    private readonly play: PlayMove,
  ) {
    this.grabbed = game.save();
    this.isTwisted = game.scene()?.legend !== undefined;
  }

  /** Makes the moves that bring the piece towards the pointer. Returns how far it should lean out of its place. */
  to(pointer: Point): Point {
    this.isDrag ||= Math.hypot(pointer.x - this.grip.x, pointer.y - this.grip.y) > SLIP;
    for (;;) {
      const pulls = this.pulls(pointer);
      const free = pulls.filter(({ option }) => !this.isFinal(option));
      const pull =
        free.find(({ distance }) => distance >= THRESHOLD) ??
        pulls.find(({ distance, across }) => distance >= Math.max(FIRM_THRESHOLD, 2 * across));
      if (!pull) {
        const [{ lean, distance } = { lean: { x: 0, y: 0 }, distance: 0 }] = pulls;
        return free[0]?.lean ?? scaled(lean, FIRM_LEAN / Math.max(1, distance));
      }
      const before = this.place();
      this.play(pull.option.move, this.grabbed);
      const after = this.place();
      const shift = before && after ? minus(after, before) : { x: 0, y: 0 };
      // A piece that slides on past the pointer must not be pulled straight back.
      const isOneStep = Math.abs(shift.x) + Math.abs(shift.y) === 1;
      this.grip = isOneStep ? { x: this.grip.x + shift.x, y: this.grip.y + shift.y } : pointer;
    }
  }

  /** The legal moves that the pointer pulls towards, the stronger first. */
  private pulls(pointer: Point): Pull[] {
    const offset = minus(pointer, this.grip);
    const { options } = this.game;
    return waysOf(offset)
      .flatMap(([direction, lean]) => {
        const option = optionToward(options, this.piece, direction);
        const across = Math.abs(offset.x - lean.x + offset.y - lean.y);
        return option ? [{ option, distance: Math.abs(lean.x + lean.y), across, lean }] : [];
      })
      .sort((a, b) => b.distance - a.distance);
  }

  /** Whether a step the opposite way would not bring the position back, as after a push. */
  private isFinal({ move, direction }: LegalMove): boolean {
    if (!this.isTwisted || !direction) return false;
    const { kind, puzzle, position } = this.game;
    const after = kind.rules.apply(puzzle, position, move);
    if ("illegal" in after) return true;
    const back = optionToward(kind.rules.legalMoves(puzzle, after.position), this.piece, OPPOSITE[direction]);
    return (
      !back || JSON.stringify(kind.rules.apply(puzzle, after.position, back.move)) !== JSON.stringify({ position })
    );
  }

  private place(): Point | undefined {
    const scene = this.game.scene();
    const piece = scene?.pieces.find(({ id }) => id === this.piece);
    return scene && piece && originOf(scene, piece);
  }
}
