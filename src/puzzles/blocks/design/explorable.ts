import type { JobContext } from "../../../core/job-context";
import { PositionTable, spaceThreads } from "../../../search/position-table";
import type { Explorable, OpenSpace } from "../../shared/analysis/explorable";
import { KLOTSKI_GRADES, RUSH_HOUR_GRADES } from "../grades";
import { writeKlotski, writeRushHour } from "../parse/write";
import { cellsAt, GATE, hasGoal, hasTwists, type Position, type Puzzle } from "../puzzle";
import { formatMove, parseMove, rules } from "../rules";
import { solve as solveRushHour } from "../rush-hour/solve";
import { RushHourSpace } from "../rush-hour/space";
import { rushHourScene, scene } from "../scene";
import { Codec } from "../solver/codec";
import { pack } from "../solver/packing";
import { routeOf } from "../solver/route";
import { solve } from "../solver/solve";
import { solveTwisted } from "../solver/twisted/solve";
import { openTwisted } from "../solver/twisted/space";

export interface Blocks extends Explorable<Puzzle, Position> {
  /** The least lengths that are medium, hard and expert. */
  grades: readonly [number, number, number];
}

function moveBetween(puzzle: Puzzle, from: Position, to: Position): string {
  const index = to.findIndex((first, block) => first !== from[block]);
  return formatMove(puzzle.blocks[index].label, routeOf(puzzle, from, index, to[index]) ?? "");
}

function open(puzzle: Puzzle, context: JobContext): OpenSpace<Position> {
  const instance = context.instance("blocks");
  const codec = new Codec(instance, pack(puzzle, rules.start(puzzle), "whole"));
  const hidesGate = (first: number, block: number): boolean =>
    cellsAt(puzzle.blocks[block], first).some((cell) => puzzle.ground[cell] === GATE);
  const space = instance.exports.newSpace(codec.rules, codec.start, spaceThreads(instance, context));
  return {
    table: new PositionTable(instance, space),
    positionAt: (key, near) => codec.positionOf(key.byteOffset, near),
    moveBetween: (from, to) => moveBetween(puzzle, from, to),
    canWrite: (key) => !codec.positionOf(key.byteOffset).some(hidesGate),
  };
}

function openRushHour(puzzle: Puzzle, context: JobContext): OpenSpace<Position> {
  const table = RushHourSpace.of(puzzle, context);
  if (!table) return open(puzzle, context);
  return {
    table,
    positionAt: (key) => table.positionAt(key),
    moveBetween: (from, to) => moveBetween(puzzle, from, to),
  };
}

/** With no twist, a solution less the moves of one block is a shorter one for the board without that block. */
function removals(puzzle: Puzzle, solution: string[]): { label: string; puzzle: Puzzle }[] {
  const moved = new Set((hasTwists(puzzle) ? [] : solution).map((move) => parseMove(move)?.label));
  return puzzle.blocks.flatMap((block, index) => {
    const matters = hasGoal(block) || (moved.has(block.label) && block.alike === undefined);
    return matters ? [] : { label: block.label, puzzle: { ...puzzle, blocks: puzzle.blocks.toSpliced(index, 1) } };
  });
}

const shared = { rules, removals };

export const klotskiBlocks: Blocks = {
  ...shared,
  open: (puzzle, context) => (hasTwists(puzzle) ? openTwisted : open)(puzzle, context),
  scene,
  solve: (puzzle, ...rest) => (hasTwists(puzzle) ? solveTwisted : solve)(puzzle, ...rest),
  write: writeKlotski,
  grades: KLOTSKI_GRADES,
};
export const rushHourBlocks: Blocks = {
  ...shared,
  open: openRushHour,
  scene: rushHourScene,
  solve: solveRushHour,
  write: writeRushHour,
  grades: RUSH_HOUR_GRADES,
};
