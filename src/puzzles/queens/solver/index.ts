import type { Solver } from "../../../core/solver";
import { explain } from "../explain";
import type { Position, Puzzle } from "../puzzle";
import { analyse } from "./analyse";
import { generateQueens } from "./generate";
import { generateRegions } from "./generate-regions";
import { hint } from "./hint";
import { options } from "./options";
import { solve, splits } from "./solve";

const shared = { solve, hint, options, explain, analyse };

export const queens: Solver<Puzzle, Position> = { ...shared, splits, generate: generateQueens };
export const regionQueens: Solver<Puzzle, Position> = { ...shared, generate: generateRegions };
