import type { DiagnosticCollector } from "../../core/diagnostics";
import type { Direction } from "../../core/scene";
import { matches, type Fragment } from "../../core/source";
import type { MoveSyntax, ParsedMoves } from "../../core/syntax";
import { truncate } from "../../i18n/plain";
import { t } from "../../i18n/translate";
import { ARROWS, DIRECTION, DIRECTION_WORD, directionOf } from "../shared/directions";
import { findLabel } from "../shared/grid";
import { MAX_SIDE, type Piece, type Puzzle } from "./puzzle";
import { formatMove, parseMove } from "./rules";

/** What may follow a label after a space: `A + 2`, `A, -1`, `A right`, and `A right 2` before a comma. */
const SPACED = String.raw`\s*[-+−–]\s*\d+|\s*,\s*[-+−–]?\d+|:?\s+${DIRECTION_WORD}(?:\s+\d+(?=[,;]|$)|\d*)`;
const wordPattern = (): RegExp =>
  new RegExp(String.raw`(?:\p{L}{2}|\d\d|[^\s,;])(?:${SPACED})(?![^\s,;])|[^\s,;]+`, "giu");
/** Two letters are one label only before a colon, a space or a signed distance: `AD` is A going down. */
const labelPattern = (): RegExp => /^\d\d|^\p{L}{2}(?=[:\s]|\s*[-+−–,]\s*-?\d)|^.\p{M}*/su;
const CSV_HEADER = /^car *[,;] *move$/i;
const SIGNED = /^\s*(?:,|,?\s*([-+−–]))\s*(\d+)$/;
const RUN = new RegExp(String.raw`\s*(${DIRECTION})\s*(\d*)`, "gi");

/** A longer run would leave any board, so it is cut to one that still does. */
const run = (direction: string, count: string): string => direction.repeat(Math.min(Number(count), MAX_SIDE));

function pathOf(block: Piece, text: string): string {
  const signed = SIGNED.exec(text);
  if (signed) return block.ways.length === 2 ? run(block.ways[(signed[1] ?? "+") === "+" ? 1 : 0], signed[2]) : "";
  if (text.replace(/^[-:]/, "").replace(RUN, "") !== "") return "";
  return Array.from(text.matchAll(RUN), ([, way, count]) => run(directionOf(way)!, count || "1")).join("");
}

function read(puzzle: Puzzle, lines: Fragment[], diagnostics: DiagnosticCollector): ParsedMoves | undefined {
  const moves: ParsedMoves["moves"] = [];
  const labels = puzzle.blocks.map(({ label }) => label);
  for (const { text, span } of lines.flatMap((line) =>
    CSV_HEADER.test(line.text) ? [] : matches(line, wordPattern()),
  )) {
    const [label] = labelPattern().exec(text) as string[];
    const block = puzzle.blocks[findLabel(labels, label.normalize())];
    if (!block) return diagnostics.error(span, t("There is no block {0}.", truncate(label)));
    const path = pathOf(block, text.slice(label.length));
    if (path === "")
      return diagnostics.error(span, t('"{0}" is not a label followed by U, D, L or R.', truncate(text)));
    moves.push({ move: formatMove(block.label, path), span });
  }
  return { moves };
}

function regroup({ metric }: Pick<Puzzle, "metric">, moves: string[]): string[] {
  const counted: string[] = [];
  let last: { label: string; direction: Direction } | undefined;
  for (const move of moves) {
    const { label = "", path = [] } = parseMove(move) ?? {};
    for (const direction of path) {
      const goesOn =
        label === last?.label && (metric === "moves" || (metric === "slides" && direction === last.direction));
      if (goesOn) counted[counted.length - 1] += direction;
      else counted.push(formatMove(label, direction));
      last = { label, direction };
    }
  }
  return counted;
}

export const moveSyntax = {
  read,
  regroup,
  steps: (move: string): number => parseMove(move)?.path.length ?? 0,
  split: (move: string): string[] => regroup({ metric: "steps" }, [move]),
  caption: (_: Puzzle, moves: string[]): string[] =>
    moves
      .flatMap((move) => parseMove(move) ?? [])
      .map(({ label, path }) => label + path.map((way) => ARROWS[way]).join("")),
} satisfies MoveSyntax<Puzzle>;
