import { GLIDING, PUSHED, STARTS_SHIFT, Stride } from "../../../../../assembly/puzzles/twists/constants";
import type { Metric } from "../../../../core/rules";
import type { InstanceOf } from "../../../../core/wasm-instance";
import type { PackedKey } from "../../../../search/position-table";
import { goneFrom, hasGoal, type Position } from "../../puzzle";
import { pushedAtOnce } from "./bound";
import { canPush, edgeOf, goalsAt, hasPushes, shiftsOf, type Group } from "./groups";
import { moveBetween } from "./moves";
import type { Packing } from "./packing";

export type TwistsInstance = InstanceOf<"twists">;

export const STRIDES: Record<Metric, Stride> = { steps: Stride.Step, slides: Stride.Slide, moves: Stride.Move };
/** Where one move can push blocks to more positions than this, the moves among them are too many to hold. */
const MAX_CHILDREN_BY_PUSHING = 1 << 16;

/** As assembly/puzzles/twists/lists.ts reads them. A missing list is empty. */
export function listTable(lists: (number[] | undefined)[]): Int32Array {
  const table = [lists.length + 1];
  for (const list of lists) table.push(table[table.length - 1] + (list?.length ?? 0));
  return Int32Array.from(table.concat(lists.flatMap((list) => list ?? [])));
}

function maxChildren({ puzzle, groups }: Packing, stride: Stride): number {
  const taken = puzzle.blocks.reduce((sum, { cells, leaving }) => sum + (leaving ? 0 : cells.length), 0);
  const pushed = groups.filter(({ block }) => block.pushed);
  const arrangements = pushed.reduce(
    (product, { places, members }) => product * (2 * places.length + 1) ** members.length,
    1,
  );
  const mostOf = ({ block, places }: Group): number => {
    if (stride !== Stride.Move) return stride === Stride.Slide ? puzzle.rows + puzzle.columns : 4;
    if (hasPushes(puzzle) && canPush(block))
      return Math.min(MAX_CHILDREN_BY_PUSHING, (places.length + 1) * arrangements);
    return Math.min(places.length, puzzle.ground.length - taken + block.cells.length) + 1;
  };
  const most = groups.reduce((sum, group) => sum + (group.block.pushed ? 0 : group.members.length * mostOf(group)), 1);
  return stride === Stride.Move && hasPushes(puzzle) ? Math.min(most, MAX_CHILDREN_BY_PUSHING) : most;
}

/** A packing loaded into a WASM instance: its board there, and the way between positions and keys. */
export class Codec {
  readonly layout: number;
  readonly words: number;
  readonly start: number;
  /** Each block's group, in the order of a key. */
  readonly groupOf: number[];
  private readonly spots: number;

  constructor(
    private readonly instance: TwistsInstance,
    readonly packing: Packing,
    private readonly stride: Stride,
  ) {
    const wasm = instance.exports;
    const { groups, places } = packing;
    this.groupOf = groups.flatMap(({ members }, group) => members.map(() => group));
    const bases = [...this.groupOf.map((group) => group * places), ...(stride === Stride.StepOfMove ? [0] : [])];
    this.layout = wasm.newLayout(bases.length, places, instance.put(Int32Array.from(bases)));
    this.words = wasm.Layout_words(this.layout);
    this.spots = instance.put(Int32Array.of(...packing.spotsOf(packing.position), 0));
    this.start = instance.allocate(8 * this.words);
    wasm.Layout_pack(this.layout, this.spots, this.start);
  }

  /** `distances` are those of `distanceTables`. Without them there is no bound. */
  loadRules(distances: Uint16Array[] = []): number {
    const { instance, packing, groupOf } = this;
    const { puzzle, groups, places } = packing;
    const spots = groups.length * places;
    const goals = puzzle.blocks.flatMap((block, index) => (hasGoal(block) ? index : []));
    const [ways, exits, distanceAt] = [new Uint8Array(spots), new Int32Array(spots), new Uint16Array(spots)];
    const covered = Array<number[] | undefined>(spots).fill(undefined);
    groups.forEach((group, index) => {
      ways.set(
        group.ways.map((bits, cell) => bits | (group.starts[cell] << STARTS_SHIFT)),
        index * places,
      );
      distanceAt.set(distances[index] ?? [], index * places);
      for (const first of group.goals.length > 0 ? [...group.places, ...packing.exits[index]] : []) {
        const met = goalsAt(puzzle, group, first);
        if (met.length === 0) continue;
        const spot = packing.spotOf(index, first);
        covered[spot] = met.map((goal) => goals.indexOf(goal));
        if (group.block.leaving && first >= 0) exits[spot] = packing.spotOf(index, goneFrom(group.block, first));
      }
    });
    const blocks = groupOf.map((group) => groups[group].block);
    const outlines = blocks.flatMap((block) => [
      ...shiftsOf(puzzle).map((shift, way) => edgeOf(puzzle, block, way).map((offset) => offset + shift)),
      block.cells.map((cell) => cell - block.cells[0]),
    ]);
    const board = instance.exports.newBoard(
      this.layout,
      blocks.length,
      puzzle.ground.length,
      instance.put(Int32Array.from(shiftsOf(puzzle))),
      instance.put(Uint8Array.from(blocks, ({ gliding, pushed }) => (gliding ? GLIDING : 0) | (pushed ? PUSHED : 0))),
      instance.put(listTable(outlines)),
      instance.put(ways),
      instance.put(listTable(covered)),
      goals.length,
      instance.put(exits),
      instance.put(distanceAt),
      pushedAtOnce(puzzle, groups),
    );
    return instance.exports.newRules(board, this.stride, maxChildren(packing, this.stride));
  }

  positionOf(key: PackedKey, near: Position): Position {
    this.instance.exports.Layout_unpack(this.layout, key.byteOffset, this.spots);
    return this.packing.positionOf(this.instance.view(Int32Array, this.spots, this.groupOf.length), near);
  }

  /** What leads from each key to the next, from the start's on: a counted move, or a step if that is the stride. */
  movesAlong(keys: PackedKey[]): string[] {
    const { puzzle, nameOf } = this.packing;
    const metric = this.stride === STRIDES[puzzle.metric] ? puzzle.metric : "steps";
    let { position } = this.packing;
    return keys.slice(1).map((key) => {
      const found = moveBetween({ ...puzzle, metric }, position, this.positionOf(key, position), nameOf);
      if (!found) throw new Error("two positions of a path are not one move apart");
      position = found.position;
      return found.move;
    });
  }
}
