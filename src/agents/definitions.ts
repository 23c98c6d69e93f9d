// The tools as a model sees them, in the MCP server and in the editor. scripts/tool-manifest.ts copies them to
// package.json. A model reads these words, so they are in English only.
import { GRADES } from "../core/generator";
import { generators } from "../puzzles/generators";

export const DEFAULT_SECONDS = 20;
export const MAX_SECONDS = 120;
/** In one call, given or generated. */
export const MAX_PUZZLES = 20;
export const MAX_INPUT_CHARACTERS = 100_000;

export type ToolName = "solve" | "check" | "hint" | "generate";

export interface ToolDefinition {
  description: string;
  inputSchema: { type: "object"; properties: Record<string, object>; required: string[] };
}

export const GENERATED_KINDS = generators.map(({ name }) => name).join(", ");

/** A puzzle of each kind, and what its marks mean. */
export const FORMATS = [
  ["puzzle: rush-hour\n..B.\nAAB.\n....\n....", "A must reach the right edge; x is a wall"],
  ["puzzle: klotski\n001\n2..\n.gg", "block 0 must cover the g cells; # is a wall"],
  ["puzzle: tiles\n1 2 3\n4 . 6\n7 5 8", "into order, with the blank last"],
  ["puzzle: lunar-lockout\n.....\n.....\nX..1.\n.....\n.....", "X must stop on the centre"],
  ["puzzle: queens\nsize: 8", 'add "find: count" to count the solutions'],
  ["puzzle: region-queens\nAABB\nAABB\nCCDD\nCCDD", "one queen to a row, column and letter"],
  ["puzzle: xor\n#####\n#@..#\n#####", "@ must paint the floor; each step flips a cell"],
  ["puzzle: heaps\nstart: S\nS: 1..48\nmoves: +1, *2\nend: sum >= 49\n19: all S where W2", "W2: a win on the 2nd move"],
];

const puzzle = {
  anyOf: [{ type: "string" }, { type: "object" }],
  description: [
    'The puzzle\'s text, never a file name: a "puzzle: KIND" line, then a line for each row, with . for an empty cell.',
    ...FORMATS.map(([text, meaning]) => `${JSON.stringify(text)} (${meaning}).`),
    'Other usual notations are read too, such as "8 6 7/2 5 4/3 0 1", and so is data: {"kind":"tiles","rows":[[1,2],[null,3]]}.',
  ].join(" "),
};

const moves = (description: string): object => ({
  anyOf: [{ type: "string" }, { type: "array", items: {} }, { type: "object" }],
  description: `${description}, such as "B down 2, A right 2" or "BDD,ARR"; for tiles, the numbers moved: "5 8".`,
});

const metric = {
  type: "string",
  enum: ["moves", "slides", "steps"],
  description: "What counts as one: a piece's whole path, a straight slide, or one cell. By default the puzzle's own.",
};

const timeLimit = {
  type: "number",
  description: `Seconds for the whole call: ${DEFAULT_SECONDS} by default, at most ${MAX_SECONDS}.`,
};

const integer = (description: string): object => ({ type: "integer", description });

const tool = (description: string[], required: string[], properties: Record<string, object>): ToolDefinition => ({
  description: description.join(" "),
  inputSchema: { type: "object", properties: { ...properties, timeLimit }, required },
});

export const TOOLS: Record<ToolName, ToolDefinition> = {
  solve: tool(
    [
      "Solves Rush Hour, Klotski, sliding tiles (the 15-puzzle), Lunar Lockout, N-queens, region queens, XOR paint",
      "walks and two-player heap games. Use it instead of working one out.",
      'Gives a record for each puzzle. Its status is "solved", "unsolvable" (proved) or "limit" (out of time or memory).',
      'It has moves (a piece, then U, D, L or R for each step: "BDD"; for tiles, the tile), length, and optimal, which is',
      "true if no solution is shorter. Queens give placement, the column in each row; heap games give answers.",
    ],
    ["puzzle"],
    { puzzle, metric },
  ),
  check: tool(
    [
      "Grades an answer to any puzzle that solve takes. Use it before you give an answer of your own.",
      'The verdict is "shortest", "correct", "unfinished", "illegal" (at is the move, from 1) or "unreadable".',
      "reason says why, length counts the answer's moves, and best is the shortest length if that is proved.",
    ],
    ["puzzle", "answer"],
    { puzzle, answer: moves("The moves to grade"), metric },
  ),
  hint: tool(
    [
      "Gives the best next move in a puzzle, without the rest of the solution. remaining is the distance to the goal.",
      "options lists every legal step with the distance after it; a step with none puts the goal out of reach.",
    ],
    ["puzzle"],
    { puzzle, played: moves("The moves made so far, if any"), metric },
  ),
  generate: tool(
    [
      "Makes new puzzles that are proved solvable, easiest first. Each record has text, which the other tools take as",
      "puzzle, and the same as data, with its grade and solution. The expect line of the text gives away the best length.",
    ],
    ["kind"],
    {
      kind: { type: "string", description: `One of: ${GENERATED_KINDS}.` },
      count: integer(`How many: 1 by default, at most ${MAX_PUZZLES}.`),
      grade: { type: "string", enum: GRADES },
      minLength: integer("The least length of the best solution."),
      maxLength: integer("The greatest length of the best solution."),
      unique: {
        type: "boolean",
        description: "Only puzzles with one shortest solution, up to the order of independent moves. Not for heaps.",
      },
      seed: integer("The same seed gives the same puzzles."),
      settings: {
        type: "object",
        additionalProperties: { type: "integer" },
        description: 'Sizes: {"rows":3,"columns":3} for klotski, tiles and xor; {"size":6} for most others.',
      },
    },
  ),
};

export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

/** In the editor, all extensions' tools share one list of names. */
export const editorName = (name: ToolName): string => `puzzlewright_${name}`;
