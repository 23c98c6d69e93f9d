// Seeded random boards with twists, as text.
import type { Random } from "../../../../src/core/random";
import { alikeOf, hasGoal, type Puzzle } from "../../../../src/puzzles/blocks/puzzle";
import { DIRECTIONS, neighbour } from "../../../../src/puzzles/shared/directions";
import { lines, read } from "../../../support/solve";

export const TWISTS = ["gliding", "pushed", "leaving", "one-way", "fences"];

export const withKeys = (text: string, ...keys: string[]): string => text.replace("\n", ["", ...keys, ""].join("\n"));

/** The same Klotski with these twists, each on a random part of the blocks or cells. */
export function withTwists(random: Random, text: string, twists: string[], sparseness = 7): string {
  const puzzle = read(text).puzzle as Puzzle;
  const { blocks, columns, ground } = puzzle;
  const families = blocks.flatMap((_, index) =>
    alikeOf(puzzle, index)[0] === index ? [alikeOf(puzzle, index).map((member) => blocks[member])] : [],
  );
  const some = (from: typeof families): string[] =>
    from
      .filter((_, index) => random.between(0, 1) || index === 0)
      .flatMap((family) => family.map(({ label }) => label));
  const marks = (): string[] =>
    [...ground].flatMap((sort, cell) => {
      const side = random.pick([...DIRECTIONS]);
      const cuts = blocks.some(({ cells }) => cells.includes(cell) && cells.includes(neighbour(puzzle, cell, side)));
      const isMarked = sort === "." && !cuts && random.between(1, sparseness) === 1;
      return isMarked ? `${Math.floor(cell / columns) + 1},${(cell % columns) + 1}${side}` : [];
    });
  const values: Record<string, string[]> = {
    gliding: some(random.shuffled(families)),
    pushed: some(random.shuffled(families).slice(1)),
    leaving: some(families.filter((family) => family.some(hasGoal))),
    "one-way": marks(),
    fences: marks(),
  };
  return withKeys(
    text,
    ...twists.flatMap((twist) => (values[twist].length > 0 ? `${twist}: ${values[twist].join(" ")}` : [])),
  );
}

/** An open room with a man, and crates that may take each other's goal. None starts by a wall. */
export function crateRoom(random: Random, side: number, crates: number): string {
  const inner = [...Array(side * side).keys()].filter((cell) =>
    [Math.floor(cell / side), cell % side].every((line) => line > 0 && line < side - 1),
  );
  const sparse = random.shuffled(inner.filter((cell) => (Math.floor(cell / side) + (cell % side)) % 2 === 0));
  const labels = [..."ABCDEFHIJKLNOPQRSTUV".slice(0, crates)];
  const grid = (first: number, corner: string): string[] => {
    const cells = Array<string>(side * side)
      .fill(".")
      .with(0, corner);
    labels.forEach((label, index) => (cells[sparse[first + index]] = label));
    return cells.join("").match(new RegExp(`.{${side}}`, "g"))!;
  };
  const names = labels.join(" ");
  return lines(
    "puzzle: klotski",
    `pushed: ${names}`,
    `alike: ${names}`,
    ...grid(0, "M"),
    "goal:",
    ...grid(crates, "."),
  );
}
