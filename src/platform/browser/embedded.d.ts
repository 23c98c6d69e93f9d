// Modules that scripts/bundle.ts makes.

declare module "embedded:wasm" {
  /** Each WASM module in hex, by name: its build for plain memory, and how its build for shared memory differs. */
  export const modules: Record<string, { plain: string; shared: import("./delta").Delta }>;
  /** Changes with any module. */
  export const build: string;
}

declare module "embedded:helper" {
  const script: string;
  export default script;
}

declare module "embedded:worker" {
  const script: string;
  export default script;
}

declare module "embedded:hint-worker" {
  const script: string;
  export default script;
}

declare module "embedded:languages" {
  /** The messages of each language but English, by its tag. */
  const bundles: Record<string, Record<string, string>>;
  export default bundles;
}
