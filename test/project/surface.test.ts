// What programs may rely on. A name may be added to these lists, but never changed or taken away.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { EXIT } from "../../src/cli/exit";
import { COMMANDS, flagsOf } from "../../src/cli/flags";
import { kinds } from "../../src/puzzles";
import { ENDLESS, SMALL } from "../support/boards";
import { cli, parseLines, solveJson } from "../support/cli";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const library = createRequire(import.meta.url)("../../dist/index.cjs");
const names = (list) => [...list].sort().join(" ");
const fields = (object) => names(Object.keys(object));

test("the library's exports", () =>
  expect(fields(library)).toBe("analyze check convert createGame generate harden hint solve study"));

test("exit codes", () => expect(EXIT).toEqual({ ok: 0, wrongClaim: 1, invalid: 2, limit: 3 }));

test("commands and flags", () => {
  expect(Object.keys(COMMANDS).map((command) => `${command}: ${names(flagsOf(command).map(({ name }) => name))}`))
    .toMatchInlineSnapshot(`
      [
        "solve: bound json language memory-limit metric no-spill prove shard show threads time-limit",
        "check: answer json language memory-limit metric no-spill prove threads time-limit",
        "hint: json language memory-limit metric no-spill played prove threads time-limit",
        "explain: at compare language memory-limit metric no-spill prove threads time-limit",
        "analyze: json language list memory-limit metric no-spill prove shard threads time-limit",
        "convert: language metric to",
        "export: animate at format language layout memory-limit metric no-spill paper per-page prove puzzle solutions start theme threads time-limit",
        "harden: json language memory-limit metric no-spill prove threads time-limit",
        "generate: count from grade json language max-length memory-limit min-length no-spill seed threads time-limit unique",
        "study: json language list memory-limit no-spill shard threads time-limit",
        "mcp: ",
      ]
    `);
});

test("kinds, with their aliases, keys and sizes", () => {
  const words = (list = []) => names(list.map(({ word }) => word));
  const described = kinds.map(({ meta, syntax, tools: { generate, study } }) =>
    [meta.name, names(meta.aliases), words(syntax.keys), words(generate?.options), words(study?.options)].join(" | "),
  );
  expect(described).toMatchInlineSnapshot(`
    [
      "klotski | sliding-blocks | alike fences gliding goal horizontal leaving metric one-way pushed vertical | columns rows | ",
      "rush-hour | rushhour | exit metric target | cars size trucks walls | size",
      "lunar-lockout | ufo | exit hatch metric | digits letters size | digits letters",
      "tiles | 15-puzzle | directions goal method metric | columns rows | ",
      "queens |  | find given size | size | ",
      "region-queens |  | find given | singles size | ",
      "xor |  |  | columns rows | ",
      "heaps | кучи | end moves no-repeat players start unread win-if | heaps size | ",
    ]
  `);
});

test("the editor's commands and settings", () => {
  const { commands, configuration } = manifest.contributes;
  expect(commands.map(({ command }) => command).sort()).toMatchInlineSnapshot(`
    [
      "puzzlewright.analyse",
      "puzzlewright.clear",
      "puzzlewright.compare",
      "puzzlewright.convert",
      "puzzlewright.copySolution",
      "puzzlewright.editBoard",
      "puzzlewright.explain",
      "puzzlewright.export",
      "puzzlewright.generateLike",
      "puzzlewright.harden",
      "puzzlewright.insertSolution",
      "puzzlewright.newPuzzle",
      "puzzlewright.nextStep",
      "puzzlewright.openBoard",
      "puzzlewright.practise",
      "puzzlewright.previousStep",
      "puzzlewright.prove",
      "puzzlewright.solve",
      "puzzlewright.solveAll",
      "puzzlewright.stop",
    ]
  `);
  expect(Object.keys(configuration.properties).sort()).toMatchInlineSnapshot(`
    [
      "puzzlewright.autoSolve",
      "puzzlewright.memoryLimit",
      "puzzlewright.threads",
      "puzzlewright.tiles.coloured",
      "puzzlewright.tiles.fanfare",
      "puzzlewright.timeLimit",
    ]
  `);
});

test("JSON fields", () => {
  const puzzles = [
    `${SMALL}title: T\nexpect: 7\n`,
    "puzzle: klotski\n0#g\n",
    "puzzle: what\n",
    "puzzle: tiles\nmethod: rows\n8 6 7\n2 5 4\n3 . 1\n",
    "puzzle: queens\nsize: 4\nfind: all\n",
    "puzzle: heaps\nstart: S\nS: 1..48\nmoves: +1, *2\nend: sum >= 49\n19: all S where L1\n",
  ];
  const { results } = solveJson(puzzles.join(""));
  const [limit] = solveJson(ENDLESS, "--memory-limit", "16", "--no-spill").results;
  const [part] = solveJson("puzzle: queens\nsize: 12\nfind: count\n", "--shard", "1/2").results;
  const [analysis] = parseLines(cli(["analyze", "-", "--json", "--list", "1"], SMALL).stdout);
  const [study] = parseLines(cli(["study", "ufo", "--letters", "1", "--digits", "2", "--json"]).stdout);
  const [{ stats, checks }, , { errors }, { stages }, , { answers }] = results;
  const inner = [stats, checks[0], errors[0], stages[0], answers[0], analysis.hardest];
  expect([...results, limit, part, analysis, study, ...inner].map(fields)).toMatchInlineSnapshot(`
    [
      "checks file kind length line lowerBound metric moves optimal stats status steps title",
      "file kind line reason stats status",
      "errors file line status",
      "file kind length line lowerBound metric moves optimal remarks stages stats status steps",
      "count file fundamental kind line placement placements stats status",
      "answers file kind line stats status",
      "cause file kind line lowerBound reason stats status",
      "count file fundamental kind line placement shard stats status",
      "bestBranching branching cluster deadEnds distances distinctSolutions file forcedMoves hardest kind length line lowerBound metric moves optimal removable shortestSolutions solutions solvedPositions stats status steps",
      "hardest kind length solvable starts stats status",
      "bytes milliseconds states",
      "column line message ok",
      "column line message",
      "from name",
      "answer label matches",
      "length text",
    ]
  `);
});
