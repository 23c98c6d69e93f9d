// "→" is a direction in `A→4`, but only leads on in `B down 3 → A right 4` and in `7 → 8`.
import { COMMA, GLUED, SPACE, type Token } from "./tokens";

const isArrow = (token: Token | undefined): boolean => token?.type === "way" && !/\p{L}/u.test(token.text);

/** Whether the arrow at this index, which has a token on each side, only leads from one to the other. */
type Leads = (tokens: Token[], index: number) => boolean;

/** Where every move names its piece: an arrow between cells, or with spaces around it between two moves. */
export const betweenMoves: Leads = (tokens, index) => {
  const [before, after, later] = [tokens[index - 1], tokens[index + 1], tokens.at(index + 2)];
  const { isSpaced = false } = tokens[index];
  const earlier = index > 1 ? tokens[index - 2] : undefined;
  if (after.cells) return before.cells !== undefined || isSpaced;
  const beginsMove = after.type === "label" || (after.type === "number" && (later?.way ?? later?.sign ?? later?.cells));
  if (!isSpaced || !beginsMove || tokens[index].gap >= COMMA) return false;
  // Arrows that all have spaces around them are directions, as in `X ↓ → 1 ←` and `1 ↓ 2 → 3 ←`.
  const way = before.type === "number" ? earlier : before;
  if (way && isArrow(way) && way.gap > GLUED) return before.type === "number" && after.type === "label";
  if (before.type === "number")
    return before.gap < COMMA && (way?.way ?? before.sign ?? before.role === "count") !== false;
  return before.type !== "label" || (before.way !== undefined && before.gap < COMMA && earlier?.type !== "way");
};

/** In a reply, also `B → down`, and `BD→AR` with no spaces. */
export const withinMoves: Leads = (tokens, index) => {
  const [before, after] = [tokens[index - 1], tokens[index + 1]];
  const isWord = after.type === "way" && after.text.length > 1 && !isArrow(after) && after.gap <= SPACE;
  const isNextMove =
    after.gap === GLUED && (after.cells ?? (after.type === "label" && before.type !== "label" && !isArrow(before)));
  return Boolean(isWord || isNextMove) || betweenMoves(tokens, index);
};

/** Where a move is a direction or a number alone. */
export const betweenSteps: Leads = (tokens, index) => {
  const isAlike = (tokens[index].gap === GLUED) === (tokens[index + 1].gap === GLUED);
  return isAlike && !isArrow(tokens[index - 1]) && !isArrow(tokens[index + 1]) && tokens[index + 1].gap <= SPACE;
};

export const hasOnlyRightArrows = (tokens: Token[]): boolean =>
  !isArrow(tokens[0]) && !isArrow(tokens.at(-1)) && tokens.every((token) => !isArrow(token) || token.text === "→");

export function withoutLinks(tokens: Token[], leads: Leads): Token[] {
  const isLink = (index: number): boolean =>
    tokens[index]?.text === "→" && index > 0 && index < tokens.length - 1 && leads(tokens, index);
  const kept: Token[] = [];
  tokens.forEach((token, index) => {
    if (isLink(index)) return;
    if (!isLink(index - 1)) return void kept.push(token);
    const last = kept.at(-1)!;
    if (!last.cells || !token.cells)
      return void kept.push({ ...token, gap: Math.max(token.gap, COMMA), isLinked: true });
    last.cells.push(...token.cells);
    if (token.span.line === last.span.line) last.span.length = token.span.column + token.span.length - last.span.column;
  });
  return kept;
}
