import { version } from "../../package.json";
import { truncate } from "../i18n/plain";
import { setDefaultLanguage, t } from "../i18n/translate";
import { languageOf, languageTags } from "../platform/node/languages";
import { Arguments } from "./arguments";
import { convert } from "./convert";
import { EXIT, UsageError } from "./exit";
import { exportFile } from "./export";
import type { Command } from "./flags";
import { harden } from "./harden";
import { help } from "./help";
import { exitProcess } from "./interrupt";
import { systemLanguage } from "./locale";
import { mcp } from "./mcp";
import { analyze, explain, solve } from "./on-files";
import { generate, study } from "./on-kinds";
import { err, out } from "./output";
import { printFault } from "./print";
import { check, hint } from "./replies";

const commands: Record<Command, (args: Arguments) => Promise<void> | void> = {
  solve,
  check,
  hint,
  analyze,
  explain,
  convert,
  export: exportFile,
  harden,
  generate,
  study,
  mcp,
};

async function main(words: string[]): Promise<void> {
  setDefaultLanguage(languageOf(systemLanguage()));
  const name = words[0] === "analyse" ? "analyze" : words[0];
  const command = Object.hasOwn(commands, name) ? (name as Command) : undefined;
  if (name === "help" || words.includes("--help") || words.includes("-h")) return out.line(help(command));
  if (words.includes("--version")) return out.line(version);
  if (command) {
    const args = new Arguments(command, words.slice(1));
    const language = args.choice("language", languageTags());
    if (language) setDefaultLanguage(languageOf(language));
    return commands[command](args);
  }
  if (name !== undefined) throw new UsageError(t('There is no command "{0}".', truncate(name)));
  process.exitCode = EXIT.invalid;
  err.line(help());
}

// The parts that load late import from this one, so it must have been loaded to its end first.
Promise.resolve(process.argv.slice(2))
  .then(main)
  .catch((error: Error) => {
    const isUsage = error instanceof UsageError || error instanceof RangeError;
    process.exitCode = EXIT.invalid;
    printFault("puzzlewright", isUsage ? `${error.message} ${t("See puzzlewright --help.")}` : error.message);
  })
  .finally(exitProcess);
