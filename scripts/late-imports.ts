// Imports that are loaded when one of their functions is first called. The importer gets a stand-in: a copy of their
// data, with a forwarder in the place of each function.
import type { Plugin } from "esbuild";
import { createRequire } from "node:module";
import { relative, resolve } from "node:path";

/** For each file, which of its imports are late. A class, a map or other state cannot be, and fails the build. */
const LATE: Record<string, RegExp> = {
  "src/cli/main.ts": /(convert|export|harden|help|on-kinds|print|replies)$/,
  "src/cli/flags.ts": /convert$/,
  "src/cli/on-files.ts": /(print|terminal)$/,
  "src/cli/unused-flags.ts": /print$/,
  "src/document/splitter.ts": /(data-lines|json)$/,
  "src/document/trial.ts": /(data|objects)$/,
  "src/runtime/tasks.ts": /(hint|hint-options|random)$/,
  "src/puzzles/index.ts": /^\.\//,
  "src/puzzles/solvers.ts": /^\.\//,
  "src/puzzles/shared/analysis/tools.ts": /^\.\//,
  "src/puzzles/blocks/index.ts": /(notations\/(?!huarong).*|move-syntax|rush-hour|scene|twist-rules|vehicles|write)$/,
  "src/puzzles/blocks/rules.ts": /(step|stuck)$/,
  "src/puzzles/blocks/parse/constraints.ts": /block-list$/,
  "src/puzzles/blocks/parse/klotski.ts": /(mark-list|twists)$/,
  "src/puzzles/blocks/parse/vehicles.ts": /as-klotski$/,
  "src/puzzles/blocks/design/explorable.ts": /(scene|solve|twisted\/space|write)$/,
  "src/puzzles/blocks/solver/index.ts": /(explain|generate|note|page|study|textbook|twisted-layouts)$/,
  "src/puzzles/heaps/notations/exam-text.ts": /^\.\/exam\/(?!detect)/,
  "src/puzzles/heaps/solver/index.ts": /^(?!\.\/solve$)/,
  "src/puzzles/tiles/solver/index.ts": /^(?!\.\/solve$)/,
  ...Object.fromEntries(
    ["blocks", "lunar-lockout", "queens", "tiles", "xor"].map((family) => [
      `src/puzzles/${family}/move-syntax.ts`,
      /read-moves$/,
    ]),
  ),
};

const isRecord = (value: unknown): value is object => Object.getPrototypeOf(value ?? 0) === Object.prototype;

/** Code for a copy of the value at `path` among a module's exports. Undefined if it can have none. */
function standIn(value: unknown, path: string): string | undefined {
  if (typeof value === "function")
    return /^class\b/.test(String(value)) ? undefined : `/* @__PURE__ */ forwarder(load, "${path}")`;
  if (typeof value === "string") return JSON.stringify(value);
  if (!Array.isArray(value) && !isRecord(value))
    return value instanceof RegExp || Object(value) !== value ? String(value) : undefined;
  const names = Object.keys(value);
  const copies = Object.values(value).map((member, index) => standIn(member, `${path}.${names[index]}`));
  if (copies.includes(undefined)) return undefined;
  if (Array.isArray(value)) return `[${copies.join()}]`;
  return `{${copies.map((copy, index) => `${JSON.stringify(names[index])}: ${copy}`).join()}}`;
}

function standInModule(file: string): string {
  const lines = Object.entries(createRequire(file)(file) as object).flatMap(([name, value]) => {
    const copy = standIn(value, name);
    return copy ? `export const ${name} = ${copy};` : [];
  });
  const head = `import { forwarder } from "./src/platform/node/forwarder"; const load = () => import("part");`;
  return [head, ...lines].join("\n");
}

export const lateImports = (entry: string): Plugin => ({
  name: "late-imports",
  setup(builder) {
    builder.onResolve({ filter: /^\./ }, async ({ path, importer, resolveDir, kind, namespace }) => {
      if (namespace !== "file" || !LATE[relative(".", importer).replaceAll("\\", "/")]?.test(path)) return undefined;
      return { path: (await builder.resolve(path, { resolveDir, kind })).path, namespace: "stand-in" };
    });
    builder.onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({
      contents: standInModule(path),
      resolveDir: ".",
    }));
    builder.onResolve({ filter: /^part$/ }, ({ importer }) => ({ path: importer, namespace: "part" }));
    // Every part imports the entry, so that esbuild keeps all that the entry needs in one piece.
    builder.onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
      contents: `import ${JSON.stringify(resolve(entry))}; export * from ${JSON.stringify(path)};`,
      resolveDir: ".",
    }));
  },
});
