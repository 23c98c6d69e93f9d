import fc from "fast-check";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { canonicalLines, conversionOf, convertTo } from "../../src/document/convert";
import { isValid } from "../../src/document/parsed-puzzle";
import { readDocument, SectionStream } from "../../src/document/read";
import { readSection } from "../../src/document/recognise";
import { SMALL } from "../support/boards";
import { SCALE } from "../support/seed";
import { errorsIn, read } from "../support/solve";
import { meaningOf, meanings, NOTATION_EXAMPLES } from "./support";

const json = JSON.stringify;
const TILES = { kind: "tiles", rows: ["1 2 3", ". 4 5"] };
const TEXT = "puzzle: tiles\n1 2 3\n. 4 5\n";
const [MEANING] = meanings(TEXT);
const line = (fields = {}) => json({ ...TILES, ...fields });
const summary = (parsed) => [parsed.section.data?.id, isValid(parsed)];

test("every example goes to data and back, with its title, comments and checks", () => {
  const files = readdirSync("examples").filter((name) => name.endsWith(".puzzle"));
  const texts = [
    ...files.map((name) => readFileSync(`examples/${name}`, "utf8")),
    ...NOTATION_EXAMPLES.map(({ text }) => text),
  ];
  const puzzles = texts.flatMap((text) => readDocument(text)).filter(isValid);
  expect(puzzles.length).toBeGreaterThan(50);
  for (const parsed of puzzles) {
    const { text } = convertTo(parsed, "json");
    expect(text).not.toContain("\n");
    const again = read(text);
    expect(canonicalLines(again)).toEqual(canonicalLines(parsed));
    expect(convertTo(again, "json")).toEqual({ text });
  }
});

const BLOCKS = { kind: "klotski", rows: ["ab.cd", "....."], goal: [".....", "ab.cd"] };
const BLOCKS_TEXT = "puzzle: klotski⏎ab.cd⏎.....⏎goal:⏎.....⏎ab.cd⏎";
const GAME = "puzzle: heaps⏎start: 7, S⏎S: 1..69⏎moves: +1, *2⏎end: sum >= 77⏎19: min S where W2";

test.each([
  [
    {
      kind: "15 Puzzle",
      rows: [
        [1, 2, 3],
        [null, "4", 5],
      ],
      Metric: "Slides",
      method: null,
    },
    `${TEXT}metric: slides`,
  ],
  [{ rows: ["1 2 3", [0, 4, 5]], kind: "tiles", goal: "blank-first" }, `${TEXT}goal: blank-first`],
  [
    {
      ...TILES,
      goal_state: [
        [1, 2, 3],
        [4, 0, 5],
      ],
    },
    `${TEXT}goal:⏎1 2 3⏎4 . 5`,
  ],
  [{ ...TILES, goal: "1 2 3/4 0 5" }, `${TEXT}goal:⏎1 2 3⏎4 . 5`],
  [{ kind: "tiles", width: 3, rows: [1, 2, 3, 0, 4, 5] }, TEXT],
  [
    {
      kind: "tiles",
      tags: ["a", "b"],
      initial: [
        [1, 2, 3],
        [0, 4, 5],
      ],
    },
    TEXT,
  ],
  [
    {
      kind: "easy",
      board: [
        [1, 2, 3],
        [0, 4, 5],
      ],
    },
    TEXT,
  ],
  [
    {
      id: 4,
      rows: [
        [1, 2, 3],
        [0, 4, 5],
      ],
      answer: 'see // "this"',
    },
    TEXT,
  ],
  [{ ...TILES, size: 3, moves: 2, metrics: { f1: 1 }, prompt: "a\nmetric: slides", meta: { metric: "f1" } }, TEXT],
  [{ ...BLOCKS, alike: ["a", "b"], horizontal: [] }, `${BLOCKS_TEXT}alike: a b`],
  [{ ...BLOCKS, alike: ["a b", "c d"] }, `${BLOCKS_TEXT}alike: a b⏎alike: c d`],
  [
    {
      ...BLOCKS,
      alike: [
        ["a", "b"],
        ["c", "d"],
      ],
    },
    `${BLOCKS_TEXT}alike: a b⏎alike: c d`,
  ],
  [
    { ...BLOCKS, gliding: "all", one_way: ["1,3R"], fences: ["2,3R", "2,2R"] },
    `${BLOCKS_TEXT}gliding: all⏎one-way: 1,3R⏎fences: 2,3R 2,2R`,
  ],
  [
    {
      kind: "queens",
      size: 6,
      given: [
        [1, 2],
        [2, 4],
      ],
      tags: ["a", "b"],
    },
    "puzzle: queens⏎size: 6⏎given: 1,2 2,4",
  ],
  [{ kind: "heaps", start: [7, "S"], S: "1..69", moves: ["+1", "*2"], end: "sum >= 77", 19: "min S where W2" }, GAME],
])("%j", (data, text) => {
  const expected = [meaningOf(read(text.replaceAll("⏎", "\n")))];
  for (const written of [json(data), json(data, null, 2), json([data]), json([data], null, "\t")])
    expect(meanings(written)).toEqual(expected);
});

test.each([
  [line({ metrc: "slides" }), /^1:43 tiles has no key "metrc". Did you mean metric/],
  [line({ gliding: "all" }), /^1:43 tiles has no key "gliding"/],
  [line({ walls: [[1, 2]] }), /^1:43 tiles has no key "walls"/],
  [line({ ice: true }), /^1:43 tiles has no key "ice"/],
  [line({ metric: "hops" }), /^1:52 "hops" is no value of metric/],
  [line({ kind: "chess" }), /^1:10 There is no kind of puzzle "chess"/],
  [line({ title: "a\nmetric: slides" }), /^1:51 A value must not hold a line break/],
  [line({ title: "a\u2028puzzle: xor" }), /^1:51 A value must not hold a line break/],
  [line({ rows: ["1 2 3\n. 4 5"] }), /^1:26 A value must not hold a line break/],
  [line({ rows: ["1 2 3", "", ". 4 5"] }), /^1:34 This row has no cells/],
  [
    line({
      rows: [
        [1, "2 3"],
        [0, 4, 5],
      ],
    }),
    /^1:29 A cell is one label/,
  ],
  [
    line({
      rows: [
        [1, 2, 3],
        [0, 4, 4],
      ],
    }),
    /^1:38 Tile 4 comes twice/,
  ],
  [line({ metric: { name: "slides" } }), /^1:51 Write a string or a number/],
  [line({ metric: "slides", METRIC: "steps" }), /^1:61 METRIC is given twice/],
  [json({ kind: "heaps", "1: min S\nend": "never" }), /^1:18 There is no key/],
  [json({ kind: "queens", size: 4, board: ["QQ", "??"] }), /^1:\d+ /],
  [json({ id: 1, status: "limit" }), /^1:1 A puzzle as data is an object with a "kind"/],
  [`${line().slice(0, -1)},"goal":[[1,`, /^1:53 This JSON ends too early/],
  [`${line()} ${line()}`, /^1:43 This is not valid JSON/],
  [`{"kind":"tiles","meta":${"[".repeat(200_000)}`, /^1:\d+ This /],
  [`puzzle: xor\n${line()}`, /^2:10 This is not the kind/],
])("bad data %# is refused with its place", (text, error) => {
  expect(errorsIn(text)[0]).toMatch(error);
  expect(readDocument(text)).toHaveLength(1);
});

test("fields that are not read get one warning, and the editor's conversion keeps them", () => {
  const parsed = read(`${line({ id: 7, split: "test", name: "A // B", meta: [1], level: 2 })} // mine`);
  expect(parsed.section.title).toBe("A // B");
  expect(parsed.warnings.map(({ message }) => message)).toEqual([expect.stringContaining("ignored: split, level.")]);
  const comments = conversionOf(parsed)!.lines.filter((text) => text.startsWith("//"));
  expect(comments).toEqual(['// "id":7', '// "meta":[1]', '// "split":"test"', '// "level":2', "// mine"]);
});

describe("among other text", () => {
  const [small] = meanings(SMALL);
  const [slides] = meanings(`${TEXT}metric: slides`);
  test.each([
    [`${SMALL}${line()}\n${SMALL}`, [small, MEANING, small]],
    [`${SMALL}solution: 2L\n${line()}`, [small, MEANING]],
    [`${line()}\nmetric: slides\n${line()}\n`, [slides, MEANING]],
    [`${line()}\n\n1 2 3\n4 5 .\n`, [MEANING, ...meanings("1 2 3\n4 5 .")]],
    [`${line()}\n\nA small one\n${SMALL}`, [MEANING, small]],
    [`\`\`\`jsonl\n${line()}\n{"kind": 1\n\`\`\``, [MEANING, "This JSON ends too early."]],
    ['{"kind": "tiles", "rows": [[1.0, 2, 3], [0, 4, 5]], "expect": 2.0}', [MEANING]],
    [`First\n${line()}\n\nSecond\n${line()}`, [MEANING, MEANING]],
    [`puzzle: tiles\nmetric: slides\n${line()}`, [slides]],
    [`puzzle: queens\nsize: 4\n${line()}`, [...meanings("puzzle: queens\nsize: 4"), MEANING]],
    [`[\n${line()},\n${line()}\n]\n`, [MEANING, MEANING]],
    [`[${line()},\n ${line()}]\n`, [MEANING, MEANING]],
    [`{"kind": "tiles",\n"rows": [[1, 2, 3],\n[0, 4, 5]]}\n${line()}`, [MEANING, MEANING]],
    [`Look:\n\n> \`\`\`json\n> ${line()}\n> \`\`\`\n`, [MEANING]],
    [`\`\`\`json\n{"kind": "Pod"}\n\`\`\`\n\n${SMALL}`, [small]],
  ])("%j", (text, expected) => expect(meanings(text)).toEqual(expected));

  test("a list on one line may be far longer than a line of text", () => {
    const puzzles = readDocument(json(Array.from({ length: 3000 }, (_, id) => ({ ...TILES, id }))));
    expect(puzzles.map(summary)).toEqual(Array.from({ length: 3000 }, (_, id) => [`${id}`, true]));
  });
});

describe("a stream", () => {
  const UNITS: [text: string, id: string | undefined, isValid: boolean][] = [
    [line({ id: "a\u00e9" }), '"a\u00e9"', true],
    [line({ id: null, answer: "a\u2028b // ] }\n```" }), "null", true],
    [`${line().slice(0, -1)},"id":12345678901234567890}`, "12345678901234567890", true],
    [json({ id: 0, rows: TILES.rows }), "0", true],
    [line({ id: false, metrc: "slides" }), "false", false],
    ['{"id": 1.50, "kind": "tiles", "rows": [[1,', "1.50", false],
    ['{"kind": "tiles" "rows": 3, "id": 2}', "2", false],
    ...[
      "{",
      "{}",
      "}",
      "]",
      "not json at all",
      "Error: it failed",
      "12:30 started",
      "42",
      "null",
      "[1, 2",
      '"text"',
      '{"kin',
      "a\0b",
    ].map((text): (typeof UNITS)[0] => [text, undefined, false]),
  ];
  const streams = fc.tuple(
    fc.array(fc.constantFrom(...UNITS), { maxLength: 6 }),
    fc.constantFrom("\n", "\r\n", "\n\n"),
  );
  const runs = { numRuns: 300 * SCALE };

  test("answers each line before the next has come", () => {
    fc.assert(
      fc.property(streams, ([units, ending]) => {
        const stream = new SectionStream();
        for (const [text, ...expected] of [UNITS[0], ...units]) {
          const sections = [...stream.push(Buffer.from(text + ending), false, true)];
          expect(sections.map((section) => summary(readSection(section)))).toEqual([expected]);
        }
        expect([...stream.push("", true)]).toEqual([]);
      }),
      runs,
    );
  });

  test("read at once, it gives the same", () => {
    fc.assert(
      fc.property(streams, ([units, ending]) => {
        const all = [UNITS[0], ...units];
        const text = `\ufeff${all.map(([text]) => text).join(ending)}`;
        expect(readDocument(text).map(summary)).toEqual(all.map(([, ...expected]) => expected));
      }),
      runs,
    );
  });

  test("JSON that is spread over lines may come in any pieces", () => {
    for (const text of [json([TILES, TILES], null, 1), `${json(TILES, null, 2)}\n`.repeat(2)]) {
      const stream = new SectionStream(true);
      const sections = [...text, ""].flatMap((piece) => [...stream.push(piece, piece === "", true)]);
      expect(sections.map((section) => meaningOf(readSection(section)))).toEqual([MEANING, MEANING]);
    }
  });
});
