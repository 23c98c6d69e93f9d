import { afterEach, expect, test, vi } from "vitest";
import { Stop } from "../../src/core/stop";
import { solvers } from "../../src/puzzles/solvers";
import { JobRunner } from "../../src/runtime/job-runner";
import { verdict } from "../../src/report/verdict";
import { ENDLESS, SMALL } from "../support/boards";
import { debugPlatform, on, perform, read, solve } from "../support/solve";

afterEach(() => vi.restoreAllMocks());

const path = (moves) => ({
  status: "solved",
  answer: { shape: "path", metric: "steps", moves: moves.split(","), optimal: false, lowerBound: 0 },
});
const solveWith = (name, fake) => vi.spyOn(solvers[name], "solve").mockImplementation(fake);

test.each([
  ["0R", /move 1 of the answer is illegal/],
  ["2L", /does not reach the goal/],
  ["2L,1RR,1D,0RRR", /miscounted/],
])("the wrong path %s is never shown", (moves, reason) => {
  solveWith("klotski", () => path(moves));
  expect(solve(SMALL)).toMatchObject({ status: "limit", cause: "failure", reason: expect.stringMatching(reason) });
});

test("a wrong placement is never shown", () => {
  solveWith("queens", () => ({ status: "solved", answer: { shape: "placements", placement: [1, 2, 3, 4] } }));
  expect(solve("puzzle: queens\nsize: 4\n").reason).toMatch(/placement is illegal/);
});

test("at a limit, the answer that was offered stands", () => {
  const offered = path("2L,1R,1R,1D,0R,0R,0R");
  solveWith("klotski", (_puzzle, _position, _context, offer) => {
    offer(offered);
    throw new Stop("time");
  });
  expect(solve(SMALL)).toMatchObject({ ...offered, cause: "time" });
});

test("a crash after an offer keeps the answer, and is shown as a fault", () => {
  solveWith("klotski", (_puzzle, _position, _context, offer) => {
    offer(path("2L,1R,1R,1D,0R,0R,0R"));
    throw new Error("oops");
  });
  const done = perform({ task: "solve", ...on(SMALL) });
  expect(done.result).toMatchObject({ status: "solved", cause: "failure" });
  expect(verdict(read(SMALL), done).text).toMatch(/^⚠ 7 steps.*fault in Puzzlewright; please report.*oops/);
});

test("one runner speaks each job's language", () => {
  const runner = new JobRunner(debugPlatform);
  const job = { task: "hint", ...on(SMALL), position: read(SMALL).kind.rules.start(on(SMALL).puzzle) };
  const say = (language) => runner.run(job, { megabytes: 64, threads: 1, spill: false }, { language }).result.message;
  const russian = { tag: "ru", bundle: { "The goal is {0} away.": "До цели {0}." } };
  expect([say(russian), say({ tag: "en" })]).toEqual(["До цели 7 steps.", "The goal is 7 steps away."]);
});

test("spilling stops at its cap", () => {
  solveWith("klotski", (_puzzle, _position, context) => {
    for (const file = context.spill(); ;) file.append(new Uint8Array(1 << 20));
  });
  const { result, stats } = perform({ task: "solve", ...on(SMALL) }, { megabytes: 1, spill: true });
  expect(result).toMatchObject({ status: "limit", cause: "memory", reason: expect.stringContaining("cap of 8 MB") });
  expect(stats.diskBytes).toBe(8 << 20);
});

test("all instances share one set of helper threads", () => {
  const helpers = [];
  const startHelper = () => helpers[helpers.push({ share: vi.fn(), terminate: vi.fn() }) - 1];
  const runner = new JobRunner({ ...debugPlatform, startHelper });
  solveWith("klotski", (_puzzle, _position, context) => {
    context.startThreads();
    for (const module of ["blocks", "queens", "tiles"]) context.instance(module).runParallel("arenaMark");
    throw new Stop("time");
  });
  runner.run({ task: "solve", ...on(SMALL) }, { megabytes: 64, threads: 4, spill: false });
  expect(helpers.map(({ share }) => share.mock.calls.length)).toEqual([3, 3, 3]);
  runner.stopThreads();
  for (const { terminate } of helpers) expect(terminate).toHaveBeenCalled();
});

test("helpers start only after time in calls that they could share", () => {
  const startHelper = vi.fn(() => ({ share() {}, terminate() {} }));
  const runner = new JobRunner({ ...debugPlatform, startHelper });
  const started = [];
  solveWith("klotski", (_puzzle, _position, context) => {
    const instance = context.instance("blocks");
    while (context.elapsed() < 1000);
    for (let call = 0; call < 30; call++) {
      instance.runParallel("arenaMark");
      started.push(startHelper.mock.calls.length);
    }
    throw new Stop("time");
  });
  runner.run({ task: "solve", ...on(SMALL) }, { megabytes: 64, threads: 2, spill: false });
  expect([started[10], started.at(-1)]).toEqual([0, 1]);
});

test("memory that the machine refuses is a limit", () => {
  const { Memory } = WebAssembly;
  vi.spyOn(WebAssembly, "Memory").mockImplementation(function (options) {
    return new Memory({ ...options, maximum: 256 });
  });
  const runner = new JobRunner(debugPlatform);
  const run = (text) => runner.run({ task: "solve", ...on(text) }, { megabytes: 2048, threads: 1, spill: false });
  expect(run(ENDLESS).result.reason).toMatch(/^out of memory/);
  expect(run(SMALL).result.status).toBe("solved");
});
