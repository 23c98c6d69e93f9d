import { expect, it } from "vitest";
import { assertSolves } from "../../../../src/core/replay";
import { solveCompactly } from "../../../../src/puzzles/blocks/rush-hour/compact";
import { seededRandom } from "../../../../src/puzzles/shared/random";
import { InstanceCache } from "../../../../src/runtime/instance-cache";
import { RunningJob } from "../../../../src/runtime/running-job";
import { SCALE, SEED } from "../../../support/seed";
import { debugPlatform, lines, read, solve } from "../../../support/solve";
import { rushHourBoard } from "../boards";

const instances = new InstanceCache(debugPlatform);

/** 27 megabytes are too little for Rush Hour's own search, so A* takes every board. */
function solveByAStar(text, limits = {}) {
  const { kind, puzzle } = read(text);
  const context = new RunningJob({ megabytes: 27, threads: 1, spill: false, ...limits }, debugPlatform, instances);
  const outcome = solveCompactly(puzzle, kind.rules.start(puzzle), context);
  if (outcome.answer) assertSolves(kind, puzzle, kind.rules.start(puzzle), outcome.answer.moves);
  return outcome;
}

it("agrees with the usual solver, for every exit and both metrics", () => {
  const random = seededRandom(SEED);
  const lengths = new Set();
  for (let round = 0; round < 100 * SCALE; round++) {
    const side = random.between(3, 6);
    const text = rushHourBoard(random, side, random.between(2, side === 6 ? 14 : 2 * side));
    const length = solve(text).answer?.moves.length;
    expect(solveByAStar(text).answer?.moves.length, text).toBe(length);
    lengths.add(length);
  }
  expect(lengths.size).toBeGreaterThan(5);
  expect(lengths).toContain(undefined);
});

it("stops at its limits", () => {
  const text = lines("puzzle: rush-hour", "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM");
  expect(solveByAStar(text).answer.moves).toHaveLength(60);
  expect(() => solveByAStar(text, { megabytes: 0.1 })).toThrow("memory");
  expect(() => solveByAStar(text, { seconds: 0.002 })).toThrow("time");
});
