// Each family's entry under Node. test/install tries them in a browser.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { kinds } from "../../src/puzzles";

const require = createRequire(import.meta.url);
const main = require("puzzlewright");
const entryOf = (kind) => kind.replace("region-", "");
const examples = readdirSync("examples")
  .filter((name) => name.endsWith(".puzzle"))
  .map((name) => readFileSync(`examples/${name}`, "utf8"));

describe.each(kinds.map(({ meta }) => [meta.name, meta]))("the entry for %s", (name, { sample }) => {
  const own = require(`puzzlewright/${entryOf(name)}`);
  const others = kinds.map(({ meta }) => meta).filter((meta) => entryOf(meta.name) !== entryOf(name));

  test("has the main entry's functions and answers", async () => {
    expect(Object.keys(own)).toEqual(Object.keys(main));
    const answers = async ({ solve, createGame }) => [
      { ...(await solve(sample, { language: "ru" }))[0], stats: undefined },
      await createGame(sample).hint(),
    ];
    expect(await answers(own)).toEqual(await answers(main));
  });

  test("reads its own puzzles among others as the main entry does", () => {
    const text = examples.filter((example) => /^puzzle:/m.test(example)).join("\n");
    const read = ({ convert }) => convert(text).filter(({ kind }) => kind === name);
    expect(read(own)).toEqual(read(main));
    expect(read(own).length).toBeGreaterThan(0);
  });

  test("names the entry for another kind", async () => {
    for (const other of others) {
      const advice = `has no ${other.name}. Import from "puzzlewright/${entryOf(other.name)}"`;
      expect(() => own.createGame(other.sample)).toThrow(advice);
      expect(() => own.createGame({ kind: other.aliases[0] ?? other.name })).toThrow(advice);
      await expect(own.generate(other.name)).rejects.toThrow(advice);
    }
  });
});

test("a preset needs the entry of its kind", () =>
  expect(require("puzzlewright/tiles").generate("ricochet")).rejects.toThrow('"puzzlewright/klotski"'));

test("a board of another kind with no header points to the main entry", () => {
  const { createGame } = require("puzzlewright/rush-hour");
  for (const board of ["8 6 7/2 5 4/3 0 1", "1 2 3\n4 5 6\n7 . 8", "#####\n#@..#\n#####"])
    expect(() => createGame(board)).toThrow('has only rush-hour. For another kind, import from "puzzlewright".');
});
