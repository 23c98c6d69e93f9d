// The boards for `generate --from` with twists. Moves cannot be undone there, so a board that is built solved leads
// nowhere: every block, with a goal or not, starts at random.
import type { GenerateRequest } from "../../../core/generator";
import type { JobContext } from "../../../core/job-context";
import { PositionGraph } from "../../../search/position-graph";
import { flood } from "../../shared/directions";
import { alikeOf, FLOOR, hasGoal, isHome, mayStand, type Piece, type Puzzle } from "../puzzle";
import { rules } from "../rules";
import { solveWithin } from "../solver/twisted/solve";
import { openTwisted } from "../solver/twisted/space";
import type { Layouts } from "./layouts";
import { fitted, tiling } from "./tiling";

/** In positions: the most that one rating searches, and what setting it up costs for each cell of the board. */
const MAX_POSITIONS = 100_000;
const WORK_PER_CELL = 16;
const MAX_REPLACED = 3;

export function twistedLayouts({ from, random, maxLength }: GenerateRequest, context: JobContext): Layouts {
  const given = from as Puzzle;
  // A picture may have floor outside its walls, or beyond a gate.
  const floorOf = (block: Piece): number[] =>
    [...flood(given, block.cells[0], (cell) => mayStand(given, block, cell))].filter(
      (cell) => given.ground[cell] === FLOOR,
    );
  const floors = new Map(given.blocks.map((block) => [block.label, floorOf(block)]));
  const freeFor = (loose: Piece[], placed: Piece[]): number[] =>
    [...new Set(loose.flatMap(({ label }) => floors.get(label)!))]
      .filter((cell) => !placed.some(({ cells }) => cells.includes(cell)))
      .sort((a, b) => a - b);

  const scattered = (kept: Piece[], loose: Piece[]): Piece[] | undefined => {
    const placed: Piece[] = [];
    for (const block of loose) {
      const free = new Set(freeFor([block], [...kept, ...placed]));
      const first = random.shuffled([...free]).find((cell) => fitted(given, block, cell, free));
      if (first === undefined) return undefined;
      placed.push(fitted(given, block, first, free)!);
    }
    return placed;
  };
  const wouldLeave = ({ blocks }: Puzzle): boolean =>
    blocks.some(
      ({ leaving, cells }, index) =>
        leaving && alikeOf(given, index).some((other) => hasGoal(blocks[other]) && isHome(blocks[other], cells[0])),
    );
  const rearranged = (puzzle: Puzzle, loose: Piece[]): Puzzle => {
    context.states += WORK_PER_CELL * given.ground.length;
    const kept = puzzle.blocks.filter((block) => !loose.includes(block));
    const placed = scattered(kept, loose) ?? tiling(given, loose, freeFor(loose, kept), random) ?? [];
    const blocks = puzzle.blocks.map((block) => placed.find(({ label }) => label === block.label) ?? block);
    return wouldLeave({ ...given, blocks }) ? puzzle : { ...given, blocks };
  };
  const vary = (puzzle: Puzzle): Puzzle =>
    rearranged(puzzle, random.shuffled(puzzle.blocks).slice(0, random.between(1, MAX_REPLACED)));

  const isSmall = PositionGraph.of(openTwisted(given, context).table, context, MAX_POSITIONS) !== undefined;
  const caps = { length: maxLength, positions: MAX_POSITIONS };
  return {
    maxCluster: MAX_POSITIONS,
    // Few random boards of many pushed blocks can be solved, but the given one can.
    fresh: () => (random.between(1, 8) > 1 ? rearranged(given, given.blocks) : vary(given)),
    vary,
    lengthOf: isSmall ? undefined : (puzzle) => solveWithin(puzzle, rules.start(puzzle), caps, context)?.length,
  };
}
