// Klotski's `gliding:`, `pushed:`, `leaving:`, `one-way:` and `fences:` keys.
import type { DiagnosticCollector } from "../../../core/diagnostics";
import type { Direction } from "../../../core/scene";
import type { Entry, Section } from "../../../core/source";
import { t } from "../../../i18n/translate";
import { replaceFix } from "../../../parse/fixes";
import { directionName, neighbour } from "../../shared/directions";
import { arrowsFrom, fencesFrom } from "../marks";
import { alikeOf, BLOCK_TWISTS, hasGoal, isHome, WALL, type BlockTwist, type Piece, type Puzzle } from "../puzzle";
import { blocksIn, type NamedBlock } from "./block-list";
import { marksOf } from "./mark-list";

const groupOf = (puzzle: Puzzle, block: Piece): Piece[] =>
  alikeOf(puzzle, puzzle.blocks.indexOf(block)).map((index) => puzzle.blocks[index]);

function checkLeaving(named: NamedBlock[], puzzle: Puzzle, diagnostics: DiagnosticCollector): void {
  const aimsOf = (block: Piece): Piece[] => groupOf(puzzle, block).filter(hasGoal);
  const able = puzzle.blocks.flatMap((block) => (aimsOf(block).length > 0 ? block.label : [])).join(" ");
  for (const { block, span } of named) {
    if (aimsOf(block).length === 0) {
      const isOfAll = named.some((other) => other.span === span && other.block !== block);
      const message = t("{0} has no goal, so it cannot leave. Give it one in a goal: grid.", block.label);
      diagnostics.error(span, message, isOfAll ? [replaceFix(span, able)] : undefined);
    } else if (aimsOf(block).some((owner) => isHome(owner, block.cells[0]))) {
      diagnostics.warn(span, t("{0} starts on its goal, so it leaves after the first step.", block.label));
    }
  }
}

function readBlockTwist(twist: BlockTwist, entries: Entry[], puzzle: Puzzle, diagnostics: DiagnosticCollector): void {
  const named = entries.flatMap((entry) => blocksIn(entry, puzzle, diagnostics));
  for (const { block } of named) block[twist] = true;
  for (const { block, span } of named) {
    const other = groupOf(puzzle, block).find((member) => !member[twist]);
    if (other)
      diagnostics.error(
        span,
        t("{0} and {1} are alike, so {2}: must name both or neither.", block.label, other.label, twist),
      );
  }
  if (twist === "leaving" && named.length > 0) checkLeaving(named, puzzle, diagnostics);
}

function readArrows(entries: Entry[], puzzle: Puzzle, diagnostics: DiagnosticCollector): void {
  const marks = entries.flatMap((entry) => marksOf(entry, puzzle, diagnostics));
  const ways = new Map<number, Direction>();
  for (const { cell, direction, span } of marks) {
    const way = ways.get(cell) ?? direction;
    ways.set(cell, way);
    if (way !== direction)
      diagnostics.error(span, t("This cell already points {0}. A one-way cell has one direction.", directionName(way)));
    else if (puzzle.ground[cell] === WALL)
      diagnostics.warn(
        span,
        t("This cell is a wall, so its arrow changes nothing. Walls count as rows and columns too."),
      );
  }
  const oneWay = arrowsFrom(marks);
  if (oneWay) puzzle.oneWay = oneWay;
}

function readFences(entries: Entry[], puzzle: Puzzle, diagnostics: DiagnosticCollector): void {
  const marks = entries.flatMap((entry) => marksOf(entry, puzzle, diagnostics));
  for (const { cell, direction, span } of marks) {
    const beyond = neighbour(puzzle, cell, direction);
    const cut = puzzle.blocks.find(({ cells }) => cells.includes(cell) && cells.includes(beyond));
    if (cut) diagnostics.error(span, t("Block {0} lies across this fence.", cut.label));
  }
  const fences = fencesFrom(puzzle, marks);
  if (fences) puzzle.fences = fences;
}

export function readTwists({ entries }: Section, puzzle: Puzzle, diagnostics: DiagnosticCollector): void {
  const under = (word: string): Entry[] => entries.filter(({ key }) => key === word);
  for (const twist of BLOCK_TWISTS) readBlockTwist(twist, under(twist), puzzle, diagnostics);
  readArrows(under("one-way"), puzzle, diagnostics);
  readFences(under("fences"), puzzle, diagnostics);
}
