// The CLI on a named pipe. Node cannot make one, so these need mkfifo.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { SMALL } from "../support/boards";
import { CLI, ENGLISH, saved, scratchFolder } from "../support/cli";

/** Enough to be spread over threads, which makes the CLI listen for signals. */
const BOARDS_BEFORE = 500;

/** Solves a file and then a pipe, and calls `act` once the file is done. */
async function solveThenWait(act) {
  const pipe = join(scratchFolder(), "pipe");
  execFileSync("mkfifo", [pipe]);
  const args = [CLI, "solve", saved(SMALL.repeat(BOARDS_BEFORE)), pipe, "--json", "--threads", "2"];
  const child = spawn(process.execPath, args, { env: ENGLISH });
  const lengths = [];
  createInterface({ input: child.stdout }).on("line", (line) => {
    if (lengths.push(JSON.parse(line).length) === BOARDS_BEFORE) act(child, pipe);
  });
  return { ending: await once(child, "close"), lengths };
}

test("a named pipe is read when its writer comes", async () => {
  const { ending, lengths } = await solveThenWait((_, pipe) => writeFile(pipe, SMALL));
  expect(ending).toEqual([0, null]);
  expect(lengths).toEqual(Array(BOARDS_BEFORE + 1).fill(7));
});

test("a signal ends the wait for a named pipe that nobody opens", async () => {
  const { ending, lengths } = await solveThenWait((child) => child.kill("SIGTERM"));
  expect(ending).toEqual([null, "SIGTERM"]);
  expect(lengths).toEqual(Array(BOARDS_BEFORE).fill(7));
});
