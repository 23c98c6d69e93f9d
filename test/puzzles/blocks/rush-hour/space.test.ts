import { expect, it } from "vitest";
import { replay } from "../../../../src/core/replay";
import { seededRandom } from "../../../../src/puzzles/shared/random";
import { SCALE, SEED } from "../../../support/seed";
import { lines, perform, read } from "../../../support/solve";
import { bruteFacts } from "../../shared/analysis/oracle";
import { analyse, expectProved } from "../../shared/analysis/support";
import { rushHourBoard } from "../boards";

const MAX_BRUTE_FORCE = 300;

it("has the facts of brute force and of the general search, for every exit and both metrics", () => {
  const random = seededRandom(SEED);
  const seen = new Set<boolean>();
  for (let round = 0; round < 80 * SCALE; round++) {
    const side = random.between(4, 6);
    const text = rushHourBoard(random, side, random.between(side, 2 * side));
    const { kind, puzzle } = read(text);
    const { rules } = kind;
    const start = rules.start(puzzle);
    const own = analyse(text, 3);
    const { hardest, solutions, branching, bestBranching, forcedMoves, ...facts } = own.facts;
    if (facts.cluster > 20_000) continue;
    const general = perform({ task: "analyse", kind: "klotski", puzzle, list: 0 }).result;
    expect(general.facts, text).toMatchObject(facts);
    // These are counted along one shortest solution, and the two searches may choose different ones.
    if (branching && String(own.outcome.answer.moves) === String(general.outcome.answer.moves))
      expect(general.facts, text).toMatchObject({ branching, bestBranching, forcedMoves });
    for (const moves of solutions)
      expect(rules.isSolved(puzzle, replay(kind, puzzle, start, moves).position)).toBe(true);
    if (hardest) expect(expectProved(hardest).length).toBe(facts.distances.length - 1);
    // The legal moves are single steps.
    if (facts.cluster > MAX_BRUTE_FORCE || puzzle.metric !== "steps") continue;
    const next = (from: string): string[] =>
      rules
        .legalMoves(puzzle, JSON.parse(from))
        .map(({ move }) => JSON.stringify(replay(kind, puzzle, JSON.parse(from), [move]).position));
    expect(facts, text).toMatchObject(
      bruteFacts(JSON.stringify(start), next, (at) => rules.isSolved(puzzle, JSON.parse(at))),
    );
    seen.add(Boolean(hardest));
  }
  expect(seen.size).toBe(2);
});

// From Michael Fogleman's database.
it("holds the largest cluster of a 6×6 board", () => {
  expect(analyse("BBoCoooDoCEEoDAAFGHoIIFGHoJKKoLLJooo").facts.cluster).toBe(541_934);
});

it("leaves a space to the general search if its own would not fit, or a lane is too long", () => {
  const roomy = lines("puzzle: rush-hour", "AA....", "BB....", "CC....", "DD....", "EE....", "FF....", "GG....");
  expect(analyse(roomy, 0, { megabytes: 8 }).facts).toEqual(analyse(roomy).facts);
  expect(analyse(lines("puzzle: rush-hour", `AA${".".repeat(12)}`, ".".repeat(14))).facts.cluster).toBe(13);
});
