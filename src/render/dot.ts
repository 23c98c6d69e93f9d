// A graph of positions in the DOT language, which Graphviz and Gephi read.
import type { GraphPart } from "../core/page";
import type { Scene } from "../core/scene";
import { distanceColour, greatestOf } from "./graph-colours";
import { paletteOf } from "./palette";
import { alignedRows } from "./text";

/** Graphviz reads HTML entities in a label, as well as backslashes. */
const escaped = (text: string): string => text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");

function boardText(scene: Scene | undefined): string {
  const rows = scene ? alignedRows(scene).rows : [];
  return rows.map((runs) => escaped(runs.map(({ text }) => text).join(""))).join("\\n");
}

/** Where the graph is not `directed`, an edge also names the move `back`, and its arrow shows which way the label goes. */
export function* dotLines(
  { distances, edges, path }: Pick<GraphPart, "distances" | "edges" | "path">,
  directed: boolean,
  sceneOf: (node: number) => Scene | undefined,
  moveOf: (from: number, to: number) => string,
): Generator<string> {
  const greatest = greatestOf(distances);
  const colours = Array.from({ length: greatest + 2 }, (_, index) => distanceColour(index - 1, greatest, "light"));
  const nextOnPath = new Map(path.map((node, step) => [node, path[step + 1]]));
  const marked = `color="${paletteOf("light").ink("hero")}", penwidth=4`;
  yield `${directed ? "digraph" : "graph"} positions {`;
  yield '  node [shape=box, fontname="monospace"];';
  yield `  edge [fontname="monospace"${directed ? "" : ", dir=forward"}];`;
  for (const [node, distance] of distances.entries()) {
    const marks = `${node === 0 ? ", start=true, peripheries=2" : ""}${nextOnPath.has(node) ? ", shortest=true" : ""}`;
    yield `  ${node} [label="${boardText(sceneOf(node))}", distance=${distance}, color="${colours[distance + 1]}"${marks}];`;
  }
  for (let at = 0; at < edges.length; at += 2) {
    const [from, to] = [edges[at], edges[at + 1]];
    const back = directed ? "" : `, back="${escaped(moveOf(to, from))}"`;
    const marks = nextOnPath.get(from) === to ? `, shortest=true, ${marked}` : "";
    yield `  ${from} ${directed ? "->" : "--"} ${to} [label="${escaped(moveOf(from, to))}"${back}${marks}];`;
  }
  yield "}";
}
