import { expect, test } from "vitest";
import type { Analysis, Exported } from "../../../../src/core/outcome";
import type { GraphPart } from "../../../../src/core/page";
import { replay } from "../../../../src/core/replay";
import { MAX_DRAWN_POSITIONS } from "../../../../src/puzzles/shared/analysis/graph-part";
import { dotLines } from "../../../../src/render/dot";
import { lines, on, perform, read } from "../../../support/solve";

const LUNAR = lines("puzzle: lunar-lockout", "metric: steps", ".12..", ".X...", ".....", "...3.", ".4...");
const RUSH_HOUR = lines("puzzle: rush-hour", "metric: steps", "CC.B..", "AA.B..", "......", "....DD");

function analysed(text: string, graph = true) {
  const { facts, page } = perform({ task: "analyse", ...on(text), list: 0, graph }).result as Analysis;
  return { facts, graph: page.parts.find(({ type }) => type === "graph") as GraphPart };
}

const pairsOf = (edges: number[]) =>
  Array.from({ length: edges.length / 2 }, (_, at) => edges.slice(2 * at, 2 * at + 2));

test.each([
  ["lunar-lockout", LUNAR],
  ["rush-hour", RUSH_HOUR],
])("the graph of a %s puzzle has every position, and a shortest path of legal moves", (name, text) => {
  const { kind, puzzle } = read(text);
  const { facts, graph } = analysed(text);
  const { positions, distances, path, edges } = graph;
  expect(graph.kind).toBe(name);
  expect(new Set(positions.map(String)).size).toBe(facts.cluster);
  expect(positions.map((position) => kind.rules.isSolved(puzzle, position))).toEqual(distances.map((far) => far === 0));
  expect(path.map((node) => distances[node])).toEqual(path.map((_, step) => distances[0] - step));
  const steps = (node: number) =>
    kind.rules
      .legalMoves(puzzle, positions[node])
      .map(({ move }) => replay(kind, puzzle, positions[node], [move]).position);
  path.slice(1).forEach((node, step) => expect(steps(path[step])).toContainEqual(positions[node]));
  const moves = positions.reduce((sum: number, _, node) => sum + steps(node).length, 0);
  expect(pairsOf(edges)).toHaveLength(name === "rush-hour" ? moves / 2 : moves);
});

test("there is no graph unless it is asked for", () => {
  expect(analysed(LUNAR, false).graph).toBeUndefined();
});

test("a large graph is cut to the positions near a shortest solution, and says so", () => {
  const { facts, graph } = analysed(lines("puzzle: klotski", "0....", "1234.", ".....", "....g"));
  expect(facts.cluster).toBe(77520);
  expect(graph.positions).toHaveLength(MAX_DRAWN_POSITIONS);
  expect(graph.distances[graph.path.at(-1)!]).toBe(0);
  expect(graph.description).toContain("Of all 77,520, only those nearest to a shortest solution");
});

test("the exported graph has the same positions and moves", () => {
  const { content } = perform({ task: "export", ...on(LUNAR), format: "dot" }).result as Exported;
  const { graph } = analysed(LUNAR);
  expect(content).toMatch(/^digraph positions {\n.*\n.*\n {2}0 \[label="·12··\\n·X···\\n/);
  expect([...content.matchAll(/distance=(-?\d+)/g)].map(([, far]) => Number(far))).toEqual(graph.distances);
  expect([...content.matchAll(/(\d+) -> (\d+)/g)].map(([, from, to]) => [+from, +to])).toEqual(pairsOf(graph.edges));
  expect(content.match(/-> .*shortest=true/g)).toHaveLength(graph.distances[0]);
});

test.each([
  ["like blocks", lines("puzzle: klotski", "metric: moves", "01.", "23g")],
  ["vehicles", RUSH_HOUR],
  ["like robots", LUNAR.replace("steps", "moves")],
  ["tiles", lines("puzzle: tiles", "metric: slides", "1 2 3", "4 . 5")],
])("an exported edge names the move from the board that it leaves: %s", (_, text) => {
  const { kind, puzzle } = read(text);
  const { positions, edges } = analysed(text).graph;
  const { content } = perform({ task: "export", ...on(text), format: "dot" }).result as Exported;
  const found = [...content.matchAll(/(\d+) (-[->]) (\d+) \[label="(.+?)"(?:, back="(.+?)")?/g)];
  expect(found).toHaveLength(edges.length / 2);
  // The first piece has the goal, and the rest may swap labels.
  const unlabelled = ([first, ...rest]: number[]) => [first, ...(kind.meta.name === "tiles" ? rest : rest.sort())];
  const expectMove = (from: string, move: string, to: string) =>
    expect(unlabelled(replay(kind, puzzle, positions[+from], [move]).position as number[])).toEqual(
      unlabelled(positions[+to] as number[]),
    );
  for (const [, from, arrow, to, label, back] of found) {
    expectMove(from, label, to);
    if (arrow === "--") expectMove(to, back, from);
  }
});

test("a label stays text in an exported graph", () => {
  const pieces = ['"', "\\", "&"].map((label, cell) => ({
    id: label,
    label,
    cells: [cell],
    form: "block" as const,
    colour: 0,
  }));
  const cells = pieces.map(() => ({ ground: "floor" as const }));
  const scene = { rows: 1, columns: 3, cells, pieces, trails: [], description: "" };
  const graph = { distances: [0, 1], edges: [0, 1], path: [0] };
  const dot = [
    ...dotLines(
      graph,
      false,
      () => scene,
      () => '"\\&',
    ),
  ].join("\n");
  expect(dot.split('="\\"\\\\&amp;"')).toHaveLength(1 + 4);
});

test("a graph too large to export is refused by its cap", () => {
  const job = {
    task: "export",
    ...on(lines("puzzle: klotski", "0....", "1234.", ".....", "....g")),
    format: "dot",
  } as const;
  expect(perform(job, { megabytes: 10 }).result).toMatchObject({
    status: "limit",
    reason: expect.stringContaining("5,000"),
  });
});
