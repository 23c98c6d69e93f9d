// The extension's bundles, for the Node host and the web host, and the files that its manifest names.
import { mkdirSync, writeFileSync } from "node:fs";
import { kinds } from "../src/puzzles";
import { bundle } from "./bundle";

function snippets(): string {
  const entries = kinds.map((kind) => {
    const body = kind.meta.sample.replace(/[\\$}]/g, "\\$&").split("\n");
    return [kind.meta.title(), { prefix: [kind.meta.name, ...kind.meta.aliases], description: kind.meta.help(), body }];
  });
  return JSON.stringify(Object.fromEntries(entries));
}

export async function buildExtension(): Promise<void> {
  mkdirSync("dist", { recursive: true });
  writeFileSync("dist/snippets.json", snippets());
  const external = ["vscode"];
  const platform = "browser";
  await Promise.all([
    bundle({ entryPoints: ["extension/hosts/node.ts"], outfile: "dist/extension.cjs", external }),
    // The editor supplies the translations.
    bundle(
      { entryPoints: ["extension/hosts/web.ts"], outfile: "dist/web/extension.js", external, platform },
      { languages: () => ({}) },
    ),
  ]);
}
