// A language is its catalogue, src/i18n/TAG.json: each English message with its translation.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

type Bundle = Record<string, string>;

/** The messages of each language but English, by its tag. */
export function catalogues(): Record<string, Bundle> {
  const bundles: Record<string, Bundle> = {};
  for (const name of readdirSync("src/i18n", { recursive: true, encoding: "utf8" }).sort()) {
    if (!name.endsWith(".json")) continue;
    Object.assign((bundles[basename(name, ".json")] ??= {}), JSON.parse(readFileSync(join("src/i18n", name), "utf8")));
  }
  return bundles;
}

export function buildTranslations(): void {
  mkdirSync("dist/l10n", { recursive: true });
  for (const [tag, bundle] of Object.entries(catalogues())) {
    writeFileSync(`dist/l10n/bundle.l10n.${tag}.json`, JSON.stringify(bundle));
  }
}
