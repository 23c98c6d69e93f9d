// The part of an analysis page about the number of solutions, and the choices along one.
import { pathOf, type Analysis } from "../../../core/outcome";
import { heading, paragraph, table, type Part } from "../../../core/page";
import { formatNumber, t } from "../../../i18n/translate";
import { pathFacts, type PathCount } from "./count-paths";

type Facts = Analysis["facts"];

function distinctText({ distinctSolutions: exact, distinctSolutionsAtLeast: least }: Facts): string {
  if (exact) return formatNumber(BigInt(exact));
  return least ? t("at least {0}", formatNumber(BigInt(least))) : t("not found within the limits");
}

/** Rows for the page's table of measures. */
export function choiceRows(facts: Facts): string[][] {
  const { branching = [], forcedMoves } = facts;
  const rows = [[t("Distinct shortest solutions"), distinctText(facts)]];
  if (branching.length === 0) return rows;
  const mean = branching.reduce((sum, count) => sum + count) / branching.length;
  rows.push([t("Legal moves, on average"), mean.toFixed(1)]);
  if (forcedMoves) rows.push([t("Forced moves"), t("{0} of {1}", forcedMoves.length, branching.length)]);
  return rows;
}

export function choiceSection({ branching = [], bestBranching = [] }: Facts, moves: string[] = []): Part[] {
  const rows = bestBranching.map((best, at) => [
    `${at + 1}. ${moves[at]}`,
    String(branching[at]),
    best === 1 ? t("1, forced") : String(best),
  ]);
  if (rows.length === 0) return [];
  const text = t(
    "A best move keeps to a shortest solution, and is forced if no other does. Solutions are distinct if they differ in more than the order of moves that do not affect each other.",
  );
  return [
    heading(t("Choices along the solution")),
    paragraph(text),
    table([t("The solution"), t("Legal moves"), t("Best moves")], rows),
  ];
}

/** For a kind with a page of its own. */
export function withPathCount({ outcome, facts, page }: Analysis, count: PathCount): Analysis {
  const counted = pathFacts(count);
  const measures = table([t("Measure"), t("Value")], choiceRows(counted));
  const parts = [...page.parts, measures, ...choiceSection(counted, pathOf(outcome)?.moves)];
  return { outcome, facts: { ...facts, ...counted }, page: { ...page, parts } };
}
