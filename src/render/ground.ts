// The board without its pieces: floor, walls, gates, tints, regions, goals and what is written in the cells.
import type { Cell, Scene } from "../core/scene";
import { centreOf, outline, placeOf, UNIT, type Point } from "./geometry";
import { escaped, fitted, path, tag } from "./markup";
import { luminance, mix, textOn, type Palette } from "./palette";
import { circle, coveredCells, groups, placesWhere, stamped, turned } from "./stamps";
import { twistsOnFloor, twistsOverPieces } from "./twists";

const CORNER = 6;

const isChequered = ({ cells }: Scene): boolean => cells.some(({ ground }) => ground === "shaded");

const isOpen = (cell: Cell): boolean => cell.ground !== "outside" && cell.ground !== "wall";

function fillOf(cell: Cell, palette: Palette): string {
  const base = cell.ground === "shaded" || cell.ground === "painted" ? palette[cell.ground] : palette.floor;
  if (cell.tint === undefined) return base;
  const strength = Math.max(0, Math.min(1, cell.strength ?? 0.8));
  return mix(base, palette.fill(cell.tint), 0.15 + 0.85 * strength);
}

/** The lines between neighbouring open cells for which `parted` holds, joined into long strokes. */
function borders(scene: Scene, parted: (a: Cell, b: Cell) => boolean): string {
  const { rows, columns, cells } = scene;
  const between = (a: number, b: number): string =>
    isOpen(cells[a]) && isOpen(cells[b]) && parted(cells[a], cells[b]) ? "x" : " ";
  const strokes = (length: number, at: (step: number) => string, stroke: (from: number, size: number) => string) =>
    [
      ...Array.from({ length }, (_, step) => at(step))
        .join("")
        .matchAll(/x+/g),
    ]
      .map((run) => stroke(run.index * UNIT, run[0].length * UNIT))
      .join("");
  let d = "";
  for (let y = 1; y < rows; y++) {
    const at = (x: number): string => between((y - 1) * columns + x, y * columns + x);
    d += strokes(columns, at, (from, size) => `M${from} ${y * UNIT}h${size}`);
  }
  for (let x = 1; x < columns; x++) {
    const at = (y: number): string => between(y * columns + x - 1, y * columns + x);
    d += strokes(rows, at, (from, size) => `M${x * UNIT} ${from}v${size}`);
  }
  return d;
}

function surfaces(scene: Scene, palette: Palette): string {
  const board = placesWhere(scene, (cell) => cell.ground !== "outside");
  const walls = placesWhere(scene, (cell) => cell.ground === "wall");
  const fills = groups(scene, (cell) => (isOpen(cell) ? fillOf(cell, palette) : undefined));
  const coloured = fills.filter(([fill]) => fill !== palette.floor);
  const radius = coloured.length > 0 ? 3 : CORNER;
  const rim = outline(placesWhere(scene, isOpen), -1, radius);
  // On a large board of gliders, the eye must follow a row or a column all the way across.
  const lineWidth = scene.columns > 10 && scene.pieces.some(({ gliding }) => gliding) ? 1.8 : undefined;
  const tinted = !lineWidth && scene.cells.some((cell) => cell.tint !== undefined || cell.ground === "painted");
  const lines = isChequered(scene) && !palette.edge ? "" : borders(scene, () => true);
  const regions = borders(scene, (a, b) => a.region !== b.region);
  const strong = palette.edge ?? "#14171c";
  return [
    // The floor shows at the rounded corners of walls too.
    path(walls.length > 0 ? outline(board, 1, radius) : "", { fill: palette.floor }),
    path(rim, { fill: palette.floor }),
    ...coloured.map(([fill, places]) => path(outline(places), { fill })),
    path(lines, {
      stroke: palette.line,
      "stroke-opacity": tinted ? 0.55 : undefined,
      "stroke-width": lineWidth,
      "stroke-linecap": "butt",
    }),
    path(rim, { fill: "none", stroke: palette.edge ?? palette.line, "stroke-width": 2 }),
    path(outline(walls, 0, radius), { fill: palette.wall, stroke: palette.edge }),
    path(regions && regions + outline(board), { fill: "none", stroke: strong, "stroke-width": 2.5 }),
  ].join("");
}

const HATCHING = "m-14 0l14-14m-14 28l28-28m-14 28l14-14";
const CROSS = "m-5-5l10 10m0-10l-10 10";
const MARKS = {
  dot: circle(2),
  ring: circle(14),
  smallRing: circle(9),
  cross: CROSS,
  ringedCross: `${CROSS}m5-5${circle(11)}`,
};

/** A full ring would cross the letter in the corner of a region's cell. */
const shapeOf = ({ mark, region }: Cell): string | undefined =>
  mark === "ring" && region !== undefined ? "smallRing" : mark;

/** The shapes that say what a colour says. */
function signs(scene: Scene, palette: Palette): string {
  const stroked = (places: Point[], shape: string, stroke: string, width: number): string =>
    path(stamped(places, shape), { fill: "none", stroke, "stroke-width": width });
  const of = (ground: Cell["ground"]): Point[] => placesWhere(scene, (cell) => cell.ground === ground);
  // Gold over a robot's colour would turn it into another's.
  const goals = placesWhere(
    scene,
    ({ goal, door, strength = 0 }) => goal && !door && !(scene.legend && strength > 0.5),
  );
  const bareGoals = placesWhere(scene, (cell) => cell.goal && !cell.text && !cell.door);
  const barePaint = placesWhere(scene, (cell) => cell.ground === "painted" && !cell.text && !cell.mark);
  const covered = coveredCells(scene);
  const marks = groups(scene, (cell, at) =>
    cell.mark && !covered.has(at) ? `${shapeOf(cell)} ${writingOn(cell, palette)}` : undefined,
  );
  return [
    stroked(of("gate"), "m-12-12v24m8-24v24m8-24v24m8-24v24", palette.wall, 3),
    stroked(of("barred"), HATCHING, palette.wall, 3),
    path(stamped(barePaint, "m-3-3h6v6h-6z"), { fill: textOn(palette.painted), opacity: 0.35 }),
    path(outline(goals, 1, CORNER), { fill: palette.fill("goal"), opacity: 0.2 }),
    stroked(bareGoals, "m0-6l6 6-6 6-6-6z", palette.ink("goal"), 2),
    ...marks.map(([key, places]) => {
      const [mark, colour] = key.split(" ") as [keyof typeof MARKS, string];
      return stroked(places, MARKS[mark], colour, mark === "dot" ? 4 : 2);
    }),
  ].join("");
}

function writingOn(cell: Cell, palette: Palette): string {
  if (cell.tint === undefined && cell.goal) return palette.ink("goal");
  if (cell.tint === undefined && cell.ground !== "painted")
    return cell.mark === "ring" ? palette.foreground : palette.muted;
  return textOn(fillOf(cell, palette));
}

function writing(scene: Scene, palette: Palette): string {
  const covered = coveredCells(scene);
  // Beside a dot or a cross, or where a region's colour is the main thing, the text steps into a corner.
  const isAside = (cell: Cell): boolean => (cell.mark ?? "ring") !== "ring" || cell.region !== undefined;
  const styles = groups(scene, (cell, index) => {
    if (!cell.text || cell.door || covered.has(index)) return undefined;
    const size = isAside(cell) ? fitted(cell.text, 16, 10) : fitted(cell.text, 35, 17);
    return `${size} ${writingOn(cell, palette)}`;
  });
  return styles
    .map(([style, places]) => {
      const [size, fill] = style.split(" ");
      const texts = places.map((place) => {
        const cell = scene.cells[place.y * scene.columns + place.x];
        const { x, y } = centreOf(place);
        const shift = isAside(cell) ? 11 : 0;
        return tag("text", { x: x - shift, y: Math.round(y - shift + Number(size) * 0.35) }, escaped(cell.text ?? ""));
      });
      return tag("g", { fill, "font-size": size }, texts.join(""));
    })
    .join("");
}

/** The rim runs in the gap around the pieces, so that a covered goal still shows. */
function goalRims(scene: Scene, palette: Palette): string {
  const goals = groups(scene, (cell) => (cell.goal && !cell.door ? `${cell.tint} ${cell.text}` : undefined));
  return path(goals.map(([, places]) => outline(places, 1, CORNER)).join(""), {
    fill: "none",
    stroke: luminance(palette.background) > 0.5 && !palette.edge ? "#b38600" : palette.ink("goal"),
    "stroke-width": 2.4,
    "stroke-dasharray": "5 5",
  });
}

/** A gap in the rim with an arrow beyond it, drawn for the right side and then turned. */
function exits(scene: Scene, palette: Palette): string {
  const signs = scene.cells.map(({ exit }, index) => {
    if (!exit) return "";
    const gap = path("M21-16v32", { stroke: palette.floor, "stroke-width": 4, "stroke-linecap": "butt" });
    const arrow = path("M21-8l7 8-7 8", { fill: "none", stroke: palette.ink("hero"), "stroke-width": 3.5 });
    return turned(centreOf(placeOf(scene, index)), exit, gap + arrow, "exit");
  });
  return signs.join("");
}

/** Gates, goals and marks, with no floor under them. */
export const signsMarkup = (scene: Scene, palette: Palette): string => signs(scene, palette) + goalRims(scene, palette);

export function groundMarkup(scene: Scene, theme: Palette): string {
  const chequer = { floor: theme.pale, muted: mix(theme.muted, theme.foreground, 0.6) };
  const palette = isChequered(scene) ? { ...theme, ...chequer } : theme;
  return (
    surfaces(scene, palette) + signsMarkup(scene, palette) + writing(scene, palette) + twistsOnFloor(scene, palette)
  );
}

/** Drawn over the pieces, for what they would hide: an exit, a ring, a cross, and a goal so far inside one that it has no rim. */
export function overlayMarkup(scene: Scene, palette: Palette): string {
  const covered = coveredCells(scene);
  const under = (mark: Cell["mark"]): Point[] =>
    placesWhere(scene, (cell, at) => cell.mark === mark && covered.has(at));
  const buried = scene.pieces.flatMap(({ cells }) =>
    cells
      .filter((at) => scene.cells[at].goal)
      .filter((at) => [-1, 1, -scene.columns, scene.columns].every((step) => cells.includes(at + step)))
      .map((at) => placeOf(scene, at)),
  );
  const stroked = { fill: "none", stroke: palette.background, "stroke-width": 2 };
  return (
    exits(scene, palette) +
    twistsOverPieces(scene, palette) +
    path(stamped(buried, "m12 6l5 5-5 5-5-5z"), { fill: palette.fill("goal"), stroke: textOn(palette.fill("goal")) }) +
    path(stamped(under("ring"), circle(18)), { ...stroked, stroke: palette.foreground }) +
    path(stamped(under("cross"), `m11 11${circle(7)}`), { fill: palette.foreground }) +
    path(stamped(under("cross"), "m8 8l6 6m0-6l-6 6"), stroked)
  );
}
