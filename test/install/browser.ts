// The installed library in a browser: the example game as Vite builds it, and a solve as esbuild bundles it.
import { build as esbuild } from "esbuild";
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchBrowser } from "../editor/harness/browser";
import { tryFamilies } from "./families";

const SOLVE = `import { solve } from "puzzlewright";
solve("8 6 7/2 5 4/3 0 1").then(([{ length, optimal }]) => (document.title = length + " " + optimal));`;

async function followHints(page) {
  const status = page.getByRole("status");
  for (let move = 0; move < 10; move++) {
    await page.getByRole("button", { name: "Hint" }).click();
    const [, label, path, left] = /^Try (.)(\w+); (\d+) to go$/.exec(await status.getByText("Try").innerText());
    assert.equal(Number(left), 10 - move);
    for (const direction of path) await page.locator(`button[value="${label}${direction}"]`).click();
  }
  assert.equal(await status.innerText(), "Solved in 10 moves");
}

export async function tryInBrowser({ folder, installed }) {
  const root = join(folder, "game");
  cpSync(join(installed, "examples/web-game"), root, { recursive: true });
  const vite = await import("vite");
  await vite.build({ root, logLevel: "error" });
  await esbuild({ stdin: { contents: SOLVE, resolveDir: folder }, bundle: true, outfile: join(root, "dist/solve.js") });
  writeFileSync(join(root, "dist/solve.html"), '<!doctype html><meta charset="utf-8"><script src="solve.js"></script>');

  const server = await vite.preview({ root, preview: { host: "127.0.0.1", port: 0 } });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ baseURL: server.resolvedUrls.local[0] });
    await page.goto("/");
    await followHints(page);
    await page.goto("/solve.html");
    await page.waitForFunction(() => document.title !== "");
    assert.equal(await page.title(), "31 true");
    await tryFamilies(page, folder);
  } finally {
    await browser.close();
    await server.close();
  }
  console.log("✓ solves in Chromium, bundled by Vite and by esbuild");
}
