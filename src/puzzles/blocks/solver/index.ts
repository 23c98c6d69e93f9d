import type { Outcome } from "../../../core/outcome";
import type { Generate, Solver } from "../../../core/solver";
import { comparisonPage } from "../../../search/compare/page";
import { analysisTools } from "../../shared/analysis/tools";
import { klotskiBlocks, rushHourBlocks, type Blocks } from "../design/explorable";
import { generateFrom, generateKlotski } from "../design/generate";
import { twistedLayouts } from "../design/twisted-layouts";
import { explainKlotski, explainRushHour } from "../explain";
import { hasTwists, isRicochet, type Position, type Puzzle } from "../puzzle";
import { generateRicochet } from "../ricochet/generate";
import { withRicochetNote } from "../ricochet/note";
import { generate as generateRushHour } from "../rush-hour/generate";
import { study } from "../rush-hour/study";
import { textbookProblem } from "./textbook";
import { twistedProblem } from "./twisted/textbook";

function solverOf(
  kind: Blocks,
  explain: typeof explainKlotski,
  problemOf: typeof textbookProblem,
  generate: Generate,
): Solver<Puzzle, Position> {
  return {
    ...analysisTools(kind),
    solve: kind.solve,
    explain: (puzzle, outcome, context, { compare }) =>
      compare ? comparisonPage(problemOf(puzzle), outcome, context) : explain(puzzle, outcome),
    generate,
  };
}

const klotskiProblem: typeof textbookProblem = (puzzle) =>
  (hasTwists(puzzle) ? twistedProblem : textbookProblem)(puzzle);

const anyKlotski: Generate = (request, context, offer) => {
  if (request.from ? isRicochet(request.from as Puzzle) : request.settings.robots)
    return generateRicochet(request, context, offer);
  if (!request.from) return generateKlotski(request, context, offer);
  const layouts = hasTwists(request.from as Puzzle) ? twistedLayouts(request, context) : undefined;
  return generateFrom(klotskiBlocks, request, context, offer, layouts);
};

const anyRushHour: Generate = (request, context, offer) =>
  request.from ? generateFrom(rushHourBlocks, request, context, offer) : generateRushHour(request, context, offer);

const solveKlotski: Blocks["solve"] = (puzzle, position, context, offer) => {
  const noted = (outcome: Outcome): Outcome => (isRicochet(puzzle) ? withRicochetNote(puzzle, outcome) : outcome);
  return noted(klotskiBlocks.solve(puzzle, position, context, offer && ((best) => offer(noted(best)))));
};

export const klotski = { ...solverOf(klotskiBlocks, explainKlotski, klotskiProblem, anyKlotski), solve: solveKlotski };
export const rushHour = { ...solverOf(rushHourBlocks, explainRushHour, textbookProblem, anyRushHour), study };
