// New puzzles as data, each with a solution.
import type { GeneratorResult } from "../core/generator";
import type { Outcome } from "../core/outcome";
import { dataOf } from "../document/convert";
import { isValid, type ValidPuzzle } from "../document/parsed-puzzle";
import { readDocument } from "../document/read";
import type { Fields } from "../document/write-data";
import { checkJob } from "../report/check";
import { solutionText } from "../report/solution";
import { runBatch, type BatchEntry, type BatchOptions } from "./batch";

function reread(text: string): ValidPuzzle {
  const [parsed] = readDocument(text, { highlight: false });
  if (!isValid(parsed)) throw new Error(`a new puzzle is invalid: ${parsed.errors[0].message}`);
  return parsed;
}

function fieldsOf(parsed: ValidPuzzle, { grade }: GeneratorResult, outcome?: Outcome): Fields {
  // The text has the grade in the user's language.
  const fields = dataOf({ ...parsed, section: { ...parsed.section, grade } }) ?? [];
  const solution = outcome && solutionText(parsed, outcome);
  return solution === undefined ? fields : [...fields, ["solution", solution]];
}

/** With no solution. */
export const levelOf = (made: GeneratorResult): Fields => fieldsOf(reread(made.text), made);

/** Gives each in turn to `take`. A game has no solution, and neither has a puzzle whose search a limit cut short. */
export function solveLevels(
  puzzles: GeneratorResult[],
  options: BatchOptions,
  take: (fields: Fields, made: GeneratorResult) => void,
): Promise<void> {
  function* entries(): Generator<BatchEntry<"solve">> {
    for (const made of puzzles) {
      const parsed = reread(made.text);
      const job = parsed.kind.type === "game" || options.signal?.aborted ? undefined : checkJob(parsed);
      yield { job, finish: (done) => take(fieldsOf(parsed, made, done?.result), made) };
    }
  }
  // A length that the generator could prove can be proved again, and the solution is then that short.
  const prove = puzzles.every(({ length }) => length !== undefined);
  return runBatch(entries(), { ...options, limits: { ...options.limits, prove } });
}
