// A language is its catalogue, src/i18n/TAG.json: each English message with its translation.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

type Bundle = Record<string, string>;

/** The messages of each language but English, by its tag. */
export function catalogues(): Record<string, Bundle> {
  const names = readdirSync("src/i18n").filter((name) => name.endsWith(".json"));
  const bundleIn = (name: string): Bundle => JSON.parse(readFileSync(join("src/i18n", name), "utf8")) as Bundle;
  return Object.fromEntries(names.map((name) => [basename(name, ".json"), bundleIn(name)]));
}

export function buildTranslations(): void {
  mkdirSync("dist/l10n", { recursive: true });
  for (const [tag, bundle] of Object.entries(catalogues())) {
    writeFileSync(`dist/l10n/bundle.l10n.${tag}.json`, JSON.stringify(bundle));
  }
}
