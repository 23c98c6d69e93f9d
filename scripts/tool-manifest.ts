// The editor reads its tools from package.json. After a change to their definitions: npx tsx scripts/tool-manifest.ts
import { readFileSync, writeFileSync } from "node:fs";
import { editorName, TOOL_NAMES, TOOLS } from "../src/agents/definitions";

export const languageModelTools = TOOL_NAMES.map((name) => ({
  name: editorName(name),
  toolReferenceName: `${name}Puzzle`,
  canBeReferencedInPrompt: true,
  displayName: `%tool.${name}%`,
  userDescription: `%tool.${name}.text%`,
  modelDescription: TOOLS[name].description,
  inputSchema: TOOLS[name].inputSchema,
}));

if (process.argv[1].endsWith("tool-manifest.ts")) {
  const manifest = JSON.parse(readFileSync("package.json", "utf8")) as { contributes: object };
  manifest.contributes = { ...manifest.contributes, languageModelTools };
  writeFileSync("package.json", `${JSON.stringify(manifest, undefined, 2)}\n`);
}
