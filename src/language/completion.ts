// Kinds after `puzzle:`, keys at the start of a line, and values after a key.
import { CompletionItemKind, type CompletionItem, type Position } from "vscode-languageserver-types";
import type { Fragment } from "../core/source";
import type { KeySpec, Keyword } from "../core/syntax";
import { isExpectation, keysOf } from "../document/keys";
import { isValid, type ParsedPuzzle } from "../document/parsed-puzzle";
import { t } from "../i18n/translate";
import { classify, commentStart, normalizeLine } from "../parse/line";
import { kinds } from "../puzzles";
import type { DocumentModel } from "./document-model";

const SUGGEST = { title: "", command: "editor.action.triggerSuggest" };
const HEADER: KeySpec = { word: "puzzle", help: () => t("Starts a puzzle, and names its kind.") };
const UNSOLVABLE: Keyword = { word: "unsolvable", help: () => t("You expect that there is no solution.") };

function keysToOffer(parsed?: ParsedPuzzle): KeySpec[] {
  if (!parsed?.kind) return [HEADER];
  const { kind, section } = parsed;
  const keys = keysOf(kind);
  const expect = keys.find(({ word }) => word === "expect") ?? HEADER;
  const names = isValid(parsed) ? (kind.syntax.expectable?.(parsed.puzzle) ?? []) : [];
  const all = [...keys, ...names.map((name) => ({ ...expect, word: `expect ${name}` }))];
  const given = new Set(section.entries.map(({ key }) => key));
  return [...all.filter(({ word, repeats }) => repeats || !given.has(word.replace(" ", "-"))), HEADER];
}

function valuesOf(key: string, parsed?: ParsedPuzzle): Keyword[] {
  if (key === "expect") return [UNSOLVABLE];
  if (!parsed?.kind || isExpectation(key) || key === "title" || key === "solution") return [];
  const spec = parsed.kind.syntax.keys.find(({ word, aliases }) => word === key || aliases?.includes(key));
  return spec?.choices ?? spec?.words ?? parsed.kind.syntax.vocabulary ?? [];
}

/** Someone who has begun a word in Russian is offered the Russian spellings, and anyone else the English ones. */
function inScriptOf<Word extends Keyword>(typed: string, words: Word[]): Word[] {
  const isRussian = (text: string): boolean => /\p{Script=Cyrillic}/u.test(text);
  if (!isRussian(typed)) return words.filter(({ word }) => !isRussian(word));
  return words.flatMap((each) =>
    [each.word, ...(each.aliases ?? [])].filter(isRussian).map((word) => ({ ...each, word })),
  );
}

export function doComplete(model: DocumentModel, position: Position): CompletionItem[] {
  const typed = (model.lines[position.line] ?? "").slice(0, position.character);
  if (commentStart(typed) >= 0) return [];
  const parsed = model.itemAt(position.line)?.parsed;
  const isInNotation = ({ span }: Fragment): boolean => span.line + (parsed?.section.firstLine ?? 0) === position.line;
  if (parsed?.section.notation && parsed.section.rows.some(isInNotation)) return [];
  const text = normalizeLine(typed);
  const { type, key, column } = classify(typed, 0);
  const item = (word: Keyword, kind: CompletionItemKind, from: number, newText: string): CompletionItem => {
    const range = { start: { line: position.line, character: from }, end: position };
    return { label: word.word, kind, documentation: word.help(), textEdit: { range, newText } };
  };
  if (type !== "header" && type !== "entry") {
    if (!/^ *([a-zа-яё][a-zа-яё -]*)?$/.test(text)) return [];
    return inScriptOf(text, keysToOffer(parsed)).map((each) => ({
      ...item(each, CompletionItemKind.Property, column, `${each.word}: `),
      command: each.word === HEADER.word || each.choices ? SUGGEST : undefined,
    }));
  }
  const isHeader = type === "header";
  const words = isHeader
    ? kinds.map(({ meta: { name, aliases, help } }) => ({ word: name, aliases, help }))
    : valuesOf(key, parsed);
  const from = text.search(/(?<![\p{L}\d])([\p{L}\d][\p{L}\d-]*)?$/u);
  const space = text[from - 1] === ":" ? " " : "";
  const kind = isHeader ? CompletionItemKind.Class : CompletionItemKind.EnumMember;
  return inScriptOf(text.slice(from), words).map((each) => item(each, kind, from, space + each.word));
}
