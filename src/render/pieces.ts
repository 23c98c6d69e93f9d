// Each form of piece, drawn with its first cell at the origin. Shapes are paths: fonts differ in their symbols.
import type { Piece, Scene } from "../core/scene";
import { centreOf, heartOf, minus, originOf, outline, placeOf, UNIT, type Point } from "./geometry";
import { fitted, label, path, tag } from "./markup";
import { mix, textOn, type Palette } from "./palette";
import { badgesMarkup } from "./twists";

interface Look {
  piece: Piece;
  places: Point[];
  fill: string;
  /** A darker shade of the fill, or the theme's own edge. */
  stroke: string;
  palette: Palette;
}

const MIDDLE = UNIT / 2;
const CROWN = "M11 27L8 13l7.5 7L20 9l4.5 11L32 13l-3 14zM11 29.5h18V33H11z";
const JEWELS = [
  [8, 12],
  [20, 8],
  [32, 12],
];

function named({ piece, places, fill }: Look, room: number, largest: number): string {
  const { x, y } = centreOf(heartOf(places));
  return label(piece.label, x, y, fitted(piece.label, room, largest), { fill: textOn(fill), "font-weight": 600 });
}

/** The hero has an inner line, so that it does not stand out by colour alone. */
function slab(look: Look, inset: number, radius: number, largest: number): string {
  const { piece, places, fill, stroke } = look;
  const inner = { fill: "none", stroke: "#fff", opacity: 0.65, "stroke-width": 1.5 };
  return (
    path(outline(places, inset, radius), { fill, stroke }) +
    (piece.colour === "hero" ? path(outline(places, inset + 3, radius - 3), inner) : "") +
    named(look, 28, largest)
  );
}

/** Square, with a frame and crossed braces, which are white on the hero. The label has a plate, so that the braces do not strike it out. */
function crate(look: Look): string {
  const { piece, places, fill } = look;
  const stroke = piece.colour === "hero" ? "#ffffff" : mix(fill, "#000000", 0.5);
  const braces = places.map(({ x, y }) => `M${x * UNIT + 8} ${y * UNIT + 8}l24 24m0-24l-24 24`).join("");
  const { x: cx, y: cy } = centreOf(heartOf(places));
  return (
    path(outline(places, 3, 2), { fill, stroke: look.stroke }) +
    path(outline(places, 8) + braces, { fill: "none", stroke, "stroke-width": 1.6 }) +
    (piece.label && tag("circle", { cx, cy, r: 8.5, fill }) + named(look, 16, 14))
  );
}

function disc({ fill, stroke }: Look, r: number): string {
  return tag("circle", { cx: MIDDLE, cy: MIDDLE, r, fill, stroke });
}

/** A pile that grows with the heap and stops at four layers, over the exact size. */
function heap({ piece, fill, stroke, palette }: Look): string {
  const size = Number(piece.label.replace(/\D/g, ""));
  const count = size <= 6 ? size : Math.min(10, 4 + Math.floor(Math.log2(size)));
  const base = count > 6 ? 4 : Math.min(3, count === 3 ? 2 : count);
  let stones = "";
  for (let layer = 0, left = count; left > 0; layer++) {
    for (let at = 0; at < base - layer && left > 0; at++, left--) {
      stones += tag("ellipse", {
        cx: MIDDLE + (at - (base - layer - 1) / 2) * 7,
        cy: 21 - layer * 4.8,
        rx: 3.4,
        ry: 2.6,
      });
    }
  }
  const number = { fill: palette.foreground, "font-weight": 600 };
  return (
    tag("g", { fill, stroke, "stroke-width": 0.5 }, stones) +
    label(piece.label, MIDDLE, 31.5, fitted(piece.label, 36, 12), number)
  );
}

const FORMS: Record<Piece["form"], (look: Look) => string> = {
  block: (look) => (look.piece.pushed ? crate(look) : slab(look, 3, look.piece.gliding ? 13 : 7, 17)),
  tile: (look) => slab(look, 2, 6, 17),
  disc: (look) =>
    disc(look, 16) +
    (look.piece.colour === "hero"
      ? tag("circle", { cx: MIDDLE, cy: MIDDLE, r: 13, fill: "none", stroke: "#fff", opacity: 0.65 })
      : "") +
    (look.piece.isTarget
      ? tag("circle", { cx: MIDDLE, cy: MIDDLE, r: 12.5, fill: "none", stroke: textOn(look.fill), "stroke-width": 2 })
      : "") +
    named(look, 24, 17),
  queen: ({ fill }) =>
    tag(
      "g",
      { fill, stroke: "#14171c", "stroke-width": 1.3 },
      path(CROWN, {}) + JEWELS.map(([cx, cy]) => tag("circle", { cx, cy, r: 2.3 })).join(""),
    ),
  walker: (look) =>
    disc(look, 14) +
    path("M15.5 16v2.5m9-2.5v2.5M14.5 24q5.5 5 11 0", {
      fill: "none",
      stroke: textOn(look.fill),
      "stroke-width": 2.4,
    }),
  heap,
};

/** A long film shows the same few pieces many thousands of times. */
const drawn = new Map<string, string>();
const MAX_KEPT = 4096;

export function pieceMarkup(scene: Scene, piece: Piece, palette: Palette, coloured = false): string {
  const origin = originOf(scene, piece);
  const places = piece.cells.map((cell) => minus(placeOf(scene, cell), origin));
  const fill = palette.fill((coloured ? piece.optionalColour : undefined) ?? piece.colour);
  const shape = places.map(({ x, y }) => `${x},${y}`).join(";");
  const form = `${piece.form}${piece.isTarget}${piece.gliding}${piece.pushed}${piece.leaving}`;
  const key = `${palette.background}${palette.edge}${fill} ${piece.colour} ${form} ${shape} ${piece.label}`;
  let markup = drawn.get(key);
  if (markup === undefined) {
    if (drawn.size >= MAX_KEPT) drawn.clear();
    markup = FORMS[piece.form]({ piece, places, fill, stroke: palette.edge ?? mix(fill, "#000000", 0.22), palette });
    if (piece.form === "block") markup += badgesMarkup(piece, places);
    drawn.set(key, markup);
  }
  return markup;
}
