import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { languageModelTools } from "../../scripts/tool-manifest";
import { callTool } from "../../src/agents/call-tool";
import { InstanceCache } from "../../src/runtime/instance-cache";
import { RunningJob } from "../../src/runtime/running-job";
import { SMALL } from "../support/boards";
import { debugPlatform } from "../support/solve";

const requests = vi.hoisted(() => []);
// Its workers never answer.
vi.mock("../../src/platform/host", async (original) => ({
  ...(await original()),
  spawn: () => ({ post: (request) => requests.push(request), terminate() {} }),
}));
afterEach(() => void vi.useRealTimers());

const json = (file) => JSON.parse(readFileSync(file, "utf8"));

test("package.json has the tools as defined; if not, run scripts/tool-manifest.ts", () => {
  expect(json("package.json").contributes.languageModelTools).toEqual(languageModelTools);
  const labels = languageModelTools.flatMap(({ displayName, userDescription }) => [displayName, userDescription]);
  for (const file of ["package.nls.json", "package.nls.ru.json"])
    expect(labels.filter((label) => !json(file)[label.slice(1, -1)])).toEqual([]);
});

test.each([
  ["solve", { puzzle: SMALL.repeat(3) }],
  ["check", { puzzle: SMALL, answer: "1U" }],
  ["hint", { puzzle: SMALL }],
  ["generate", { kind: "tiles", count: 3 }],
])("%s ends after 20 seconds in all, and its jobs may use no file", async (name, input) => {
  vi.useFakeTimers();
  requests.length = 0;
  let reply;
  const called = callTool(name, input, {}).then((given) => (reply = given));
  await vi.advanceTimersByTimeAsync(19_999);
  expect(reply).toBeUndefined();
  await vi.advanceTimersByTimeAsync(1);
  await called;
  expect(new Set(reply.results.map(({ status, cause }) => `${status} ${cause}`))).toEqual(new Set(["limit time"]));
  if (name !== "check") expect(reply.results[0].reason).toContain("time limit of 20 s reached");

  expect(requests).not.toEqual([]);
  for (const { limits } of requests) {
    const job = new RunningJob(limits, debugPlatform, new InstanceCache(debugPlatform));
    expect([job.cache, job.spill()]).toEqual([undefined, undefined]);
  }
});
