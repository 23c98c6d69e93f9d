// Apart from their readers, which a board with no twist does not load.
import type { Section } from "../../../core/source";
import type { KeySpec } from "../../../core/syntax";
import { t } from "../../../i18n/translate";

export const ALL = "all";
const BLOCK_WORDS = [{ word: ALL, help: () => t("Every block on the board.") }];

export const TWIST_KEYS: KeySpec[] = [
  {
    word: "gliding",
    repeats: true,
    words: BLOCK_WORDS,
    help: () => t("Blocks that go on until something stops them, as on ice: A B, or all. A whole glide is one step."),
  },
  {
    word: "pushed",
    repeats: true,
    words: BLOCK_WORDS,
    help: () => t("Blocks that move only when another block steps into them, as crates do, such as 1 2."),
  },
  {
    word: "leaving",
    repeats: true,
    words: BLOCK_WORDS,
    help: () => t("Blocks that leave the board when a step ends with them on their goal: A B, or all."),
  },
  {
    word: "one-way",
    repeats: true,
    help: () => t("Cells that may be entered in one direction only. 2,3R is row 2, column 3, going right."),
  },
  {
    word: "fences",
    repeats: true,
    help: () => t("Thin walls between cells. 2,3R is on the right side of row 2, column 3."),
  },
];

export const isTwistKey = (key: string): boolean => TWIST_KEYS.some(({ word }) => word === key);

export const hasTwistKey = ({ entries }: Section): boolean => entries.some(({ key }) => isTwistKey(key));
