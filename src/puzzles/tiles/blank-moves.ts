// Moves that name the blank: "swap 0 with 7" and "0 down".
import type { Fragment } from "../../core/source";
import { END, type Token } from "../shared/moves/tokens";

const BLANK = String.raw`(?:the )?(?:(?:tile )?0(?!\d)|_|(?:blank|empty)(?: (?:space|cell|square|tile))?(?: \(0\))?)`;
const TILE = String.raw`(?:the )?(?:(?:tile|number) )?[1-9]\d?(?!\d)(?: tile)?`;
const SWAP = new RegExp(
  String.raw`\b(?:swap|exchange|switch) (?:${BLANK} (?:with|and) (${TILE})|(${TILE}) (?:with|and) ${BLANK})`,
  "gi",
);

/** Leaves only the tile of each swap, in its own column. */
export function withoutSwaps(line: Fragment): Fragment {
  const text = line.text.replace(SWAP, (swap, second?: string, first?: string) => {
    const tile = (second ?? first)!;
    return tile.padStart(swap.indexOf(tile) + tile.length).padEnd(swap.length);
  });
  return { ...line, text };
}

/** In a list that begins "0 down", each such 0 only says that the direction is the blank's. */
export function withZeroAsBlank(tokens: Token[]): Token[] {
  const isBlank = (at: number): boolean => {
    const [zero, way] = [tokens[at], tokens[at + 1]];
    return zero?.text === "0" && zero.role !== "count" && way?.type === "way" && way.gap < END;
  };
  if (!isBlank(0)) return tokens;
  return tokens.flatMap((token, at): Token[] =>
    isBlank(at) ? [] : [isBlank(at - 1) ? { ...token, gap: tokens[at - 1].gap, noun: "blank" } : token],
  );
}
