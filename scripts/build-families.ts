// The library's entry for each family: src/index.ts, with stubs in place of the other kinds and none of their solvers.
import type { BuildOptions, Plugin } from "esbuild";
import { writeFileSync } from "node:fs";
import type { Kind } from "../src/core/kind";
import { kinds } from "../src/puzzles";
import { bundle, wasmModules, withoutNotations, type Embedded } from "./bundle";
import { NODE_OUTPUT } from "./build-node";
import { dropUnusedFiles, NO_READERS, replaceMembers, without, type Replacement } from "./replace-members";
import { catalogues } from "./translations";
import { moduleNames } from "./wasm";

const entryOf = ({ meta: { name } }: Kind): string => (name === "region-queens" ? "queens" : name);
const FAMILIES = [...new Set(kinds.map(entryOf))];

/** Its names and words, so that a text is cut into puzzles as the main entry cuts it. */
function stubOf(kind: Kind, readsText: boolean): string {
  const { type, meta, syntax } = kind;
  return JSON.stringify({
    type,
    meta: { name: meta.name, aliases: meta.aliases },
    syntax: readsText ? { keys: syntax.keys, vocabulary: syntax.vocabulary } : undefined,
    tools: { generate: { options: [] } },
    entry: entryOf(kind),
  });
}

function withoutOtherKinds(family: string, readsText = true): Replacement[] {
  const others = new Map(kinds.filter((kind) => entryOf(kind) !== family).map((kind) => [kind.meta.name, kind]));
  const kindOf = (constant: string): string => constant.replace(/Blocks$/, "").replace("rushHour", "rush-hour");
  return [
    { files: /^src\/puzzles\/index\.ts$/, codeFor: (name) => others.get(name) && stubOf(others.get(name)!, readsText) },
    {
      // Klotski and Rush Hour share their files.
      files: /^src\/puzzles\/(solvers.*|blocks\/(index|solver\/index|design\/explorable)\.ts)$/,
      codeFor: (name) => (others.has(kindOf(name)) ? "undefined" : undefined),
    },
  ];
}

/** A hint needs a kind's rules, and nothing that writes or draws it. */
const ONLY_HINTS = [
  without(/^src\/puzzles\/[^/]+\/index\.ts$/, "keys write scene statement practice tools"),
  without(/^src\/runtime\/tasks\.ts$/, "explain analyse mark help harden export generate study"),
];

/** The help on keys and options is for editors and the command line. */
const NO_HELP = without(/^src\/puzzles\/(?!.*solver)/, "help");

/** Rush Hour shares a generator with Klotski, but never reaches its search for twists. */
const withoutTwists: Plugin = {
  name: "without-twists",
  // `withoutNotations` supplies the empty module.
  setup: (builder) =>
    builder.onResolve({ filter: /\/unique-twisted$/ }, ({ path }) => ({ path, namespace: "left-out" })),
};

/** The minifier chooses a message's quotes, so only the stretches between them are looked for. */
const holds = (code: string, message: string): boolean =>
  message.split(/["'`\\\n]/).every((part) => code.includes(part));

/** Bundles twice: the first time shows which WASM modules and translations the code needs. */
async function browserCode(options: BuildOptions, scripts: Embedded, hasThreads = true): Promise<string> {
  const code = async (embedded: Embedded): Promise<string> =>
    (await bundle({ ...options, platform: "browser", charset: "utf8", write: false }, embedded)).outputFiles![0].text;
  const usedBy = (bare: string): Embedded => {
    const modules = moduleNames().filter((name) => bare.includes(`.instance("${name}"`));
    const languages = Object.entries(catalogues()).map(([tag, messages]) => [
      tag,
      Object.fromEntries(Object.entries(messages).filter(([message]) => holds(bare, message))),
    ]);
    return { wasm: () => wasmModules(modules, hasThreads), languages: () => Object.fromEntries(languages) };
  };
  const none = () => "";
  const bare = await code({ ...usedBy(""), worker: none, "hint-worker": none, helper: none });
  return code({ ...scripts, ...usedBy(bare) });
}

async function buildForBrowser(family: string): Promise<void> {
  const worker = (replacements: Replacement[]): BuildOptions => ({
    entryPoints: ["src/platform/browser/worker.ts"],
    format: "iife",
    plugins: [
      withoutNotations,
      dropUnusedFiles,
      ...(family === "rush-hour" ? [withoutTwists] : []),
      replaceMembers([...withoutOtherKinds(family, false), NO_HELP, ...NO_READERS, ...replacements]),
    ],
  });
  const twins = (...names: string[]): BuildOptions => ({
    resolveExtensions: [...names.map((name) => `.${name}.ts`), ".browser.ts", ".ts", ".js", ".json"],
  });
  const hints = { ...worker(ONLY_HINTS), ...twins("hints", "family"), define: { crossOriginIsolated: "false" } };
  const plugins = [replaceMembers([...withoutOtherKinds(family), NO_HELP])];
  const code = await browserCode(
    { entryPoints: ["src/index.ts"], format: "esm", ...twins("family"), plugins },
    {
      worker: () => browserCode({ ...worker([]), ...twins("family") }, {}),
      "hint-worker": () => browserCode(hints, {}, false),
    },
  );
  writeFileSync(`dist/only-${family}.mjs`, code);
}

export async function buildBrowserFamilies(): Promise<void> {
  await Promise.all(FAMILIES.map(buildForBrowser));
}

/** They share the main entry's worker, WASM and translations, which are loaded only as they are needed. */
export async function buildNodeFamilies(): Promise<void> {
  await Promise.all(
    FAMILIES.map((family) =>
      bundle({
        ...NODE_OUTPUT,
        entryPoints: { [`only-${family}`]: "src/index.ts" },
        plugins: [replaceMembers([...withoutOtherKinds(family), NO_HELP])],
      }),
    ),
  );
}
