// The orders in which a move that names its piece is written.
import { labelFinder } from "../grid";
import { rolesOf, type Form, type Grammar } from "./grammar";
import { ASIDE, COMMA, END, GLUED, SPACE, type Token } from "./tokens";

const FORMS: Form[] = [
  ...["PD", "PDN", "PND", "PS", "PC", "PU", "PUD", "PUDN"],
  ...["DP", "DNP", "DPN", "NDP"],
  ...["C", "+C", "+D", "+DN", "+ND", "+U"],
];

const NEVER = Infinity;
const isLetter = ({ text }: Token): boolean => /^[a-z]$/i.test(text);

export function pieceGrammar(labels: string[], [first]: Token[]): Grammar {
  const hasNumbers = labels.some((label) => /^\d/.test(label));
  /** A list that begins `down 3 B` goes on that way, so no direction in it belongs to the piece before. */
  const waysComeFirst = first?.type === "way";
  const findLabel = labelFinder(labels);
  const isKnown = ({ text }: Token): boolean => findLabel(text) >= 0;
  const mayBePiece = (token: Token): boolean => hasNumbers && token.type === "number" && token.role === undefined;

  function pieceCost(piece: Token, roles: string, next: Token | undefined): number {
    const isNumber = piece.type === "number";
    if (piece.role === "place" && isNumber) return NEVER;
    // Only capitals run one move into the next: `BD3AR4`.
    if (piece.gap === GLUED && roles[0] === "P" && (isNumber || piece.way || !isKnown(piece))) return NEVER;
    if (roles[0] !== "P" && isNumber && piece.role !== "piece" && !waysComeFirst) return NEVER;
    // In `1-DL`, D is a direction even if a block has that label.
    if (isKnown(piece)) return piece.way && piece.sign ? 1 : 0;
    if (isNumber && !hasNumbers && piece.role !== "piece") return roles.startsWith("PD") ? 6 : NEVER;
    return piece.way && piece.gap === SPACE && next?.gap !== GLUED ? 5 : 3;
  }

  /** Of more directions for the piece before. */
  function goingOnCost(roles: string, tokens: Token[], at: number, previous = ""): number {
    const [before, token, next] = [tokens[at - 1], tokens[at], tokens.at(at + 1)];
    if (previous === "PS" || previous === "C" || waysComeFirst || token.gap === ASIDE) return NEVER;
    // "The truck" need not be the piece that moved last.
    if (token.noun && token.gap >= COMMA) return NEVER;
    if (roles === "ND") return mayBePiece(token) || token.gap === GLUED ? NEVER : 1;
    if (token.gap === GLUED) {
      // `1R2D` is one move, and `1R 2D` two. In `ARR 2`, the count could be for one R or for all.
      if (before.type === "number" && before.gap > GLUED) return NEVER;
      return roles === "DN" && next?.gap !== GLUED && isLetter(token) ? NEVER : 0;
    }
    if (!isLetter(token)) return 1;
    // In `RU` and `R up`, the first letter is a label.
    const isLabel = next?.way && next.gap < END && (next.gap === GLUED || !isLetter(next) || isKnown(token));
    return isLabel || token.gap === END ? NEVER : 2;
  }

  function cost(form: Form, tokens: Token[], at: number, previous?: Form): number {
    const roles = rolesOf(form);
    const tokenAs = (role: string): Token => tokens[at + roles.indexOf(role)];
    const token = tokens[at];
    if (form === "+U") return 0;
    // A route with no label is a move of its own, unless it tells where the piece before it went.
    if (form === "C") return token.cells!.length > 1 ? 1 : NEVER;
    if (form === "+C") {
      const isOwn = token.cells!.length > 1 && (token.gap >= COMMA || previous?.endsWith("C") || token.gap === SPACE);
      return isOwn || (token.gap === END && !token.isLinked) ? NEVER : 0;
    }
    if (form === "PS") {
      const { sign, gap, isLinked } = tokenAs("S");
      return sign || (gap === COMMA && !isLinked) ? pieceCost(token, roles, undefined) : NEVER;
    }
    // Brackets after a move more often say it again than add another.
    if (at > 0 && token.gap === ASIDE && roles.includes("D")) return NEVER;
    let sum =
      form === roles ? pieceCost(tokenAs("P"), roles, tokens.at(at + 1)) : goingOnCost(roles, tokens, at, previous);
    for (let offset = 1; offset < roles.length; offset++) if (tokens[at + offset].gap === COMMA) sum += 3;
    if (form === roles && roles[0] !== "P") sum += token.gap === GLUED || tokenAs("P").gap === GLUED ? NEVER : 2;
    if (roles === "PND" || roles === "NDP") {
      const [piece, count] = [tokenAs("P"), tokenAs("N")];
      if (mayBePiece(piece) && mayBePiece(count)) return NEVER;
      if (count.sign) sum += 2;
    }
    return sum;
  }

  return { forms: FORMS, cost };
}
