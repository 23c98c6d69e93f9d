// The `check` and `hint` commands.
import type { Task } from "../core/job";
import type { Diagnostic } from "../core/source";
import { isValid, type ParsedPuzzle } from "../document/parsed-puzzle";
import { lengthIn } from "../i18n/lengths";
import { printable } from "../i18n/plain";
import { formatNumber, t } from "../i18n/translate";
import { faultRecord } from "../report/record";
import { checker, hinter, type Responder } from "../report/replies";
import type { CheckResult, HintResult, Located } from "../report/result";
import type { Arguments } from "./arguments";
import { runOnFiles, type FileBatch } from "./batch";
import { EXIT, noteExit, noteStatus } from "./exit";
import { idOf } from "./input";
import { jsonLine, out } from "./output";
import { printFault, printHeading, printProblem, toned } from "./print";
import { warnOfUnusedFlags } from "./unused-flags";

function problemAt({ section }: ParsedPuzzle, { line, column, message }: Located): Diagnostic {
  return { span: { line: line - 1 - section.firstLine, column: column - 1, length: 1 }, message };
}

function replying<T extends Task, Reply extends CheckResult | HintResult>(
  args: Arguments,
  { job, record }: Responder<T, Reply>,
  note: (reply: Reply) => void,
  linesOf: (reply: Reply, parsed: ParsedPuzzle) => string[],
): FileBatch<T> {
  let printed = 0;
  const finish: FileBatch<T>["finish"] = (item, done) => {
    const { file } = item;
    if ("fault" in item) {
      noteExit(EXIT.invalid);
      return args.has("json") ? jsonLine({ file, ...faultRecord(item.fault) }) : printFault(file, item.fault);
    }
    const { parsed } = item;
    const reply = record(parsed, done, parsed.kind && warnOfUnusedFlags(args, parsed.kind));
    note(reply);
    if (args.has("json")) return jsonLine({ file, ...reply }, idOf(item));
    const errors = isValid(parsed) ? (reply.errors ?? []).map((error) => problemAt(parsed, error)) : parsed.errors;
    for (const problem of [...errors, ...parsed.warnings]) printProblem(file, parsed, problem);
    if (reply.errors) return;
    if (printed++ > 0) out.line();
    printHeading(file, parsed);
    out.line(linesOf(reply, parsed).join("\n"));
  };
  return { job, finish };
}

const isRight = ({ verdict }: CheckResult): boolean => verdict === "shortest" || verdict === "correct";

function checkLines(reply: CheckResult, { kind, puzzle }: ParsedPuzzle): string[] {
  const { verdict = "unreadable", length, steps, directions, reason = "" } = reply;
  const names = {
    shortest: t("Shortest"),
    correct: t("Correct answer"),
    unfinished: t("Unfinished"),
    illegal: t("Illegal"),
    unreadable: t("Unreadable"),
  };
  const inSteps = steps === undefined || steps === length ? "" : ` (${lengthIn("steps", steps)})`;
  const size =
    kind?.type === "path" && length !== undefined ? ` · ${lengthIn(kind.rules.metric(puzzle), length)}${inSteps}` : "";
  const taken = { tile: t("Directions are taken as the tile's."), blank: t("Directions are taken as the blank's.") };
  return [
    toned(isRight(reply) ? "good" : "bad", names[verdict] + size),
    printable(reason),
    ...(directions ? [taken[directions]] : []),
  ];
}

export function check(args: Arguments): Promise<void> {
  const answer = args.text("answer");
  const note = (reply: CheckResult): void =>
    noteExit(reply.status === "invalid" ? EXIT.invalid : isRight(reply) ? EXIT.ok : EXIT.wrongClaim);
  return runOnFiles(args, { ...replying(args, checker(answer), note, checkLines), expectsData: answer === undefined });
}

function hintLines({ status, move, message, reason, options = [] }: HintResult): string[] {
  const tone = status === "limit" ? "warning" : status === "unsolvable" ? "bad" : "good";
  const headline = toned(tone, printable([move, message ?? reason].filter(Boolean).join(" · ")));
  const width = Math.max(0, ...options.map((option) => option.move.length));
  const rank = ({ remaining = Number.MAX_SAFE_INTEGER }): number => remaining;
  const rows = options
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ move, remaining, optimal }) => {
      const unproved = remaining === undefined ? t("not settled") : t("at most {0}", formatNumber(remaining));
      const proved = remaining === undefined ? t("the goal is out of reach") : formatNumber(remaining);
      return printable(`  ${move.padEnd(width)}  ${optimal === false ? unproved : proved}`);
    });
  return [headline, ...(rows.length > 0 ? [t("Moves left after each legal step:"), ...rows] : [])];
}

export const hint = (args: Arguments): Promise<void> =>
  runOnFiles(
    args,
    replying(args, hinter(args.text("played")), ({ status }) => noteStatus(status), hintLines),
  );
