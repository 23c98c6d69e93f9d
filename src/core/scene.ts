// What to draw, for any kind of puzzle and any screen. Cells are numbered in reading order from 0.

/** A number picks from a cycle of distinct hues; `hero` is the piece that the puzzle is about. */
export type Colour = number | "hero" | "goal" | "wall" | "neutral" | "good" | "bad" | OwnColour | HexColour;

/** For a piece that is named after its colour. */
export type OwnColour = "red" | "green" | "blue" | "yellow";

/** `#rrggbb`, the same in every theme. Only a colour taken from the user's picture is given so. */
export type HexColour = `#${string}`;

export type Direction = "U" | "D" | "L" | "R";

export interface Cell {
  /** `shaded` is a checkerboard's dark square; `outside` is not drawn. */
  ground: "floor" | "shaded" | "painted" | "wall" | "gate" | "barred" | "outside";
  /** Somewhere a piece must get to: a goal cell, a hatch. */
  goal?: boolean;
  /** The side of this cell through which the target leaves the board. */
  exit?: Direction;
  /** A goal through which a piece leaves the board, and whether one has. */
  door?: "open" | "used";
  /** The only direction in which a piece may move into this cell. */
  oneWay?: Direction;
  /** The sides that have a fence. The cell beyond it lists the fence too. */
  fences?: Direction[];
  tint?: Colour;
  /** How strong the tint is, from 0 to 1, for heat maps. */
  strength?: number;
  /** Neighbours with different regions get a border between them. */
  region?: number;
  /** Up to four characters, so that colour never speaks alone. */
  text?: string;
  mark?: "dot" | "ring" | "cross" | "ringedCross";
}

export interface Piece {
  /** The same from one position to the next, so that a move can be animated. */
  id: string;
  /** The user's own text. A `heap` shows it as its size. */
  label: string;
  cells: number[];
  form: "block" | "disc" | "tile" | "queen" | "walker" | "heap";
  colour: Colour;
  /** Used in place of `colour` when the user asks for coloured tiles. */
  optionalColour?: Colour;
  /** It is marked as the hero is, though it has a colour of its own. */
  isTarget?: boolean;
  /** Once started, it goes on until something stops it. */
  gliding?: boolean;
  /** It moves only when another piece steps into it. */
  pushed?: boolean;
  /** It leaves the board at its door. */
  leaving?: boolean;
}

/** An arrow through the centres of cells, from where a piece is to where it goes. */
export interface Trail {
  /** A cell is repeated for as long as the piece waits there while another moves. */
  cells: number[];
  /** The piece that follows it. A block's trail starts on one of its own cells. */
  piece?: string;
}

export interface Scene {
  rows: number;
  columns: number;
  cells: Cell[];
  pieces: Piece[];
  /** The first is that of the piece which the player moves. */
  trails: Trail[];
  /** Captions along the edges, one for each row or column. */
  axes?: { rows?: string[]; columns?: string[] };
  /** `steered`: an arrow alone names a move. `pushed`: a piece goes any number of cells. `launched`: until it is stopped. */
  motion?: "steered" | "pushed" | "launched";
  /** How many fanfares a win earns. */
  fanfares?: number;
  /** Only on a board with twists: those that characters cannot show, in words. It may be empty. */
  legend?: string;
  /** The picture in a sentence, for screen readers. */
  description: string;
}

export interface Frame {
  scene: Scene;
  caption: string;
}
