// Rush Hour has one target and no twists. A board that is given more is offered as the same puzzle in Klotski.
import type { DiagnosticCollector } from "../../../core/diagnostics";
import { entryOf, type Entry, type QuickFix, type Section, type TextEdit } from "../../../core/source";
import { t } from "../../../i18n/translate";
import { commentStart } from "../../../parse/line";
import { gridLines } from "../../shared/grid";
import { hasGoal, type Puzzle } from "../puzzle";
import { rules } from "../rules";
import { isTwistKey } from "./twist-keys";
import { constraintLines, goalLines, symbolsAt } from "./write";

/** A key that a notation implies has no line of its own. */
const isWritten = ({ name, value }: Entry): boolean => name.span !== value.span;

/** The section's lines as a Klotski with these further keys. Comments and all other keys stay where they are. */
function klotskiLines(puzzle: Puzzle, section: Section, keys: string[]): string[] {
  const { lines, header, entries, rows, title } = section;
  const rowLines = rows.map(({ span }) => span.line);
  const margin = /^[ >]*/.exec(lines[rowLines[0]])![0];
  const written = entries.filter(isWritten);
  const lineOf = ({ name }: Entry): number => name.span.line;
  // A title that has no key stands on a line of its own, or in a row.
  const keyLines = [...(header ? [header] : []), ...written].map(lineOf);
  const isCaption = (line: string, at: number): boolean => !!title && line.includes(title) && !keyLines.includes(at);
  const caption = entryOf(section, "title") ? -1 : lines.findIndex(isCaption);
  const opening = header ? lineOf(header) : Math.min(...rowLines, ...keyLines, ...(caption < 0 ? [] : [caption]));
  const dropped = [...(header ? [header] : []), ...written.filter(({ key }) => key === "target" || key === "exit")].map(
    lineOf,
  );
  const board = gridLines(puzzle, symbolsAt(puzzle, rules.start(puzzle)));
  const metric = written.some(({ key }) => key === "metric") ? [] : [`metric: ${puzzle.metric}`];
  return lines.flatMap((line, at) => {
    const row = rowLines.indexOf(at);
    const isLast = row === rows.length - 1;
    const isKept = row < 0 && at !== caption && !dropped.includes(at);
    const above = [
      ...(at === opening ? ["puzzle: klotski", ...(caption < 0 ? [] : [`title: ${title}`])] : []),
      ...(row === 0 ? [...metric, ...constraintLines(puzzle), ...keys] : []),
    ];
    const own = row < 0 ? [] : board.slice(row, isLast ? undefined : row + 1);
    const made = [...above, ...own];
    const comment = commentStart(line) < 0 || isKept ? undefined : line.slice(commentStart(line));
    if (comment) made.push(made.length > 0 ? `${made.pop()} ${comment}` : comment);
    const fresh = [...made, ...(isLast ? goalLines(puzzle) : [])].map((text) => margin + text);
    return isKept ? [...fresh, line] : fresh;
  });
}

/** An edit stays on one line, so each old line takes one new line, and the last takes the rest. */
function rewriting({ lines }: Section, fresh: string[]): TextEdit[] {
  return lines.flatMap((old, line) => {
    const text = fresh.slice(line, line === lines.length - 1 ? undefined : line + 1).join("\n");
    return text === old ? [] : { span: { line, column: 0, length: old.length }, text };
  });
}

function fixesFor(puzzle: Puzzle, section: Section): QuickFix[] {
  const fix = (title: string, ...keys: string[]): QuickFix => ({
    title,
    edits: rewriting(section, klotskiLines(puzzle, section, keys)),
  });
  const targets = puzzle.blocks.filter(hasGoal).map(({ label }) => label);
  if (targets.length === 1 || entryOf(section, "leaving")) return [fix(t("Convert to Klotski"))];
  return [
    fix(t("Convert to Klotski: each target drives off the board"), `leaving: ${targets.join(" ")}`),
    fix(t("Convert to Klotski: the targets stand at their exits together")),
  ];
}

function whyNotKlotski({ blocks }: Puzzle): string | undefined {
  const long = blocks.find(({ label }) => label.length > 1);
  if (long) return t("A label there is one character, so rename {0} first.", long.label);
  const exits = blocks.flatMap(({ goal }) => goal);
  return new Set(exits).size < exits.length ? t("Each block there needs a goal cell of its own.") : undefined;
}

/** Reports the section's twist, or else its second target. */
export function offerAsKlotski(puzzle: Puzzle, section: Section, diagnostics: DiagnosticCollector): undefined {
  const twist = section.entries.find(({ key }) => isTwistKey(key));
  const span = twist?.name.span ?? section.entries.findLast(({ key }) => key === "target")!.value.span;
  const message = twist
    ? t('Rush Hour has no key "{0}". Write the puzzle as a Klotski, which has.', twist.key)
    : t("Rush Hour has one target. Write the puzzle as a Klotski, which may have several.");
  const obstacle = whyNotKlotski(puzzle);
  return diagnostics.error(
    span,
    obstacle ? `${message} ${obstacle}` : message,
    obstacle ? undefined : fixesFor(puzzle, section),
  );
}
