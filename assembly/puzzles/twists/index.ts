// Sliding blocks with twists. src/puzzles/blocks/solver/twisted/codec.ts sets up a board.
import { Beam } from "../../search/anytime/beam";
import { BestFirst } from "../../search/anytime/best-first";
import { arenaRoom } from "../../search/arena";
import { BoundedSearch } from "../../search/graph/bounded-search";
import { Space } from "../../search/graph/graph";
import { Slab } from "../../search/slab";
import { GliderRules } from "./glider-rules";
import { TwistGuide } from "./guide";
import { TwistRules } from "./rules";

export { allocate, arenaLimit, arenaMark, arenaPeak, arenaRelease, arenaReset } from "../../search/arena";
export { Board } from "./board";
export { GliderBoard } from "./glider-board";
export { GliderRules } from "./glider-rules";
export { TwistGuide as Guide } from "./guide";
export { Layout } from "./layout";
export { TwistRules as Rules } from "./rules";

type TwistBeam = Beam<TwistRules, TwistGuide>;
type TwistBestFirst = BestFirst<TwistRules, TwistGuide>;

export function roomLeft(): f64 {
  return <f64>arenaRoom();
}

export function newSpace(rules: TwistRules, start: Slab<u64>, threads: i32): Space {
  return Space.over<TwistRules>(rules, false, threads).startAt(start);
}

export function newSearch(rules: TwistRules, start: Slab<u64>, maxCost: i32, threads: i32): BoundedSearch<TwistRules> {
  return new BoundedSearch<TwistRules>(rules, start, maxCost, threads);
}

export function newGliderSpace(rules: GliderRules, start: Slab<u64>, threads: i32): Space {
  return Space.over<GliderRules>(rules, false, threads).startAt(start);
}

export function newGliderSearch(
  rules: GliderRules,
  start: Slab<u64>,
  maxCost: i32,
  threads: i32,
): BoundedSearch<GliderRules> {
  return new BoundedSearch<GliderRules>(rules, start, maxCost, threads);
}

export function newBeam(rules: TwistRules, guide: TwistGuide, start: Slab<u64>, settings: usize): TwistBeam {
  return new Beam<TwistRules, TwistGuide>(rules, guide, start, settings);
}

export function newBestFirst(
  rules: TwistRules,
  guide: TwistGuide,
  start: Slab<u64>,
  capacity: i32,
  seed: i32,
): TwistBestFirst {
  return new BestFirst<TwistRules, TwistGuide>(rules, guide, start, capacity, seed);
}
