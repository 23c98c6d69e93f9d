// What a press on the board takes hold of, and how. Points are in cells from the board's corner.
import type { Piece, Scene } from "../core/scene";
import { cellAt, minus, placeOf, type Point } from "../render/geometry";
import { Drag, FIRM_LEAN, optionToward, scaled, SLIP, THRESHOLD, waysOf, type PlayMove } from "./drag";
import type { Game } from "./game";

/** On a large board a finger is wider than a piece, so a glider is taken from this far off its cell's centre. */
const REACH = 1.2;

/** The block that the player steers, if there is only one. */
export function onlyMover({ motion, pieces }: Scene): Piece | undefined {
  const movers = pieces.filter(({ pushed }) => !pushed);
  return motion === "pushed" && movers.length === 1 ? movers[0] : undefined;
}

/** One step for the whole gesture, the way that it mostly goes. */
export class Flick {
  isDrag = false;
  private isSpent = false;

  constructor(
    private readonly game: Game,
    readonly piece: string,
    private readonly grip: Point,
    private readonly play: PlayMove,
  ) {}

  /** As `Drag.to`. */
  to(pointer: Point): Point {
    const pull = minus(pointer, this.grip);
    const [along, across] = [Math.abs(pull.x), Math.abs(pull.y)].sort((a, b) => b - a);
    const [direction, lean] = waysOf(pull)[along === Math.abs(pull.x) ? 0 : 1];
    const option = this.isSpent ? undefined : optionToward(this.game.options, this.piece, direction);
    this.isDrag ||= along > SLIP;
    if (along < THRESHOLD || along < 1.5 * across) return scaled(lean, option && along < THRESHOLD ? FIRM_LEAN : 0);
    this.isSpent = true;
    if (option) this.play(option.move);
    return { x: 0, y: 0 };
  }
}

function gliderNear(scene: Scene, { x, y }: Point): Piece | undefined {
  const distanceTo = ({ cells }: Piece): number =>
    Math.min(...cells.map((cell) => placeOf(scene, cell)).map((at) => Math.hypot(at.x + 0.5 - x, at.y + 0.5 - y)));
  const [nearest] = scene.pieces.toSorted((a, b) => distanceTo(a) - distanceTo(b));
  return nearest?.gliding && !nearest.pushed && distanceTo(nearest) < REACH ? nearest : undefined;
}

/** A press on the floor is a swipe for the only block, or for a glider beside it, unless it `mustScroll` the board. */
export function grab(
  game: Game,
  scene: Scene,
  point: Point,
  play: PlayMove,
  mustScroll = false,
): Drag | Flick | undefined {
  const cell = cellAt(scene, point) ?? -1;
  const piece = scene.pieces.find(({ cells }) => cells.includes(cell));
  if (piece) return piece.pushed ? undefined : new (piece.gliding ? Flick : Drag)(game, piece.id, point, play);
  const swiped = mustScroll || game.isOver ? undefined : (onlyMover(scene) ?? gliderNear(scene, point));
  return swiped && new Flick(game, swiped.id, point, play);
}
