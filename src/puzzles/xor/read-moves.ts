// A written walk as single steps.
import type { DiagnosticCollector } from "../../core/diagnostics";
import type { Fragment } from "../../core/source";
import type { ParsedMoves } from "../../core/syntax";
import { truncate } from "../../i18n/plain";
import { formatNumber, t } from "../../i18n/translate";
import { readTokens, spellMoves, stepGrammar, stepTokens } from "../shared/moves/read";
import type { Puzzle } from "./puzzle";

const MAX_REPEATS = 99;
const MAX_STEPS = 100_000;

export function readMoves(
  _: Puzzle,
  lines: Fragment[],
  diagnostics: DiagnosticCollector,
  isReply = false,
): ParsedMoves | undefined {
  const tokens = stepTokens(lines, { fillers: /^walker$/i }, isReply);
  const written = Array.isArray(tokens) ? readTokens(lines, tokens, stepGrammar(tokens)) : tokens;
  if (!Array.isArray(written)) {
    const message = t('"{0}" is no step. Write U, D, L or R, or R3 for RRR.', truncate(written.text));
    return diagnostics.error(written.span, message);
  }
  return spellMoves(written, diagnostics, ({ legs: [{ way, count = 1 }] }, earlier) => {
    if (count > MAX_REPEATS) return { unreadable: t("A step can be repeated 1 to {0} times.", MAX_REPEATS) };
    if (earlier.length + count > MAX_STEPS)
      return { unreadable: t("A solution has at most {0} steps.", formatNumber(MAX_STEPS)) };
    return Array<string>(count).fill(way);
  });
}
