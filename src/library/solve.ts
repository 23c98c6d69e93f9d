// The functions that take puzzles.
import type { JobResult, Task } from "../core/job";
import { isValid, jobOn, type ParsedPuzzle } from "../document/parsed-puzzle";
import { readSection } from "../document/recognise";
import { t, withLanguage } from "../i18n/translate";
import { spawn } from "../platform/host";
import { structuredMoves } from "../report/moves";
import { faultRecord, lineOf, newPuzzleRecord, recordOf, subjectOf, withoutGaps } from "../report/record";
import { checker, hinter, type Responder } from "../report/replies";
import type { AnalysisResult, CheckResult, HintResult, NewPuzzle, Result } from "../report/result";
import { runBatch, type BatchEntry } from "../runtime/batch";
import { levelOf } from "../runtime/levels";
import { checkInteger, knownMetric, MAX_LISTED, unusedOptions } from "../runtime/settings";
import { chosenLanguage, withCall } from "./call";
import { sourceOf } from "./content";
import type { CheckOptions, Content, HintOptions, SolveOptions } from "./types";

function unusedWarnings({ kind }: ParsedPuzzle, { metric }: SolveOptions): string[] {
  if (!kind) return [];
  const names = unusedOptions(kind, (name) => name === "metric" && metric !== undefined);
  return names.map((name) => t("{0} does not apply to {1}, and is ignored.", name, kind.meta.name));
}

function eachPuzzle<T extends Task, Reply>(
  content: Content,
  options: SolveOptions,
  { job, record }: Responder<T, Reply>,
  expectsData = false,
): Promise<Reply[]> {
  return withCall(options, async (call) => {
    const metric = knownMetric("metric", options.metric);
    const source = sourceOf(content, expectsData);
    const results: Reply[] = [];
    function* entries(): Generator<BatchEntry<T>> {
      for (const section of source.sections) {
        const parsed = readSection(section, { metric });
        yield {
          job: isValid(parsed) ? job(parsed) : undefined,
          onProgress: call.reporter(lineOf(parsed)),
          finish: (done) => void results.push(record(parsed, done, unusedWarnings(parsed, options))),
        };
      }
    }
    await runBatch(entries(), { ...call, spawn });
    const fault = results.length > 0 ? undefined : call.inLanguage(() => source.whyEmpty());
    return fault ? [faultRecord(fault) as Reply] : results;
  });
}

const resultsWithin =
  (seconds?: number): Responder<"solve" | "analyse", AnalysisResult>["record"] =>
  (parsed, done, warnings) => {
    if (!isValid(parsed)) return recordOf(parsed);
    const record = recordOf(parsed, done, { warnings, seconds });
    return record.moves ? { ...record, structuredMoves: structuredMoves(parsed, record.moves) } : record;
  };

/** Solves each puzzle of the content. */
export function solve(content: Content, options: SolveOptions = {}): Promise<Result[]> {
  return eachPuzzle<"solve", Result>(content, options, {
    job: (parsed) => ({ task: "solve", ...jobOn(parsed) }),
    record: resultsWithin(options.timeLimit),
  });
}

/** Grades `answer`, or else the `answer` of each puzzle that is given as data. */
export function check(content: Content, options: CheckOptions = {}): Promise<CheckResult[]> {
  return eachPuzzle(content, options, checker(options.answer), options.answer === undefined);
}

/** For each puzzle, the best next move, and what remains after each legal step. */
export function hint(content: Content, options: HintOptions = {}): Promise<HintResult[]> {
  return eachPuzzle(content, options, hinter(options.played));
}

/** Surveys every position that each puzzle can reach. `list` asks for that many shortest solutions. */
export async function analyze(
  content: Content,
  options: SolveOptions & { list?: number } = {},
): Promise<AnalysisResult[]> {
  const list = withLanguage(chosenLanguage(options), () => checkInteger("list", options.list, 0, MAX_LISTED)) ?? 0;
  return eachPuzzle<"analyse", AnalysisResult>(content, options, {
    job: (parsed) => ({ task: "analyse", list, ...jobOn(parsed) }),
    record: resultsWithin(options.timeLimit),
  });
}

function hardened(parsed: ParsedPuzzle, done?: JobResult<"harden">): NewPuzzle {
  const result = done?.result;
  if (!result || "errors" in result) return { ...recordOf(parsed, result && { ...done, result }) };
  const data = "text" in result ? Object.fromEntries(levelOf(result)) : undefined;
  return withoutGaps({ id: subjectOf(parsed).id, ...data, ...newPuzzleRecord(result) });
}

/** For each puzzle, the position that it can reach which is farthest from the goal. */
export function harden(content: Content, options: SolveOptions = {}): Promise<NewPuzzle[]> {
  return eachPuzzle<"harden", NewPuzzle>(content, options, {
    job: (parsed) => (parsed.kind.tools.harden ? { task: "harden", ...jobOn(parsed) } : undefined),
    record: hardened,
  });
}
