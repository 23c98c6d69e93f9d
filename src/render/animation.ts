// Frames as one looping SVG. It uses SMIL, which plays in an <img> where scripts do not.
// Whatever looks the same in several frames is drawn once, so the file grows with the moves and not with the board.
import type { Frame } from "../core/scene";
import { captionLines, captionMarkup, LINE, mounted, type FilmStyle } from "./filmstrip";
import { originOf, routeOf, UNIT, type Point } from "./geometry";
import { groundMarkup, overlayMarkup } from "./ground";
import { tag } from "./markup";
import { paletteOf } from "./palette";
import { pieceMarkup } from "./pieces";
import { axesMarkup, cellFor, layoutOf } from "./svg";

const FRAME_SECONDS = 0.6;
/** The share of a frame that passes before its move starts. */
const REST = 0.4;
/** How many frames' time the last one is held for. */
const HOLD = 4;

interface Sprite {
  markup: string;
  frames: Set<number>;
  /** Times are in frames, and places in cells. */
  stops: { time: number; place: Point }[];
  /** The frame during which it fades away, having left the board. */
  fades?: number;
}

class AnimatedGroup {
  private readonly sprites = new Map<string, Sprite>();

  constructor(private readonly length: number) {}

  show(frame: number, markup: string, id = ""): Sprite {
    const sprite = this.sprites.get(id + markup) ?? { markup, frames: new Set(), stops: [] };
    this.sprites.set(id + markup, sprite);
    sprite.frames.add(frame);
    return sprite;
  }

  markup(): string {
    return [...this.sprites.values()].map((sprite) => (sprite.markup ? this.spriteMarkup(sprite) : "")).join("");
  }

  private timing(times: number[]): Record<string, string> {
    const total = this.length - 1 + HOLD;
    const keyTimes = times.map((time) => Number(Math.min(1, time / total).toFixed(7))).join(";");
    return { keyTimes, dur: `${(total * FRAME_SECONDS).toFixed(1)}s`, repeatCount: "indefinite" };
  }

  private spriteMarkup({ markup, frames, stops, fades }: Sprite): string {
    const edges = [...frames].flatMap((frame) => [
      ...(frame > 0 && !frames.has(frame - 1) ? [frame] : []),
      ...(frame + 1 < this.length && !frames.has(frame + 1) ? [frame + 1] : []),
    ]);
    const visibility = (frame: number): string => (frames.has(frame) ? "visible" : "hidden");
    const at = ({ x, y }: Point): string => `${x * UNIT} ${y * UNIT}`;
    let inner = markup;
    if (edges.length > 0) {
      const times = [0, ...edges];
      const values = times.map(visibility).join(";");
      inner += tag("animate", { attributeName: "visibility", calcMode: "discrete", values, ...this.timing(times) });
    }
    if (fades !== undefined) {
      const timing = this.timing([0, fades, fades + REST, Infinity]);
      inner += tag("animate", { attributeName: "opacity", values: "1;1;0;0", ...timing });
    }
    if (stops.length > 1) {
      const all = [...stops, { time: Infinity, place: stops[stops.length - 1].place }];
      const values = all.map(({ place }) => at(place)).join(";");
      const timing = this.timing(all.map(({ time }) => time));
      inner += tag("animateTransform", { attributeName: "transform", type: "translate", values, ...timing });
    }
    const transform = stops.length > 0 ? `translate(${at(stops[0].place)})` : undefined;
    return tag("g", { transform, visibility: frames.has(0) ? undefined : "hidden" }, inner);
  }
}

/** Has the sprite at `origin` during a frame, and then on its route. */
function steer({ stops }: Sprite, frame: number, origin: Point, route: Point[] | undefined): void {
  const last = stops.at(-1)?.place;
  if (!last) stops.push({ time: 0, place: origin });
  else if (last.x !== origin.x || last.y !== origin.y)
    stops.push({ time: frame, place: last }, { time: frame, place: origin });
  route?.forEach(({ x, y }, turn) => {
    const time = frame + REST + ((1 - REST) * turn) / (route.length - 1);
    stops.push({ time, place: { x: origin.x + x, y: origin.y + y } });
  });
}

export function animatedSvg(frames: readonly Frame[], style: FilmStyle): string {
  if (frames.length === 0) return mounted("", 0, 0, "", style).svg;
  const palette = paletteOf(style.theme);
  const first = frames[0].scene;
  const { corner, ...size } = layoutOf(first);
  const scale = (style.cell ?? cellFor(first, 480, 48)) / UNIT;
  const [width, height] = [size.width * scale, size.height * scale];
  const [ground, pieces, overlay, captions] = Array.from({ length: 4 }, () => new AnimatedGroup(frames.length));
  let captionHeight = 0;
  frames.forEach(({ scene, caption }, frame) => {
    ground.show(frame, axesMarkup(scene, palette) + groundMarkup(scene, palette));
    overlay.show(frame, overlayMarkup(scene, palette));
    const next = frames[frame + 1]?.scene;
    for (const piece of scene.pieces) {
      const sprite = pieces.show(frame, pieceMarkup(scene, piece, palette, style.coloured), piece.id);
      steer(sprite, frame, originOf(scene, piece), next && routeOf(scene, piece, next));
      if (piece.leaving && next?.pieces.every(({ id }) => id !== piece.id))
        sprite.frames.add((sprite.fades = frame + 1));
    }
    const lines = captionLines(caption, width);
    captions.show(frame, captionMarkup(lines, width / 2, height + 4, palette));
    captionHeight = Math.max(captionHeight, lines.length * LINE + 4);
  });
  const transform = `scale(${scale}) translate(${corner.x} ${corner.y})`;
  const board = tag("g", { transform }, ground.markup() + pieces.markup() + overlay.markup());
  return mounted(board + captions.markup(), width, height + captionHeight, first.description, {
    opaque: true,
    ...style,
  }).svg;
}
