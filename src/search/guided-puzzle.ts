// What a family gives to `GuidedSearch`.
import type { InstanceWith } from "../core/wasm-instance";
import type { PackedKey } from "./position-table";

export interface GuidedFamily {
  /** The least memory that is of use beside the exact search, and the most that is of use at all. */
  minMegabytes: number;
  maxMegabytes: number;
  /** Loads the puzzle into `context.instance(module, arena)`, where it may use `megabytes`. */
  load(megabytes: number, arena?: { name: string; megabytes: number }): GuidedPuzzle;
}

/**
 * `rules`, `guide` and `start` are addresses in the instance. The start is no goal. Mirror images must have different
 * keys, or a move could change all of a position's features.
 */
export interface GuidedPuzzle {
  instance: InstanceWith<"Beam_step">;
  rules: number;
  guide: number;
  start: number;
  /** The size of a key, in 64-bit words. */
  words: number;
  /** How many features the guide knows. */
  featureCount: number;
  /** Whether the guide's estimate is good enough to lead to the goal alone. If not, novelty gets most of the work. */
  isWellGuided: boolean;
  /** Whether positions have so few moves that a best-first search is of use. The module must then export `BestFirst`. */
  isCrowded?: boolean;
  /** What the searches may take from the arena. */
  bytes: number;
  /** The moves through these keys, from the start's on. The keys lie in the instance's memory. */
  spell(keys: PackedKey[]): string[];
  /** A table for the guide, which is worth filling after so much `work`. `step` is true once the guide has it. */
  table?: { work: number; step(children: number): boolean };
  /** Whether loading it again would give a better guide. */
  isOutdated?(): boolean;
}

/** The keys from the start to a goal, end to end. */
export type KeyPath = BigUint64Array;

/** The path of so many moves that `write` puts at an address. */
export function readPath({ instance, words }: GuidedPuzzle, length: number, write: (path: number) => void): KeyPath {
  const count = (length + 1) * words;
  return instance.withTemporaryArena(() => {
    const path = instance.allocate(8 * count);
    write(path);
    return instance.view(BigUint64Array, path, count).slice();
  });
}

/** For a beam's small tables, which its schedule does not count. */
const SPARE_BYTES = 1 << 18;

/** The `bytes` of a puzzle that may have the rest of its arena. One position's children are set aside too. */
export function roomForSearches({ exports }: InstanceWith<"roomLeft">, rules: number, words: number): number {
  return exports.roomLeft() - (16 * words + 24) * exports.Rules_maxChildren(rules) - SPARE_BYTES;
}
