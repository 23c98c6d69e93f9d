import type { DiagnosticCollector } from "../../core/diagnostics";
import { slice, type Fragment } from "../../core/source";
import type { MoveSyntax, ParsedMoves } from "../../core/syntax";
import { t } from "../../i18n/translate";
import { DIRECTION, DIRECTION_WORD, directionName, directionOf } from "../shared/directions";
import { findLabel } from "../shared/grid";
import { cellNamed, type Position, type Puzzle } from "./puzzle";
import { rules, slide, writeMove, type Step } from "./rules";

const LABEL = String.raw`(?<label>\p{L}\p{M}*|[\d×])`;
const LINK = String.raw`(?:-?>|[-‐-―−→])`;
const END = String.raw`(?=$|[\s,;.])`;
/** X:22-42-43, with or without the label. */
const BY_CELLS = String.raw`(?:${LABEL}\s*:?\s*)?(?<cells>\d\d(?:\s*${LINK}\s*\d\d)+)${END}`;
/** XDR, X:DR, X-DR, X↓→ or X down right. */
const BY_WAYS = String.raw`${LABEL}\s*[-:–—]?\s*(?<ways>${DIRECTION}(?:${DIRECTION}| ${DIRECTION_WORD})*)${END}`;
/** What may stand between moves, their numbers included. */
const GAP = String.raw`(?:[\s,;.]|\d{1,4}[.)]\s)*`;

type Groups = Partial<Record<"label" | "cells" | "ways", string>>;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The move in the usual notation, or why it has none. `position` is unknown after an illegal move. */
function spell(puzzle: Puzzle, position: Position | undefined, groups: Groups): string | { fault: string } {
  const labels = puzzle.robots.map(({ label }) => label);
  const stops = groups.cells?.match(/\d\d/g);
  if (stops && groups.label) return `${labels[findLabel(labels, groups.label)] ?? groups.label}:${stops.join("-")}`;
  // The rules stop at the illegal move, and never see this one.
  if (!position) return "?";
  if (stops) {
    const label = labels[position.indexOf(cellNamed(puzzle, stops[0]) ?? NaN)];
    return label ? `${label}:${stops.join("-")}` : { fault: t("No piece stands on {0}.", stops[0]) };
  }
  const { label = "", ways = "" } = groups;
  const robot = findLabel(labels, label);
  if (robot < 0) return { fault: t("There is no piece {0}.", label) };
  const steps: Step[] = [];
  for (const direction of [...ways.matchAll(new RegExp(DIRECTION, "giu"))].flatMap(([way]) => directionOf(way) ?? [])) {
    const step = slide(puzzle, steps.at(-1)?.after ?? position, robot, direction);
    if (!step) return { fault: t("{0} cannot slide {1} here.", labels[robot], directionName(direction)) };
    steps.push(step);
  }
  return writeMove(puzzle, steps);
}

function read(puzzle: Puzzle, lines: Fragment[], diagnostics: DiagnosticCollector): ParsedMoves | undefined {
  const [gap, byCells, byWays] = [GAP, BY_CELLS, BY_WAYS].map((source) => new RegExp(source, "iuy"));
  const moves: ParsedMoves["moves"] = [];
  let position: Position | undefined = puzzle.start;
  for (const line of lines) {
    const skipGap = (at: number): number => at + (matchAt(gap, line.text, at)?.[0].length ?? 0);
    for (let at = skipGap(0); at < line.text.length;) {
      const match = matchAt(byCells, line.text, at) ?? matchAt(byWays, line.text, at);
      const length = match?.[0].length ?? line.text.slice(at).search(/[\s,;]|$/);
      const { span } = slice(line, at, at + length);
      if (!match) return diagnostics.error(span, t("A move is a piece and the cells it stops on, such as X:22-42-43."));
      const move = spell(puzzle, position, match.groups ?? {});
      if (typeof move !== "string") return diagnostics.error(span, move.fault);
      moves.push({ move, span });
      const played: ReturnType<typeof rules.apply> | undefined = position && rules.apply(puzzle, position, move);
      position = played && "position" in played ? played.position : undefined;
      at = skipGap(at + length);
    }
  }
  return { moves };
}

function regroup({ metric }: Pick<Puzzle, "metric">, moves: string[]): string[] {
  const grouped: string[] = [];
  for (const move of moves) {
    const [label, route] = move.split(":");
    const cells = route.split("-");
    cells.slice(1).forEach((to, index) => {
      if (metric === "moves" && grouped.at(-1)?.startsWith(`${label}:`)) grouped[grouped.length - 1] += `-${to}`;
      else grouped.push(`${label}:${cells[index]}-${to}`);
    });
  }
  return grouped;
}

export const moveSyntax: MoveSyntax<Puzzle> = {
  read,
  regroup,
  write: (_, moves) => moves.join(", "),
  steps: (move) => move.split("-").length - 1,
  split: (move) => regroup({ metric: "steps" }, [move]),
};
