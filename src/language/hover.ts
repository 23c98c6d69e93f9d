// What a hover says: help on a word, a position of the user's solution, or the result in full.
import type { Position, Range } from "vscode-languageserver-types";
import type { PathAnswer, PlacementAnswer, QuestionAnswer } from "../core/outcome";
import { keyword, matches, type Span } from "../core/source";
import { movesByStage } from "../core/stages";
import type { Keyword } from "../core/syntax";
import { isExpectation, keysOf } from "../document/keys";
import type { ParsedPuzzle } from "../document/parsed-puzzle";
import { truncate } from "../i18n/plain";
import { t } from "../i18n/translate";
import { wrapped } from "../render/markup";
import type { Theme } from "../render/palette";
import { solutionText, startsText } from "../report/solution";
import { moveAt, under } from "./cursor";
import { claimsOf } from "./diagnostics";
import type { DocumentModel } from "./document-model";
import { ownFilm, verdictLine } from "./inline";
import { codeBlock, framesImage, literal, MAX_MARKDOWN, partMarkdown } from "./markdown";
import type { PuzzleState } from "./puzzle-state";
import { placeIn, rangeOf, type Place } from "./ranges";
import type { SearchResult } from "./result";
import { hidesSolution, statusOf } from "./status";

interface SpanHover {
  span: Span;
  /** Pieces of Markdown, each short enough for the editor. */
  sections: string[];
}

const COLUMNS = 60;
const FRAMES = 10;
/** In lines. */
const SHORT_LIST = 8;
const MAX_LISTED = 400;

const helpOn = (word: Keyword): string => `**${literal(word.word)}** — ${literal(word.help())}`;

/** A word of the vocabulary such as `Wk` also stands for `W1`, `W2` and so on. */
function lookUp<Known extends Keyword>(words: Known[], text: string): Known | undefined {
  const named = (name: string): Known | undefined =>
    words.find(({ word, aliases }) => keyword(word) === name || aliases?.includes(name));
  const name = keyword(text);
  return named(name) ?? named(name.replace(/\d+$/, "k")) ?? named(name.replace(/\d+$/, "1"));
}

function wordHover({ kind, section }: ParsedPuzzle, place: Place): SpanHover | undefined {
  const entry = section.entries.find(({ name }) => name.span.line === place.line);
  if (!kind || !entry) return undefined;
  const key = lookUp(keysOf(kind), isExpectation(entry.key) ? "expect" : entry.key);
  if (under([entry.name], place)) return key && { span: entry.name.span, sections: [helpOn(key)] };
  if (["title", "solution", "expect"].includes(key?.word ?? "")) return undefined;
  const words = [...(key?.choices ?? key?.words ?? []), ...(kind.syntax.vocabulary ?? [])];
  for (const candidates of [[entry.value], matches(entry.value, /\p{L}[\p{L}\d]*/gu)]) {
    const typed = under(candidates, place);
    const word = typed && lookUp(words, typed.text);
    if (word) return { span: typed.span, sections: [helpOn(word)] };
  }
  return undefined;
}

const listing = (text: string): string => wrapped(truncate(text, 20_000), COLUMNS).join("\n");

function pathList(result: SearchResult, answer: PathAnswer): string {
  const stages = movesByStage(answer);
  if (stages.length === 0) return listing(solutionText(result.parsed, result.outcome) ?? "");
  return stages.map(({ name, moves }) => `${name}\n${listing(moves.join(","))}`).join("\n\n");
}

function placementList({ placement, placements, families }: PlacementAnswer): string {
  if (!placements) return listing(placement?.slice(0, 5000).join(",") ?? "");
  const lines = placements.slice(0, MAX_LISTED).flatMap((columns, index) => {
    const opens = families && families[index] !== families[index - 1];
    return [...(opens ? [t("family {0}", families[index] + 1)] : []), `  ${columns.join(",")}`];
  });
  return [...lines, ...(placements.length > MAX_LISTED ? ["…"] : [])].join("\n");
}

function answerMarkdown({ label, text, restated, remark, matches: starts }: QuestionAnswer): string {
  const lines = [restated, remark, starts.length > 0 && t("Starts that fit: {0}", startsText(starts, MAX_LISTED))];
  return [`**${literal(`${label}: ${text}`)}**`, ...lines.flatMap((line) => (line ? literal(line) : []))].join("  \n");
}

function answerSections(result: SearchResult, step: number, theme: Theme): string[] {
  const { outcome, film } = result;
  const answer = outcome.status === "invalid" ? undefined : outcome.answer;
  if (!answer) return [];
  if (answer.shape === "values") return answer.answers.map(answerMarkdown);
  const frames = Array.from({ length: FRAMES }, (_, index) => film?.frame(step + index) ?? []).flat();
  const list = answer.shape === "path" ? pathList(result, answer) : placementList(answer);
  // A hover is short and scrolls. A long list would push the picture out of reach, and a picture a short list.
  const sections = [list && codeBlock(list), framesImage(frames, theme, 1)];
  return list.split("\n").length > SHORT_LIST ? sections.reverse() : sections;
}

function resultSections(item: PuzzleState, theme: Theme): string[] {
  const result = item.current;
  const status = statusOf(item);
  if (!result || !status) return [];
  if (hidesSolution(item)) return [`**${literal(status.text)}**`, literal(t("Run Solve puzzle to see the solution."))];
  const details = "details" in result.outcome ? (result.outcome.details ?? []) : [];
  return [
    `**${literal(status.text)}**`,
    ...answerSections(item.followed ?? result, item.step, theme),
    ...details.map((part) => partMarkdown(part, theme)),
  ];
}

function lineSections(item: PuzzleState, place: Place, theme: Theme): string[] {
  const { parsed } = item;
  const outcome = item.fresh?.outcome;
  const answer = outcome && "answer" in outcome ? outcome.answer : undefined;
  const asked = answer?.shape === "values" ? answer.answers.filter(({ span }) => span?.line === place.line) : [];
  if (asked.length > 0) return asked.map(answerMarkdown);
  const { section, kind } = parsed;
  if (place.line === verdictLine(parsed)) {
    const sections = resultSections(item, theme);
    if (sections.length > 0) return sections;
    return kind && section.header?.name.span.line === place.line
      ? [helpOn({ word: kind.meta.title(), help: kind.meta.help })]
      : [];
  }
  const claims = claimsOf(item).filter(({ span, wrong }) => !wrong && span.line === place.line);
  return claims.map(({ message }) => literal(message));
}

/** Joins sections into as few as fit, since the editor draws a rule between two. */
function packed(sections: string[]): string[] {
  const packs: string[] = [];
  for (const section of sections.filter((text) => text && text.length <= MAX_MARKDOWN)) {
    const fits = packs.length > 0 && packs[packs.length - 1].length + section.length < MAX_MARKDOWN;
    packs.push(fits ? `${packs.pop()}\n\n${section}` : section);
  }
  return packs;
}

function hoverAt(item: PuzzleState, place: Place, theme: Theme): SpanHover | undefined {
  const { parsed } = item;
  const text = parsed.section.lines[place.line];
  if (text === undefined) return undefined;
  const move = moveAt(parsed, place);
  const frame = move === undefined ? undefined : ownFilm(item)?.frame(move);
  const written = move === undefined ? undefined : parsed.solution?.moves[move];
  if (frame && written) return { span: written.span, sections: [framesImage([frame], theme)] };
  const word = wordHover(parsed, place);
  const sections = packed([...(word?.sections ?? []), ...lineSections(item, place, theme)]);
  const span = word?.span ?? { line: place.line, column: 0, length: text.length };
  return sections.length > 0 ? { span, sections } : undefined;
}

/** The protocol's hover, in the form whose contents are a list of Markdown strings. */
export function doHover(
  model: DocumentModel,
  position: Position,
  theme: Theme,
): { contents: string[]; range: Range } | undefined {
  const item = model.itemAt(position.line);
  const hover = item && hoverAt(item, placeIn(item.parsed, position), theme);
  return hover && { contents: hover.sections, range: rangeOf(item.parsed, hover.span) };
}
