import { MAX_CELLS } from "../../../../assembly/puzzles/rush-hour/constants";
import { gradeOf, type GenerateRequest, type GeneratorResult } from "../../../core/generator";
import type { JobContext } from "../../../core/job-context";
import type { Generate } from "../../../core/solver";
import { plural } from "../../../i18n/translate";
import { nothingFound, withShortfall } from "../../shared/analysis/climb";
import { generatedPuzzle } from "../../shared/analysis/explorable";
import { rushHourBlocks } from "../design/explorable";
import { withoutIdleBlocks, withoutIdleWalls } from "../design/minimal";
import { uniqueIfAsked } from "../design/unique";
import { writeRushHour } from "../parse/write";
import { WALL, type Puzzle } from "../puzzle";
import { rules } from "../rules";
import { solve } from "./solve";
import { decodeBoard, VEHICLE_LABELS } from "./wasm";

/** In positions. It is fixed, so that a seed always gives the same puzzle. Small boards are soon exhausted. */
const maxWork = (size: number): number => (size === 4 ? 1e6 : size === 5 ? 20e6 : 1000e6);
/** The share of that work after which a length within the bounds will do, though it is not the target. */
const TARGET_SHARE = 0.15;
const WORK_PER_STEP = 200_000;
const MAX_LENGTH = 2 ** 30;

/**
 * The lengths of the vehicles and the places of the walls in each lane. No move changes them, so boards that differ
 * in them are in different clusters. The one symmetry that keeps the exit is a flip of an odd board.
 */
function patternOf({ rows: size, ground, blocks }: Puzzle): string {
  const spell = (flip: boolean): string => {
    const lanes = Array<string>(2 * size).fill("");
    for (let at = 0; at < ground.length; at++) {
      const [row, column] = [Math.floor(at / size), at % size];
      const cell = flip ? (size - 1 - row) * size + column : at;
      const block = blocks.find(({ cells }) => cells.includes(cell));
      if (block) lanes[block.ways === "LR" ? row : size + column] += block.cells.length;
      if (ground[cell] !== WALL) continue;
      lanes[row] += WALL + column;
      lanes[size + column] += WALL;
    }
    return lanes.join();
  };
  return (size % 2 === 1 ? [spell(false), spell(true)] : [spell(false)]).sort()[0];
}

function finish(found: Puzzle, length: number, request: GenerateRequest, context: JobContext): GeneratorResult {
  const holds = uniqueIfAsked(rushHourBlocks, request, context);
  if (!holds(found)) throw new Error("two searches disagree on whether a new puzzle has one solution");
  const lean = withoutIdleWalls(withoutIdleBlocks(found, length, solve, context, holds), length, solve, context, holds);
  const puzzle = { ...lean, blocks: lean.blocks.map((block, index) => ({ ...block, label: VEHICLE_LABELS[index] })) };
  const { grades } = rushHourBlocks;
  const lines = writeRushHour(puzzle, rules.start(puzzle));
  return { ...generatedPuzzle(lines, length), identity: patternOf(puzzle), grade: gradeOf(length, grades) };
}

export const generate: Generate = (request, context, offer) => {
  const { settings, minLength, maxLength = MAX_LENGTH, targetLength, random, unique = false } = request;
  const { size, cars, trucks, walls } = settings;
  const wanted = Math.max(1, targetLength ?? minLength ?? Math.min(5 * (size - 3), 20, maxLength));
  const instance = context.instance("rush-hour", { name: "designer", megabytes: 6 });
  const { exports } = instance;
  const seed = random.between(0, 2 ** 32 - 1);
  const limits = exports.newPieceLimits(cars, trucks, walls);
  const chains = exports.newChains(size, limits, targetLength ?? maxLength, seed, unique);
  const cells = instance.allocate(MAX_CELLS);

  let best: GeneratorResult | undefined;
  const allowed = (): number => (best && !best.shortfall ? TARGET_SHARE : 1) * maxWork(size);
  for (let length = 0, work = 0; length < wanted && work < allowed();) {
    const reached = plural("the longest so far has {0} move|the longest so far has {0} moves", length);
    context.checkpoint({ states: work, reached });
    if (exports.Chains_prepare(chains) > 1) instance.runParallel("Chains_anneal", chains, wanted, WORK_PER_STEP);
    else exports.Chains_anneal(chains, 0, wanted, WORK_PER_STEP);
    length = exports.Chains_writeBest(chains, cells);
    if (length > (best?.length ?? 0)) {
      const board = decodeBoard(size, instance.view(Uint8Array, cells, MAX_CELLS));
      best = withShortfall(finish(board, length, request, context), request);
      offer?.(best);
    }
    context.states = work = Number(exports.Chains_work(chains));
  }
  return best ?? nothingFound(request);
};
