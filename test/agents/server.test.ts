// The built server, driven by the SDK's own client.
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { FORMATS, TOOLS } from "../../src/agents/definitions";
import { ENDLESS, SMALL } from "../support/boards";
import { CLI, ENGLISH } from "../support/cli";

const RUSH_HOUR = FORMATS[0][0];

async function connect() {
  const client = new Client({ name: "test", version: "1" });
  const server = { command: process.execPath, args: [CLI, "mcp"], env: ENGLISH };
  await client.connect(new StdioClientTransport(server));
  return client;
}

let client: Client;
beforeAll(async () => void (client = await connect()));
afterAll(() => client.close());

const call = (name, input, options?) => client.callTool({ name, arguments: input }, options);

async function results(name, input) {
  const { isError, content, structuredContent } = await call(name, input);
  expect(isError, content[0].text).toBe(false);
  expect(JSON.parse(content[0].text)).toEqual(structuredContent);
  return structuredContent.results;
}

test("lists the tools as they are defined", async () => {
  const { tools } = await client.listTools();
  expect(Object.fromEntries(tools.map((tool) => [tool.name, tool]))).toMatchObject(TOOLS);
});

test("solves every example that the descriptions give, as text and as data", async () => {
  const solved = await results("solve", { puzzle: FORMATS.map(([text]) => text).join("\n\n") });
  expect(solved.map(({ status, warnings }) => warnings ?? status)).toEqual(FORMATS.map(() => "solved"));
  expect(
    await results("solve", {
      puzzle: {
        kind: "tiles",
        rows: [
          [1, 2],
          [null, 3],
        ],
      },
    }),
  ).toMatchObject([{ moves: ["3"] }]);
  expect(await results("solve", { puzzle: SMALL, metric: "moves" })).toMatchObject([{ length: 3, optimal: true }]);
});

test.each([
  ["B down 2, A right 2", { verdict: "shortest", best: 2 }],
  [["BDD", "ARR"], { verdict: "shortest" }],
  ["BD,ARR", { verdict: "illegal", at: 2 }],
])("checks %j", async (answer, expected) => {
  expect(await results("check", { puzzle: RUSH_HOUR, answer })).toMatchObject([expected]);
});

test("hints after the moves played", async () => {
  const [hint] = await results("hint", { puzzle: RUSH_HOUR, played: "BDD" });
  expect(hint).toMatchObject({ move: "ARR", remaining: 1 });
  expect(hint.options.map(({ move }) => move)).toEqual(["BU", "AR"]);
});

test("generates puzzles that the other tools take", async () => {
  const made = await results("generate", { kind: "tiles", count: 2, seed: 1, settings: { rows: 3, columns: 3 } });
  expect(made).toHaveLength(2);
  for (const level of made) {
    for (const puzzle of [level, level.text])
      expect(await results("check", { puzzle, answer: level.solution })).toMatchObject([{ verdict: "shortest" }]);
  }
});

test("cuts a long list short, and says so", async () => {
  const [{ count, placements, warnings }] = await results("solve", { puzzle: "puzzle: queens\nsize: 10\nfind: all" });
  expect([count, placements.length, warnings.length]).toEqual([724, 500, 1]);
  const game = "puzzle: heaps\nstart: S\nS: 1..1999\nmoves: +1, *2\nend: sum >= 2000\n19: all S where W1";
  const [{ answers }] = await results("solve", { puzzle: game });
  expect([answers[0].answer.length, answers[0].matches.length, answers[0].matchCount]).toEqual([500, 500, 1000]);
});

test.each([
  [
    "solve",
    { puzzle: "puzzle: tiles\n1 2\n2 ." },
    /^Line 3, column 1: .*\nA valid puzzle of this kind: "puzzle: tiles/s,
  ],
  ["solve", { puzzle: resolve("examples/klotski.puzzle") }, /not a file's name/],
  ["solve", { puzzle: "" }, /no puzzle/],
  ["solve", { puzzle: { board: "AA." } }, /kind, rows/],
  ["solve", { puzzle: SMALL.repeat(21) }, /at most 20 puzzles/],
  ["solve", { puzzle: ".".repeat(100_001) }, /at most 100000 characters/],
  ["solve", { puzzle: SMALL, timeLimit: 121 }, /timeLimit .* up to 120/],
  ["solve", { puzzle: SMALL, spill: true }, /no argument "spill". It takes: puzzle, metric, timeLimit/],
  ["check", { puzzle: SMALL }, /answer/],
  ["hint", { puzzle: RUSH_HOUR, played: "ARR" }, /Move 1 is illegal/],
  ["generate", { kind: "sudoku" }, /one of: klotski/],
  ["generate", { kind: "heaps", unique: true }, /heaps/],
  ["generate", { kind: "xor", count: 21 }, /at most 20 puzzles/],
  ["generate", { kind: "tiles", settings: { rows: 99 } }, /rows .* from \d+ to \d+/],
])("%s refuses bad input with a tool error (%#)", async (name, input, message) => {
  const { isError, content } = await call(name, input);
  expect(content[0].text).toMatch(message);
  expect(isError).toBe(true);
});

test("an invalid puzzle does not hide the others", async () => {
  const records = await results("solve", { puzzle: `puzzle: what\n\n${SMALL}` });
  expect(records.map(({ status }) => status)).toEqual(["invalid", "solved"]);
});

test("the time limit ends a search", async () => {
  expect(await results("solve", { puzzle: ENDLESS, timeLimit: 0.05 })).toMatchObject([
    { status: "limit", cause: "time" },
  ]);
});

test("a long call blocks no other, and a cancel frees its worker", async () => {
  const controller = new AbortController();
  const endless = () => call("solve", { puzzle: ENDLESS, timeLimit: 120 }, { signal: controller.signal });
  const calls = [endless()];
  expect(await results("solve", { puzzle: SMALL })).toMatchObject([{ length: 7 }]);
  // With these, every worker is busy.
  calls.push(endless(), endless(), endless());
  await client.ping();
  controller.abort();
  expect((await Promise.allSettled(calls)).map(({ status }) => status)).toEqual(calls.map(() => "rejected"));
  expect(await results("solve", { puzzle: SMALL })).toMatchObject([{ length: 7 }]);
});

test("writes only the protocol, and ends with its input, even during a search", async () => {
  const child = spawn(process.execPath, [CLI, "mcp"], { env: ENGLISH, stdio: ["pipe", "pipe", "ignore"] });
  const exited = once(child, "exit");
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const clientInfo = { name: "test", version: "1" };
  send({ id: 1, method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } });
  child.stdin.write("no JSON\n");
  send({ id: 2, method: "tools/call", params: { name: "solve", arguments: { puzzle: ENDLESS, timeLimit: 120 } } });
  send({ id: 3, method: "tools/call", params: { name: "solve", arguments: { puzzle: SMALL } } });
  const ids = [];
  for await (const line of createInterface(child.stdout)) if (ids.push(JSON.parse(line).id) === 2) child.stdin.end();
  expect(ids).toEqual([1, 3]);
  expect(await exited).toEqual([0, null]);
});
