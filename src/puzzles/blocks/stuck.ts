// Why a step is illegal, in words.
import type { Direction } from "../../core/scene";
import { t } from "../../i18n/translate";
import { directionName, neighbour } from "../shared/directions";
import { barrierAhead, cellsAt, GATE, hasLeft, mayStand, ownersOf, type Position, type Puzzle } from "./puzzle";
import { blocksAhead } from "./step";

/** What would stop the block even with no other on the board. */
function whyBarred(puzzle: Puzzle, index: number, first: number, direction: Direction): string | undefined {
  const block = puzzle.blocks[index];
  const [label, way] = [block.label, directionName(direction)];
  if (!block.ways.includes(direction)) {
    return block.ways === "LR"
      ? t("{0} cannot move {1}: it moves only left and right.", label, way)
      : t("{0} cannot move {1}: it moves only up and down.", label, way);
  }
  const cells = cellsAt(block, first);
  const barred = cells.map((cell) => neighbour(puzzle, cell, direction)).find((cell) => !mayStand(puzzle, block, cell));
  if (barred !== undefined) {
    return puzzle.ground[barred] === GATE
      ? t("{0} cannot move {1}: only a block with a goal may cross a gate.", label, way)
      : t("{0} cannot move {1}: a wall is in the way.", label, way);
  }
  const barrier = barrierAhead(puzzle, cells, direction);
  if (barrier === "fence") return t("{0} cannot move {1}: a fence is in the way.", label, way);
  return barrier && t("{0} cannot move {1}: a one-way cell points another way.", label, way);
}

export function whyStuck(puzzle: Puzzle, position: Position, index: number, direction: Direction): string {
  const { blocks } = puzzle;
  const { label, gliding, pushed } = blocks[index];
  const way = directionName(direction);
  if (hasLeft(position[index])) return t("{0} cannot move {1}: it has left the board.", label, way);
  if (pushed) return t("{0} cannot move {1}: it moves only when another block pushes it.", label, way);
  const barred = whyBarred(puzzle, index, position[index], direction);
  if (barred) return barred;
  const owners = ownersOf(puzzle, position);
  const ahead = (block: number): number[] => blocksAhead(puzzle, owners, block, position[block], direction);
  const inTheWay = (block: number, other: number): string =>
    t("{0} cannot move {1}: {2} is in the way.", blocks[block].label, way, blocks[other].label);
  const met = ahead(index);
  const fixed = met.find((other) => !blocks[other].pushed);
  if (fixed !== undefined) return inTheWay(index, fixed);
  if (gliding) return `${inTheWay(index, met[0])} ${t("A gliding block pushes nothing.")}`;
  const whyNoRoom = (crate: number): string | undefined =>
    whyBarred(puzzle, crate, position[crate], direction) ?? ahead(crate).map((other) => inTheWay(crate, other))[0];
  const crate = met.find(whyNoRoom) as number;
  return `${t("{0} cannot push {1}.", label, blocks[crate].label)} ${whyNoRoom(crate)}`;
}
