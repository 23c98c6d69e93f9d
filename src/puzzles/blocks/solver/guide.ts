// How far a position seems from the goal, for the beam search: the steps that blocks with a goal would need on an empty
// board, plus a cost for each other block that stands on or near the way ahead of the first of them.
import { MOVE } from "../../../../assembly/search/constants";
import type { JobContext } from "../../../core/job-context";
import { roomForSearches, type GuidedFamily } from "../../../search/guided-puzzle";
import type { PackedKey } from "../../../search/position-table";
import { DIRECTIONS, neighbour } from "../../shared/directions";
import { moveSyntax } from "../move-syntax";
import { cellsAt, ownersOf, type Puzzle } from "../puzzle";
import { distancesOf, stepsFrom } from "./blockers";
import { blockerTablesOf, loadBlockerBound, loadHoleBound, type BoundTables } from "./bounds";
import { Codec } from "./codec";
import { groupedByBlock } from "./move-order";
import { floorOf, servesGoal, type Group } from "./groups";
import type { Packing } from "./packing";
import { largestFirst, loadPattern } from "./pattern";

/** What it costs to have all the cells of the next step covered by dominoes. */
const BLOCKED_COST = 64;
/**
 * That cost falls to the share `decay` with each step further along the way, and with each cell away from it. It grows
 * with this power of a block's size. On a crowded board the table of the largest blocks looks ahead instead.
 */
const WEIGHTS = { crowded: { decay: 0.55, sizePower: 0.5 }, other: { decay: 0.7, sizePower: 0 } };
/** A larger table would take too long to make, so there only the steps count. */
const MAX_COSTS = 1 << 21;
/** With more empty cells than this, positions have too many moves for a best-first search. */
const MAX_EMPTY_IF_CROWDED = 4;
/** Of the memory, for the table of the largest blocks. */
const PATTERN_SHARE = 1 / 6;
/** Grouping a solution's moves by block takes time that grows faster than its length. */
const MAX_GROUPED_MOVES = 500;

function stepsToGoal(puzzle: Puzzle, group: Group): number[] {
  const homes = group.places.filter((_, index) => group.covers[index] > 0);
  return distancesOf({ ...puzzle, metric: "steps" }, { ...group, homes });
}

/** For each cell, what it costs to have it covered while the group's block is at `from`. */
function blockingCosts(
  puzzle: Puzzle,
  group: Group,
  steps: number[],
  from: number,
  isFloor: boolean[],
  decay: number,
): Float32Array {
  const weights = new Float32Array(puzzle.ground.length);
  const body = new Set(cellsAt(group.block, from));
  const stepsAt = (place: number): number => steps[group.indexAt[place]];
  const way = new Set([from]);
  const changed = new Set<number>();
  for (const place of way) {
    for (const next of stepsFrom(puzzle, group, place, 1)) if (stepsAt(next) < stepsAt(place)) way.add(next);
    for (const cell of cellsAt(group.block, place)) {
      if (body.has(cell) || changed.has(cell)) continue;
      weights[cell] = decay ** (stepsAt(from) - stepsAt(place) - 1);
      changed.add(cell);
    }
  }
  const entered = weights.filter((share) => share === 1).length;
  for (const cell of changed) {
    changed.delete(cell);
    for (const direction of DIRECTIONS) {
      const next = neighbour(puzzle, cell, direction);
      if (!isFloor[next] || body.has(next) || weights[next] >= Math.fround(weights[cell] * decay)) continue;
      weights[next] = weights[cell] * decay;
      changed.add(next);
    }
  }
  return weights.map((share) => (share * BLOCKED_COST) / Math.max(1, entered));
}

/** A row for each place of the first group, or one for all, with the cost of a block at each place. */
function costTable({ puzzle, groups }: Packing, isCrowded: boolean): { costs: Uint16Array; rowStep: number } {
  const steps = groups.map((group) => (servesGoal(group) ? stepsToGoal(puzzle, group) : group.places.map(() => 0)));
  const base = steps.flat().map((count) => count * MOVE);
  const [own] = groups;
  if (own.places.length * base.length > MAX_COSTS) return { costs: Uint16Array.from(base), rowStep: 0 };
  const isFloor = Array.from(puzzle.ground, () => false);
  const { decay, sizePower } = isCrowded ? WEIGHTS.crowded : WEIGHTS.other;
  for (const cell of floorOf(groups)) isFloor[cell] = true;
  const bodies = groups.flatMap((group) => group.places.map((place) => cellsAt(group.block, place)));
  const costs = new Uint16Array(own.places.length * base.length);
  own.places.forEach((from, row) => {
    const weights = blockingCosts(puzzle, own, steps[0], from, isFloor, decay);
    bodies.forEach((cells, place) => {
      let cost = base[place];
      for (const cell of cells) cost += weights[cell] * (cells.length / 2) ** sizePower;
      costs[row * base.length + place] = Math.round(cost);
    });
  });
  return { costs, rowStep: base.length };
}

/** For each place, its block's cells. A block that may cover a goal counts as larger than any other. */
function pieceSizeTable({ groups }: Packing): Uint8Array {
  const sizeOf = (group: Group): number => (servesGoal(group) ? 255 : Math.min(group.block.cells.length, 254));
  return Uint8Array.from(groups.flatMap((group) => group.places.map(() => sizeOf(group))));
}

/** Of the cells that blocks with no goal can reach. */
function emptyCellsOf({ puzzle, position, groups }: Packing): number {
  const owners = ownersOf(puzzle, position);
  return floorOf(groups.filter((group) => !servesGoal(group))).filter((cell) => owners[cell] < 0).length;
}

export const guidedBlocks = (whole: Packing, tables: BoundTables, context: JobContext): GuidedFamily => ({
  minMegabytes: 4,
  maxMegabytes: Infinity,
  load(megabytes, arena) {
    const packing = largestFirst(whole);
    const { puzzle, position, groups } = packing;
    const { holes } = tables;
    const instance = context.instance("blocks", arena);
    const codec = new Codec(instance, packing);
    const { rules, start, words } = codec;
    loadBlockerBound(instance, codec, (tables.blockers ??= blockerTablesOf(codec)));
    const isWellGuided = holes !== undefined && loadHoleBound(instance, codec, holes).isStrong;
    const usePattern = (pattern: number): void => instance.exports.BlockGuide_usePattern(guide, pattern);
    const table = loadPattern(instance, packing, megabytes * 2 ** 20 * PATTERN_SHARE, usePattern);
    const isCrowded = table !== undefined && emptyCellsOf(packing) <= MAX_EMPTY_IF_CROWDED;
    const { costs, rowStep } = costTable(packing, isCrowded);
    const guide = instance.exports.newGuide(rules, instance.put(costs), rowStep, instance.put(pieceSizeTable(packing)));
    const featureCount = codec.firstPlaces[groups.length];
    const bytes = roomForSearches(instance, rules, words);
    const spell = (keys: PackedKey[]): string[] => {
      const moves = codec.movesAlong(keys.slice(1).map((key) => key.byteOffset));
      return moveSyntax.regroup(
        puzzle,
        moves.length <= MAX_GROUPED_MOVES ? groupedByBlock(puzzle, position, moves) : moves,
      );
    };
    const isOutdated = (): boolean => tables.holes !== holes;
    return {
      instance,
      rules,
      guide,
      start,
      words,
      featureCount,
      isWellGuided,
      isCrowded,
      bytes,
      spell,
      table,
      isOutdated,
    };
  },
});
