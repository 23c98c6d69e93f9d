// Finding the cells that get a sign, and drawing it on each of them.
import type { Cell, Direction, Scene } from "../core/scene";
import { centreOf, placeOf, type Point } from "./geometry";
import { tag } from "./markup";

export function placesWhere(scene: Scene, test: (cell: Cell, index: number) => unknown): Point[] {
  return scene.cells.flatMap((cell, index) => (test(cell, index) ? [placeOf(scene, index)] : []));
}

/** The places of the cells that share a key, for each key. One element for each keeps a picture small. */
export function groups<Key>(scene: Scene, keyOf: (cell: Cell, index: number) => Key | undefined): [Key, Point[]][] {
  const found = new Map<Key, Point[]>();
  scene.cells.forEach((cell, index) => {
    const key = keyOf(cell, index);
    if (key === undefined) return;
    if (!found.has(key)) found.set(key, []);
    found.get(key)?.push(placeOf(scene, index));
  });
  return [...found];
}

/** The same relative path data from the centre of each place. */
export function stamped(places: Point[], shape: string): string {
  return places
    .map(centreOf)
    .map(({ x, y }) => `M${x} ${y}${shape}`)
    .join("");
}

export const circle = (radius: number): string =>
  `m${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

export const coveredCells = ({ pieces }: Scene): Set<number> => new Set(pieces.flatMap(({ cells }) => cells));

const TURNS = { R: 0, D: 90, L: 180, U: 270 };

/** A sign that is drawn about the origin and points right, put at a point and turned that way. */
export function turned({ x, y }: Point, direction: Direction, sign: string, name?: string): string {
  return tag("g", { class: name, transform: `translate(${x} ${y}) rotate(${TURNS[direction]})` }, sign);
}
