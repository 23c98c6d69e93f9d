// Groups tokens into moves. A token may fit several roles, as a digit does on a Klotski, so every grouping is given a
// cost for what is unusual in it. The cheapest is the reading, and two that tie are no reading at all.
import type { Direction } from "../../../core/scene";
import type { Span } from "../../../core/source";
import { END, GLUED, type Cell, type Token } from "./tokens";

/** A direction, with its count if one was written. */
export interface Leg {
  way: Direction;
  count?: number;
}

export interface WrittenMove {
  span: Span;
  piece?: string;
  legs: Leg[];
  /** A distance with no direction, such as `+3`. */
  signed?: number;
  /** Each run of linked cells. */
  routes: Cell[][];
  /** Whether "to" comes before the first cell, which is then not where the piece stands. */
  leadsTo?: boolean;
  /** "To the exit", or "all the way". */
  until?: "exit" | "far";
}

/**
 * The order of some tokens, a letter for each: Piece, Direction, Number of cells, Signed distance, Cells, and Until.
 * One that begins with `+` goes on with the move before it.
 */
export type Form = string;

export interface Grammar {
  forms: Form[];
  /** Of the form at this token, whose types fit it: Infinity if it cannot be. `previous` is the form before it. */
  cost(form: Form, tokens: Token[], at: number, previous: Form | undefined): number;
}

const FITS: Record<string, (token: Token) => boolean> = {
  P: ({ type, role }) => type === "label" || (type === "number" && role !== "count"),
  D: ({ way }) => way !== undefined,
  N: ({ type, role, sign, text }) =>
    type === "number" && (role ?? "count") === "count" && sign !== "minus" && Number(text) > 0,
  S: ({ type, role, text }) => type === "number" && (role ?? "count") === "count" && Number(text) > 0,
  C: ({ type }) => type === "cells",
  U: ({ type }) => type === "exit" || type === "far",
};

export const rolesOf = (form: Form): string => (form[0] === "+" ? form.slice(1) : form);

function fits(form: Form, tokens: Token[], at: number): boolean {
  const roles = rolesOf(form);
  for (let offset = 0; offset < roles.length; offset++) {
    const token = tokens.at(at + offset);
    if (!token || !FITS[roles[offset]](token) || (offset > 0 && token.gap === END)) return false;
  }
  return true;
}

/** The cheapest way to group the tokens before some index. */
interface Grouping {
  cost: number;
  /** Its last form. */
  form?: Form;
  /** Where another way that is as cheap parts from it. */
  tiedAt?: number;
}

/** The forms in order, or the index of the token at which the reading fails. */
function formsOf(tokens: Token[], grammar: Grammar): Form[] | number {
  const best: (Grouping | undefined)[] = [{ cost: 0 }];
  let reached = 0;
  for (let at = 0; at < tokens.length; at++) {
    const before = best[at];
    if (!before) continue;
    reached = at;
    for (const form of grammar.forms) {
      if ((at === 0 && form[0] === "+") || !fits(form, tokens, at)) continue;
      const cost = before.cost + grammar.cost(form, tokens, at, before.form);
      const end = at + rolesOf(form).length;
      const rival = best[end];
      if (cost < (rival?.cost ?? Infinity)) best[end] = { cost, form, tiedAt: before.tiedAt };
      else if (cost === rival?.cost) rival.tiedAt ??= at;
    }
  }
  const whole = best[tokens.length];
  if (!whole || whole.tiedAt !== undefined) return whole?.tiedAt ?? reached;
  const forms: Form[] = [];
  for (let end = tokens.length; end > 0; end -= rolesOf(forms.at(-1)!).length) forms.push(best[end]!.form!);
  return forms.reverse();
}

function fill(move: WrittenMove, roles: string, tokens: Token[]): void {
  const tokenAs = (role: string): Token | undefined => tokens[roles.indexOf(role)];
  const [piece, direction, count, signed, route, until] = [..."PDNSCU"].map(tokenAs);
  if (piece) move.piece = piece.text;
  if (direction) move.legs.push({ way: direction.way!, count: count && Number(count.text) });
  if (signed) move.signed = Number(signed.text) * (signed.sign === "minus" || signed.sign === "dash" ? -1 : 1);
  if (route) move.routes.push(route.cells!);
  if (route) move.leadsTo ??= route.role === "place";
  if (until) move.until = move.until === "far" ? "far" : (until.type as "exit" | "far");
  const { span } = tokens.at(-1)!;
  if (span.line === move.span.line) move.span.length = span.column + span.length - move.span.column;
}

/** The moves, or the token at which no reading goes on. */
export function movesOf(tokens: Token[], grammar: Grammar): WrittenMove[] | Token {
  const forms = formsOf(tokens, grammar);
  if (typeof forms === "number") return tokens[forms];
  const moves: WrittenMove[] = [];
  let at = 0;
  for (const form of forms) {
    const roles = rolesOf(form);
    const { span, gap } = tokens[at];
    const last = moves.at(-1);
    // After a full stop or on a new line, more of the same piece is a written move of its own.
    const isNew =
      form === roles || (gap === END && roles !== "U") || (gap > GLUED && last?.until && roles.includes("D"));
    if (isNew) moves.push({ span: { ...span }, piece: form === roles ? undefined : last?.piece, legs: [], routes: [] });
    fill(moves.at(-1)!, roles, tokens.slice(at, (at += roles.length)));
  }
  return moves;
}
