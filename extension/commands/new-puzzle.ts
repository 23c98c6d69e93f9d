// "New puzzle": a kind's sample, an empty board to draw on, or generated puzzles, in an untitled editor.
import * as vscode from "vscode";
import { t } from "../../src/i18n/translate";
import { generatorError, generatorOptions, optionError, starters } from "../../src/language";
import type { GeneratorForm, IntegerOption, Kind, OptionValues } from "../../src/language";
import { LANGUAGE, type DocumentManager, type Target } from "../document-manager";
import { inform, warn, withCancel } from "../notify";
import type { Panels } from "../panel";
import { isUsable } from "./solving";

type Way = "sample" | "draw" | "generate";

interface Choice extends vscode.QuickPickItem {
  means?: IntegerOption | Way;
}

const MAX_WARNINGS = 3;

async function askValue(option: IntegerOption, value: number): Promise<number> {
  const names = option.names?.();
  if (names) {
    const name = await vscode.window.showQuickPick(names, { title: option.word, placeHolder: option.help() });
    return name === undefined ? value : names.indexOf(name);
  }
  const text = await vscode.window.showInputBox({
    title: option.word,
    prompt: option.help(),
    value: String(value),
    validateInput: (typed) => optionError(option, typed),
  });
  return text === undefined ? value : Number(text);
}

/** One list: the ways to begin, and below them each option of the generator, which is chosen to change it. */
async function askWay(
  kind: Kind,
  ways: Choice[],
  from?: unknown,
): Promise<{ way: Way; values: OptionValues } | undefined> {
  const generate: Choice[] = kind.tools.generate
    ? [{ label: t("Generate"), description: t("with the settings below"), means: "generate" }]
    : [];
  const chosen: OptionValues = {};
  for (let changed = false; ; changed = true) {
    const options = generatorOptions(kind, from, chosen.grade, chosen.unique);
    const values = { ...Object.fromEntries(options.map((option) => [option.word, option.default])), ...chosen };
    // Its default is drawn anew each time.
    chosen.seed = values.seed;
    const choices: Choice[] = [
      ...(changed ? [...generate, ...ways] : [...ways, ...generate]),
      { label: t("settings"), kind: vscode.QuickPickItemKind.Separator },
      ...options.map((option) => ({
        label: `${option.word}: ${option.names?.()[values[option.word]] ?? values[option.word]}`,
        description: option.help(),
        means: option,
      })),
    ];
    const means = (await vscode.window.showQuickPick(choices, { title: kind.meta.title() }))?.means;
    if (means === undefined) return undefined;
    if (typeof means !== "string") {
      chosen[means.word] = await askValue(means, values[means.word]);
      continue;
    }
    const refusal = means === "generate" ? generatorError({ kind, values, from }) : undefined;
    if (!refusal) return { way: means, values };
    warn(refusal);
  }
}

async function generate({ service }: DocumentManager, request: GeneratorForm): Promise<string> {
  const { text, shortfalls } = await withCancel(t("Generating"), (monitor) => service.generate(request, monitor));
  if (shortfalls.length > 0) warn(shortfalls.slice(0, MAX_WARNINGS).join("; "));
  return text;
}

async function openUntitled(content: string): Promise<vscode.TextDocument> {
  const document = await vscode.workspace.openTextDocument({ language: LANGUAGE, content });
  await vscode.window.showTextDocument(document);
  return document;
}

export async function newPuzzle(documents: DocumentManager, panels: Panels): Promise<void> {
  const choices = starters.map((each) => ({
    label: each.kind.meta.title(),
    description: each.name,
    detail: each.kind.meta.help(),
    each,
  }));
  const starter = (await vscode.window.showQuickPick(choices, { title: t("New puzzle"), matchOnDescription: true }))
    ?.each;
  if (!starter) return;
  const { kind } = starter;
  const chosen = await askWay(kind, [
    { label: t("Sample"), description: t("a small puzzle to edit"), means: "sample" },
    {
      label: t("Draw"),
      description:
        kind.type === "game" ? t("fill in a form") : starter.isPreset ? t("on a random board") : t("on an empty board"),
      means: "draw",
    },
  ]);
  if (chosen?.way === "sample") await openUntitled(starter.sample());
  else if (chosen?.way === "draw") {
    const target = documents.target((await openUntitled(starter.blank())).uri, 0);
    if (target) await panels.openEditor(target);
  } else if (chosen) {
    const text = await generate(documents, { kind, values: chosen.values });
    if (text) await openUntitled(text);
  }
}

/** A deck of puzzles that have this one's outline, pieces and goal. */
export async function generateLike(target: Target, documents: DocumentManager): Promise<void> {
  const { kind, puzzle: from } = target.item.parsed;
  if (!isUsable(target) || !kind) return;
  if (!kind.tools.generate?.from) return inform(t('Puzzles of this kind are generated only by "New puzzle".'));
  const chosen = await askWay(kind, [], from);
  const text = chosen && (await generate(documents, { kind, values: chosen.values, from }));
  if (text) await openUntitled(text);
}
