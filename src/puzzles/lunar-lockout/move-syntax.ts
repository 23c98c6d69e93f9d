import type { MoveSyntax } from "../../core/syntax";
import type { Puzzle } from "./puzzle";
import { readMoves } from "./read-moves";

function regroup({ metric }: Pick<Puzzle, "metric">, moves: string[]): string[] {
  const grouped: string[] = [];
  for (const move of moves) {
    const [label, route] = move.split(":");
    const cells = route.split("-");
    cells.slice(1).forEach((to, index) => {
      if (metric === "moves" && grouped.at(-1)?.startsWith(`${label}:`)) grouped[grouped.length - 1] += `-${to}`;
      else grouped.push(`${label}:${cells[index]}-${to}`);
    });
  }
  return grouped;
}

export const moveSyntax: MoveSyntax<Puzzle> = {
  read: readMoves,
  regroup,
  write: (_, moves) => moves.join(", "),
  steps: (move) => move.split("-").length - 1,
  split: (move) => regroup({ metric: "steps" }, [move]),
};
