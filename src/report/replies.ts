// The jobs and the records of `check` and `hint`, for the CLI and the library alike.
import { DiagnosticCollector } from "../core/diagnostics";
import type { Job, JobResult, Task } from "../core/job";
import { replay } from "../core/replay";
import { identityOf, isValid, jobOn, type ParsedPuzzle, type ValidPuzzle } from "../document/parsed-puzzle";
import { t } from "../i18n/translate";
import { answerText } from "./answer/text";
import { checkAnswer, checkJob } from "./check";
import { recordOf, refusalRecord, subjectOf, warningsOf, withoutGaps } from "./record";
import type { CheckResult, HintResult } from "./result";

/** Answers the puzzles of one input. `record` is asked about them in the order in which `job` was. */
export interface Responder<T extends Task, Reply> {
  /** Undefined if the puzzle needs none. */
  job(this: void, parsed: ValidPuzzle): Job<T> | undefined;
  record(this: void, parsed: ParsedPuzzle, done?: JobResult<T>, warnings?: string[]): Reply;
}

/** A model is often asked about one puzzle many times. The searches of this many puzzles are kept. */
const MAX_REMEMBERED = 1024;

/** `answer` takes the place of each puzzle's own. */
export function checker(answer?: unknown): Responder<"solve", CheckResult> {
  type Search = { done?: JobResult<"solve"> };
  const remembered = new Map<string, Search>();
  const searches = new WeakMap<ParsedPuzzle, Search>();
  const answerOf = ({ section }: ParsedPuzzle): unknown => (answer === undefined ? section.data?.answer : answer);
  return {
    job(parsed) {
      if (answerOf(parsed) === undefined) return undefined;
      const identity = identityOf(parsed);
      const known = remembered.get(identity);
      searches.set(parsed, known ?? {});
      if (known) return undefined;
      if (remembered.size === MAX_REMEMBERED) remembered.delete(remembered.keys().next().value!);
      remembered.set(identity, searches.get(parsed)!);
      return checkJob(parsed);
    },
    record(parsed, done, warnings) {
      if (!isValid(parsed)) return recordOf(parsed);
      const search = searches.get(parsed);
      if (!search) return refusalRecord(parsed, t('There is no answer to check. Give one as "answer".'));
      const outcome = (search.done ??= done)?.result ?? { status: "limit", cause: "cancelled", reason: "" };
      if (outcome.status === "invalid") return recordOf(parsed, search.done);
      return withoutGaps({
        ...subjectOf(parsed),
        status: outcome.status,
        cause: "cause" in outcome ? outcome.cause : undefined,
        ...checkAnswer(parsed, answerOf(parsed) ?? "", outcome),
        warnings: warningsOf(parsed, warnings),
        stats: done?.stats,
      });
    },
  };
}

/** The position after the moves, or what is wrong with them. */
function afterMoves({ kind, puzzle }: ValidPuzzle, written: unknown): { position: unknown; played: string[] } | string {
  const start = kind.rules.start(puzzle);
  const text = answerText(written ?? "");
  if (text?.trim() === "" || text === "[]") return { position: start, played: [] };
  const diagnostics = new DiagnosticCollector(false);
  const lines = text?.split("\n").map((row, line) => ({ text: row, span: { line, column: 0, length: row.length } }));
  const read = lines && kind.syntax.moves?.read(puzzle, lines, diagnostics);
  if (!read || diagnostics.failed)
    return `${t("The moves played cannot be read.")} ${diagnostics.errors[0]?.message ?? ""}`.trimEnd();
  const played = read.moves.map(({ move }) => move);
  const { position, fault } = replay(kind, puzzle, start, played);
  return fault ? t("Move {0} is illegal: {1}", fault.index + 1, fault.message) : { position, played };
}

/** `played` takes the place of each puzzle's own. */
export function hinter(played?: unknown): Responder<"hint", HintResult> {
  const stateOf = (parsed: ValidPuzzle) => afterMoves(parsed, played ?? parsed.section.data?.played);
  return {
    job(parsed) {
      const state = stateOf(parsed);
      return typeof state === "string" ? undefined : { task: "hint", ...jobOn(parsed), ...state, options: true };
    },
    record(parsed, done, warnings) {
      if (!isValid(parsed)) return recordOf(parsed);
      if (!done) return refusalRecord(parsed, stateOf(parsed) as string);
      const { result, stats } = done;
      const common = { warnings: warningsOf(parsed, warnings), stats };
      if ("status" in result) {
        if (result.status === "invalid") return recordOf(parsed, { result, stats });
        const { status, cause, reason } = result;
        return withoutGaps({ ...subjectOf(parsed), status, cause, reason, ...common });
      }
      const { lost, move, remaining, message, options } = result;
      // A lost game of two players is settled all the same.
      const status = lost && parsed.kind.type !== "game" ? "unsolvable" : "solved";
      const optimal = move === undefined ? undefined : (result.optimal ?? true);
      return withoutGaps({ ...subjectOf(parsed), status, move, remaining, optimal, message, options, ...common });
    },
  };
}
