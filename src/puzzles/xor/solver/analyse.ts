// What a designer wants to know about a map: its shape, how far it is from the bound, and what each start costs.
import type { JobContext } from "../../../core/job-context";
import type { GeneratedPuzzle } from "../../../core/generator";
import { pathOf, type Analysis, type Outcome } from "../../../core/outcome";
import { heading, paragraph, pictures, table, type Part } from "../../../core/page";
import type { Direction } from "../../../core/scene";
import type { Offer } from "../../../core/solver";
import { t } from "../../../i18n/translate";
import { withPathCount } from "../../shared/analysis/choices-page";
import { countPaths, type PathCount } from "../../shared/analysis/count-paths";
import { generatedPuzzle } from "../../shared/analysis/explorable";
import { cellName, neighbour } from "../../shared/directions";
import { Floor } from "../floor";
import { write } from "../parse/write";
import type { Puzzle } from "../puzzle";
import { scene } from "../scene";
import { checkerboard } from "../theory";
import { solve } from "./solve";
import { everyStart, hardestOf, MAX_STARTS, type Start } from "./starts";
import { entered, walkProblem } from "./walks";

/** Longer walks are not counted. */
const MAX_COUNTED_STEPS = 1000;

function factsTable(floor: Floor, outcome: Outcome): Part {
  const { bound, matchingPoints } = checkerboard(floor);
  const ways = floor.cells.map((cell) => floor.neighbours[cell].length);
  const rows: [string, number][] = [
    [t("Cells within reach"), ways.length],
    [t("Junctions"), ways.filter((count) => count > 2).length],
    [t("Dead-end cells"), ways.filter((count) => count === 1).length],
    [t("Checkerboard bound"), bound],
    [t("Matching points"), matchingPoints],
  ];
  const path = pathOf(outcome);
  if (path) rows.push([path.optimal ? t("Shortest walk") : t("Best walk found"), path.moves.length]);
  return table(
    [t("The map"), ""],
    rows.map(([name, value]) => [name, String(value)]),
  );
}

function startParts(puzzle: Puzzle, starts: Start[], hardest: Start, made: GeneratedPuzzle): Part[] {
  const least = Math.min(...starts.map(({ steps }) => steps));
  const caption = t("The shortest walk from each start");
  const picture = { ...scene(puzzle, puzzle.start), pieces: [], description: caption };
  for (const { position, steps } of starts) {
    const strength = (steps - least + 1) / (hardest.steps - least + 1);
    picture.cells[position.walker] = { ground: "floor", tint: "hero", strength, text: String(steps) };
  }
  const where = cellName(puzzle, hardest.position.walker);
  return [
    heading(t("Other starts")),
    pictures([{ scene: picture, caption }]),
    paragraph(t("Lengths run from {0} to {1}. The hardest start is {2}.", least, hardest.steps, where)),
    { type: "source", text: made.text },
  ];
}

function countWalks(floor: Floor, moves: string[], context: JobContext): PathCount | undefined {
  if (moves.length > MAX_COUNTED_STEPS) return undefined;
  const path = [floor.position];
  for (const [at, move] of moves.entries())
    path.push(entered(path[at], neighbour(floor, path[at].walker, move as Direction)));
  const { states } = context;
  const count = countPaths(walkProblem(floor, context), path);
  context.states = states;
  return count;
}

export function analyse(puzzle: Puzzle, _: unknown, context: JobContext, offer?: Offer<Analysis>): Analysis {
  const floor = new Floor(puzzle, puzzle.start);
  const analysisOf = (outcome: Outcome): Analysis => {
    const details = outcome.status === "invalid" ? [] : (outcome.details ?? []);
    return {
      outcome,
      facts: {},
      page: { title: t("Analysis of the map"), parts: [factsTable(floor, outcome), ...details] },
    };
  };
  // The default time limit is meant for one solve, and would cut short the solves from every start.
  const hasNoDefaultLimit = floor.unpainted.length < MAX_STARTS;
  const analysis = analysisOf(
    solve(puzzle, puzzle.start, context, (best) => offer?.(analysisOf(best)), hasNoDefaultLimit),
  );
  const { outcome, page } = analysis;
  const path = pathOf(outcome);
  if (!path?.optimal) return analysis;

  const count = countWalks(floor, path.moves, context);
  const counted = (whole: Analysis): Analysis => (count ? withPathCount(whole, count) : whole);
  offer?.(counted(analysis));
  const starts = everyStart(puzzle, context);
  if (!starts) return counted(analysis);
  const hardest = hardestOf(starts);
  const made = generatedPuzzle(write(puzzle, hardest.position), hardest.steps);
  const parts = [...page.parts, ...startParts(puzzle, starts, hardest, made)];
  return counted({ outcome, facts: { hardest: made }, page: { ...page, parts } });
}
