import { build, type BuildOptions, type BuildResult, type Plugin } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { deltaOf } from "../src/platform/browser/delta";
import { recordPackages } from "./notices";
import { dropUnusedFiles, NO_READERS, replaceMembers } from "./replace-members";
import { catalogues } from "./translations";
import { moduleNames, WASM_FOLDERS } from "./wasm";

/** The oldest that work. web/index.html turns older ones away, and docs/install.md names them. */
const BROWSERS = ["chrome111", "firefox121", "safari16.4", "ios16.4"];

/** Hex is longer than base64, but gzips better, since a byte is always spelt the same way. */
export function wasmModules(names = moduleNames(), hasThreads = true): unknown {
  const entries = names.map((name) => {
    const hex = (folder: string): string => readFileSync(join(folder, `${name}.wasm`), "hex");
    const plain = hex(WASM_FOLDERS.plain);
    return [name, { plain, shared: hasThreads ? deltaOf(plain, hex(WASM_FOLDERS.shared)) : [] }] as const;
  });
  const build = createHash("sha256").update(JSON.stringify(entries)).digest("base64");
  return { modules: Object.fromEntries(entries), build };
}

/** A worker is sent puzzles as data, never as text, so the kinds in its bundle get no notations. */
export const withoutNotations: Plugin = {
  name: "without-notations",
  setup(builder) {
    builder.onResolve({ filter: /^\.\/notations/ }, ({ path, importer }) =>
      basename(importer) === "index.ts" ? { path, namespace: "left-out" } : undefined,
    );
    builder.onLoad({ filter: /./, namespace: "left-out" }, () => ({ contents: "module.exports = {}" }));
  },
};

async function workerScript(entry: string): Promise<string> {
  const { outputFiles = [] } = await bundle({
    entryPoints: [`src/platform/browser/${entry}.ts`],
    platform: "browser",
    format: "iife",
    charset: "utf8",
    write: false,
    plugins: [withoutNotations, dropUnusedFiles, replaceMembers(NO_READERS)],
  });
  return outputFiles[0].text;
}

/** The value of each module `embedded:NAME`, by its name. */
export type Embedded = Record<string, () => unknown>;

const EMBEDDED: Embedded = {
  wasm: wasmModules,
  worker: () => workerScript("worker"),
  helper: () => workerScript("helper"),
  languages: catalogues,
};

/** Supplies the modules that src/platform/browser/embedded.d.ts declares. */
const embedding = (values: Embedded): Plugin => ({
  name: "embedded",
  setup(builder) {
    builder.onResolve({ filter: /^embedded:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: "embedded" }));
    builder.onLoad({ filter: /./, namespace: "embedded" }, async ({ path }) => ({
      contents: JSON.stringify(await values[path]()),
      loader: "json",
    }));
  },
});

export async function bundle(
  { plugins = [], external = [], ...options }: BuildOptions,
  embedded?: Embedded,
): Promise<BuildResult> {
  const result = await build({
    bundle: true,
    minify: true,
    format: "cjs",
    platform: "node",
    target: options.platform === "browser" ? BROWSERS : "node20",
    // Where a module has a twin that ends in .browser.ts, a browser's bundle takes that.
    resolveExtensions: [...(options.platform === "browser" ? [".browser.ts"] : []), ".tsx", ".ts", ".js", ".json"],
    // The CommonJS build of jsonc-parser hides its imports from a bundler.
    mainFields: options.platform === "browser" ? undefined : ["module", "main"],
    // It is large and seldom needed, so it stands beside the bundles and is loaded late.
    alias: { jschardet: "./jschardet.cjs" },
    logLevel: "warning",
    plugins: [embedding({ ...EMBEDDED, ...embedded }), ...plugins],
    external: ["./jschardet.cjs", "./picture.cjs", "./server.cjs", ...external],
    ...options,
    metafile: true,
  });
  recordPackages(result.metafile);
  return result;
}
