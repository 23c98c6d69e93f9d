// One call of a tool: the library's function of that name, within limits that suit a caller who cannot watch it.
import { sourceOf } from "../library/content";
import { generate } from "../library/generate";
import { check, hint, solve } from "../library/solve";
import type { CheckOptions, Content, GenerateOptions, HintOptions, Options } from "../library/types";
import { kindNamed } from "../puzzles";
import { generatorNamed } from "../puzzles/generators";
import type { Result } from "../report/result";
import { onAbort } from "../runtime/abort";
import {
  DEFAULT_SECONDS,
  FORMATS,
  GENERATED_KINDS,
  MAX_INPUT_CHARACTERS,
  MAX_PUZZLES,
  MAX_SECONDS,
} from "./definitions";
import { TOOLS, type ToolName } from "./definitions";

type Input = CheckOptions & HintOptions & GenerateOptions & { puzzle: Content; kind: string };
type ToolRecord = Partial<Pick<Result, "kind" | "status" | "cause" | "reason" | "errors">>;

export interface ToolReply {
  /** The JSON of `{ results }`, or for an error, what to change. */
  text: string;
  isError: boolean;
  results?: ToolRecord[];
}

/** After its time limit, a search has this long to stop by itself. */
const GRACE_SECONDS = 1;

const MAX_LISTED = 500;

/** A model reads all of a reply. The moves as data would make it ten times as long, and some lists far longer. */
function shortened(result: Result): Result {
  const { line, placements, answers, warnings = [] } = result;
  const lists = [placements ?? [], ...(answers ?? []).flatMap(({ answer, matches }) => [answer, matches])];
  const plain = { ...result, structuredMoves: undefined };
  if (lists.every(({ length }) => length <= MAX_LISTED)) return plain;
  return {
    ...plain,
    placements: placements?.slice(0, MAX_LISTED),
    answers: answers?.map((each) => ({
      matchCount: each.matches.length,
      ...each,
      answer: each.answer.slice(0, MAX_LISTED),
      matches: each.matches.slice(0, MAX_LISTED),
    })),
    warnings: [...warnings, { line, column: 1, message: `A list is cut after its first ${MAX_LISTED} items.` }],
  };
}

const FUNCTIONS: Record<ToolName, (input: Input) => Promise<ToolRecord[]>> = {
  solve: async (input) => (await solve(input.puzzle, input)).map(shortened),
  check: (input) => check(input.puzzle, input),
  hint: (input) => hint(input.puzzle, input),
  generate: (input) => generate(input.kind, input),
};

/** What is wrong with the input, beside what the library refuses. The editor does not hold a call to its schema. */
function inputError(name: ToolName, input: Input): string | undefined {
  const { properties, required } = TOOLS[name].inputSchema;
  const [given, known] = [Object.keys(input), Object.keys(properties)];
  const unknown = given.find((each) => !known.includes(each));
  if (unknown !== undefined) return `${name} has no argument "${unknown}". It takes: ${known.join(", ")}.`;
  const missing = required.find((each) => !given.includes(each));
  if (missing) return `${name} needs the argument "${missing}".`;
  if (JSON.stringify(input).length > MAX_INPUT_CHARACTERS)
    return `The arguments may have at most ${MAX_INPUT_CHARACTERS} characters.`;
  const { timeLimit = DEFAULT_SECONDS, count = 1, kind, puzzle } = input;
  if (!(typeof timeLimit === "number" && timeLimit > 0 && timeLimit <= MAX_SECONDS))
    return `timeLimit takes a number of seconds above 0 and up to ${MAX_SECONDS}.`;
  if (name === "generate" && !generatorNamed(String(kind))) return `kind must be one of: ${GENERATED_KINDS}.`;
  const puzzles = name === "generate" ? count : [...sourceOf(puzzle).sections].length;
  return puzzles > MAX_PUZZLES ? `One call may have at most ${MAX_PUZZLES} puzzles.` : undefined;
}

/** The library's time limit is for each puzzle, so a deadline bounds the call. */
async function withinDeadline(name: ToolName, input: Input, options: Options): Promise<ToolRecord[]> {
  // By default it is the only limit, since a search that improves its answer would use all of the library's.
  const seconds = input.timeLimit ?? DEFAULT_SECONDS;
  const end = new AbortController();
  const timer = setTimeout(() => end.abort(), 1000 * (seconds + (input.timeLimit ? GRACE_SECONDS : 0)));
  if (options.signal?.aborted) end.abort();
  const stopListening = options.signal && onAbort(options.signal, () => end.abort());
  try {
    const records = await FUNCTIONS[name]({ ...input, ...options, signal: end.signal, spill: false, cache: false });
    return records.map((record) =>
      record.cause === "cancelled" && !options.signal?.aborted
        ? { ...record, cause: "time", reason: record.reason?.replace(/^stopped/, `time limit of ${seconds} s reached`) }
        : record,
    );
  } finally {
    clearTimeout(timer);
    stopListening?.();
  }
}

function errorText(records: ToolRecord[]): string {
  const errors = records.flatMap(({ errors = [] }) => errors);
  const sample = kindNamed(records[0].kind ?? "")?.meta.sample;
  return [
    ...errors.map(({ line, column, message }) => `Line ${line}, column ${column}: ${message}`),
    sample
      ? `A valid puzzle of this kind: ${JSON.stringify(sample)}`
      : `Give the puzzle's own text, not a file's name. For example: ${JSON.stringify(FORMATS[0][0])}`,
  ].join("\n");
}

/** It never rejects. A call is an error if its arguments are refused, or if none of its puzzles is valid. */
export async function callTool(
  name: ToolName,
  input: object,
  options: Pick<Options, "signal" | "memoryLimit" | "threads">,
): Promise<ToolReply> {
  try {
    const error = inputError(name, input as Input);
    if (error) return { text: error, isError: true };
    const results = await withinDeadline(name, input as Input, options);
    const isError = results.length > 0 && results.every(({ status }) => status === "invalid");
    return { text: isError ? errorText(results) : JSON.stringify({ results }), isError, results };
  } catch (error) {
    return { text: (error as Error).message, isError: true };
  }
}
