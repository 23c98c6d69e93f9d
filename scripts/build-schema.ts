// The JSON Schema of puzzles as data and of every record, from their types.
import { writeFileSync } from "node:fs";

export async function buildSchema(): Promise<void> {
  const { createGenerator } = await import("ts-json-schema-generator");
  const schema = createGenerator({
    path: "src/report/result.ts",
    tsconfig: "scripts/schema.tsconfig.json",
    skipTypeCheck: true,
  }).createSchema("JsonLine");
  writeFileSync("dist/schema.json", `${JSON.stringify(schema, undefined, 2)}\n`);
}
