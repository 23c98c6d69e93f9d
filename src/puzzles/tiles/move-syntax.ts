// A move is the number of the tile that slides. Other tools write directions, and disagree on whose they are.
import type { DiagnosticCollector } from "../../core/diagnostics";
import type { Direction } from "../../core/scene";
import { matches, type Fragment, type Span } from "../../core/source";
import type { MoveSyntax, ParsedMoves } from "../../core/syntax";
import { truncate } from "../../i18n/plain";
import { t } from "../../i18n/translate";
import { ARROWS, DIRECTION, DIRECTION_WORD, directionName, directionOf, OPPOSITE } from "../shared/directions";
import { MAX_ONE_DIGIT_CELLS, swapped, type Puzzle } from "./puzzle";
import { regroup, rules, slidesAlong, slidesIn } from "./rules";

const WAY = String.raw`${DIRECTION}\d*`;
/** A tile and perhaps its way ("5", "5D", "5 down"), a way and perhaps a count ("R", "right", "R3"), or anything else. */
const ITEM = new RegExp(
  String.raw`\d+(?:[udlr](?!\p{L})| ?(?:${DIRECTION_WORD}|[↑↓←→]))?|${WAY}|[^\s,;.[\]()"'>-]+`,
  "giu",
);
const ONLY_A_WAY = new RegExp(`^${WAY}$`, "iu");

interface Way {
  direction: Direction;
  span: Span;
}

function readTiles(puzzle: Puzzle, items: Fragment[], diagnostics: DiagnosticCollector): ParsedMoves | undefined {
  const runsTogether = puzzle.start.length <= MAX_ONE_DIGIT_CELLS && items.every(({ text }) => /^[1-9]+$/.test(text));
  const tiles = runsTogether && items.length === 1 ? matches(items[0], /\d/g) : items;
  const moves = tiles.map(({ text, span }) => ({ move: text.replace(/^0+(?=\d)|\D+$/g, ""), span }));
  const slides = slidesAlong(
    puzzle,
    puzzle.start,
    moves.map(({ move }) => move),
  );
  for (const [index, { move, direction }] of slides.entries()) {
    if ((directionOf(tiles[index].text.replace(/^\d+ ?/, "")) ?? direction) === direction) continue;
    return diagnostics.error(tiles[index].span, t("Tile {0} can only slide {1} here.", move, directionName(direction)));
  }
  return { moves };
}

function follow(puzzle: Puzzle, ways: Way[], ofBlank: boolean): { moves: ParsedMoves["moves"]; solves: boolean } {
  const moves: ParsedMoves["moves"] = [];
  let position = puzzle.start;
  for (const { direction, span } of ways) {
    const wanted = ofBlank ? OPPOSITE[direction] : direction;
    const slide = slidesIn(puzzle, position).find((each) => each.direction === wanted);
    if (!slide) return { moves, solves: false };
    moves.push({ move: slide.move, span });
    position = swapped(position, slide.from, slide.to);
  }
  return { moves, solves: rules.isSolved(puzzle, position) };
}

/** Takes the reading that solves the puzzle, or else the one that stays on the board longer. */
function readWays(puzzle: Puzzle, items: Fragment[], diagnostics: DiagnosticCollector): ParsedMoves | undefined {
  const ways = items.flatMap(({ text, span }): Way[] => {
    const [, name, count = "1"] = /^(\D+)(\d+)?$/.exec(text)!;
    const direction = directionOf(name)!;
    // One more than fits on the board is enough to be refused.
    return Array(Math.min(Number(count), Math.max(puzzle.rows, puzzle.columns))).fill({ direction, span });
  });
  const [asTiles, asBlank] = [follow(puzzle, ways, false), follow(puzzle, ways, true)];
  const ofBlank = puzzle.directions
    ? puzzle.directions === "blank"
    : !asTiles.solves && (asBlank.solves || asBlank.moves.length > asTiles.moves.length);
  const { moves } = ofBlank ? asBlank : asTiles;
  const remark = ofBlank ? t("directions read as the blank's") : t("directions read as the tile's");
  if (moves.length === ways.length) return { moves, remark, directions: ofBlank ? "blank" : "tile" };
  const message = t("Move {0} leaves the board ({1}; the other reading fails no later).", moves.length + 1, remark);
  return diagnostics.error(ways[moves.length].span, message);
}

const isTile = ({ text }: Fragment): boolean => /^\d/.test(text);
const isWay = ({ text }: Fragment): boolean => ONLY_A_WAY.test(text);

export const moveSyntax: MoveSyntax<Puzzle> = {
  read(puzzle, lines, diagnostics) {
    const items = lines.flatMap((line) => matches(line, ITEM));
    const byTiles = items.length === 0 || isTile(items[0]);
    const odd = items.find((item) => !(byTiles ? isTile(item) : isWay(item)));
    if (!odd) return byTiles ? readTiles(puzzle, items, diagnostics) : readWays(puzzle, items, diagnostics);
    const advice = t("Write either the numbers of the tiles that slide, or the letters U, D, L and R.");
    return diagnostics.error(odd.span, `${t('"{0}" is no move here.', truncate(odd.text))} ${advice}`);
  },

  regroup,

  caption: (puzzle, moves) =>
    slidesAlong(puzzle, puzzle.start, moves).map(({ move, direction }) => `${move} ${ARROWS[direction]}`),
};
