// The licences of other people's code that a build has bundled.
import type { Metafile } from "esbuild";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = "dist/third-party-notices";

/** The folders of the packages that were bundled since the notices were last taken. */
const bundled = new Set<string>();

/** The packages that a package has copied into its own files. They are installed only for their licences. */
const COPIED_INTO: Record<string, string[] | undefined> = {
  "node_modules/@modelcontextprotocol/server": [
    "ajv",
    "ajv-formats",
    "content-type",
    "fast-deep-equal",
    "fast-uri",
    "json-schema-traverse",
  ],
};

export function recordPackages({ inputs }: Metafile): void {
  // Every product has WASM, and that holds parts of the compiler's standard library.
  bundled.add("node_modules/assemblyscript");
  for (const path of Object.keys(inputs)) {
    const folder = /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];
    if (!folder) continue;
    bundled.add(folder);
    for (const name of COPIED_INTO[folder] ?? []) bundled.add(`node_modules/${name}`);
  }
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version } = JSON.parse(read("package.json")) as Record<string, string>;
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file.`);
  return [`======== ${name} ${version} ========`, ...files.map(read)].join("\n\n");
}

export function takeNotices(): string {
  const notices = [...bundled].sort().map(noticeOf);
  bundled.clear();
  return `This software includes the following packages.\n\n${notices.join("\n\n")}\n`;
}

/** Does nothing for a part of the build that bundled nothing, or that holds its notices itself. */
export function writeNotices(part: string): void {
  if (bundled.size === 0) return;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, `${part}.txt`), takeNotices());
}
