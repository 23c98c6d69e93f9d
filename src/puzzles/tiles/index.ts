import type { PathKind } from "../../core/kind";
import type { KeySpec } from "../../core/syntax";
import { t } from "../../i18n/translate";
import { DEFAULT_GOAL } from "./goals";
import { thresholdsFor } from "./grades";
import { moveSyntax } from "./move-syntax";
import { oneLine } from "./notations/one-line";
import { pair } from "./notations/pair";
import { school42 } from "./notations/school42";
import { tatham } from "./notations/tatham";
import { read } from "./parse/read";
import { recognise } from "./parse/recognise";
import { boardLines, format, hasDefaultGoal, write } from "./parse/write";
import { MAX_SIDE, MIN_SIDE, type Position, type Puzzle } from "./puzzle";
import { rules } from "./rules";
import { scene } from "./scene";

const keys: KeySpec[] = [
  {
    word: "goal",
    help: () => t("Where the tiles must end. With no value, a second grid follows."),
    grid: true,
    choices: [
      { word: DEFAULT_GOAL, help: () => t("Reading order, then the blank. The default.") },
      { word: "blank-first", help: () => t("The blank, then reading order.") },
      { word: "spiral", help: () => t("Clockwise from the top left corner, with the blank in the middle.") },
    ],
  },
  {
    word: "metric",
    help: () => t("What counts as one move."),
    choices: [
      { word: "moves", aliases: ["steps"], help: () => t("One tile goes one cell. The default.") },
      {
        word: "slides",
        help: () => t("One push of any number of tiles in a row or column; proved for up to 12 cells."),
      },
    ],
  },
  {
    word: "method",
    help: () => t("How to solve it."),
    choices: [
      { word: "shortest", help: () => t("As few moves as can be found; proved for up to 16 cells. The default.") },
      { word: "rows", help: () => t("Row by row, in stages that a person can learn.") },
    ],
  },
  {
    word: "directions",
    help: () => t("Whose way a direction in a solution names. By default both readings are tried."),
    choices: [
      { word: "tile", help: () => t("The way that the tile slides.") },
      { word: "blank", help: () => t("The way that the blank goes.") },
    ],
  },
];

export const tiles: PathKind<Puzzle, Position> = {
  type: "path",
  meta: {
    name: "tiles",
    aliases: ["15-puzzle"],
    title: () => t("Sliding tiles"),
    help: () => t("Slide a tile into the blank beside it, again and again, until the numbers are in order."),
    sample: "puzzle: tiles\n 5  1  7  3\n 9  2 11  4\n13  6 15  8\n . 10 14 12\n",
  },
  syntax: {
    keys,
    expectable: () => ["steps"],
    recognise,
    isCell: (symbol) => /^(\d+|[._x-])$/i.test(symbol),
    notations: [tatham, school42, oneLine, pair],
    read,
    format,
    write,
    plain: (puzzle) => ({ ...puzzle, method: "shortest" }),
    moves: moveSyntax,
  },
  rules,
  scene,
  instructions(puzzle) {
    if (hasDefaultGoal(puzzle)) return t("Slide the tiles into the gap until they are in order.");
    const rows = boardLines(puzzle, puzzle.goal).map((line) => line.trim().replace(/ +/g, " ").replace(".", "·"));
    return t("Slide the tiles into the gap until they read {0}.", rows.join(" / "));
  },
  tools: {
    harden: true,
    exports: ["dot"],
    compare: true,
    prove: true,
    keepsTables: true,
    generate: {
      // A shuffled board needs about 0.42 × `scale` moves.
      lengths({ rows, columns }) {
        const scale = rows * columns * (rows + columns);
        return { from: Math.floor(0.08 * scale), to: Math.ceil(0.48 * scale) };
      },
      thresholds: ({ rows, columns }) => thresholdsFor({ rows, columns }),
      recipes: [{ rows: 3, columns: 3 }, { rows: 3, columns: 4 }, {}, {}],
      options: [
        { word: "rows", help: () => t("The board's height."), min: MIN_SIDE, max: MAX_SIDE, default: 4 },
        { word: "columns", help: () => t("The board's width."), min: MIN_SIDE, max: MAX_SIDE, default: 4 },
      ],
    },
  },
};
