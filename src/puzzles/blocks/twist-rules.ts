// A puzzle's twists in words, for someone who sees the picture and not the text.
import { t } from "../../i18n/translate";
import type { BlockTwist, Puzzle } from "./puzzle";

export function twistRules({ blocks, oneWay, fences }: Puzzle): string[] {
  const labelsOf = (twist: BlockTwist): string =>
    blocks.flatMap((block) => (block[twist] ? block.label : [])).join(", ");
  const [gliding, pushed, leaving] = [labelsOf("gliding"), labelsOf("pushed"), labelsOf("leaving")];
  const allGlide = blocks.every((block) => block.gliding);
  const rules = [
    gliding && (allGlide ? t("Every block glides until it is stopped.") : t("Gliding until stopped: {0}.", gliding)),
    pushed && t("Moved only by pushing: {0}.", pushed),
    leaving && t("Leaving the board at the goal: {0}.", leaving),
    oneWay && t("A cell with an arrow is entered only that way."),
    fences && t("No block crosses a fence."),
  ];
  return rules.flatMap((rule) => rule || []);
}
