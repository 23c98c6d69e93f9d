// A bundler keeps or drops whole objects. This takes members out of them first, with all that only those members import.
import { transform, type Plugin } from "esbuild";
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import type { Node } from "typescript";

export interface Replacement {
  files: RegExp;
  /** The code for the value of an object's member or a module's constant, or undefined to leave it. */
  codeFor(name: string): string | undefined;
}

export const replaceMembers = (replacements: Replacement[]): Plugin => ({
  name: "replace-members",
  async setup(builder) {
    const { default: ts } = await import("typescript");
    builder.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const own = replacements.filter(({ files }) => files.test(relative(".", path).replaceAll("\\", "/")));
      if (own.length === 0) return undefined;
      const text = readFileSync(path, "utf8");
      let [changed, done] = ["", 0];
      const visit = (node: Node): void => {
        const isConstant = ts.isVariableDeclaration(node) && ts.isSourceFile(node.parent.parent.parent);
        const isMember = ts.isObjectLiteralElement(node) && ts.isObjectLiteralExpression(node.parent);
        const name = (isConstant || isMember) && node.name?.getText();
        const value = name && own.map(({ codeFor }) => codeFor(name.replaceAll('"', ""))).find(Boolean);
        if (!value) return ts.forEachChild(node, visit);
        changed += `${text.slice(done, node.getStart())}${name}${isConstant ? " =" : ":"} ${value}`;
        done = node.end;
      };
      visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
      // With no tsconfig, this drops the imports that are now unused.
      return { contents: (await transform(changed + text.slice(done), { loader: "ts" })).code };
    });
  },
});

export const without = (files: RegExp, names: string): Replacement => ({
  files,
  codeFor: (name) => (names.split(" ").includes(name) ? "undefined" : undefined),
});

/** A worker is sent puzzles and moves as data, never as text to read. */
export const NO_READERS = [
  without(/^src\/puzzles\/[^/]+\/index\.ts$/, "recognise isCell read format"),
  without(/^src\/puzzles\/[^/]+\/move-syntax\.ts$/, "read"),
];

/** esbuild keeps a constant that it cannot prove harmless to drop. This lets it drop a file of which nothing is used. */
export const dropUnusedFiles: Plugin = {
  name: "drop-unused-files",
  setup(builder) {
    builder.onResolve({ filter: /\/(parse\/|solve$|random$)/ }, async ({ path, resolveDir, kind, importer }) =>
      importer ? { ...(await builder.resolve(path, { resolveDir, kind })), sideEffects: false } : undefined,
    );
  },
};
