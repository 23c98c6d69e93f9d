// A puzzle's twists in words, for someone who sees the picture and not the text.
import { t } from "../../i18n/translate";
import type { BlockTwist, Piece, Puzzle } from "./puzzle";

/** A sentence for each twist that some of these blocks have. The gliders come first. */
export function blockTwists(blocks: Piece[]): string[] {
  const named = (twist: BlockTwist): string => blocks.flatMap((block) => (block[twist] ? block.label : [])).join(", ");
  const [gliding, pushed, leaving] = [named("gliding"), named("pushed"), named("leaving")];
  return [
    gliding && t("Gliding until stopped: {0}.", gliding),
    pushed && t("Moved only by pushing: {0}.", pushed),
    leaving && t("Leaving the board at the goal: {0}.", leaving),
  ].filter(Boolean);
}

export function twistRules({ blocks, oneWay, fences }: Puzzle): string[] {
  const rules = blockTwists(blocks);
  if (blocks.length > 0 && blocks.every((block) => block.gliding))
    rules[0] = t("Every block glides until it is stopped.");
  if (oneWay) rules.push(t("A cell with an arrow is entered only that way."));
  if (fences) rules.push(t("No block crosses a fence."));
  return rules;
}
