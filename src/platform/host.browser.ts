export { languageOf, languageTags } from "./browser/languages";
export { browserLimits as defaultLimits } from "./browser/limits";
export { browserSpawn as hintSpawn, browserSpawn as spawn } from "./browser/spawn";
