// The CLI, the library and their threads.
import { copyFileSync } from "node:fs";
import { bundle, withoutNotations } from "./bundle";
import { bundleInParts } from "./bundle-in-parts";

export const NODE_OUTPUT = {
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  // V8 expands each \p{…} of a literal as it loads the file. As `new RegExp`, a pattern costs nothing until it is reached.
  supported: { "regexp-unicode-property-escapes": false },
};

export async function buildNode(): Promise<void> {
  await Promise.all([
    bundleInParts("cli", "src/cli/main.ts", { ...NODE_OUTPUT, banner: { js: "#!/usr/bin/env node" } }),
    bundleInParts("worker", "src/platform/node/worker.ts", { ...NODE_OUTPUT, plugins: [withoutNotations] }),
    bundle({ ...NODE_OUTPUT, entryPoints: { index: "src/index.ts", helper: "src/platform/node/helper.ts" } }),
    bundle({
      ...NODE_OUTPUT,
      entryPoints: { picture: "src/platform/node/picture-file.ts", server: "src/cli/mcp-server.ts" },
    }),
  ]);
  copyFileSync("node_modules/jschardet/build/index.cjs", "dist/jschardet.cjs");
}

/** One module with the worker and the WASM inside, so that any bundler takes it as it is. */
export async function buildBrowserLibrary(): Promise<void> {
  await bundle({
    entryPoints: ["src/index.ts"],
    outfile: "dist/browser.mjs",
    platform: "browser",
    format: "esm",
    charset: "utf8",
  });
}
