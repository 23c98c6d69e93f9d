import { describe, expect, test } from "vitest";
import type { GenerateSettings, GeneratorResult } from "../../../src/core/generator";
import { klotski } from "../../../src/puzzles/blocks";
import { marksIn } from "../../../src/puzzles/blocks/marks";
import { isRicochet, WALL, type Puzzle } from "../../../src/puzzles/blocks/puzzle";
import { cornersOf, randomRicochet } from "../../../src/puzzles/blocks/ricochet/board";
import { rules } from "../../../src/puzzles/blocks/rules";
import { generatorFor, generatorNamed } from "../../../src/puzzles/generators";
import { seededRandom } from "../../../src/puzzles/shared/random";
import { recordOf } from "../../../src/report/record";
import { cli } from "../../support/cli";
import { lines, on, perform, read, solve } from "../../support/solve";

const placeOf = (cell: number) => [cell >> 4, cell & 15];
const isOnRim = (cell: number) => placeOf(cell).some((at) => at === 0 || at === 15);
const touch = (one: number, other: number) =>
  placeOf(one).every((at, axis) => Math.abs(at - placeOf(other)[axis]) <= 1);

test("a random board is laid out like the game's", () => {
  for (let seed = 0; seed < 100; seed++) {
    const puzzle = randomRicochet(seededRandom(seed));
    const centre = [...puzzle.ground].flatMap((ground, cell) => (ground === WALL ? cell : []));
    expect(centre).toEqual([119, 120, 135, 136]);
    const corners = cornersOf(puzzle);
    const quadrants = corners.map((cell) => `${placeOf(cell).map((at) => at >> 3)}`);
    expect([...new Set(quadrants)].map((one) => quadrants.filter((other) => other === one).length).sort()).toEqual([
      4, 4, 4, 5,
    ]);
    expect(
      corners.filter(
        (cell) => isOnRim(cell) || [...corners, ...centre].some((other) => other !== cell && touch(cell, other)),
      ),
    ).toEqual([]);
    expect(marksIn(puzzle.fences)).toHaveLength(2 * 17 + 8);
    expect(puzzle.blocks.map(({ label }) => label).sort()).toEqual([..."BGRY"]);
    expect(puzzle.blocks.flatMap(({ goal }) => goal.map((cell) => corners.includes(cell)))).toEqual([true]);
    expect(isRicochet(puzzle)).toBe(true);
    expect(JSON.stringify(read(lines(...klotski.syntax.write(puzzle, rules.start(puzzle)))).puzzle)).toBe(
      JSON.stringify(puzzle),
    );
  }
});

describe("the remark that a solution has no ricochet", () => {
  function remarksOn(keys: string, board: string, goal: string) {
    const text = lines("puzzle: klotski", ...keys.split(";"), ...board.split("/"), "goal:", ...goal.split("/"));
    const record = recordOf(read(text), perform({ task: "solve", ...on(text) }));
    expect(record.status).toBe("solved");
    return record.remarks;
  }

  test.each([
    ["one glide", "gliding: all;fences: 1,2R", "A../..B", ".A./..."],
    ["a helper stops it", "gliding: all;fences: 3,1R", "A.../..../..B.", ".A../..../...."],
    ["any robot may take the goal", "gliding: all;alike: R G", "R../.../G..", ".../.../..R"],
  ])("is made when %s", (_, ...puzzle) =>
    expect(remarksOn(...puzzle)).toEqual(["no ricochet, which the board game forbids"]),
  );

  test.each([
    ["the robot turns", "gliding: all;fences: 1,2R", "A../..B", ".../.A."],
    ["a glider is alone", "gliding: all;fences: 1,2R", "A..", ".A."],
    ["it is an ice maze", "gliding: all", "A..#", "..A#"],
    ["a block is larger", "gliding: all;fences: 1,3R", "AA..", ".AA."],
    ["a block does not glide", "gliding: A;fences: 1,2R", "A.B", ".A."],
  ])("is not made when %s", (_, ...puzzle) => expect(remarksOn(...puzzle)).toBeUndefined());
});

describe("the generator", () => {
  const generated = (seed: number, request: Partial<GenerateSettings>) =>
    perform({ task: "generate", kind: "klotski", settings: { robots: 4 }, seed, index: 0, ...request })
      .result as GeneratorResult;

  test.each([
    [2, 4, "easy"],
    [7, 4, "medium"],
    [9, 3, "hard"],
    [5, 5, "easy"],
  ])("makes a board of %i steps for %i robots, whose solution has a ricochet", (length, robots, grade) => {
    const request = { minLength: length, maxLength: length, settings: { robots } };
    const made = generated(length, request);
    expect(made).toEqual({ text: expect.stringContaining(`expect: ${length}\n`), length, grade });
    expect((read(made.text).puzzle as Puzzle).blocks).toHaveLength(robots);
    const outcome = solve(made.text);
    expect(outcome).toMatchObject({ answer: { moves: { length }, optimal: true } });
    expect(outcome).not.toHaveProperty("remarks");
    expect(generated(length, request).text).toBe(made.text);
  });

  test("keeps the walls and goal of a given board, and grades it as that game", () => {
    const from = randomRicochet(seededRandom(1));
    const made = generated(1, { from, settings: {}, minLength: 9, maxLength: 9 });
    const { fences, blocks } = read(made.text).puzzle as Puzzle;
    expect([made.grade, fences, blocks.flatMap(({ goal }) => goal)]).toEqual([
      "hard",
      from.fences,
      from.blocks.flatMap(({ goal }) => goal),
    ]);
    expect(generatorFor(klotski, from).meta.title()).toBe("Ricochet Robots");
    expect(generatorFor(generatorNamed("ricochet")!, read(klotski.meta.sample).puzzle)).toBe(klotski);
  });

  test("is named as a preset of Klotski", () => {
    expect(generatorNamed("Ricochet Robots")?.meta.name).toBe("klotski");
    const { code, stdout } = cli(["generate", "ricochet", "--seed", "1", "--grade", "easy", "--robots", "2"]);
    expect([code, isRicochet(read(stdout).puzzle as Puzzle)]).toEqual([0, true]);
  });
});
