// What a new puzzle can start from: each kind, followed by the well-known games that are played on its boards.
import type { Kind } from "../../core/kind";
import { kinds } from "../../puzzles";
import { presetBoards } from "../../puzzles/drawings";
import { generators } from "../../puzzles/generators";
import { seededRandom } from "../../puzzles/shared/random";
import type { ValidPuzzle } from "../parsed-puzzle";
import { blankPuzzle } from "./redraw";

export interface Starter {
  /** Its generator has the same. */
  name: string;
  /** For a preset, with the preset's title, help and generator. */
  kind: Kind;
  isPreset: boolean;
  /** The text of a puzzle to edit. */
  sample(): string;
  /** The text of a board to draw on. A preset's is a new random one each time. */
  blank(): string;
}

const SAMPLE_SEED = 1;

const textOf = (lines: string[]): string => `${lines.join("\n")}\n`;

function presetOf(name: string, kind: Kind): Starter {
  const board = (seed: number): string => {
    const puzzle = presetBoards[name].random(seededRandom(seed));
    const [header, ...body] = kind.syntax.write(puzzle, kind.rules.start(puzzle));
    return textOf([header, `title: ${kind.meta.title()}`, ...body]);
  };
  return {
    name,
    kind,
    isPreset: true,
    sample: () => board(SAMPLE_SEED),
    blank: () => board(Math.floor(Math.random() * 2 ** 31)),
  };
}

export const starters: readonly Starter[] = kinds.flatMap((kind) => {
  const { name, sample } = kind.meta;
  const presets = generators.filter((each) => each.kind.meta.name === name && each.name in presetBoards);
  return [
    { name, kind, isPreset: false, sample: () => sample, blank: () => textOf(blankPuzzle(kind)) },
    ...presets.map((each) => presetOf(each.name, each.kind)),
  ];
});

/** A preset, if the puzzle is one of its boards, or else the puzzle's kind. */
export function starterOf({ kind, puzzle }: ValidPuzzle): Starter | undefined {
  const own = starters.filter((each) => each.kind.meta.name === kind.meta.name);
  return own.find(({ name, isPreset }) => isPreset && presetBoards[name].includes(puzzle)) ?? own[0];
}
