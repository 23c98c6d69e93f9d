// The signs of twists: doors, one-way arrows and fences on the board, and badges on pieces. None relies on colour.
import type { Cell, Direction, Piece, Scene } from "../core/scene";
import { centreOf, outline, placeOf, UNIT, type Point } from "./geometry";
import { fitted, label, moved, path, tag } from "./markup";
import { mix, type Palette } from "./palette";
import { coveredCells, groups, placesWhere, stamped, turned } from "./stamps";

const ARCH = "M-12 15V-3a12 12 0 0 1 24 0v18z";
const DOOR_TAG = "M-6.5 7V-1a6.5 6.5 0 0 1 13 0v8z";
const GOAL_TAG = "M0-9l9 9-9 9-9-9z";
const KNOB = "M5 4h.01";
const TICK = "M-6 3l4 5 8-11";
const CHEVRONS = "M-10-9l9 9-9 9M2-9l9 9-9 9";
const SMALL_CHEVRON = "M-1.5-4l4 4-4 4";
/** From a cell's centre. */
const SIDES: Record<Direction, string> = {
  U: "m-20-20h40",
  D: "m-20 20h40",
  L: "m-20-20v40",
  R: "m20-20v40",
};
const BADGES = {
  gliding: "M0-5v10M-4.3-2.5l8.6 5M-4.3 2.5l8.6-5M-1.5-4.6L0-3l1.5-1.6M-1.5 4.6L0 3l1.5 1.6",
  leaving: "M-3 4V-1a3 3 0 0 1 6 0v5z",
};
const DARK = "#14171c";

const line = (d: string, stroke: string, width: number): string =>
  path(d, { fill: "none", stroke, "stroke-width": width });

function door({ door, text, tint = "goal" }: Cell, palette: Palette): string {
  const ink = palette.ink(tint);
  const arch = path(ARCH, { fill: mix(palette.background, ink, 0.08), stroke: ink, "stroke-width": 2.4 });
  if (door === "used") return tag("g", { opacity: 0.6 }, arch + line(TICK, ink, 2.6));
  return (
    arch + (text ? label(text, 0, 2, fitted(text, 21, 15), { fill: ink, "font-weight": 600 }) : line(KNOB, ink, 4))
  );
}

/** Whether the cell's middle is taken, so that its arrow goes in a corner. */
const isCrowded = ({ goal, ground }: Cell): boolean => goal === true || ground !== "floor";

export function twistsOnFloor(scene: Scene, palette: Palette): string {
  const doors = groups(scene, ({ door, tint, text }) => door && `${tint} ${text}`).map(([, places]) => {
    const { tint = "goal" } = scene.cells[places[0].y * scene.columns + places[0].x];
    // The rim runs in the gap around the pieces, so that a covered door still shows.
    return line(outline(places, 1.5, 4), palette.ink(tint), 2);
  });
  const signs = scene.cells.map((cell, at) => {
    if (!cell.door && !cell.oneWay) return "";
    const centre = centreOf(placeOf(scene, at));
    if (cell.door) return moved(centre.x, centre.y, door(cell, palette), { class: "door" });
    return cell.oneWay && !isCrowded(cell)
      ? turned(centre, cell.oneWay, line(CHEVRONS, palette.muted, 3.5), "one-way")
      : "";
  });
  return doors.join("") + signs.join("");
}

/** A tag in the corner of each covered cell of a goal, with whose it is. A goal that is met needs none. */
function goalTags(scene: Scene, palette: Palette): string {
  if (scene.legend === undefined) return "";
  const pieceOn = (place: Point): Piece | undefined =>
    scene.pieces.find(({ cells }) => cells.includes(place.y * scene.columns + place.x));
  const tags = groups(scene, ({ goal, door, tint, text }) => (goal && door !== "used" ? `${tint} ${text}` : undefined));
  return tags
    .flatMap(([, places]) => {
      const { door, text, tint } = scene.cells[places[0].y * scene.columns + places[0].x];
      if (places.every((place) => pieceOn(place)?.colour === (tint ?? "hero"))) return [];
      const ink = palette.ink(tint ?? "goal");
      const sign =
        path(door ? DOOR_TAG : GOAL_TAG, { fill: palette.background, stroke: ink, "stroke-width": 1.2 }) +
        (text ? label(text, 0, 0.5, fitted(text, 12, 10), { fill: palette.foreground, "font-weight": 600 }) : "");
      return places.filter(pieceOn).map(({ x, y }) => moved(x * UNIT + 9, y * UNIT + 31, sign, { class: "goal-tag" }));
    })
    .join("");
}

/** Fences, and the arrows and goals that a piece or another sign would hide. */
export function twistsOverPieces(scene: Scene, palette: Palette): string {
  const covered = coveredCells(scene);
  const badge =
    tag("circle", { r: 7.5, fill: palette.foreground, stroke: palette.background }) +
    line(SMALL_CHEVRON, palette.background, 2.4);
  const arrows = scene.cells.map((cell, at) => {
    if (!cell.oneWay || !(covered.has(at) || isCrowded(cell))) return "";
    const { x, y } = centreOf(placeOf(scene, at));
    return turned({ x: x + 11, y: y + 11 }, cell.oneWay, badge, "one-way");
  });
  // Both cells list a fence, so it is drawn from the one above or to the left, if there is one.
  const fenced = (side: Direction, isFirst: (at: number) => boolean = () => true): string =>
    stamped(
      placesWhere(scene, ({ fences }, at) => fences?.includes(side) && isFirst(at)),
      SIDES[side],
    );
  const fences =
    fenced("R") + fenced("D") + fenced("U", (at) => at < scene.columns) + fenced("L", (at) => at % scene.columns === 0);
  return (
    path(fences, { class: "fences", stroke: palette.foreground, "stroke-width": 5 }) +
    arrows.join("") +
    goalTags(scene, palette)
  );
}

/** On a block's top corners: a snowflake if it glides, and an arch if it leaves. */
export function badgesMarkup({ gliding, leaving }: Piece, places: Point[]): string {
  const badge = (x: number, sign: string): string =>
    moved(x, 8.5, tag("circle", { r: 7, fill: "#ffffff", stroke: DARK, "stroke-width": 0.8 }) + sign);
  const last = Math.max(...places.filter(({ y }) => y === 0).map(({ x }) => x));
  return (
    (gliding ? badge(8.5, line(BADGES.gliding, "#0b4f9c", 1.2)) : "") +
    (leaving ? badge((last + 1) * UNIT - 8.5, path(BADGES.leaving, { fill: DARK })) : "")
  );
}
