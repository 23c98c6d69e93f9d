import { t } from "../../../i18n/translate";
import type { Preset } from "../../shared/preset";
import { RICOCHET_GRADES } from "../grades";
import { isRicochet, type Puzzle } from "../puzzle";

export const ricochet: Preset = {
  name: "ricochet",
  aliases: ["ricochet-robots"],
  of: "klotski",
  title: () => t("Ricochet Robots"),
  help: () =>
    t(
      "Bring one robot to its goal. Any robot may move, and glides until a wall or another robot stops it. The game is by Alex Randolph.",
    ),
  includes: (puzzle) => isRicochet(puzzle as Puzzle),
  generate: {
    from: true,
    lengths: () => ({ from: 3, to: 14 }),
    thresholds: () => RICOCHET_GRADES,
    options: [{ word: "robots", help: () => t("How many robots there are."), min: 2, max: 5, default: 4 }],
  },
};
