// Builds the parts named on the command line, or all that ships.
import { buildExtension } from "./build-extension";
import { buildBrowserFamilies, buildNodeFamilies } from "./build-families";
import { buildBrowserLibrary, buildNode } from "./build-node";
import { buildPanel } from "./build-panel";
import { buildSchema } from "./build-schema";
import { buildTypes } from "./build-types";
import { buildWeb } from "./build-web";
import { writeNotices } from "./notices";
import { buildTranslations } from "./translations";
import { buildBindings, buildWasm } from "./wasm";

/** A browser's worker holds both builds. */
async function buildBrowserWasm(): Promise<void> {
  await buildWasm("plain");
  await buildWasm("shared");
}

const parts: Record<string, () => unknown> = {
  async node() {
    await buildWasm("shared");
    buildTranslations();
    await Promise.all([buildNode(), buildNodeFamilies()]);
  },
  async editor() {
    await buildBrowserWasm();
    await Promise.all([buildExtension(), buildPanel()]);
  },
  async browser() {
    await buildBrowserWasm();
    await Promise.all([buildBrowserLibrary(), buildBrowserFamilies()]);
  },
  async web() {
    await buildBrowserWasm();
    await buildWeb();
  },
  async types() {
    await buildTypes();
    await buildSchema();
  },
  bindings: buildBindings,
  debug: () => buildWasm("debug"),
};

async function main(names: string[]): Promise<void> {
  for (const name of names.length > 0 ? names : ["node", "browser", "editor", "web", "types"]) {
    await parts[name]();
    writeNotices(name);
  }
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
