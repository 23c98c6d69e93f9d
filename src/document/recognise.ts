// Which kind a section is: its header or its notation says, or else its shape.
import { DiagnosticCollector } from "../core/diagnostics";
import type { Kind } from "../core/kind";
import { anchorOf, keyword, type Diagnostic, type Entry, type QuickFix, type Section } from "../core/source";
import { truncate } from "../i18n/plain";
import { t } from "../i18n/translate";
import { spellingOf, symbolsOf } from "../parse/cells";
import { addLineFix } from "../parse/fixes";
import { latinised } from "../parse/letters";
import { closestWord, unknownWord } from "../parse/suggest";
import { kindNamed, kinds, withLeftOutNote } from "../puzzles";
import { missingColons } from "./colon";
import { isExpectation, keysOf } from "./keys";
import { isValid, type ParsedPuzzle } from "./parsed-puzzle";
import { notationOf, readAs, unread, type ReadOptions } from "./reading";

const HEADER = "puzzle";

export const kindInHeader = (name: string): Kind | undefined => kindNamed(name) ?? kindNamed(latinised(name));
const kindNames = (): string[] => kinds.map(({ meta }) => meta.name);

function refused(section: Section, errors: Diagnostic[]): ParsedPuzzle {
  return { ...unread(section, new DiagnosticCollector()), errors };
}

/** The kind whose notation the section is in. A spelling, such as a list, belongs to none. */
export const ownerOf = (section: Section): Kind | undefined =>
  section.notation === undefined ? undefined : kinds.find((kind) => notationOf(section, kind));

/** The section, marked with the notation of this kind that its table fits, if any. */
export function fitted(section: Section, kind: Kind): Section | undefined {
  const notation = section.rows.length > 0 && kind.syntax.notations?.find(({ fits }) => fits?.(section));
  return notation ? { ...section, notation: notation.name } : undefined;
}

/** A sound board is marked with its spelling, so that editors convert it before they change its cells. */
function readSpelled(section: Section, kind: Kind, options: ReadOptions): ParsedPuzzle {
  const parsed = readAs(section, kind, options);
  if (section.notation || !isValid(parsed)) return parsed;
  const grids = [parsed.section, ...section.entries.filter(({ opensGrid }) => opensGrid)];
  const notation = grids.map(({ rows }) => spellingOf(rows)).find(Boolean);
  return notation ? { ...parsed, section: { ...parsed.section, notation } } : parsed;
}

function readHeaded(section: Section, { key, name, value }: Entry, options: ReadOptions): ParsedPuzzle {
  if (latinised(key) !== HEADER)
    return refused(section, [unknownWord(t('There is no key "{0}".', name.text), name, [HEADER])]);
  const kind = kindInHeader(value.text);
  if (kind) return readSpelled((!ownerOf(section) && fitted(section, kind)) || section, kind, options);
  if (value.text === "") {
    const message = t("{0} needs a value. Use one of: {1}.", HEADER, kindNames().join(", "));
    return refused(section, [{ span: name.span, message }]);
  }
  const aliases = kinds.flatMap(({ meta }) => meta.aliases);
  const meant = closestWord(keyword(value.text), [...kindNames(), ...aliases]);
  const message = t('There is no kind of puzzle "{0}".', truncate(value.text));
  return refused(section, [unknownWord(message, value, kindNames(), meant)]);
}

/** The sound readings that the shape of a section with no header allows, or else the faulty ones, likeliest first. */
export function readByShape(section: Section, options: ReadOptions): ParsedPuzzle[] {
  const readings = kinds.flatMap((kind) => {
    const seen = fitted(section, kind) ?? (kind.syntax.recognise?.(section) ? section : undefined);
    return seen ? readSpelled(seen, kind, options) : [];
  });
  const sound = readings.filter(isValid);
  if (sound.length === 0) return readings.sort((one, other) => one.errors.length - other.errors.length);
  const firm = sound.filter(({ kind }) => !kind.syntax.yields);
  return firm.length > 0 ? firm : sound;
}

/** Whether the kind has all the section's keys and cells. */
function mayBe({ entries, rows }: Section, kind: Kind): boolean {
  const { isCell, ownsKey } = kind.syntax;
  const isKey = (key: string): boolean => isExpectation(key) || keysOf(kind).some(({ word }) => word === key);
  const symbols = symbolsOf(rows).flat();
  const hasCells = rows.length === 0 || (!!isCell && symbols.length > 0 && symbols.every(isCell));
  return hasCells && entries.every(({ key }) => isKey(key) || ownsKey?.(key));
}

function readBare(section: Section, options: ReadOptions): ParsedPuzzle {
  const readings = readByShape(section, options);
  const [best] = readings;
  if (readings.length === 1 && isValid(best)) return best;
  const all = best && isValid(best) ? readings : kinds.map((kind) => readAs(section, kind, options));
  const fitting = all.filter(isValid).map(({ kind }) => kind.meta.name);
  const headerFixes = (names: string[]): QuickFix[] => names.map((name) => addLineFix(section, `puzzle: ${name}`));
  if (best && !isValid(best)) {
    // The shape says what was probably meant, but the board may be a sound one of another kind.
    const [first, ...rest] = best.errors;
    const fixes = [...(first.fixes ?? []), ...headerFixes(fitting)];
    return {
      ...best,
      errors: [
        { ...first, message: withLeftOutNote(first.message), fixes: fixes.length > 0 ? fixes : undefined },
        ...rest,
      ],
    };
  }
  const offered = fitting.length > 0 ? fitting : kinds.flatMap((kind) => (mayBe(section, kind) ? kind.meta.name : []));
  const headers = offered.map((name) => `"puzzle: ${name}"`).join(t(" or "));
  let message = t('This is no board that can be recognised. Start a puzzle with "puzzle:", or a comment with //.');
  if (fitting.length > 0) message = t("This puzzle needs a header. Add {0} above it.", headers);
  else if (offered.length > 0) message = t("This is no sound board. To see what it lacks, add {0} above it.", headers);
  return refused(section, [
    { span: anchorOf(section), message: withLeftOutNote(message), fixes: headerFixes(offered) },
  ]);
}

function readAny(section: Section, options: ReadOptions): ParsedPuzzle {
  const { fault, notation, header } = section;
  const errors = notation && !fault ? [] : missingColons(section.rows);
  if (errors.length > 0) return refused(section, errors);
  if (fault) return refused(section, [fault]);
  if (header) return readHeaded(section, header, options);
  const owner = ownerOf(section);
  return owner ? readAs(section, owner, options) : readBare(section, options);
}

export function readSection(section: Section, options: ReadOptions = {}): ParsedPuzzle {
  const parsed = readAny(section, options);
  if (!section.data) return parsed;
  // A quick fix writes `.puzzle` text, which would break the JSON.
  for (const problem of [...parsed.errors, ...parsed.warnings, ...parsed.solutionErrors]) problem.fixes = undefined;
  const { ignored } = section.data;
  if (ignored.length > 0) {
    const names = truncate(ignored.map(({ text }) => text).join(", "), 200);
    const message = `${t("These fields are ignored: {0}.", names)} ${t('Your own fields may go under "meta".')}`;
    parsed.warnings.push({ span: ignored[0].span, message });
  }
  return parsed;
}
