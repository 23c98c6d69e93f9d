// Lists every shortest solution by the plain rules, with the pieces' own labels, and sorts them into classes.
import type { PathKind } from "../../../../src/core/kind";
import { read } from "../../../support/solve";

/** The pieces' cells, or a kind's other position, as JSON. */
type Board = string;

/** For each counted move, the piece that makes it and the position after it. */
function movesFrom({ rules, meta }: PathKind, puzzle: unknown, board: Board): Map<Board, string> {
  const metric = meta.name === "tiles" ? "steps" : rules.metric(puzzle);
  const found = new Map<Board, string>();
  const seen = new Set<string>();
  const goOn = (position: unknown, last?: { piece?: string; direction?: string }): void => {
    for (const step of rules.legalMoves(puzzle, position)) {
      if (last && (step.piece !== last.piece || (metric === "slides" && step.direction !== last.direction))) continue;
      const { position: after } = rules.apply(puzzle, position, step.move) as { position: unknown };
      const name = JSON.stringify(after);
      if (name === board || seen.has(name + step.piece)) continue;
      seen.add(name + step.piece);
      found.set(name, step.piece!);
      if (metric !== "steps") goOn(after, step);
    }
  };
  goOn(JSON.parse(board));
  return found;
}

/** Undefined if there is no solution, or more than `most` positions or solutions would have to be listed. */
export function bruteSolutions(text: string, most = 3000) {
  const { kind, puzzle } = read(text) as { kind: PathKind; puzzle: unknown };
  const start = JSON.stringify(kind.rules.start(puzzle));
  const isSolved = (board: Board): boolean => kind.rules.isSolved(puzzle, JSON.parse(board));
  const moves = new Map<Board, Map<Board, string>>();
  const parents = new Map<Board, Board[]>([[start, []]]);
  let layer = [start];
  while (!layer.some(isSolved)) {
    if (layer.length === 0 || parents.size > most) return undefined;
    const next = new Map<Board, Board[]>();
    for (const board of layer) {
      moves.set(board, movesFrom(kind, puzzle, board));
      for (const child of moves.get(board)!.keys()) {
        if (!parents.has(child)) next.set(child, [...(next.get(child) ?? []), board]);
      }
    }
    for (const [child, from] of next) parents.set(child, from);
    layer = [...next.keys()];
  }
  let paths = layer.filter(isSolved).map((board) => [board]);
  while (paths[0][0] !== start) {
    paths = paths.flatMap((path) => parents.get(path[0])!.map((parent) => [parent, ...path]));
    if (paths.length > most) return undefined;
  }

  const describe = (from: Board, to: Board): string => {
    const [before, after] = [from, to].map((board) => Object.values(JSON.parse(board)));
    return `${moves.get(from)!.get(to)} ${before.map((cell, at) => (cell === after[at] ? "" : `${cell}>${after[at]}`))}`;
  };
  const left = new Set(paths.map((path) => path.join("\n")));
  let distinct = 0;
  for (const first of left) {
    distinct++;
    left.delete(first);
    for (const queue = [first]; queue.length > 0;) {
      const path = queue.pop()!.split("\n");
      for (let at = 1; at < path.length - 1; at++) {
        const [from, middle, to] = path.slice(at - 1);
        for (const [other, piece] of moves.get(from)!) {
          const swapped = path.with(at, other).join("\n");
          if (!left.has(swapped) || piece === moves.get(from)!.get(middle)) continue;
          if (describe(from, other) !== describe(middle, to) || describe(other, to) !== describe(from, middle))
            continue;
          left.delete(swapped);
          queue.push(swapped);
        }
      }
    }
  }

  const choicesAlong = (solution: string[]) => {
    let board = start;
    const counts = solution.map((move, at) => {
      const best = new Set(paths.filter((path) => path[at] === board).map((path) => path[at + 1])).size;
      const legal = moves.get(board)!.size;
      board = JSON.stringify((kind.rules.apply(puzzle, JSON.parse(board), move) as { position: unknown }).position);
      return { legal, best };
    });
    return {
      branching: counts.map(({ legal }) => legal),
      bestBranching: counts.map(({ best }) => best),
      forcedMoves: counts.flatMap(({ best }, at) => (best === 1 ? at + 1 : [])),
    };
  };
  return { length: paths[0].length - 1, all: paths.length, distinct, choicesAlong };
}
