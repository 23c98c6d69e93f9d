// `metric moves` and `metric = moves`. Taken for a title, such a line would change the answer unseen.
import type { Kind } from "../core/kind";
import { keyword, type Diagnostic, type Fragment } from "../core/source";
import { missingColon } from "../parse/suggest";
import { kindNamed, kinds } from "../puzzles";
import { keysOf } from "./keys";

/** `19 min S where W2` has only a kind's own words and single letters. A numbered title has others. */
function isQuestion(text: string): boolean {
  const words = text.match(/\p{L}{2,}/gu)?.map(keyword) ?? [];
  const speaks = ({ syntax }: Kind): boolean =>
    words.every((typed) => syntax.vocabulary?.some(({ word }) => word === typed));
  return words.length > 1 && kinds.some(speaks);
}

/** The key and the sign after it, if this line is a key that lacks its colon. */
export function keyWithoutColon(text: string): { name: string; sign: string } | undefined {
  if (!/[^ -@]/.test(text)) return undefined;
  const numbered = /^(\d+\p{L}?)([.)]? +)(\p{L}+ \S+ .+)/u.exec(text);
  if (numbered && isQuestion(numbered[3])) return { name: numbered[1], sign: numbered[2] };
  if (!/^[^ -@]{3}/.test(text)) return undefined;
  const named = /^(expect [^\s=]+)( *= *| +)\d/.exec(text);
  if (named) return { name: named[1], sign: named[2] };
  const [, name, sign, value] = /^(one way|[a-z-]{3,20})( *= *| +)(.+)$/i.exec(text) ?? [];
  if (!name) return undefined;
  const word = keyword(name);
  // "Grade 5" is a title.
  if (word === "grade") return undefined;
  if (word === "puzzle") return kindNamed(value) && { name, sign };
  const keys = kinds.flatMap(keysOf).filter((key) => key.word === word);
  const isValue =
    /^([\d+*/-]|(\p{Lu}{1,2}( |$))+$)/u.test(value) ||
    // Blocks or cells, as in "gliding all", "pushed a, b" and "fences (2,3)R".
    /^(all$|[([]\d+ *[,;] *\d|(\p{L}[ ,]+)*\p{L}$|\p{L}[ ,]+\d)/iu.test(value) ||
    (word === "expect" && keyword(value) === "unsolvable") ||
    keys.some(({ choices }) => choices?.some((c) => c.word === keyword(value)));
  return keys.length > 0 && (isValue || sign.includes("=")) ? { name, sign } : undefined;
}

export function missingColons(rows: Fragment[]): Diagnostic[] {
  return rows.flatMap((row) => {
    const found = keyWithoutColon(row.text);
    return found ? missingColon(row, found.name, found.sign) : [];
  });
}
