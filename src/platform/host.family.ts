// In a family's entry, a game's hints have a small worker of their own, so that a bundler can drop the full one.
import script from "embedded:hint-worker";
import type { Spawn } from "../runtime/worker-handle";
import { startWorker } from "./browser/spawn";

export { defaultLimits, languageOf, languageTags, spawn } from "./host.browser";
export const hintSpawn: Spawn = (on) => startWorker(script, on);
