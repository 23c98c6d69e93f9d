import type { PathKind } from "../../core/kind";
import { t } from "../../i18n/translate";
import { GRADE_STEPS } from "./grades";
import { moveSyntax } from "./move-syntax";
import { isCell, read, recognise } from "./parse/read";
import { write } from "./parse/write";
import type { Position, Puzzle } from "./puzzle";
import { rules } from "./rules";
import { scene } from "./scene";

export const xor: PathKind<Puzzle, Position> = {
  type: "path",
  meta: {
    name: "xor",
    aliases: [],
    title: () => t("XOR paint walk"),
    help: () => t("Walk the maze with @. Each step toggles the cell entered. Paint every cell in the fewest steps."),
    sample: "puzzle: xor\n#######\n#@....#\n#.#.#.#\n#.....#\n#######\n",
  },
  syntax: {
    keys: [],
    recognise,
    isCell,
    read,
    write,
    moves: moveSyntax,
  },
  rules,
  scene,
  instructions: () => t("Each step flips the cell that you enter. Paint every cell."),
  tools: {
    harden: true,
    prove: true,
    generate: {
      lengths: () => ({ from: 20, to: 165 }),
      thresholds: () => GRADE_STEPS,
      recipes: [
        { rows: 7, columns: 7 },
        { rows: 9, columns: 9 },
        { rows: 11, columns: 11 },
        { rows: 12, columns: 13 },
      ],
      uniqueRecipes: [{ rows: 9, columns: 9 }, {}, { rows: 12, columns: 17 }, { rows: 12, columns: 24 }],
      options: [
        { word: "rows", min: 4, max: 12, default: 10, help: () => t("Rows of the map, its outer wall included.") },
        {
          word: "columns",
          min: 4,
          max: 24,
          default: 15,
          help: () => t("Columns of the map, its outer wall included."),
        },
      ],
    },
  },
};
