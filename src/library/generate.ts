// The functions that take a kind of puzzle.
import type { GeneratorResult } from "../core/generator";
import type { Kind } from "../core/kind";
import type { Fields } from "../document/write-data";
import { t } from "../i18n/translate";
import { spawn } from "../platform/host";
import { kindNamed, whyLeftOut } from "../puzzles";
import { generatorNamed } from "../puzzles/generators";
import { newPuzzleRecord, studyRecord } from "../report/record";
import type { NewPuzzle, StudyResult } from "../report/result";
import { resolveOptions } from "../runtime/generate";
import { solveLevels } from "../runtime/levels";
import { deckRequest, makeDeck } from "../runtime/make-deck";
import { checkInteger, DEFAULT_STUDY_LIST, knownGrade, MAX_LISTED } from "../runtime/settings";
import { withCall } from "./call";
import { firstPuzzle } from "./content";
import type { GenerateOptions, KindOptions } from "./types";

function knownKind(name: string): Kind {
  const kind = kindNamed(name) ?? generatorNamed(name);
  if (!kind) throw new RangeError(t('There is no kind of puzzle "{0}".', name));
  const leftOut = whyLeftOut(kind);
  if (leftOut) throw new RangeError(leftOut);
  return kind;
}

/** New puzzles of a kind, easiest first. The same seed gives the same puzzles. */
export function generate(kind: string, options: GenerateOptions = {}): Promise<NewPuzzle[]> {
  return withCall(options, async (call) => {
    const { grade, ...settings } = options.settings ?? {};
    const request = deckRequest(
      knownKind(kind),
      (name, min, max) => checkInteger(name, options[name], min, max),
      settings,
      options.from === undefined ? undefined : firstPuzzle(options.from),
      knownGrade("grade", options.grade ?? grade),
      options.unique,
    );
    const onProgress = (made: number, count: number): void => call.report({ states: 0, fraction: made / count });
    const { puzzles, limit } = await makeDeck(request, { ...call, spawn, onProgress });
    const levels: NewPuzzle[] = [];
    const take = (fields: Fields, made: GeneratorResult): void =>
      void levels.push({ ...Object.fromEntries(fields), ...newPuzzleRecord(made) });
    await call.inLanguage(() => solveLevels(puzzles, { ...call, spawn }, take));
    return limit ? [...levels, newPuzzleRecord(limit)] : levels;
  });
}

/** Sweeps every start of a kind's standard board, and lists the hardest. */
export function study(name: string, options: KindOptions & { list?: number } = {}): Promise<StudyResult> {
  return withCall(options, async (call) => {
    const kind = knownKind(name);
    if (!kind.tools.study) throw new RangeError(t("{0} has no such tool", kind.meta.name));
    const settings = resolveOptions(kind.tools.study, options.settings);
    if (typeof settings === "string") throw new RangeError(settings);
    const list = checkInteger("list", options.list, 0, MAX_LISTED) ?? DEFAULT_STUDY_LIST;
    return studyRecord(kind, await call.run({ task: "study", kind: kind.meta.name, settings, list }));
  });
}
