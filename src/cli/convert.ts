// The `convert` command.
import { convertTo, writableNotations } from "../document/convert";
import { isValid } from "../document/parsed-puzzle";
import { printable } from "../i18n/plain";
import { t } from "../i18n/translate";
import { DATA } from "../parse/line";
import { faultRecord, recordOf, refusalRecord } from "../report/record";
import type { Arguments } from "./arguments";
import { EXIT, noteExit, UsageError } from "./exit";
import { idOf, itemsOf } from "./input";
import { jsonLine, out } from "./output";
import { printFault, printProblem } from "./print";

export function convert(args: Arguments): void {
  const to = args.text("to");
  if (to !== undefined && !writableNotations().includes(to))
    throw new UsageError(t("{0} needs a value. Use one of: {1}.", "--to", writableNotations().join(", ")));
  let printed = 0;
  for (const item of itemsOf(args.files(), args.readOptions())) {
    if ("fault" in item) {
      noteExit(EXIT.invalid);
      printFault(item.file, item.fault);
      if (to === DATA) jsonLine({ file: item.file, ...faultRecord(item.fault) });
      continue;
    }
    const { file, parsed } = item;
    const converted = isValid(parsed) ? convertTo(parsed, to) : undefined;
    const refusals = converted && "refusal" in converted ? [{ span: parsed.anchor, message: converted.refusal }] : [];
    for (const problem of [...parsed.errors, ...refusals, ...parsed.warnings]) printProblem(file, parsed, problem);
    if (converted && "text" in converted) {
      if (printed++ > 0 && to === undefined) out.line();
      for (const line of converted.text.split("\n")) out.line(printable(line.replaceAll("\t", " ")));
      continue;
    }
    noteExit(EXIT.invalid);
    // A program waits for a line in reply to each.
    if (to === DATA)
      jsonLine({ file, ...(converted ? refusalRecord(parsed, converted.refusal) : recordOf(parsed)) }, idOf(item));
  }
}
