// Installs the package as a stranger would, from `npm pack` and from a git URL, locally and globally, and uses it
// outside the checkout. The git installs take what is committed.
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { tryInBrowser } from "./browser";
import { root, run, tool } from "./commands";

const scratch = mkdtempSync(join(tmpdir(), "puzzlewright-install-"));
/** Any other Node that the package supports. .ci/install-tools puts the oldest here. */
const otherNode = process.env.PUZZLEWRIGHT_OTHER_NODE ?? join(homedir(), ".cache/puzzlewright/node/bin/node");

const PROGRAM = `import { solve, type Result } from "puzzlewright";
import { createGame } from "puzzlewright/tiles";
async function main() {
  const [result]: Result[] = await solve("8 6 7/2 5 4/3 0 1", { signal: new AbortController().signal });
  // @ts-expect-error: the types are real, not any.
  const wrong: string = result.length;
  const hint = await createGame({ kind: "tiles", rows: [[1, 2], [null, 3]] }).hint();
  console.log(wrong, hint?.move);
}
void main();
`;

async function expectSolves(installed, ...command) {
  const printed = await run(scratch, ...command, "solve", join(installed, "examples/klotski.puzzle"));
  assert.match(printed, /✓ 116 steps · shortest/);
}

async function expectServes(command, ...args) {
  const client = new Client({ name: "install", version: "1" });
  await client.connect(new StdioClientTransport({ command, args: [...args, "mcp"] }));
  const reply = await client.callTool({ name: "solve", arguments: { puzzle: "8 6 7/2 5 4/3 0 1" } });
  await client.close();
  assert.equal(reply.structuredContent.results[0].length, 31);
}

async function installLocally(name, spec) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  await run(folder, "npm", "install", "--prefer-offline", "--no-audit", spec);

  const installed = join(folder, "node_modules/puzzlewright");
  assert.deepEqual(readdirSync(installed).sort(), ["LICENSE", "README.md", "dist", "docs", "examples", "package.json"]);
  await expectSolves(installed, join(folder, "node_modules/.bin/puzzlewright"));

  for (const file of ["use.mts", "use.cts"]) writeFileSync(join(folder, file), PROGRAM);
  const tsc = [...tool("typescript/bin/tsc"), "--strict", "--target", "es2022"];
  await run(folder, ...tsc, "--module", "node16", "use.mts", "use.cts");
  await run(folder, ...tsc, "--module", "esnext", "--moduleResolution", "bundler", "--noEmit", "use.mts");
  for (const file of ["use.mjs", "use.cjs"]) assert.equal(await run(folder, process.execPath, file), "31 3\n");
  console.log(`✓ installed from ${name}`);
  return { folder, installed };
}

async function installGlobally(name, spec) {
  const prefix = join(scratch, `global-${name}`);
  await run(scratch, "npm", "install", "--global", "--prefix", prefix, "--prefer-offline", "--no-audit", spec);
  await expectSolves(join(prefix, "lib/node_modules/puzzlewright"), join(prefix, "bin/puzzlewright"));
  await expectServes(join(prefix, "bin/puzzlewright"));
  console.log(`✓ installed globally from ${name}`);
}

async function tryOtherNode({ folder, installed }) {
  assert.ok(existsSync(otherNode), "run .ci/install-tools, or set PUZZLEWRIGHT_OTHER_NODE to a second Node");
  const version = (await run(folder, otherNode, "--version")).trim();
  assert.notEqual(version, process.version);
  await expectSolves(installed, otherNode, join(installed, "dist/cli.cjs"));
  assert.equal(await run(folder, otherNode, "use.mjs"), "31 3\n");
  await expectServes(otherNode, join(installed, "dist/cli.cjs"));
  console.log(`✓ runs on Node ${version}`);
}

async function fromTarball() {
  const packed = await run(root, "npm", "pack", "--silent", "--pack-destination", scratch);
  const tarball = join(scratch, packed.trim().split("\n").at(-1));
  const local = await installLocally("pack", tarball);
  await installGlobally("pack", tarball);
  await tryOtherNode(local);
  await tryInBrowser(local);
}

async function main() {
  const url = `git+${pathToFileURL(root)}#${(await run(root, "git", "rev-parse", "HEAD")).trim()}`;
  const results = await Promise.allSettled([fromTarball(), installLocally("git", url), installGlobally("git", url)]);
  rmSync(scratch, { recursive: true, force: true });
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

void main();
