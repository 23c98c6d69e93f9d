import { availableParallelism } from "node:os";
import { pathOf } from "../src/core/outcome";
import type { Puzzle } from "../src/puzzles/blocks/puzzle";
import { randomRicochet } from "../src/puzzles/blocks/ricochet/board";
import { seededRandom } from "../src/puzzles/shared/random";
import { crateRoom } from "../test/puzzles/blocks/twisted/boards";
import { perform, read, table, warm } from "./measure";

const randomStarts = (count: number, robots: number): Puzzle[] =>
  Array.from({ length: count }, (_, index) => randomRicochet(seededRandom(1, index), robots));

const SETS: [string, Puzzle[]][] = [
  ["200 Ricochet Robots starts", randomStarts(200, 4)],
  ["The same with five robots", randomStarts(200, 5)],
  ["Four crates in an 8×8 room", read(crateRoom(seededRandom(1, 0), 8, 4)).map(({ puzzle }) => puzzle as Puzzle)],
];

export async function bench(): Promise<void> {
  const rows = SETS.flatMap(([name, puzzles]) =>
    [...new Set([1, availableParallelism()])].map((threads) => {
      const solveAll = () => puzzles.map((puzzle) => perform({ task: "solve", kind: "klotski", puzzle }, { threads }));
      const results = solveAll();
      const longest = Math.max(...results.map(({ result }) => pathOf(result)?.moves.length ?? 0));
      const states = results.reduce((sum, { stats }) => sum + stats.states, 0);
      return [name, threads, longest, states, warm(solveAll)];
    }),
  );
  table("Twisted boards, proved", ["Boards", "Threads", "Longest", "Positions", "ms"], rows);
}
