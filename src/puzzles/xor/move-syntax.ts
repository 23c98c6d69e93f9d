import type { Direction } from "../../core/scene";
import type { MoveSyntax } from "../../core/syntax";
import { ARROWS } from "../shared/directions";
import { advise } from "./lesson";
import type { Puzzle } from "./puzzle";
import { readMoves } from "./read-moves";

const STEPS_IN_A_GROUP = 10;

export const moveSyntax: MoveSyntax<Puzzle> = {
  read: readMoves,
  write: (_, moves) => (moves.join("").match(new RegExp(`.{1,${STEPS_IN_A_GROUP}}`, "g")) ?? []).join(" "),
  caption: (_, moves) => moves.map((move) => `${move} ${ARROWS[move as Direction]}`),
  advise,
};
