// Rush Hour without the general solver, which is half of a game's download. The boards that are too large for Rush
// Hour's own search get A* instead: as exact, but slower.
import type { JobContext } from "../../../core/job-context";
import { solvedPath, type Outcome } from "../../../core/outcome";
import type { Direction } from "../../../core/scene";
import { Stop } from "../../../core/stop";
import { t } from "../../../i18n/translate";
import { aStar, type Meter } from "../../../search/compare/algorithms";
import type { TextbookProblem } from "../../../search/compare/problem";
import { neighbour } from "../../shared/directions";
import { exitOf, hasGoal, isFreeFor, isHome, ownersOf, step, type Position, type Puzzle } from "../puzzle";
import { formatMove } from "../rules";
import { shortest } from "./solve";

/** A position, with the move that led to it: vehicle `block` went `cells` cells that `way`. */
interface Node {
  position: Position;
  move?: { from: Node; block: number; way: Direction; cells: number };
}

/** What the search holds for a position, beside 10 bytes for each vehicle. */
const NODE_BYTES = 250;
/** The browser ends a worker whose JavaScript heap grows much larger. */
const MAX_MEGABYTES = 1024;
const EXPANDED_PER_CHECKPOINT = 256;

function successors(puzzle: Puzzle, from: Node): Node[] {
  const owners = ownersOf(puzzle, from.position);
  const children: Node[] = [];
  puzzle.blocks.forEach((vehicle, block) => {
    const free = isFreeFor(owners, block);
    for (const way of vehicle.ways as Iterable<Direction>) {
      let first = from.position[block];
      for (let cells = 1; (first = step(puzzle, vehicle, first, way, free)) >= 0; cells++) {
        children.push({ position: from.position.with(block, first), move: { from, block, way, cells } });
        if (puzzle.metric === "steps") break;
      }
    }
  });
  return children;
}

/** The target's own moves, and one for each vehicle in its way. */
function estimate(puzzle: Puzzle, target: number, { position }: Node): number {
  const owners = ownersOf(puzzle, position);
  const exit = exitOf(puzzle);
  const ahead: number[] = [];
  for (let cell = position[target]; cell >= 0; cell = neighbour(puzzle, cell, exit))
    if (owners[cell] !== target) ahead.push(owners[cell]);
  const own = puzzle.metric === "steps" ? ahead.length : Math.sign(ahead.length);
  return own + new Set(ahead.filter((owner) => owner >= 0)).size;
}

function search(puzzle: Puzzle, position: Position, context: JobContext): string[] | undefined {
  const { blocks } = puzzle;
  const target = blocks.findIndex(hasGoal);
  const room = (Math.min(context.limits.megabytes, MAX_MEGABYTES) * 2 ** 20) / (NODE_BYTES + 10 * blocks.length);
  let [last, expanded] = [{ position } as Node, 0];
  const meter: Meter<Node> = {
    lowerBound: 0,
    expand(node) {
      if (++expanded % EXPANDED_PER_CHECKPOINT === 0)
        context.checkpoint({ states: context.states, lowerBound: meter.lowerBound });
      return successors(puzzle, node);
    },
    hold(count) {
      if ((context.states = count) > room) throw new Stop("memory");
    },
  };
  const heuristic = { name: "", help: "", estimate: (node: Node) => estimate(puzzle, target, node) };
  const problem: TextbookProblem<Node> = {
    start: last,
    key: (node) => String.fromCharCode(...node.position),
    // The search stops at the first goal, so that is the last node to be asked about.
    isGoal: (node) => isHome(blocks[target], (last = node).position[target]),
    successors: (node) => successors(puzzle, node),
    heuristics: [heuristic],
    maxGenerated: Infinity,
  };
  if (aStar(problem, meter, heuristic) === undefined) return undefined;
  const moves: string[] = [];
  for (let { move } = last; move; { move } = move.from)
    moves.unshift(formatMove(blocks[move.block].label, move.way.repeat(move.cells)));
  return moves;
}

export function solveCompactly(puzzle: Puzzle, position: Position, context: JobContext): Outcome {
  const moves = shortest(puzzle, position, context) ?? search(puzzle, position, context);
  if (moves) return solvedPath(puzzle.metric, moves, moves.length);
  return { status: "unsolvable", reason: t("no sequence of moves leads to the goal") };
}
