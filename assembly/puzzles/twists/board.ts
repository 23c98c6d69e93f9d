import { Slab } from "../../search/slab";
import { Layout } from "./layout";
import { Lists } from "./lists";

/** A block's lists of offsets from its first cell: the cells that it enters in each direction, and then its own. */
export const BODY = 4;
export const OUTLINES = 5;

/** What never changes. src/puzzles/blocks/solver/twisted/codec.ts makes the tables. */
@unmanaged
export class Board {
  constructor(
    public layout: Layout,
    public blocks: i32,
    public cells: i32,
    /** What a step up, down, left or right adds to a spot. */
    public shifts: Slab<i32>,
    /** For each block. */
    public twists: Slab<u8>,
    public outlines: Lists,
    /** For each spot: the directions that the empty board allows, as bits, and the goals that it covers. */
    public ways: Slab<u8>,
    public goalsAt: Lists,
    public goals: i32,
    /** For each spot from which a block may leave, the spot that it then has; else 0. */
    public exits: Slab<i32>,
    /** For each spot, the fewest moves that its block must still make. */
    public distances: Slab<u16>,
    /** How many pushed blocks one move can bring nearer to their goals; 0 if none has a goal. */
    public pushedAtOnce: i32,
  ) {}
}
