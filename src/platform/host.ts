// What the library needs from where it runs. A browser's bundle takes host.browser.ts instead.
import type { Spawn } from "../runtime/worker-handle";
import { nodeSpawn } from "./node/spawn";

export { languageOf, languageTags } from "./node/languages";
export { defaultLimits } from "./node/limits";
export const spawn: Spawn = (on) => nodeSpawn(__dirname)(on);
/** For a game's hints. */
export const hintSpawn = spawn;
