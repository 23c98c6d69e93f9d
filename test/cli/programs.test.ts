// The CLI and the library as another program uses them.
import Ajv from "ajv";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { kinds } from "../../src/puzzles";
import { ENDLESS, SMALL } from "../support/boards";
import { CLI, cli, ENGLISH, parseLines } from "../support/cli";

const load = createRequire(import.meta.url);
const library = load("../../dist/index.cjs");
const schema = new Ajv({ allowUnionTypes: true }).addSchema(load("../../dist/schema.json"), "schema");
const TILES = { kind: "tiles", rows: ["1 2 3", ". 4 5"] };
const line = (fields = {}) => `${JSON.stringify({ ...TILES, ...fields })}\n`;

function fitting(type: string, records: object[]) {
  expect(records.length).toBeGreaterThan(0);
  for (const record of records)
    expect(schema.validate(`schema#/definitions/${type}`, record) || [schema.errorsText(), record]).toBe(true);
  return records;
}

const printed = (type: string, words: string, input = "") =>
  fitting(type, parseLines(cli(words.split(" "), input).stdout));

test.each(["solve --json", "check --json", "hint --json", "analyze --json", "harden --json", "convert --to json"])(
  "%s replies to each line before the next is sent",
  async (words) => {
    const child = spawn(process.execPath, [CLI, ...words.split(" "), "-"], { env: ENGLISH });
    const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const ask = async (text: string | Buffer) => (child.stdin.write(text), (await replies.next()).value);
    expect(await ask('{"id": "cut", "kind": "tiles", "ro\n')).toMatch(/^\{"id":"cut",.*"status":"invalid"/);
    expect(await ask(Buffer.from([0, 0xff, 0xfe, 1, 10]))).toContain('"line":2,"column":1');
    const reply = await ask(line({ id: 0, answer: "4 5" }).replace('"id":0', '"id":9007199254740993'));
    expect(reply).toMatch(/^\{"id":9007199254740993,/);
    expect(reply).not.toContain("invalid");
    child.stdin.end();
    expect((await once(child, "close"))[0]).toBe(2);
  },
);

test("check's exit code is that of the worst line", () => {
  const code = (...lines: string[]) => cli(["check", "-", "--json"], lines.join("")).code;
  const [shortest, correct, none] = ["4 5", "4 4 4 5", null].map((answer) => line({ answer }));
  expect([code(shortest, correct), code(none, shortest), code(none, "oops\n"), code("oops\n", shortest)]).toEqual([
    0, 1, 2, 2,
  ]);
});

test("a line with no answer is not graded by its own solution", () => {
  const [record] = printed("CheckResult", "check - --json", line({ solution: "4,5" }));
  expect(record).toMatchObject({ status: "invalid", errors: [{ message: expect.stringContaining("answer") }] });
});

test("a puzzle that comes again is not searched again, but another metric is", () => {
  const input = line({ answer: "4 5" }) + line({ answer: "4" }) + line({ answer: "5", metric: "slides" });
  const records = printed("CheckResult", "check - --json", input);
  expect(records.map(({ verdict, best, stats }) => [verdict, best, !!stats])).toEqual([
    ["shortest", 2, true],
    ["unfinished", 2, false],
    ["shortest", 1, true],
  ]);
});

test("check and hint speak to people", () => {
  const text = "puzzle: rush-hour\n..B...\n..B...\nAAB...\n......\n......\n......\n";
  expect(cli(["check", "-", "--answer", "B down 3, A right 4"], text)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Shortest · 2 moves (7 steps)\n"),
  });
  expect(cli(["hint", "-"], line({ id: "a" })).stdout).toBe(
    '-:1  tiles  id "a"\n4 · The goal is 2 moves away.\nMoves left after each legal step:\n  4  1\n  1  3\n',
  );
});

test("a hint follows the moves that were played", async () => {
  const lines = [{ played: "4" }, { played: [4, 5] }, { played: "5" }, { rows: ["2 1", "3 ."] }].map(line);
  expect(printed("HintResult", "hint - --json", lines.join(""))).toMatchObject([
    { status: "solved", move: "5", remaining: 1, optimal: true },
    { status: "solved", message: "The goal is reached." },
    { status: "invalid" },
    { status: "unsolvable" },
  ]);
  expect(await library.hint(TILES, { played: ["4"] })).toMatchObject([{ move: "5" }]);
  expect(cli(["hint", "-", "--memory-limit", "16", "--no-spill", "--time-limit", "0.001"], ENDLESS).code).toBe(3);
});

test.each(kinds.map(({ meta }) => meta.name))("a new %s is data that every command takes", async (kind) => {
  const [level] = printed("PuzzleData", `generate ${kind} --seed 5 --grade easy --json --language ru`);
  expect(level).toMatchObject({ kind, grade: "easy" });
  expect("solution" in level).toBe(kind !== "heaps");
  const input = JSON.stringify({ ...level, answer: level.solution ?? "1" });
  const [result] = printed("Result", "solve - --json", input);
  expect(result.checks.map(({ ok }) => ok)).not.toContain(false);
  const [{ verdict }] = printed("CheckResult", "check - --json", input);
  if (level.solution) expect(verdict).toBe(result.moves ? "shortest" : "correct");
  printed("HintResult", "hint - --json", input);
  printed("AnalysisResult", "analyze - --json --list 1", input);

  const made = fitting("NewPuzzle", await library.generate(kind, { seed: 5, grade: "easy", language: "ru" }));
  expect(made).toMatchObject([level]);
  const [solved] = fitting("Result", await library.solve(made));
  expect(solved).toMatchObject({ status: "solved", title: level.title });
  expect(solved.warnings).toBeUndefined();
});

test("the other records fit the schema too, and a wrong one does not", () => {
  printed("Result", "solve - missing --json --shard 1/1", `${line()}{\npuzzle: queens\nsize: 4\nfind: all\n`);
  printed("StudyResult", "study ufo --letters 1 --digits 2 --json");
  printed("PuzzleData", "harden - --json", SMALL);
  expect(schema.validate("schema", { line: 1, status: "solved", verdict: "shortest" })).toBe(true);
  expect(schema.validate("schema#/definitions/CheckResult", { line: 1, status: "solved", verdict: "fine" })).toBe(
    false,
  );
  expect(schema.validate("schema", { kind: "tiles", rows: [[{}]] })).toBe(false);
});

test("the library takes what it gives", async () => {
  const { analyze, check, convert, createGame, generate, harden, solve } = library;
  const hardened = await harden([{ ...TILES, id: "a" }]);
  const [{ hardest }] = await analyze(hardened);
  const lengths = async (content) => (await solve(content)).map(({ length }) => length);
  for (const content of [hardened, hardest, convert(hardened), convert(hardened, { to: "json" })])
    expect(await lengths(content)).toEqual([21]);
  expect(await solve(convert(hardened))).toMatchObject([{ id: "a" }]);
  expect(createGame(hardened).legalMoves().length).toBeGreaterThan(1);

  const levels = await generate("rush-hour", { count: 2, seed: 1, maxLength: 6 });
  const graded = await check(levels.map((level, id) => ({ ...level, id, answer: level.solution })));
  expect(graded.map(({ id, verdict }) => `${id} ${verdict}`)).toEqual(["0 shortest", "1 shortest"]);
  expect(await solve({ ...levels[0], metric: "steps" })).toMatchObject([{ metric: "steps" }]);
  expect(await generate("rush-hour", { from: levels, seed: 1, maxLength: 3 })).toMatchObject([{ kind: "rush-hour" }]);
  expect(await solve([{ status: "limit" }, TILES, {}])).toMatchObject([
    { status: "invalid" },
    { line: 2, length: 2 },
    { status: "invalid" },
  ]);
  expect(await solve([])).toEqual([]);
});
