// Generated puzzles, from the values of a form.
import { gradeName, GRADES } from "../core/generator";
import type { IntegerOption, Kind, OptionValues } from "../core/kind";
import { t } from "../i18n/translate";
import { deckError, type Deck, type DeckRequest } from "../runtime/deck";
import { resolveOptions } from "../runtime/generate";
import { recipeOf } from "../runtime/grades";
import { makeDeck } from "../runtime/make-deck";
import { MAX_SEED, randomSeed } from "../runtime/settings";
import type { Spawn } from "../runtime/worker-pool";
import type { JobQueue, TaskMonitor } from "./jobs";

export interface GeneratorForm {
  kind: Kind;
  /** Those of `generatorOptions`. The count and the seed must be there. */
  values: OptionValues;
  /** A puzzle whose outline, pieces and goal are kept. */
  from?: unknown;
}

/** The options that every generator has, and the kind's own, with defaults that suit the values of `grade` and `unique`. */
export function generatorOptions(kind: Kind, from?: unknown, grade = 0, unique = 0): IntegerOption[] {
  const {
    type,
    tools: { generate },
  } = kind;
  if (!generate) return [];
  const recipe = recipeOf(kind, GRADES[grade - 1], unique === 1);
  const own = generate.options.map((option) => ({ ...option, default: recipe[option.word] ?? option.default }));
  const length = { min: 0, max: 10_000, default: 0 };
  const onPaths = [
    { word: "min-length", ...length, help: () => t("The fewest moves of the best solution; 0 for any.") },
    {
      word: "max-length",
      ...length,
      help: () => t("The most moves of the best solution; 0 for any."),
    },
    {
      word: "unique",
      min: 0,
      max: 1,
      default: 0,
      help: () => t("How many shortest solutions a puzzle has."),
      names: () => [t("any number"), t("only one")],
    },
  ];
  return [
    {
      word: "grade",
      min: 0,
      max: GRADES.length,
      default: 0,
      help: () => t("How hard the puzzles are."),
      names: () => [t("from easy to expert"), ...GRADES.map(gradeName)],
    },
    { word: "count", min: 1, max: 1000, default: 1, help: () => t("How many different puzzles to make.") },
    ...(type === "path" ? onPaths : []),
    ...(from === undefined ? own : []),
    {
      word: "seed",
      min: 0,
      max: MAX_SEED,
      default: randomSeed(),
      help: () => t("The same seed gives the same puzzles."),
    },
  ];
}

/** Why the text is no value of the option, or undefined if it is one. */
export function optionError(option: IntegerOption, text: string): string | undefined {
  const values = resolveOptions({ options: [option] }, { [option.word]: text.trim() === "" ? NaN : Number(text) });
  return typeof values === "string" ? values : undefined;
}

function requestOf({ kind, values, from }: GeneratorForm): DeckRequest {
  const { seed, count, grade, unique, "min-length": minLength, "max-length": maxLength, ...settings } = values;
  return {
    kind,
    settings,
    seed,
    count,
    from,
    grade: GRADES[grade - 1],
    unique: unique === 1,
    minLength: minLength || undefined,
    maxLength: maxLength || undefined,
  };
}

/** Why these values cannot go together, or undefined if they can. */
export const generatorError = (form: GeneratorForm): string | undefined => deckError(requestOf(form));

/** A cancel keeps the puzzles made so far. */
export async function generate(
  jobs: JobQueue & { spawn: Spawn },
  form: GeneratorForm,
  { signal, report }: TaskMonitor,
): Promise<Pick<Deck, "text" | "shortfalls">> {
  const error = generatorError(form);
  if (error) return { text: "", shortfalls: [error] };
  const onProgress = (made: number, count: number): void => report(t("{0} of {1}", made, count), made / count);
  return makeDeck(requestOf(form), { ...jobs, limits: jobs.limits(), signal, onProgress });
}
