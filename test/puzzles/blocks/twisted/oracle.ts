// Twisted boards by the plainest means. It shares nothing with the rules or the solver but the puzzle's type.
import type { Piece, Puzzle } from "../../../../src/puzzles/blocks/puzzle";

/** Each block's cells, or none once it has left; and the blocks whose goals it met by leaving. */
type State = { cells: number[]; leftBy: number[] }[];

const STEPS: Record<string, [number, number]> = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/** The whole space by name: positions that count as one have one name. */
export function twistedSpace({ rows, columns, ground, blocks, metric, oneWay = {}, fences = {} }: Puzzle) {
  const family = ({ alike }: Piece, index: number): number[] =>
    [...blocks.keys()].filter(
      (other) =>
        blocks[other].goal.length > 0 && (other === index || (alike !== undefined && blocks[other].alike === alike)),
    );
  const goalsOf = blocks.map(family);
  const roles = blocks.map((block, index) => {
    const { cells, ways, gliding, pushed, leaving, goal } = block;
    const shape = cells.map((cell) => [cell - cells[0], (cell % columns) - (cells[0] % columns)]);
    return JSON.stringify([
      shape,
      ways,
      gliding,
      pushed,
      leaving,
      goalsOf[index],
      ground.includes("-") && goal.length > 0,
    ]);
  });
  const covered = (block: number, cells: number[]): number[] =>
    goalsOf[block].filter((other) => blocks[other].goal.every((cell) => cells.includes(cell)));
  const isFenced = (one: number, other: number): boolean => {
    const [low, high] = [Math.min(one, other), Math.max(one, other)];
    return (fences[low] ?? "").includes(high === low + columns ? "D" : high === low + 1 ? "R" : "?");
  };

  /** One cell on, if the empty board allows it. */
  function ahead(block: number, cells: number[], way: string): number[] | undefined {
    const moved = cells.map((cell) => {
      const [row, column] = [Math.floor(cell / columns) + STEPS[way][0], (cell % columns) + STEPS[way][1]];
      return row < 0 || row >= rows || column < 0 || column >= columns ? -1 : row * columns + column;
    });
    const floor = blocks[block].goal.length > 0 ? ".-" : ".";
    const mayEnter = (cell: number, at: number): boolean =>
      cell >= 0 &&
      floor.includes(ground[cell]) &&
      (oneWay[cell] ?? way) === way &&
      ![cells[at], ...moved].some((other) => isFenced(cell, other));
    return blocks[block].ways.includes(way) && moved.every(mayEnter) ? moved : undefined;
  }

  const hit = (state: State, block: number, cells: number[]): number[] =>
    [...state.keys()].filter((other) => other !== block && state[other].cells.some((cell) => cells.includes(cell)));

  function unhindered(state: State, block: number, cells: number[], way: string): number[] | undefined {
    const next = ahead(block, cells, way);
    if (!next || hit(state, block, next).length > 0) return undefined;
    return (blocks[block].gliding && unhindered(state, block, next, way)) || next;
  }

  function step(state: State, block: number, way: string): State | undefined {
    const { cells } = state[block];
    if (blocks[block].pushed || cells.length === 0) return undefined;
    const own = blocks[block].gliding ? unhindered(state, block, cells, way) : ahead(block, cells, way);
    if (!own) return undefined;
    const moved = state.map((each) => each.cells).with(block, own);
    for (const other of hit(state, block, own)) {
      const pushed = blocks[other].pushed && unhindered(state, other, state[other].cells, way);
      if (!pushed) return undefined;
      moved[other] = pushed;
    }
    const used = state.flatMap(({ leftBy }) => leftBy);
    return moved.map((cells, index) => {
      const goals = blocks[index].leaving ? covered(index, cells) : [];
      return goals.some((goal) => !used.includes(goal)) ? { cells: [], leftBy: goals } : { ...state[index], cells };
    });
  }

  const states = new Map<string, State>();
  function named(state: State): string {
    const name = String(
      state.map(({ cells, leftBy }, block) => `${roles.indexOf(roles[block])}:${cells[0]}:${leftBy}`).sort(),
    );
    states.set(name, state);
    return name;
  }

  function successors(name: string): string[] {
    const children = new Set<string>();
    const state = states.get(name)!;
    for (const block of blocks.keys()) {
      const seen = new Set([name]);
      const open = [{ state, ways: "UDLR" }];
      for (const { state, ways } of open) {
        for (const way of ways) {
          const next = step(state, block, way);
          if (!next || seen.size === seen.add(named(next)).size) continue;
          children.add(named(next));
          open.push({ state: next, ways: { steps: "", slides: way, moves: "UDLR" }[metric] });
        }
      }
    }
    return [...children];
  }

  function isSolved(name: string): boolean {
    const met = states.get(name)!.flatMap(({ cells, leftBy }, block) => [...leftBy, ...covered(block, cells)]);
    return goalsOf.flat().every((goal) => met.includes(goal));
  }

  return { start: named(blocks.map(({ cells }) => ({ cells, leftBy: [] }))), successors, isSolved };
}

/** The best length, or undefined if there is no solution. It gives up past `most` positions. */
export function twistedOracle(puzzle: Puzzle, most: number): { length?: number; gaveUp?: boolean } {
  const { start, successors, isSolved } = twistedSpace(puzzle);
  const depths = new Map([[start, 0]]);
  for (const [name, length] of depths) {
    if (isSolved(name)) return { length };
    if (depths.size > most) return { gaveUp: true };
    for (const child of successors(name)) if (!depths.has(child)) depths.set(child, length + 1);
  }
  return {};
}

/** Whether no more than `most` positions can be reached. */
export function isSmall(puzzle: Puzzle, most: number): boolean {
  const { start, successors } = twistedSpace({ ...puzzle, metric: "steps" });
  const seen = new Set([start]);
  for (const name of seen) {
    if (seen.size > most) return false;
    for (const child of successors(name)) seen.add(child);
  }
  return true;
}
