// The one reader of written moves. A kind gives its vocabulary, and turns each written move into moves of its rules.
import type { DiagnosticCollector } from "../../../core/diagnostics";
import type { Fragment } from "../../../core/source";
import type { ParsedMoves } from "../../../core/syntax";
import { DIRECTIONS } from "../directions";
import { betweenMoves, betweenSteps, hasOnlyRightArrows, withinMoves, withoutLinks } from "./arrows";
import { movesOf, type Form, type Grammar, type WrittenMove } from "./grammar";
import { pieceGrammar } from "./piece-grammar";
import { tokensOf, wordAround } from "./scanner";
import { ASIDE, COMMA, GLUED, type Token, type Vocabulary } from "./tokens";

/** The moves, or the first word that is not understood. */
export type Reading = WrittenMove[] | Fragment;

export function readTokens(lines: Fragment[], tokens: Token[], grammar: Grammar): Reading {
  const moves = movesOf(tokens, grammar);
  if (Array.isArray(moves)) return moves;
  const { line, column } = moves.span;
  const source = lines.findLast(({ span }) => span.line === line && span.column <= column)!;
  return wordAround(source, column - source.span.column);
}

/** Other signs for U, D, L and R. */
const [COMPASS, POINTERS] = ["NSWE", "^v<>"];

/** Such signs are directions only if every line fits `only`, since they mean other things elsewhere. */
function respelt(lines: Fragment[], only: RegExp, signs: string): Fragment[] {
  if (!lines.every(({ text }) => only.test(text))) return lines;
  return lines.map(({ text, span }) => ({
    text: text.replace(/./g, (sign) => "UDLR"[signs.indexOf(sign)] ?? sign),
    span,
  }));
}

/** `X S, X E` */
function withCompass(tokens: Token[], labels: string[]): Token[] {
  if (tokens.some(({ way }) => way) || labels.some((label) => COMPASS.includes(label))) return tokens;
  return tokens.map((token) =>
    /^[NSWE]$/.test(token.text) ? { ...token, type: "way", way: DIRECTIONS[COMPASS.indexOf(token.text)] } : token,
  );
}

/** For a kind whose every move names a piece. */
export function readPieceMoves(
  lines: Fragment[],
  vocabulary: Vocabulary & { labels: string[] },
  isReply: boolean,
): Reading {
  const pointed = /^[\s,;]*(?:[A-Z\d] ?[\^v<>]+\d?(?:[\s,;]+|$))*$/;
  const scanned = tokensOf(respelt(lines, pointed, POINTERS), vocabulary);
  if (!Array.isArray(scanned)) return scanned;
  const tokens = withoutLinks(withCompass(scanned, vocabulary.labels), isReply ? withinMoves : betweenMoves);
  return readTokens(lines, tokens, pieceGrammar(vocabulary.labels, tokens));
}

/** For a kind whose moves may be directions alone. Only in a reply may "→" stand between them. */
export function stepTokens(lines: Fragment[], vocabulary: Vocabulary, isReply: boolean): Token[] | Fragment {
  const compass = /^[^\p{L}←-↓]*(?:[NSWE][^\p{L}←-↓]*)*$/u;
  const tokens = tokensOf(respelt(respelt(lines, compass, COMPASS), /^[\s,"'[\]^v<>]*$/, POINTERS), vocabulary);
  return Array.isArray(tokens) && isReply && hasOnlyRightArrows(tokens) ? withoutLinks(tokens, betweenSteps) : tokens;
}

/** Directions, with counts before or after them: `R3 U` or `3R U`. A count that begins a word or a move tells which. */
export function stepGrammar(tokens: Token[]): Grammar {
  const leads = ({ type, gap }: Token, at: number): boolean =>
    type === "number" && gap > GLUED && tokens[at + 1]?.gap === GLUED;
  const countsComeFirst = tokens[0]?.type === "number" || tokens.some(leads);
  const cost = (form: Form, _: Token[], at: number): number => {
    if (form === "D") return 0;
    if (form === "DN" && leads(tokens[at + 1], at + 1) && tokens[at + 2].way) return Infinity;
    return (tokens[at + 1].gap > ASIDE ? COMMA : 0) + Number(countsComeFirst !== (form === "ND"));
  };
  return { forms: ["D", "DN", "ND"], cost };
}

/** Why a written move makes no move of the rules. */
export type Fault = { illegal: string } | { unreadable: string };

/** `spell` gives the moves of the rules that a written one stands for. */
export function spellMoves(
  written: WrittenMove[],
  diagnostics: DiagnosticCollector,
  spell: (move: WrittenMove, earlier: ParsedMoves["moves"]) => string[] | Fault,
): ParsedMoves | undefined {
  const moves: ParsedMoves["moves"] = [];
  for (const [index, { span }] of written.entries()) {
    const spelt = spell(written[index], moves);
    if ("unreadable" in spelt) return diagnostics.error(span, spelt.unreadable);
    if ("illegal" in spelt) {
      diagnostics.error(span, spelt.illegal);
      return { moves, illegalAt: index + 1 };
    }
    for (const move of spelt) moves.push({ move, span, at: index + 1 });
  }
  return { moves };
}
