// What a grade means for a generator: the kind's recipe, and the lengths that have that grade.
import { gradeName, GRADES, type GenerateSettings, type Grade } from "../core/generator";
import type { Kind, OptionValues } from "../core/kind";
import { t } from "../i18n/translate";

interface Request extends Partial<
  Pick<GenerateSettings, "settings" | "grade" | "minLength" | "maxLength" | "from" | "unique">
> {
  kind: Kind;
}

/** The settings that suit a grade. The user's own take their place. */
export function recipeOf(kind: Kind, grade: Grade | undefined, unique = false): OptionValues {
  const { recipes, uniqueRecipes = recipes } = kind.tools.generate ?? {};
  return (grade && (unique ? uniqueRecipes : recipes)?.[GRADES.indexOf(grade)]) ?? {};
}

/** Undefined for a kind that is not graded by length. */
function lengthsOf({ kind, settings, unique }: Request, grade: Grade): { least: number; most?: number } | undefined {
  const { options = [], thresholds } = kind.tools.generate ?? {};
  const defaults = Object.fromEntries(options.map((option) => [option.word, option.default]));
  const starts = thresholds?.({ ...defaults, ...recipeOf(kind, grade, unique), ...settings });
  if (!starts) return undefined;
  const level = GRADES.indexOf(grade);
  return { least: starts[level - 1] ?? 1, most: level < starts.length ? Math.max(1, starts[level] - 1) : undefined };
}

/** Why no puzzle has both the grade and the lengths that are asked for. */
export function gradeError(request: Request): string | undefined {
  const { grade, minLength = 0, maxLength = Infinity } = request;
  const lengths = grade && lengthsOf(request, grade);
  if (!lengths) return undefined;
  const { least, most = Infinity } = lengths;
  if (maxLength < least) return t('The grade "{0}" begins at length {1}.', gradeName(grade), least);
  return minLength > most ? t('The grade "{0}" ends at length {1}.', gradeName(grade), most) : undefined;
}

/** The request with its grade's settings and lengths. */
export function withGradeApplied<Given extends Request>(request: Given): Given {
  const { kind, grade, minLength, maxLength, unique } = request;
  if (!grade) return request;
  const applied = { ...request, settings: { ...recipeOf(kind, grade, unique), ...request.settings } };
  const lengths = lengthsOf(request, grade);
  if (!lengths) return applied;
  const { least, most } = lengths;
  // The shortest puzzles of all are too easy to be worth playing.
  const usual = grade === "easy" ? Math.ceil(0.6 * Math.min(most!, maxLength ?? most!)) : least;
  return {
    ...applied,
    minLength: Math.max(least, minLength ?? usual),
    maxLength: most === undefined ? maxLength : Math.min(most, maxLength ?? most),
  };
}
