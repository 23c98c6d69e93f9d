// The manual's recipes for GNU parallel, and the example in Python.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { CLI, ENGLISH, scratchFolder } from "../support/cli";

function installed() {
  const folder = scratchFolder();
  writeFileSync(join(folder, "puzzlewright"), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, { mode: 0o755 });
  const env = { ...ENGLISH, PATH: folder + delimiter + process.env.PATH, HOME: folder, XDG_CACHE_HOME: folder };
  return { folder, env };
}

function runRecipe(page: string) {
  const [, recipe] = /```sh\n([^`]*parallel [^`]*)```/.exec(readFileSync(page, "utf8"))!;
  const { folder, env } = installed();
  const printed = execFileSync("bash", ["-e", "-c", recipe], { cwd: folder, env, encoding: "utf8" });
  return { printed, parts: readFileSync(join(folder, "parts.jsonl"), "utf8") };
}

test("the parts of a queens count add up", () => {
  expect(runRecipe("docs/cli.md").printed).toBe("2279184 285053\n");
});

test("a tile proof is divided", () => {
  const { printed, parts } = runRecipe("docs/tiles.md");
  expect(printed).toMatch(/^59 moves: (\d+,){58}\d+\n$/);
  expect(parts).not.toContain('"optimal":true');
});

test("the Python example scores whole answers as shortest, and the rest as wrong", () => {
  const printed = execFileSync("python3", ["examples/score.py"], { env: installed().env, encoding: "utf8" });
  const counts = Array.from(printed.matchAll(/^(\w+): (\d+) of 20$/gm), ([, verdict, count]) => [verdict, +count]);
  const { shortest, illegal = 0, unfinished = 0 } = Object.fromEntries(counts);
  expect(shortest + illegal + unfinished).toBe(20);
  expect(Math.min(shortest, illegal + unfinished)).toBeGreaterThan(3);
});
