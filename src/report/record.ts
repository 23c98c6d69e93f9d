// A result as programs get it: a line of `--json`, and what the library returns. These fields are a promise.
import type { JobResult } from "../core/job";
import type { Kind } from "../core/kind";
import type { GeneratorResult } from "../core/generator";
import type { Analysis, Answer, Invalid, Limit, Outcome, Unsolvable } from "../core/outcome";
import { stepsIn } from "../core/replay";
import type { Diagnostic } from "../core/source";
import { targetOf } from "./verdict";
import type { ParsedPuzzle } from "../document/parsed-puzzle";
import { t } from "../i18n/translate";
import { checkClaims } from "./claims";
import type { AnalysisResult, Id, Located, NewPuzzle, Result, StudyResult } from "./result";

/** An outcome from either sort of job, with an analysis's facts if it has any. */
export function outcomeOf({ result }: JobResult<"solve" | "analyse" | "explain">): Outcome {
  return "status" in result ? result : result.outcome;
}

export function located({ section }: ParsedPuzzle, { span, message }: Pick<Diagnostic, "span" | "message">): Located {
  return { line: section.firstLine + span.line + 1, column: span.column + 1, message };
}

export const lineOf = ({ section, anchor }: ParsedPuzzle): number => section.firstLine + anchor.line + 1;

/** The fields that say which puzzle a record is about. */
export function subjectOf(parsed: ParsedPuzzle): Pick<Result, "id" | "line" | "kind" | "title" | "target"> {
  const { section, kind } = parsed;
  const id = section.data?.id === undefined ? undefined : (JSON.parse(section.data.id) as Id);
  return { id, line: lineOf(parsed), kind: kind?.meta.name, title: section.title, target: targetOf(parsed) };
}

export function warningsOf(parsed: ParsedPuzzle, extra: string[] = []): Located[] | undefined {
  const warnings = [...parsed.warnings, ...extra.map((message) => ({ span: parsed.anchor, message }))];
  return warnings.length > 0 ? warnings.map((warning) => located(parsed, warning)) : undefined;
}

function answerFields({ kind, puzzle }: ParsedPuzzle, answer: Answer): Partial<Result> {
  if (answer.shape === "values") {
    return {
      answers: answer.answers.map(({ label, answer, matches, matchCount, remark }) => ({
        label,
        answer,
        matches,
        matchCount,
        remark,
      })),
    };
  }
  if (answer.shape === "placements") {
    const { placement, unique, second, count, fundamental, placements } = answer;
    return { placement, unique, second, count, fundamental, placements };
  }
  const { metric, moves, optimal, lowerBound, partBound, stages } = answer;
  return {
    metric,
    length: moves.length,
    steps: kind && stepsIn(kind, puzzle, moves),
    moves,
    optimal,
    lowerBound,
    partBound,
    stages,
  };
}

function outcomeFields(parsed: ParsedPuzzle, outcome: Outcome): Partial<Result> {
  if (outcome.status === "invalid") return { errors: outcome.errors.map((error) => located(parsed, error)) };
  const answer = outcome.answer && answerFields(parsed, outcome.answer);
  if (outcome.status === "solved")
    return Object.assign(answer!, { remarks: outcome.remarks, cause: outcome.cause, reason: outcome.causeText });
  const limit = outcome.status === "limit" ? { cause: outcome.cause, lowerBound: outcome.lowerBound } : undefined;
  return { ...answer, reason: outcome.reason, ...limit };
}

export function factsOf(done?: JobResult<"solve" | "analyse" | "explain">): Analysis["facts"] | undefined {
  return done && "facts" in done.result ? done.result.facts : undefined;
}

export function withoutGaps<Fields extends object>(fields: Fields): Fields {
  const kept = {} as Fields;
  for (const name in fields) if (fields[name] !== undefined) kept[name] = fields[name];
  return kept;
}

/** The outcome of a puzzle that was given no job: it has errors, or its kind lacks the tool that was asked for. */
export function notRun({ kind, anchor, errors }: ParsedPuzzle): Invalid {
  if (errors.length > 0 || !kind) return { status: "invalid", errors };
  return { status: "invalid", errors: [{ span: anchor, message: t("{0} has no such tool", kind.meta.name) }] };
}

export interface RecordOptions {
  /** A shard's part of a result is held against no `expect`. */
  partial?: boolean;
  /** About how the puzzle was run, beside those about its text. */
  warnings?: string[];
  /** The time limit, which holds for checking a `solution:` line too. */
  seconds?: number;
}

/** `done` is missing for a puzzle that was given no job. */
export function recordOf(
  parsed: ParsedPuzzle,
  done?: JobResult<"solve" | "analyse" | "explain">,
  { partial, warnings, seconds }: RecordOptions = {},
): AnalysisResult {
  const outcome: Outcome = done ? outcomeOf(done) : notRun(parsed);
  const facts = factsOf(done);
  const checks = checkClaims(parsed, partial ? undefined : outcome, facts, seconds);
  const fields = outcomeFields(parsed, outcome);
  // A literal that begins with a spread is several times slower to make, and a file may have millions of records.
  const { id, line, kind, title, target } = subjectOf(parsed);
  return withoutGaps({
    id,
    line,
    kind,
    title,
    target,
    status: outcome.status,
    ...fields,
    answers: fields.answers?.map(withoutGaps),
    ...facts,
    warnings: warningsOf(parsed, warnings),
    checks:
      checks.length > 0
        ? checks.map((claim) => ({ ...located(parsed, claim), ok: claim.unchecked ? undefined : !claim.wrong }))
        : undefined,
    stats: done?.stats,
  });
}

/** For a sound puzzle that cannot be answered as it was asked. */
export function refusalRecord(parsed: ParsedPuzzle, message: string): Result {
  return recordOf({ ...parsed, puzzle: undefined, errors: [{ span: parsed.anchor, message }] });
}

/** For a file that holds no puzzle. */
export function faultRecord(message: string): Result {
  return { line: 1, status: "invalid", errors: [{ line: 1, column: 1, message }] };
}

export function newPuzzleRecord(made: GeneratorResult | Unsolvable | Limit): NewPuzzle {
  if ("status" in made)
    return withoutGaps({ status: made.status, reason: made.reason, cause: "cause" in made ? made.cause : undefined });
  const { text, length, grade, shortfall } = made;
  return withoutGaps({ status: shortfall ? "limit" : "solved", text, length, grade, reason: shortfall });
}

export function studyRecord(kind: Kind, { result, stats }: JobResult<"study">): StudyResult {
  if ("status" in result) {
    const reason = result.status === "limit" ? result.reason : result.errors[0].message;
    return { kind: kind.meta.name, status: "limit", reason, ...("cause" in result && { cause: result.cause }), stats };
  }
  const { starts, solvable, puzzles, length, hardest } = result;
  return withoutGaps({ kind: kind.meta.name, status: "solved", starts, solvable, puzzles, length, hardest, stats });
}
