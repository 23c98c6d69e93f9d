// A twisted board for the anytime search. The guide itself is assembly/puzzles/twists/guide.ts.
import type { JobContext } from "../../../../core/job-context";
import { roomForSearches, type GuidedFamily } from "../../../../search/guided-puzzle";
import { moveSyntax } from "../../move-syntax";
import { hasGoal, isHome, ownersOf, WALL } from "../../puzzle";
import { distanceTables } from "./bound";
import { Codec, listTable, STRIDES } from "./codec";
import { distancesTo, hasPushes } from "./groups";
import type { Packing } from "./packing";

/** For each goal, the blocks that may cover it, each followed by the start of its group's row of `steps` to that goal. */
function goalTables({ puzzle, groups }: Packing, groupOf: number[]): { candidates: Int32Array; steps: Uint16Array } {
  const cells = puzzle.ground.length;
  const rows: Uint16Array[] = [];
  const candidates = puzzle.blocks.flatMap((owner, goal) => {
    const list = groups.flatMap((group, index) => {
      if (!group.goals.includes(goal)) return [];
      const homes = group.places.filter((place) => isHome(owner, place));
      const row = rows.push(distancesTo(puzzle, group, homes, "steps")) - 1;
      return groupOf.flatMap((own, block) => (own === index ? [block, row * cells] : []));
    });
    return hasGoal(owner) ? [list] : [];
  });
  const steps = new Uint16Array(rows.length * cells);
  rows.forEach((row, index) => steps.set(row, index * cells));
  return { candidates: listTable(candidates), steps };
}

export const guidedTwists = (packing: Packing, context: JobContext): GuidedFamily => ({
  minMegabytes: 2,
  maxMegabytes: Infinity,
  load(_megabytes, arena) {
    const { puzzle, position, groups, places } = packing;
    const instance = context.instance("twists", arena);
    const { exports } = instance;
    // One move with pushes may lead to most of the space, so there the search looks for few steps.
    const metric = puzzle.metric === "moves" && hasPushes(puzzle) ? "steps" : puzzle.metric;
    const codec = new Codec(instance, packing, STRIDES[metric]);
    const { start, words } = codec;
    const rules = codec.loadRules(distanceTables({ ...puzzle, metric }, position, groups));
    const { candidates, steps } = goalTables(packing, codec.groupOf);
    const guide = exports.newGuide(rules, groups.length * places, instance.put(candidates), instance.put(steps));
    const isCrowded =
      ownersOf(puzzle, position).filter((owner, cell) => owner < 0 && puzzle.ground[cell] !== WALL).length <
      puzzle.blocks.length;
    return {
      instance,
      rules,
      guide,
      start,
      words,
      featureCount: exports.Guide_featureCount(guide),
      isWellGuided: !isCrowded,
      isCrowded: isCrowded || hasPushes(puzzle),
      bytes: roomForSearches(instance, rules, words),
      spell: (keys) => moveSyntax.regroup(puzzle, codec.movesAlong(keys)),
    };
  },
});
