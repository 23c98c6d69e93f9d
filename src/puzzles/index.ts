import type { Kind } from "../core/kind";
import { keyword } from "../core/source";
import { t } from "../i18n/translate";
import { klotski, rushHour } from "./blocks";
import { heaps } from "./heaps";
import { lunarLockout } from "./lunar-lockout";
import { queens, regionQueens } from "./queens";
import { tiles } from "./tiles";
import { xor } from "./xor";

/** By name, so that the build of a family's entry can put stubs in the place of the others. */
export const kinds: readonly Kind[] = Object.values({
  klotski,
  "rush-hour": rushHour,
  "lunar-lockout": lunarLockout,
  tiles,
  queens,
  "region-queens": regionQueens,
  xor,
  heaps,
});

export function kindNamed(name: string): Kind | undefined {
  const wanted = keyword(name);
  return kinds.find((kind) => kind.meta.name === wanted || kind.meta.aliases.includes(wanted));
}

/** Undefined unless the kind is a stub. */
export function whyLeftOut({ meta, entry }: Kind): string | undefined {
  return entry && t('This entry point has no {0}. Import from "puzzlewright/{1}" or "puzzlewright".', meta.name, entry);
}

/** The message for a text that no kind recognises, which in a family's entry may be of a kind that was left out. */
export function withLeftOutNote(message: string): string {
  if (!kinds.some(({ entry }) => entry)) return message;
  const names = kinds.flatMap(({ meta, entry }) => (entry ? [] : meta.name)).join(", ");
  return `${message} ${t('This entry point has only {0}. For another kind, import from "puzzlewright".', names)}`;
}
