import type { PathKind } from "../../core/kind";
import { t } from "../../i18n/translate";
import { KLOTSKI_GRADES, RUSH_HOUR_GRADES } from "./grades";
import { moveSyntax, rushHourMoves } from "./move-syntax";
import { amsterdam } from "./notations/amsterdam";
import { withArrow } from "./notations/arrow";
import { cardList } from "./notations/card-list";
import { cos402Jams } from "./notations/cos402-jams";
import { classicNotations } from "./notations/huarong-dao";
import { itbTucil3 } from "./notations/itb-tucil3";
import { fogleman, link, thinkfun } from "./notations/one-word";
import { metricKey } from "./parse/board";
import { isCell as isKlotskiCell, looksLikeKlotski, readKlotski } from "./parse/klotski";
import { looksLikeRushHour, readRushHour } from "./parse/rush-hour";
import { isTwistKey, TWIST_KEYS } from "./parse/twist-keys";
import { isCell as isRushHourCell } from "./parse/vehicles";
import { formatRushHour, writeKlotski, writeRushHour } from "./parse/write";
import { hasGoal, targetOf, type Position, type Puzzle } from "./puzzle";
import { rules, rushHourRules } from "./rules";
import { rushHourScene, scene } from "./scene";
import { twistRules } from "./twist-rules";

export const klotski: PathKind<Puzzle, Position> = {
  type: "path",
  meta: {
    name: "klotski",
    aliases: ["sliding-blocks"],
    title: () => t("Klotski"),
    help: () =>
      t(
        "Slide the blocks until block 0 covers every g. # is a wall, . is floor, and - is a gate that only blocks with a goal may cross.",
      ),
    sample: "puzzle: klotski\n######\n#1002#\n#1002#\n#3445#\n#3675#\n#8gg9#\n######\n",
  },
  syntax: {
    keys: [
      metricKey(["steps", "slides", "moves"]),
      {
        word: "goal",
        grid: true,
        help: () => t("Starts a second grid, in which each labelled cell must come to be covered by that block."),
      },
      { word: "horizontal", repeats: true, help: () => t("Blocks that move only left and right, such as B C.") },
      { word: "vertical", repeats: true, help: () => t("Blocks that move only up and down, such as B C.") },
      {
        word: "alike",
        repeats: true,
        help: () => t("Blocks of one shape that may take each other's goal. Repeat the key for another group."),
      },
      ...TWIST_KEYS,
    ],
    recognise: looksLikeKlotski,
    notations: classicNotations,
    isCell: isKlotskiCell,
    read: readKlotski,
    write: writeKlotski,
    moves: moveSyntax,
  },
  rules,
  scene,
  instructions: (puzzle) =>
    [
      puzzle.blocks.filter(hasGoal).length > 1
        ? t("Slide the blocks until each goal is covered by its block.")
        : t("Slide the blocks until the marked block covers its goal."),
      ...twistRules(puzzle),
    ].join(" "),
  tools: {
    harden: true,
    compare: true,
    exports: ["dot"],
    generate: {
      from: true,
      lengths: () => ({ from: 12, to: 105 }),
      thresholds: () => KLOTSKI_GRADES,
      options: [
        { word: "rows", help: () => t("The board's height."), min: 4, max: 6, default: 5 },
        { word: "columns", help: () => t("The board's width."), min: 4, max: 6, default: 4 },
      ],
    },
  },
};

export const rushHour: PathKind<Puzzle, Position> = {
  type: "path",
  meta: {
    name: "rush-hour",
    aliases: ["rushhour"],
    title: () => t("Rush Hour"),
    help: () =>
      t(
        "Drive the target, usually A or X, to the exit. Vehicles move only along their length; . is empty and x is a wall.",
      ),
    sample: "puzzle: rush-hour\n.G.BB.\n.GCCDD\nAAH...\n..H.I.\nEEFFI.\n......\n",
  },
  syntax: {
    keys: [
      metricKey(["moves", "steps"]),
      { word: "target", repeats: true, help: () => t("The vehicle to free.") },
      {
        word: "exit",
        help: () => t("The side at which the target leaves, along its length."),
        choices: [
          { word: "right", help: () => t("The default for a target that lies along a row.") },
          { word: "left", help: () => t("The left edge.") },
          { word: "top", help: () => t("The top edge.") },
          { word: "bottom", help: () => t("The default for an upright target.") },
        ],
      },
    ],
    // Its reader refuses these, and offers the same puzzle as a Klotski.
    ownsKey: isTwistKey,
    recognise: looksLikeRushHour,
    notations: [fogleman, link, thinkfun, withArrow, amsterdam, cardList, itbTucil3, cos402Jams],
    isCell: isRushHourCell,
    moveWithColon: /^[^\s:]{1,2}:[UDLR]/i,
    read: readRushHour,
    write: writeRushHour,
    format: formatRushHour,
    moves: rushHourMoves,
  },
  rules: rushHourRules,
  scene: rushHourScene,
  instructions: (puzzle) => t("Vehicles move only along their length. Drive {0} to the exit.", targetOf(puzzle).label),
  tools: {
    harden: true,
    compare: true,
    exports: ["dot"],
    generate: {
      from: true,
      lengths: () => ({ from: 6, to: 38 }),
      thresholds: () => RUSH_HOUR_GRADES,
      options: [
        { word: "size", help: () => t("The side of the square board."), min: 4, max: 8, default: 6 },
        {
          word: "cars",
          help: () => t("The most cars of two cells, the target included."),
          min: 1,
          max: 18,
          default: 12,
        },
        { word: "trucks", help: () => t("The most trucks of three cells."), min: 0, max: 6, default: 4 },
        { word: "walls", help: () => t("The most walls of one cell."), min: 0, max: 8, default: 0 },
      ],
    },
    study: {
      splits: true,
      options: [{ word: "size", help: () => t("The side of the square board."), min: 4, max: 6, default: 5 }],
    },
  },
};
