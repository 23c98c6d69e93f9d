// Apart from index.ts, so that only the board editor loads them.
import type { BoardEditing } from "../core/drawing";
import type { Random } from "../core/random";
import { hasRobots } from "./blocks/puzzle";
import { klotski } from "./blocks/drawing/klotski";
import { rushHour } from "./blocks/drawing/rush-hour";
import { randomRicochet } from "./blocks/ricochet/board";
import { heaps } from "./heaps/drawing";
import { lunarLockout } from "./lunar-lockout/drawing";
import { queens } from "./queens/drawing/queens";
import { regionQueens } from "./queens/drawing/regions";
import { tiles } from "./tiles/drawing";
import { xor } from "./xor/drawing";

/** By the kind's name. */
export const drawings: Readonly<Record<string, BoardEditing>> = {
  klotski,
  "rush-hour": rushHour,
  "lunar-lockout": lunarLockout,
  tiles,
  queens,
  "region-queens": regionQueens,
  xor,
  heaps,
};

export interface PresetBoards<Puzzle = unknown> {
  includes(puzzle: Puzzle): boolean;
  /** A board to draw on, which need not have a solution. */
  random(random: Random): Puzzle;
}

/** By the preset's name. */
export const presetBoards: Readonly<Record<string, PresetBoards>> = {
  ricochet: { includes: hasRobots, random: randomRicochet },
};
