// Chooses the blocks of the easier puzzle that assembly/puzzles/blocks/pattern.ts solves.
import type { InstanceOf } from "../../../core/wasm-instance";
import type { GuidedPuzzle } from "../../../search/guided-puzzle";
import { seededRandom } from "../../shared/random";
import { cellsAt } from "../puzzle";
import { Codec } from "./codec";
import { servesGoal, type Group } from "./groups";
import type { Packing } from "./packing";

const MAX_POSITIONS = 1_500_000;
const POSITION_BYTES = 24;
const MAX_KEY_BITS = 56;
/** Smaller blocks are seldom what makes a board hard. */
const MIN_CELLS = 3;
/** The table waits until the searches have looked at so many children for each of its positions. */
const WORK_PER_POSITION = 2;
const SAMPLES = 32;

/** With the groups that serve no goal in order of size, so that a pattern is the first few; and with no mirror. */
export function largestFirst({ puzzle, position, groups }: Packing): Packing {
  const others = groups.filter((group) => !servesGoal(group));
  others.sort((a, b) => b.block.cells.length - a.block.cells.length);
  return { puzzle, position, groups: [...groups.filter(servesGoal), ...others] };
}

const countOf = (groups: Group[]): number => groups.reduce((sum, { members }) => sum + members.length, 0);

/** For each group, about how many ways there are to place its blocks and all before them (Knuth's estimate). */
function placementCounts(groups: Group[]): number[] {
  const random = seededRandom(0);
  const bodies = groups.map(({ block, places }) => places.map((place) => cellsAt(block, place)));
  const counts = groups.map(() => 0);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const covered = new Set<number>();
    let ways = 1 / SAMPLES;
    for (let group = 0; group < groups.length && ways <= MAX_POSITIONS; group++) {
      for (let placed = 1; placed <= groups[group].members.length && ways > 0; placed++) {
        const free = bodies[group].filter((cells) => !cells.some((cell) => covered.has(cell)));
        ways *= free.length / placed;
        if (ways > 0) for (const cell of random.pick(free)) covered.add(cell);
      }
      counts[group] += ways;
    }
  }
  return counts;
}

/** Sets aside at most `bytes` for the table. Undefined if the board has no use for one. */
export function loadPattern(
  instance: InstanceOf<"blocks">,
  packing: Packing,
  bytes: number,
  onComplete: (table: number) => void,
): GuidedPuzzle["table"] {
  const wasm = instance.exports;
  const most = Math.min(MAX_POSITIONS, Math.floor(bytes / POSITION_BYTES));
  const large = packing.groups.filter((group) => servesGoal(group) || group.block.cells.length >= MIN_CELLS);
  const counts = placementCounts(large);
  const tooMany = counts.findIndex((count) => count > most);
  const groups = tooMany < 0 ? large : large.slice(0, tooMany);
  // A few of many blocks, or blocks that keep to their lanes, say little of the way.
  const isTelling = 2 * countOf(groups) > countOf(large) && groups.every(({ block }) => block.ways === "UDLR");
  if (!isTelling || groups.every(servesGoal)) return undefined;
  const { rules, words } = new Codec(instance, { ...packing, puzzle: { ...packing.puzzle, metric: "steps" }, groups });
  if (words > 1 || wasm.Rules_bits(rules) > MAX_KEY_BITS) return undefined;
  const size = Math.ceil(counts[groups.length - 1]);
  const table = wasm.newPatternTable(rules, Math.min(most, 2 * size + 1));
  const step = (children: number): boolean => {
    const isComplete = wasm.PatternTable_step(table, children) !== 0;
    if (isComplete) onComplete(table);
    return isComplete;
  };
  return { work: WORK_PER_POSITION * size, step };
}
