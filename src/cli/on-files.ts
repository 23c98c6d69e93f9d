// The commands that read puzzle files.
import type { Job, JobResult, Task } from "../core/job";
import type { Invalid } from "../core/outcome";
import { jobOn, type ParsedPuzzle, type ValidPuzzle } from "../document/parsed-puzzle";
import { printable } from "../i18n/plain";
import { t } from "../i18n/translate";
import { pageText } from "../render/terminal";
import { checkClaims } from "../report/claims";
import { factsOf, faultRecord, notRun, outcomeOf, recordOf } from "../report/record";
import { MAX_LISTED } from "../runtime/settings";
import type { Arguments } from "./arguments";
import { runOnFiles } from "./batch";
import { EXIT, noteExit, noteStatus } from "./exit";
import { idOf, type Item } from "./input";
import { jsonLine, out } from "./output";
import { printFault, printHeading, printPictures, printProblem, printVerdict } from "./print";
import { warnOfFlag, warnOfUnusedFlags } from "./unused-flags";

type Reported = "solve" | "analyse" | "explain";
type Show<T extends Task> = (file: string, parsed: ParsedPuzzle, done: JobResult<T>, partial: boolean) => void;

/** Prints what is invalid, and hands the rest to `show`. */
export function forPeople<T extends Task>(args: Arguments, show: Show<T>) {
  return (item: Item, done: JobResult<T> | undefined, partial: boolean): void => {
    if ("fault" in item) {
      noteExit(EXIT.invalid);
      return printFault(item.file, item.fault);
    }
    const { file, parsed } = item;
    if (parsed.kind) warnOfUnusedFlags(args, parsed.kind);
    const result: object = done?.result ?? notRun(parsed);
    if ("status" in result) noteStatus(String(result.status));
    const errors = "errors" in result ? (result as Invalid).errors : [];
    for (const problem of [...errors, ...parsed.warnings]) printProblem(file, parsed, problem);
    if (done && errors.length === 0) show(file, parsed, done, partial);
  };
}

function report(args: Arguments, job: (parsed: ValidPuzzle) => Job<Reported>): Promise<void> {
  const { seconds } = args.limits();
  if (args.has("show") && args.has("json")) warnOfFlag("show", "--json");
  const asJson = (item: Item, done: JobResult<Reported> | undefined, partial: boolean): void => {
    const kind = "parsed" in item ? item.parsed.kind : undefined;
    const warnings = kind && warnOfUnusedFlags(args, kind);
    const record =
      "fault" in item ? faultRecord(item.fault) : recordOf(item.parsed, done, { partial, warnings, seconds });
    noteStatus(record.status);
    for (const { ok } of record.checks ?? []) if (!ok) noteExit(ok === false ? EXIT.wrongClaim : EXIT.limit);
    jsonLine({ file: item.file, ...record, shard: partial ? args.text("shard") : undefined }, idOf(item));
  };
  let printed = 0;
  const asText: Show<Reported> = (file, parsed, done, partial) => {
    const outcome = outcomeOf(done);
    noteStatus(outcome.status);
    if (printed++ > 0) out.line();
    printHeading(file, parsed);
    printVerdict(parsed, { result: outcome, stats: done.stats });
    if (partial) out.line(t("This is part {0} only.", args.text("shard") ?? ""));
    if (args.has("show")) printPictures(parsed, outcome);
    if ("page" in done.result) out.line(`\n${pageText(done.result.page, out.style)}`);
    for (const claim of checkClaims(parsed, partial ? undefined : outcome, factsOf(done), seconds)) {
      if (claim.unchecked) noteExit(EXIT.limit);
      if (claim.wrong) {
        noteExit(EXIT.wrongClaim);
        printProblem(file, parsed, claim);
      } else if (parsed.solution?.lines.includes(claim.span.line)) out.line(printable(claim.message));
    }
  };
  const finish = args.has("json") ? asJson : forPeople(args, asText);
  return runOnFiles(args, { job, finish });
}

export const solve = (args: Arguments): Promise<void> =>
  report(args, (parsed) => ({ task: "solve", ...jobOn(parsed) }));

export function analyze(args: Arguments): Promise<void> {
  const list = args.whole("list", 0, MAX_LISTED) ?? 0;
  return report(args, (parsed) => ({ task: "analyse", list, ...jobOn(parsed) }));
}

export const explain = (args: Arguments): Promise<void> =>
  report(args, (parsed) => ({ task: "explain", at: args.text("at"), compare: args.has("compare"), ...jobOn(parsed) }));
