// A move is the number of the tile that slides. Other tools write directions, and disagree on whose they are.
import { DiagnosticCollector } from "../../core/diagnostics";
import { matches, type Fragment } from "../../core/source";
import type { ParsedMoves } from "../../core/syntax";
import { truncate } from "../../i18n/plain";
import { t } from "../../i18n/translate";
import { DIRECTION_WORD, directionName, OPPOSITE } from "../shared/directions";
import type { Grammar, WrittenMove } from "../shared/moves/grammar";
import { readTokens, spellMoves, stepGrammar, stepTokens, type Reading } from "../shared/moves/read";
import { ASIDE, GLUED, type Token } from "../shared/moves/tokens";
import { withoutSwaps, withZeroAsBlank } from "./blank-moves";
import { MAX_ONE_DIGIT_CELLS, pushed, type Position, type Puzzle } from "./puzzle";
import { rules, slideOf, slidesIn } from "./rules";

type Whose = NonNullable<Puzzle["directions"]>;

/** `7`, `7 left`, `7 left 1 cell`, or, if the list begins so, `left 7`. */
function tileGrammar(waysComeFirst: boolean): Grammar {
  return {
    forms: waysComeFirst ? ["DP"] : ["P", "PD", "PDN", "PND"],
    cost(form, tokens, at) {
      const count = tokens[at + form.indexOf("N")];
      if (form.includes("N") && (count.role !== "count" || count.text !== "1")) return Infinity;
      // In "7 to 8" the second number is no tile, and in "right (7)" the direction may be the blank's.
      const { role, gap } = tokens[at + form.indexOf("P")];
      return role === "place" || (form === "DP" && gap === ASIDE) ? Infinity : 0;
    },
  };
}

function readTiles(puzzle: Puzzle, written: WrittenMove[], diagnostics: DiagnosticCollector): ParsedMoves | undefined {
  let position: Position | undefined = puzzle.start;
  const hasWays = written.some(({ legs }) => legs.length > 0);
  return spellMoves(written, diagnostics, ({ piece = "", legs: [leg] }) => {
    const move = piece.replace(/^0+(?=\d)/, "");
    const slide = hasWays && position ? slideOf(puzzle, position, move) : undefined;
    if (slide && leg && leg.way !== slide.direction)
      return { illegal: t("Tile {0} can only slide {1} here.", move, directionName(slide.direction)) };
    position = slide && pushed(puzzle, position!, slide.from);
    return [move];
  });
}

function follow(puzzle: Puzzle, written: WrittenMove[], directions: Whose, isSettled: boolean) {
  const diagnostics = new DiagnosticCollector();
  const remark = directions === "blank" ? t("directions read as the blank's") : t("directions read as the tile's");
  let [position, made] = [puzzle.start, 0];
  const read = spellMoves(written, diagnostics, ({ legs: [{ way, count = 1 }] }) => {
    const wanted = directions === "blank" ? OPPOSITE[way] : way;
    const moves: string[] = [];
    for (; moves.length < count; made++) {
      const slide = slidesIn(puzzle, position).find(({ direction }) => direction === wanted);
      if (!slide && isSettled) return { illegal: t("No tile can slide {0} here.", directionName(wanted)) };
      if (!slide)
        return { illegal: t("Move {0} leaves the board ({1}; the other reading fails no later).", made + 1, remark) };
      moves.push(slide.move);
      position = pushed(puzzle, position, slide.from);
    }
    return moves;
  })!;
  const solves = !read.illegalAt && rules.isSolved(puzzle, position);
  return { read: { ...read, directions, remark }, errors: diagnostics.errors, made, solves };
}

/** Unless `whose` is known, takes the reading that solves the puzzle, or else the one that stays on the board longer. */
function readWays(
  puzzle: Puzzle,
  written: WrittenMove[],
  whose: Whose | undefined,
  diagnostics: DiagnosticCollector,
): ParsedMoves {
  let taken = follow(puzzle, written, whose ?? "tile", whose !== undefined);
  if (!whose && !taken.solves) {
    const other = follow(puzzle, written, "blank", false);
    if (other.solves || other.made > taken.made) taken = other;
  }
  diagnostics.errors.push(...taken.errors);
  return taken.read;
}

/** On a small board, the tiles may be run together: `458`. */
function separated(puzzle: Puzzle, tokens: Token[]): Token[] {
  const [only] = tokens;
  const isRun = tokens.length === 1 && puzzle.start.length <= MAX_ONE_DIGIT_CELLS && /^[1-9]{2,}$/.test(only.text);
  return isRun && !only.role ? matches(only, /\d/g).map((digit) => ({ ...only, ...digit })) : tokens;
}

/** A number after a direction is a count, unless it is called a tile or is too large to be one. */
function namesTiles({ rows, columns }: Puzzle, tokens: Token[]): boolean {
  const isTile = ({ type, role, gap, text }: Token, index: number): boolean =>
    type === "number" &&
    (role === "piece" ||
      (role !== "count" && (index === 0 || (gap > GLUED && Number(text) >= Math.max(rows, columns)))));
  return tokens.some(isTile);
}

export function readMoves(
  puzzle: Puzzle,
  lines: Fragment[],
  diagnostics: DiagnosticCollector,
  isReply = false,
): ParsedMoves | undefined {
  // On a `solution:` line, "1. 2. 5." is three tiles and "1. 7" is two.
  const hasNoNumbering =
    !isReply &&
    !lines.some(({ text }) => /\p{L}{2}.*\d|[.)] \D/u.test(text.replace(new RegExp(DIRECTION_WORD, "gi"), "D")));
  const refuse = ({ text, span }: Fragment): undefined => {
    const advice = t("Write either the numbers of the tiles that slide, or the letters U, D, L and R.");
    return diagnostics.error(span, `${t('"{0}" is no move here.', truncate(text))} ${advice}`);
  };
  const respelt = lines.map(withoutSwaps);
  const hasSwaps = respelt.some(({ text }, index) => text !== lines[index].text);
  const scanned = stepTokens(respelt, { numbersAreMoves: true, hasNoNumbering }, isReply);
  if (!Array.isArray(scanned)) return refuse(scanned);
  // Beside a swap, a direction could be the tile's or the blank's.
  const way = hasSwaps && scanned.find(({ type }) => type === "way");
  if (way) return refuse(way);
  const tokens = hasSwaps ? scanned : withZeroAsBlank(separated(puzzle, scanned));
  const nouns = new Set(tokens.flatMap(({ noun }) => noun ?? []));
  let written: Reading;
  if (namesTiles(puzzle, tokens)) {
    written =
      tokens.find(({ noun }) => noun === "blank") ?? readTokens(lines, tokens, tileGrammar(tokens[0].type === "way"));
    return Array.isArray(written) ? readTiles(puzzle, written, diagnostics) : refuse(written);
  }
  // In "right (2)" and "right, 2", the number could be a tile.
  const doubtful = tokens.find(({ type, role, gap }) => type === "number" && role !== "count" && gap >= ASIDE);
  written =
    doubtful ??
    (nouns.size > 1 ? tokens.findLast(({ noun }) => noun)! : readTokens(lines, tokens, stepGrammar(tokens)));
  if (!Array.isArray(written)) return refuse(written);
  if (written.length === 0) return { moves: [] };
  return readWays(
    puzzle,
    written,
    nouns.has("blank") ? "blank" : nouns.has("piece") ? "tile" : puzzle.directions,
    diagnostics,
  );
}
