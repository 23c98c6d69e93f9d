import type { PlacementKind } from "../../core/kind";
import type { KeySpec } from "../../core/syntax";
import { t } from "../../i18n/translate";
import { moveSyntax } from "./move-syntax";
import { csplib } from "./notations/csplib";
import { placedQueens, queensArray } from "./notations/regions";
import { isCell, read, recognise } from "./parse/read";
import { isLabel, readRegions, recognise as recogniseRegions } from "./parse/regions";
import { write } from "./parse/write";
import { isEmpty, type Position, type Puzzle } from "./puzzle";
import { rules } from "./rules";
import { scene } from "./scene";

const find: KeySpec = {
  word: "find",
  help: () => t("What to look for: one solution, their number, or all of them."),
  choices: [
    { word: "one", help: () => t("One solution. This is the default.") },
    { word: "count", help: () => t("The number of solutions.") },
    { word: "all", help: () => t("Every solution, to step through.") },
  ],
};

const given: KeySpec = {
  word: "given",
  repeats: true,
  help: () => t("Queens that are already placed, each as its row and column: 1,3 4,2"),
};

const sharedSyntax = {
  expectable: (puzzle: Puzzle) => (isEmpty(puzzle) ? ["count", "fundamental"] : ["count"]),
  write,
  plain: (puzzle: Puzzle): Puzzle => ({ ...puzzle, find: "one" }),
  moves: moveSyntax,
};

export const queens: PlacementKind<Puzzle, Position> = {
  type: "placement",
  meta: {
    name: "queens",
    aliases: [],
    title: () => t("N queens"),
    help: () =>
      t("Put a queen in every row, with no two in one column or on one diagonal. Q is given, and # is barred."),
    sample: "puzzle: queens\nsize: 8\n",
    cover: "puzzle: queens\n.Q..\n...Q\nQ...\n....\n",
  },
  syntax: {
    keys: [{ word: "size", help: () => t("The number of rows and columns of an empty board.") }, find, given],
    recognise,
    notations: [csplib],
    isCell,
    read,
    ...sharedSyntax,
  },
  rules,
  scene,
  instructions: () => t("Place one queen in each row and column, with no two on a diagonal."),
  tools: {
    generate: {
      lengths: ({ size }) => ({ from: Math.ceil(size / 3), to: size }),
      options: [{ word: "size", min: 4, max: 20, default: 8, help: () => t("Rows and columns of the board.") }],
    },
  },
};

export const regionQueens: PlacementKind<Puzzle, Position> = {
  type: "placement",
  meta: {
    name: "region-queens",
    aliases: [],
    title: () => t("Region queens"),
    help: () =>
      t("Put one queen in each row, each column and each letter's region, with no two touching, even at a corner."),
    sample: "puzzle: region-queens\nAABBB\nAACCB\nADCCB\nDDDEE\nDDEEE\n",
  },
  syntax: {
    keys: [find, given],
    recognise: recogniseRegions,
    yields: true,
    isCell: isLabel,
    notations: [queensArray, placedQueens],
    read: readRegions,
    ...sharedSyntax,
    expectable: () => ["count", "unique"],
  },
  rules,
  scene,
  instructions: () => t("Place one queen in each row, column and region. No two may touch."),
  tools: {
    generate: {
      recipes: [{ size: 6 }, { size: 7 }, {}, { size: 9 }],
      options: [
        { word: "size", min: 4, max: 14, default: 8, help: () => t("Rows and columns of the board.") },
        { word: "singles", min: 0, max: 3, default: 0, help: () => t("How many regions have only one cell.") },
      ],
    },
  },
};
