// The commands that make puzzles of a kind.
import { isValid, type ValidPuzzle } from "../document/parsed-puzzle";
import { dataLine } from "../document/write-data";
import { t } from "../i18n/translate";
import { nodeSpawn } from "../platform/node/spawn";
import { pageText } from "../render/terminal";
import { studyRecord } from "../report/record";
import type { BatchOptions } from "../runtime/batch";
import { resolveOptions } from "../runtime/generate";
import { solveLevels } from "../runtime/levels";
import { deckRequest, makeDeck } from "../runtime/make-deck";
import { DEFAULT_STUDY_LIST, knownGrade, MAX_LISTED } from "../runtime/settings";
import type { Arguments } from "./arguments";
import { EXIT, noteExit, noteStatus, UsageError } from "./exit";
import { itemsOf } from "./input";
import { interruption, listenForSignals } from "./interrupt";
import { perform } from "./perform";
import { jsonLine, out, showProgress } from "./output";
import { printFault, printProblem } from "./print";

/** The file's only puzzle. Undefined, with the errors printed, if it cannot be read. */
function givenPuzzle(file: string): ValidPuzzle | undefined {
  const [item, other] = itemsOf([file], {});
  if ("fault" in item) return void printFault(file, item.fault);
  if (other) throw new UsageError(t("--from takes a file with one puzzle."));
  const { parsed } = item;
  for (const problem of [...parsed.errors, ...parsed.warnings]) printProblem(file, parsed, problem);
  return isValid(parsed) ? parsed : undefined;
}

export async function generate(args: Arguments): Promise<void> {
  const file = args.text("from");
  const given = file === undefined ? undefined : givenPuzzle(file);
  if (file !== undefined && !given) return noteExit(EXIT.invalid);
  const kind = given && args.operands.length === 0 ? given.kind : args.kind();
  const flagOf = (name: string): string => name.replace("Length", "-length");
  const grade = knownGrade("--grade", args.text("grade"));
  const request = deckRequest(
    kind,
    (name, min, max) => args.whole(flagOf(name), min, max),
    args.kindOptions(),
    given,
    grade,
    args.has("unique"),
  );
  const limits = args.limits();
  listenForSignals();
  const workers: BatchOptions = {
    limits,
    spawn: nodeSpawn(__dirname),
    run: (job, own) => perform(job, own.limits),
    signal: interruption,
  };
  const { puzzles, text, shortfalls } = await makeDeck(request, {
    ...workers,
    onProgress: (made, count) => showProgress(t("{0} of {1} puzzles made", made, count)),
  });
  showProgress("");
  if (args.has("json")) await solveLevels(puzzles, workers, (fields) => out.line(dataLine(fields)));
  else out.write(text);
  for (const shortfall of shortfalls) {
    noteExit(EXIT.limit);
    printFault("puzzlewright", shortfall);
  }
}

export async function study(args: Arguments): Promise<void> {
  const kind = args.kind();
  const list = args.whole("list", 0, MAX_LISTED) ?? DEFAULT_STUDY_LIST;
  const settings = resolveOptions(kind.tools.study!, args.kindOptions());
  if (typeof settings === "string") throw new UsageError(settings);
  if (args.has("shard") && !kind.tools.study?.splits) {
    throw new UsageError(t("A study of {0} cannot be split, so leave out --shard.", kind.meta.name));
  }
  const limits = { ...args.limits(), shard: args.shard() };
  const done = await perform({ task: "study", kind: kind.meta.name, settings, list }, limits);
  const record = studyRecord(kind, done);
  noteStatus(record.status);
  if (args.has("json")) jsonLine({ ...record, shard: args.text("shard") });
  else if ("page" in done.result) out.line(pageText(done.result.page, out.style));
  else printFault("puzzlewright", record.reason ?? "");
}
