// Written moves of blocks and vehicles, as moves of the rules.
import type { DiagnosticCollector } from "../../core/diagnostics";
import type { Direction } from "../../core/scene";
import type { Fragment } from "../../core/source";
import type { ParsedMoves } from "../../core/syntax";
import { truncate } from "../../i18n/plain";
import { t } from "../../i18n/translate";
import { directionName, OPPOSITE } from "../shared/directions";
import { labelFinder } from "../shared/grid";
import type { Leg, WrittenMove } from "../shared/moves/grammar";
import { readPieceMoves, spellMoves, type Fault } from "../shared/moves/read";
import { exitOf, hasGoal, isHome, MAX_SIDE, targetOf, type Position, type Puzzle } from "./puzzle";
import { formatMove, parseMove, rules } from "./rules";

type Moves = ParsedMoves["moves"];

const CSV_HEADER = /^car *[,;] *move$/i;

const notAMove = (text: string): string => t('"{0}" is not a label followed by U, D, L or R.', truncate(text));

function cellsBetween({ columns }: Puzzle, from: number, to: number): number {
  return Math.abs(to - from) < columns ? Math.abs(to - from) : Math.abs(to - from) / columns;
}

class Speller {
  private readonly findLabel: (name: string) => number;
  private position?: Position;
  private played = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly exit: Direction | undefined,
  ) {
    this.findLabel = labelFinder(puzzle.blocks.map(({ label }) => label));
    this.position = rules.start(puzzle);
  }

  /** Undefined from the first illegal move on, which the rules will report. */
  private after(position: Position | undefined, move: string): Position | undefined {
    const result = position && rules.apply(this.puzzle, position, move);
    return result && "position" in result ? result.position : undefined;
  }

  /** Few spellings depend on the position, so the moves are played only for those. */
  private positionAfter(earlier: Moves, label: string, path: string): Position | undefined {
    while (this.played < earlier.length) this.position = this.after(this.position, earlier[this.played++].move);
    return path === "" ? this.position : this.after(this.position, formatMove(label, path));
  }

  /** How many steps take the block to its goal, or as far as it goes. One that is stopped short gets an illegal step. */
  private stepsUntil(until: "exit" | "far", index: number, way: Direction, from: Position | undefined): number {
    const block = this.puzzle.blocks[index];
    for (let steps = 0, position = from; ; steps++) {
      if (until === "exit" && position && isHome(block, position[index])) return steps;
      position = this.after(position, formatMove(block.label, way));
      if (!position) return until === "far" ? Math.max(1, steps) : steps + 1;
    }
  }

  private legsOf({ legs, signed }: WrittenMove, index: number): Leg[] | undefined {
    const { ways } = this.puzzle.blocks[index];
    if (signed === undefined) return legs.length > 0 ? legs : this.exit && [{ way: this.exit }];
    return ways.length === 2 ? [{ way: ways[signed > 0 ? 1 : 0] as Direction, count: Math.abs(signed) }] : undefined;
  }

  readonly spell = (written: WrittenMove, earlier: Moves): string[] | Fault => {
    const { piece = "", until } = written;
    const index = this.findLabel(piece);
    if (index < 0) return { illegal: t("There is no block {0}.", truncate(piece)) };
    const block = this.puzzle.blocks[index];
    const { label } = block;
    const legs = this.legsOf(written, index);
    const isVague = until === "far" ? written.legs.length !== 1 : until === "exit" && !hasGoal(block);
    if (!legs || isVague) return { unreadable: notAMove(piece) };
    // Straight after its own move that way, "A exits" claims where that move ended, and must not mend its distance.
    const last = earlier.at(-1)?.move;
    const isClaim = until === "exit" && written.legs.length === 0 && written.signed === undefined;
    if (isClaim && last?.endsWith(legs[0].way) && parseMove(last)?.label === label) return [];
    let path = "";
    for (const { way, count } of legs) {
      const before = (): Position | undefined => this.positionAfter(earlier, label, path);
      if (count === undefined) {
        path += way.repeat(until && legs.length === 1 ? this.stepsUntil(until, index, way, before()) : 1);
      } else if (block.gliding) {
        // The count of a glide is how far it goes, or 1 for its one step.
        const [from, move] = [before(), formatMove(label, way)];
        const glide = from && this.after(from, move) && rules.describe(this.puzzle, from, move);
        const cells = glide ? cellsBetween(this.puzzle, glide.from, glide.to) : count;
        if (count !== 1 && count !== cells)
          return { illegal: t("{0} goes {1} by {2} here, not by {3}.", label, directionName(way), cells, count) };
        path += way;
      } else {
        // A longer run would leave any board, so it is cut to one that still does.
        path += way.repeat(Math.min(count, 2 * MAX_SIDE));
      }
    }
    return path === "" ? [] : [formatMove(label, path)];
  };
}

/** People end by driving the target right off the board. Those steps are dropped if they are exactly its length. */
function stoppedAtExit(puzzle: Puzzle, exit: Direction, moves: Moves): Moves {
  const { label, cells, goal } = targetOf(puzzle);
  const paths = moves
    .map(({ move }) => parseMove(move)!)
    .map((move) => (move.label === label ? move.path.join("") : " "));
  const stepsTo = (way: Direction): number => paths.join("").split(way).length - 1;
  const distance = Math.min(...cells.map((cell) => cellsBetween(puzzle, cell, goal[0])));
  const isOut = stepsTo(exit) - stepsTo(OPPOSITE[exit]) === distance + cells.length;
  if (!isOut || !paths.join("").endsWith(exit.repeat(cells.length))) return moves;
  const kept = [...moves];
  for (let extra = cells.length; extra > 0;) {
    const [last, path] = [kept.pop()!, paths.pop()!];
    if (path.length > extra) kept.push({ ...last, move: formatMove(label, path.slice(0, -extra)) });
    extra -= path.length;
  }
  return kept;
}

export function readMoves(
  puzzle: Puzzle,
  lines: Fragment[],
  diagnostics: DiagnosticCollector,
  { hasExit, isReply = false }: { hasExit: boolean; isReply?: boolean },
): ParsedMoves | undefined {
  const exit = hasExit ? exitOf(puzzle) : undefined;
  const written = readPieceMoves(
    lines.filter(({ text }) => !CSV_HEADER.test(text)),
    { labels: puzzle.blocks.map(({ label }) => label), target: exit && targetOf(puzzle).label },
    isReply,
  );
  if (!Array.isArray(written)) return diagnostics.error(written.span, notAMove(written.text));
  const read = spellMoves(written, diagnostics, new Speller(puzzle, exit).spell);
  return read && exit && !read.illegalAt ? { moves: stoppedAtExit(puzzle, exit, read.moves) } : read;
}
