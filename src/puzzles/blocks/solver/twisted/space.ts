import type { JobContext } from "../../../../core/job-context";
import { PositionTable, spaceThreads } from "../../../../search/position-table";
import type { OpenSpace } from "../../../shared/analysis/explorable";
import { cellsAt, GATE, hasLeft, type Position, type Puzzle } from "../../puzzle";
import { rules } from "../../rules";
import { Codec, STRIDES } from "./codec";
import { loadGliders } from "./gliders";
import { hasPushes } from "./groups";
import { moveBetween } from "./moves";
import { Packing } from "./packing";

export function openTwisted(puzzle: Puzzle, context: JobContext): OpenSpace<Position> {
  const instance = context.instance("twists");
  const packing = new Packing(puzzle, rules.start(puzzle));
  const codec = new Codec(instance, packing, STRIDES[puzzle.metric]);
  // Only the main thread can end the job when one move leads to too many positions.
  const threads = puzzle.metric === "moves" && hasPushes(puzzle) ? 1 : spaceThreads(instance, context);
  const isUnwritable = (first: number, block: number): boolean =>
    hasLeft(first) || cellsAt(puzzle.blocks[block], first).some((cell) => puzzle.ground[cell] === GATE);
  const gliders = loadGliders(instance, codec);
  const space = gliders
    ? instance.exports.newGliderSpace(gliders, codec.start, threads)
    : instance.exports.newSpace(codec.loadRules(), codec.start, threads);
  // Where one move changes several blocks that stand in for each other, only the rules tell which went where.
  const needsRules = packing.groups.some(({ block, members }) => (block.pushed ?? block.leaving) && members.length > 1);
  return {
    table: new PositionTable(instance, space),
    positionAt(key, near) {
      const position = codec.positionOf(key, near);
      return (needsRules && moveBetween(puzzle, near, position, packing.nameOf)?.position) || position;
    },
    moveBetween: (from, to) => moveBetween(puzzle, from, to, packing.nameOf)!.move,
    canWrite: (key) => !codec.positionOf(key, packing.position).some(isUnwritable),
  };
}
