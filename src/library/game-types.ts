import type { Cell, Move } from "../report/result";
import type { Options } from "./types";

export interface BoardCell extends Cell {
  /** `barred` takes no queen; `gate` is only for blocks with a goal; `outside` is no part of the board. */
  ground: "floor" | "painted" | "wall" | "gate" | "barred" | "outside";
  goal: boolean;
  /** The side through which the target leaves. */
  exit?: "U" | "D" | "L" | "R";
  region?: number;
  /** The only direction in which a block may move into it. */
  oneWay?: "U" | "D" | "L" | "R";
  /** The sides that have a fence. */
  fences?: ("U" | "D" | "L" | "R")[];
}

export interface GamePiece {
  /** The same after every move. It is the `data-piece` attribute in `toSvg`. */
  id: string;
  label: string;
  cells: Cell[];
  gliding?: boolean;
  pushed?: boolean;
  /** Once it has left, it is no longer among the pieces. */
  leaving?: boolean;
}

export interface GameHint {
  move: string;
  /** How many counted moves must still be begun; going on with the move just made costs none. Only for a path. */
  remaining?: number;
  /** Whether it is proved that no move is better. */
  optimal: boolean;
  message: string;
}

export interface Game {
  readonly kind: string;
  /** The cells are in reading order. */
  readonly board: { rows: number; columns: number; cells: BoardCell[] };
  readonly pieces: GamePiece[];
  /** Each move played, as it was played. */
  readonly moves: string[];
  /** Their number in the puzzle's metric. */
  readonly length: number;
  readonly solved: boolean;
  /** Single steps, in the kind's notation. */
  legalMoves(): string[];
  /** A move as data. Undefined if it is illegal now, or the kind has no sliding pieces. */
  describe(move: string): Move | undefined;
  /** A step or a whole move. An illegal one throws, and changes nothing. */
  play(move: string): void;
  undo(): void;
  redo(): void;
  reset(): void;
  /** Undefined if the puzzle is solved or can no longer be. Rejects if a limit comes before any move is found. */
  hint(options?: Options): Promise<GameHint | undefined>;
  /** `cell` is a cell's side in pixels; `move` is drawn as an arrow. */
  toSvg(options?: { theme?: "light" | "dark"; cell?: number; move?: string }): string;
  toText(): string;
}
