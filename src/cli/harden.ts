// The `harden` command.
import type { Job, JobResult } from "../core/job";
import { jobOn } from "../document/parsed-puzzle";
import { dataLine } from "../document/write-data";
import { printable } from "../i18n/plain";
import { t } from "../i18n/translate";
import { faultRecord, recordOf } from "../report/record";
import { titled } from "../runtime/generate";
import { levelOf } from "../runtime/levels";
import type { Arguments } from "./arguments";
import { runOnFiles } from "./batch";
import { noteStatus } from "./exit";
import { idOf, type Item } from "./input";
import { forPeople } from "./on-files";
import { jsonLine, out } from "./output";
import { printProblem } from "./print";

function hardenedAsJson(item: Item, done: JobResult<"harden"> | undefined): void {
  const result = done?.result;
  if (result && "text" in result) return out.line(dataLine(levelOf(result), idOf(item)));
  const record = "fault" in item ? faultRecord(item.fault) : recordOf(item.parsed, result && { ...done, result });
  noteStatus(record.status);
  jsonLine({ file: item.file, ...record }, idOf(item));
}

export function harden(args: Arguments): Promise<void> {
  let printed = 0;
  return runOnFiles(args, {
    job: (parsed): Job<"harden"> | undefined =>
      parsed.kind.tools.harden ? { task: "harden", ...jobOn(parsed) } : undefined,
    finish: args.has("json")
      ? hardenedAsJson
      : forPeople(args, (file, parsed, { result }) => {
          if ("reason" in result) printProblem(file, parsed, { span: parsed.anchor, message: result.reason });
          if (!("text" in result)) return;
          const title = t("{0}, at its hardest", printable(parsed.section.title ?? parsed.kind?.meta.title() ?? ""));
          out.write((printed++ > 0 ? "\n" : "") + titled(result.text, title));
        }),
  });
}
