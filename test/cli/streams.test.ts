// The CLI among other programs: pipes, signals, shards and temporary files.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { kinds } from "../../src/puzzles";
import { seededRandom } from "../../src/puzzles/shared/random";
import { rushHourBoard } from "../puzzles/blocks/boards";
import { ENDLESS, RUSH_HOUR_LINE, SMALL } from "../support/boards";
import { CLI, cli, ENGLISH, parseLines, saved, scratchFolder, solveJson } from "../support/cli";
import { SEED } from "../support/seed";
import { on, perform } from "../support/solve";

const onUnix = test.skipIf(process.platform === "win32");
const database = (count) => `${RUSH_HOUR_LINE}\n`.repeat(count);
const answers = (results) => results.map(({ line, status, moves }) => ({ line, status, moves }));
const LARGE_TILES = Array.from({ length: 7 }, (_, row) =>
  Array.from({ length: 7 }, (_, column) => 48 - 7 * row - column).join(" "),
).join("\n");

function underUlimit(limit, args, env = {}) {
  const command = ["-c", `ulimit ${limit}; exec "$@"`, "-", process.execPath, CLI, ...args];
  return parseLines(spawnSync("bash", command, { env: { ...ENGLISH, ...env }, encoding: "utf8" }).stdout);
}

test("a long file is spread over threads and prints in order, with the same moves", () => {
  const text = `${SMALL.repeat(700)}\npuzzle: nonsense\n${SMALL}\n${database(299)}`;
  const [alone, spread] = ["1", "3"].map((threads) => solveJson(text, "--threads", threads).results);
  expect(alone).toHaveLength(1001);
  expect(answers(spread)).toEqual(answers(alone));
});

test("small Rush Hour boards get the same results searched in groups as one by one", () => {
  const random = seededRandom(SEED);
  const boards = Array.from({ length: 300 }, () => rushHourBoard(random, random.between(4, 6), random.between(2, 12)));
  const outcomes = (results) => results.map(({ status, moves, stats }) => [status, moves, stats.states]);
  const alone = boards.map((text) => perform({ task: "solve", ...on(text) }));
  const expected = alone.map(({ result, stats }) => [result.status, result.answer?.moves, stats.states]);
  expect(new Set(expected.map(([status]) => status))).toEqual(new Set(["solved", "unsolvable"]));
  for (const threads of ["1", "3"])
    expect(outcomes(solveJson(boards.join("\n"), "--threads", threads).results)).toEqual(expected);
});

onUnix.each(["SIGINT", "SIGTERM"])("a pipe that stays open gets its results, and %s ends it", async (signal) => {
  const child = spawn(process.execPath, [CLI, "solve", "-", "--json", "--threads", "2"], { env: ENGLISH });
  // The last line could still be continued. The first boards are spread, which makes it listen for signals.
  child.stdin.write(`${SMALL.repeat(500)}\n${database(1501)}`);
  const results = [];
  createInterface({ input: child.stdout }).on("line", (line) => results.push(line) === 2000 && child.kill(signal));
  expect(await once(child, "close")).toEqual([null, signal]);
  expect(parseLines(results.join("\n")).map(({ length }) => length)).toEqual([
    ...Array(500).fill(7),
    ...Array(1500).fill(60),
  ]);
});

onUnix("a reader that stops ends it quietly", async () => {
  const child = spawn(process.execPath, [CLI, "solve", saved(database(100_000))], { env: ENGLISH });
  let complaints = "";
  child.stderr.on("data", (data) => (complaints += data));
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect([await once(child, "close"), complaints]).toEqual([[0, null], ""]);
});

/** What the CLI prints if the signal comes when a thread's clock reads `time`. */
function interrupted(signal, time, args, input = "") {
  const options = { input, env: { ...ENGLISH, SIGNAL_AT: `${signal} ${time}` }, encoding: "utf8" };
  const ended = spawnSync(process.execPath, [CLI, ...args], options);
  expect(ended.signal).toBe(signal);
  return ended.stdout + ended.stderr;
}

const UNPROVABLE = `puzzle: tiles\n${LARGE_TILES}\n`;

onUnix.each([
  ["SIGINT", SMALL, "2"],
  ["SIGTERM", SMALL, "2"],
  ["SIGTERM", SMALL.repeat(40), "1"],
])("%s prints the best answer so far, and ends (%#)", (signal, before, threads) => {
  const args = ["solve", "-", "--json", "--prove", "--threads", threads];
  const results = parseLines(interrupted(signal, 2000, args, before + UNPROVABLE + SMALL));
  expect(results[0].length).toBe(7);
  expect(results.at(-1)).toMatchObject({ kind: "tiles", status: "solved", optimal: false, cause: "cancelled" });
});

onUnix("a signal waits for a puzzle that is soon done, and no other is begun", () => {
  const args = ["solve", "-", "--json", "--time-limit", "1"];
  const results = parseLines(interrupted("SIGTERM", 500, args, UNPROVABLE + SMALL));
  expect(results).toMatchObject([{ kind: "tiles", status: "solved", optimal: false }]);
  expect(results[0].cause).not.toBe("cancelled");
});

onUnix("a signal that comes before a search has moved to a worker keeps its progress", () => {
  const [result] = parseLines(interrupted("SIGTERM", 500, ["solve", "-", "--json", "--threads", "1"], ENDLESS));
  expect(result.cause).toBe("cancelled");
  expect(result.lowerBound).toBeGreaterThan(0);
});

onUnix.each([
  ["explain - --prove", UNPROVABLE, /\n(\d+,){100}.*not finished/s],
  ["export - --prove --format html", UNPROVABLE, /not proved shortest.*<\/html>/s],
  ["analyze - --time-limit 500", ENDLESS, /stopped/],
  ["harden - --time-limit 500", ENDLESS, /stopped/],
  ["generate tiles --count 100000 --max-length 20 --threads 1", "", /^puzzle: tiles.*of 100000 puzzles made/s],
  ["generate tiles --count 100000 --max-length 20 --threads 2", "", /^puzzle: tiles.*of 100000 puzzles made/s],
])("SIGTERM in %s prints what there is", (command, input, printed) => {
  expect(interrupted("SIGTERM", 130, command.split(" "), input)).toMatch(printed);
});

onUnix("a signal in a file that is spread prints what was reached", () => {
  const file = saved(SMALL.repeat(1000) + ENDLESS.repeat(40));
  const results = parseLines(interrupted("SIGINT", 3000, ["solve", file, "--json", "--threads", "2"]));
  expect(results.length).toBeLessThan(1040);
  expect(results.filter(({ length, cause }) => length !== 7 && cause !== "cancelled")).toEqual([]);
});

test("shards share out a file's puzzles, each once", () => {
  const parts = ["1/3", "2/3", "3/3"].map((shard) => solveJson(database(7), "--shard", shard).results);
  expect(parts.map((results) => results.map(({ line }) => line))).toEqual([
    [1, 4, 7],
    [2, 5],
    [3, 6],
  ]);
});

onUnix("a search that spills leaves no file, and a disk that takes no more is a limit", () => {
  const temporary = scratchFolder();
  const flags = ["solve", saved(ENDLESS + SMALL), "--json", "--memory-limit", "16"];
  const [spilled] = parseLines(cli(flags, "", { TMPDIR: temporary }).stdout);
  expect([spilled.cause, spilled.stats.diskBytes > 0]).toEqual(["memory", true]);
  // A cap on file size stands in for a full disk.
  const capped = underUlimit("-f 64", flags, { TMPDIR: temporary });
  expect(capped).toMatchObject([{ reason: expect.stringMatching(/disk full/) }, { length: 7 }]);
  expect(readdirSync(temporary)).toEqual([]);
});

const CURE = "--disable-wasm-trap-handler";

test.runIf(process.platform === "linux" && process.allowedNodeEnvironmentFlags.has(CURE))(
  "with little address space it names the cure, and the cure works",
  () => {
    const flags = ["solve", saved(kinds.map(({ meta }) => meta.sample).join("\n")), "--json"];
    const [refused] = underUlimit("-v 3000000", flags);
    expect(refused).toMatchObject({ status: "limit", cause: "memory", reason: expect.stringContaining(CURE) });
    for (const kilobytes of [3_000_000, 8_000_000]) {
      const cured = underUlimit(`-v ${kilobytes}`, [...flags, "--threads", "2"], {
        NODE_OPTIONS: `${ENGLISH.NODE_OPTIONS} ${CURE}`,
      });
      expect(cured.map(({ status, cause }) => cause ?? status)).toEqual(kinds.map(() => "solved"));
    }
  },
);
