// Checks a second over one pipe, in lock step: each line is sent only when the reply to the last has come.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { table } from "./measure";
import { runCli } from "./process";

const LINES = 10_000;
/** More than `check` remembers, so that going round them again repeats none. */
const DISTINCT = 1500;
const REPEATED = 20;
const CHECK = ["check", "-", "--json"];
const ECHO = ["-e", "process.stdin.pipe(process.stdout)"];
const SETS = {
  "Rush Hour 6×6, up to 8 moves": "rush-hour --max-length 8 --cars 7 --trucks 2",
  "tiles 3×3": "tiles --rows 3 --columns 3 --min-length 8 --max-length 24",
  "Lunar Lockout, up to 4 moves": "lunar-lockout --max-length 4",
};

/** Each with its own solution as the answer. */
function generated(settings: string): string[] {
  const words = `dist/cli.cjs generate ${settings} --count ${DISTINCT} --seed 1 --json`.split(" ");
  const lines = execFileSync(process.execPath, words, { encoding: "utf8", maxBuffer: 1 << 28 })
    .trim()
    .split("\n");
  return lines.map((line, id) => {
    const { solution, ...puzzle } = JSON.parse(line) as { solution: string };
    return `${JSON.stringify({ ...puzzle, id, answer: solution })}\n`;
  });
}

/** The process's start is not counted; its warming up is. */
async function perSecond(args: string[], lines: string[], wanted: string): Promise<number> {
  const child = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "inherit"] });
  let [replies, began] = [0, 0];
  child.stdin.write(lines[0]);
  for await (const reply of createInterface({ input: child.stdout })) {
    if (!reply.includes(wanted)) throw new Error(`a wrong reply: ${reply}`);
    if (replies === 0) began = performance.now();
    if (replies++ === LINES) break;
    child.stdin.write(lines[replies % lines.length]);
  }
  const seconds = (performance.now() - began) / 1000;
  if (replies <= LINES) throw new Error("the process ended early");
  child.stdin.end();
  await once(child, "exit");
  return LINES / seconds;
}

export async function bench(): Promise<void> {
  const rows: (string | number)[][] = [];
  const sets = Object.entries(SETS).map(([name, settings]) => ({ name, lines: generated(settings) }));
  for (const { name, lines } of sets) {
    const echo = await perSecond(ECHO, lines, "answer");
    for (const count of [DISTINCT, REPEATED]) {
      const rate = await perSecond(["dist/cli.cjs", ...CHECK], lines.slice(0, count), '"verdict":"shortest"');
      rows.push([name, count, rate, echo, echo / rate]);
    }
  }
  table("Checks over one pipe", ["puzzles", "distinct", "checks a second", "echoes a second", "ratio"], rows);
  const streams = [10, 50].map((rounds) => {
    const { seconds, megabytes, code, message } = runCli(
      [...CHECK, "--threads", "1"],
      sets[0].lines.join("").repeat(rounds),
    );
    if (code !== 0) throw new Error(`check ended with ${code}: ${message}`);
    return [rounds * DISTINCT, seconds, megabytes];
  });
  table("A long stream of checks", ["lines", "s", "peak MB"], streams);
}
