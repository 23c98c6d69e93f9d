// The commands and their flags. Parsing and --help both read this one list.
import { writableNotations } from "../document/convert";
import { t } from "../i18n/translate";
import { languageTags } from "../platform/node/languages";

export const COMMANDS = {
  solve: { operands: "FILE...", help: () => t("Solve each puzzle; - is standard input") },
  check: { operands: "FILE...", help: () => t("Grade an answer; exit with 1 if it is wrong") },
  hint: { operands: "FILE...", help: () => t("Give the best next move, and rate every legal step") },
  explain: { operands: "FILE...", help: () => t("Say why the answer is what it is") },
  analyze: { operands: "FILE...", help: () => t("Survey every position that can be reached") },
  convert: { operands: "FILE...", help: () => t("Rewrite any notation as .puzzle text") },
  export: { operands: "FILE", help: () => t("Print pictures, pages, a graph, a table or a program") },
  harden: { operands: "FILE...", help: () => t("Print the hardest position that can be reached") },
  generate: { operands: "KIND", help: () => t("Print new puzzles; generate --help lists each kind's sizes") },
  study: { operands: "KIND", help: () => t("Sweep every start and list the hardest") },
  mcp: { operands: "", help: () => t("Serve tools to an agent, by the Model Context Protocol") },
};

export type Command = keyof typeof COMMANDS;

export interface Flag {
  name: string;
  /** What stands for its value in the help. A switch has none. */
  value?: string;
  commands: Command[];
  help(): string;
}

const ON_FILES: Command[] = ["solve", "check", "hint", "explain", "analyze", "export", "harden"];
const SEARCHING: Command[] = [...ON_FILES, "generate", "study"];

const flag = (usage: string, commands: Command[], help: () => string): Flag => {
  const [name, value] = usage.split(" ");
  return { name, value, commands, help };
};

/** `generate` and `study` also take their kind's options. */
export const FLAGS: Flag[] = [
  flag("show", ["solve"], () => t("also draw the boards")),
  flag("bound N", ["solve"], () => t("with --prove and --shard: look for solutions of up to N moves")),
  flag("answer TEXT", ["check"], () => t("the moves to grade; by default each line's own answer")),
  flag("played MOVES", ["hint"], () => t("the moves made so far")),
  flag("at START", ["explain", "export"], () => t("in a heap game, the start to look at")),
  flag("compare", ["explain"], () => t("run breadth-first search, A* and IDA*, and compare them")),
  flag("list N", ["analyze"], () => t("also list N shortest solutions")),
  flag("to NOTATION", ["convert"], () => writableNotations().join(", ")),
  flag("format FORMAT", ["export"], () => "svg, html, dot, csv, python"),
  flag("puzzle N", ["export"], () => t("which of the file's puzzles")),
  flag("animate", ["export"], () => t("svg: one animated board")),
  flag("start", ["export"], () => t("svg: only the starting board")),
  flag("theme THEME", ["export"], () => "svg: light, dark"),
  flag("layout LAYOUT", ["export"], () => "html: cards, worksheet"),
  flag("per-page N", ["export"], () => t("html: puzzles on a page")),
  flag("paper PAPER", ["export"], () => "html: a4, letter"),
  flag("solutions WHERE", ["export"], () => "html: pages, working, backs, none"),
  flag("seed N", ["generate"], () => t("the same seed gives the same puzzles")),
  flag("count N", ["generate"], () => t("how many")),
  flag("grade GRADE", ["generate"], () => t("easy, medium, hard or expert")),
  flag("min-length N", ["generate"], () => t("the least length of the best solution")),
  flag("max-length N", ["generate"], () => t("the greatest; the puzzles are spread over the range")),
  flag("unique", ["generate"], () => t("only puzzles with one shortest solution")),
  flag("from FILE", ["generate"], () => t("keep this puzzle's outline, pieces and goal")),
  flag("list N", ["study"], () => t("how many")),
  flag("json", ["solve", "check", "hint", "analyze", "harden", "generate", "study"], () =>
    t("One JSON object a line (not explain or export)"),
  ),
  flag("metric METRIC", [...ON_FILES, "convert"], () => "steps, slides, moves"),
  flag("prove", ON_FILES, () => t("Go on to a proof where a good answer would do")),
  flag("time-limit SECONDS", SEARCHING, () =>
    t("For each puzzle; by default 1 if the search may never end, else none"),
  ),
  flag("memory-limit MB", SEARCHING, () => t("For each puzzle; 2048 by default")),
  flag("no-spill", SEARCHING, () => t("Stop at the memory limit instead of using a temporary file")),
  flag("threads N", SEARCHING, () => t("By default one a core, up to 8")),
  flag("shard I/N", ["solve", "analyze", "study"], () => t("Do part I of N (solve, analyze, study)")),
  flag("language LANGUAGE", [...SEARCHING, "convert"], () =>
    t("{0}; by default the system's", languageTags().join(", ")),
  ),
];

export const flagsOf = (command: Command): Flag[] => FLAGS.filter(({ commands }) => commands.includes(command));
