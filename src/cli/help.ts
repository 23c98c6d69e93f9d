import { t } from "../i18n/translate";
import { subjectsOf, toolOf } from "./arguments";
import { COMMANDS, FLAGS, flagsOf, type Command, type Flag } from "./flags";

const FIRST_COLUMN = 26;

const row = (left: string, right: string): string => `  ${left.padEnd(FIRST_COLUMN)}${right}`;
const flagRow = ({ name, value = "", help }: Flag, indent = ""): string => row(`${indent}--${name} ${value}`, help());
const isGeneral = ({ commands }: Flag): boolean => commands.length > 2;

function kindOptionsHelp(command: Command): string[] {
  return subjectsOf(command).flatMap(({ name, kind }) => {
    const options = toolOf(command, kind)?.options;
    const rows = options?.map((option) =>
      row(`--${option.word} ${option.min}..${option.max}`, `${option.help()} [${option.default}]`),
    );
    return rows ? ["", `${command} ${name}`, ...rows] : [];
  });
}

export function help(command?: Command): string {
  const commands = Object.entries(COMMANDS).flatMap(([name, { operands, help }]) => [
    row(`${name} ${operands}`, help()),
    ...flagsOf(name as Command).flatMap((flag) => (isGeneral(flag) ? [] : flagRow(flag, "  "))),
  ]);
  return [
    t("Usage: puzzlewright COMMAND [FLAGS]"),
    "",
    ...commands,
    "",
    ...FLAGS.filter(isGeneral).map((flag) => flagRow(flag)),
    "  --help, --version",
    "",
    t("Exit code: 2 invalid input, 1 a wrong expect or solution line, 3 a limit, otherwise 0."),
    ...(command ? kindOptionsHelp(command) : []),
  ].join("\n");
}
