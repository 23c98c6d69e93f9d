import { getEventListeners } from "node:events";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { ENDLESS, RUSH_HOUR_LINE, SMALL, SMALL_ROWS } from "../support/boards";

const { analyze, convert, createGame, generate, harden, solve, study } = createRequire(import.meta.url)(
  "../../dist/index.cjs",
);

test("solve takes text or bytes, and bad text is a result", async () => {
  const results = await solve(Buffer.from(`\ufeff${SMALL}puzzle: what\n`, "utf16le"), { metric: "moves" });
  expect(results).toMatchObject([
    { line: 1, kind: "klotski", status: "solved", length: 3, steps: 7, optimal: true },
    { line: 6, status: "invalid", errors: [{ line: 6, column: 9 }] },
  ]);
  expect(await solve("")).toMatchObject([{ status: "invalid" }]);
});

test("an abort keeps what is finished", async () => {
  const controller = new AbortController();
  const onProgress = ({ line }) => line === 6 && controller.abort();
  const results = await solve(SMALL + ENDLESS + SMALL, { signal: controller.signal, onProgress });
  expect(results.map(({ status }) => status)).toEqual(["solved", "limit", "limit"]);
});

test.each([{ threads: 0 }, { timeLimit: -1 }, { memoryLimit: NaN }, { metric: "hops" }])(
  "%j rejects",
  async (options) => {
    await expect(solve(SMALL, options)).rejects.toThrow(RangeError);
  },
);

test("the designer's tools agree with each other", async () => {
  const [made] = await generate("rush-hour", { seed: 3, minLength: 8 });
  const [analysis] = await analyze(made.text, { list: 1 });
  expect(made.length).toBeGreaterThanOrEqual(8);
  expect(analysis.solutions[0]).toHaveLength(made.length);
  expect((await harden(made.text))[0].length).toBe(analysis.distances.length - 1);
  const { length, hardest } = await study("ufo", { settings: { letters: 1, digits: 2 }, list: 1 });
  expect((await solve(hardest[0].text))[0].length).toBe(length);
  await expect(generate("chess")).rejects.toThrow(RangeError);
});

test("a grade is an option of every kind, and a setting by its number", async () => {
  const [hard] = await generate("region-queens", { seed: 3, grade: "hard" });
  expect(hard.grade).toBe("hard");
  expect(await generate("region-queens", { seed: 3, settings: { grade: 3 } })).toEqual([hard]);
  await expect(generate("xor", { grade: "tough" })).rejects.toThrow("easy, medium, hard, expert");
});

test.each([42, undefined, null, {}, ["1 2", "3 ."]])("solve(%j) says what it expects", async (content) => {
  await expect(solve(content)).rejects.toThrow(
    expect.objectContaining({ name: "TypeError", message: expect.stringContaining("text") }),
  );
});

test("a puzzle may be data, and its moves come as data", async () => {
  const [tiles] = await solve({
    kind: "tiles",
    rows: [
      [1, 2, 3],
      [null, 4, 5],
    ],
    metric: "slides",
    solution: [4, 5],
  });
  expect(tiles).toMatchObject({ length: 1, steps: 2, checks: [{ ok: true }] });
  const rows = SMALL_ROWS.map((row) => [...row]);
  const [{ structuredMoves }] = await solve({ kind: "klotski", rows, metric: "moves" });
  expect(structuredMoves[1]).toEqual({
    text: "1RRD",
    piece: "1",
    directions: ["R", "R", "D"],
    from: { row: 2, column: 4 },
    to: { row: 3, column: 6 },
  });
  expect(
    await solve({
      kind: "tiles",
      rows: [
        [1, 2],
        [3, 0],
      ],
      goal: [
        [1, 2],
        [0, 3],
      ],
    }),
  ).toMatchObject([{ moves: ["3"] }]);
});

test.each([{ title: "a\npuzzle: xor" }, { rows: [["1 2"], [3, 0]] }, { rows: [5] }])(
  "data that would read as more (%j) is invalid",
  async (data) => {
    expect(await solve({ kind: "tiles", rows: ["1 2", "3 ."], ...data })).toMatchObject([{ status: "invalid" }]);
  },
);

test("an onProgress that throws cancels the call and rejects it", async () => {
  const error = new Error("mine");
  const onProgress = () => {
    throw error;
  };
  await expect(solve(ENDLESS, { onProgress })).rejects.toBe(error);
  await expect(solve(ENDLESS, { onProgress: async () => onProgress() })).rejects.toBe(error);
});

test("many calls share one signal through one listener", async () => {
  const controller = new AbortController();
  const calls = Array.from({ length: 30 }, () => solve(ENDLESS, { signal: controller.signal }));
  expect(getEventListeners(controller.signal, "abort")).toHaveLength(1);
  controller.abort();
  expect((await Promise.all(calls)).flat().map(({ cause }) => cause)).toEqual(Array(30).fill("cancelled"));
});

test("a long text is spread, and its results keep their order", async () => {
  const results = await solve(`${RUSH_HOUR_LINE}\n`.repeat(2100), { threads: 2 });
  expect(results.map(({ line, length }) => [line, length])).toEqual(results.map((_, index) => [index + 1, 60]));
  expect(results).toHaveLength(2100);
});

test("each call speaks its own language, also while others run", async () => {
  const russian = { language: "ru" };
  const broken = `${SMALL}expect: 1\npuzzle: what\n`;
  const [english, results, deck, empty] = await Promise.all([
    solve(broken),
    solve(broken, russian),
    generate("tiles", { ...russian, count: 9, threads: 2, settings: { rows: 2, columns: 2 } }),
    solve("", russian),
  ]);
  expect(JSON.stringify(english)).not.toMatch(/[а-я]/);
  const errors = [results[1], empty[0], convert("puzzle: what", russian)[0]].map(({ errors }) => errors[0].message);
  const title = /title: (.*)/.exec(deck[0].text)[1];
  for (const text of [...errors, results[0].checks[0].message, title, deck.at(-1).reason])
    expect(text).toMatch(/[а-я]/);
  const game = createGame(SMALL, russian);
  expect(() => game.play("0R")).toThrow(/[а-я]/);
  expect((await game.hint()).message).toMatch(/[а-я]/);
  await expect(study("tiles", russian)).rejects.toThrow(/[а-я]/);
  await expect(solve(SMALL, { language: "xx" })).rejects.toThrow(/en, ru/);
});
