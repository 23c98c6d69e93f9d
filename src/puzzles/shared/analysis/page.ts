import type { Analysis } from "../../../core/outcome";
import type { Metric } from "../../../core/rules";
import { heading, paragraph, pictures, table, type GraphPart, type Page, type Part } from "../../../core/page";
import type { Scene } from "../../../core/scene";
import { lengthIn } from "../../../i18n/lengths";
import { formatNumber, t } from "../../../i18n/translate";
import { choiceRows, choiceSection } from "./choices-page";
import { MAX_LISTED_MOVES } from "./solutions";

type Facts = Analysis["facts"];

export interface Findings {
  /** The start's distance from the goal, or -1. */
  length: number;
  metric: Metric;
  solution?: string[];
  hardestScene?: Scene;
  seeksRemovable: boolean;
  /** How many solutions were asked for. */
  listed: number;
  graph?: GraphPart;
}

const MAX_SOLUTIONS_ON_PAGE = 1000;

function summary(facts: Facts, { length, metric, seeksRemovable }: Findings): Part {
  const { shortestSolutions } = facts;
  const unknown = t("not found within the limits");
  const rows = [
    [t("Positions that can be reached"), formatNumber(facts.cluster ?? 0)],
    [t("Solved positions"), formatNumber(facts.solvedPositions ?? 0)],
    [t("Dead ends"), formatNumber(facts.deadEnds ?? 0)],
    [t("Best length"), length < 0 ? t("no solution") : lengthIn(metric, length)],
    [t("Shortest solutions"), shortestSolutions ? formatNumber(BigInt(shortestSolutions)) : unknown],
    ...(length < 0 ? [] : choiceRows(facts)),
  ];
  if (seeksRemovable) {
    const labels = facts.removable?.join(", ") ?? unknown;
    rows.push([t("Pieces that can each be removed"), labels || t("no piece")]);
  }
  return table([t("Measure"), t("Value")], rows);
}

function chart({ distances = [] }: Facts, { length }: Findings): Part[] {
  if (distances.length === 0) return [];
  const marked = { x: length, label: t("the start") };
  return [
    heading(t("Positions by distance from the goal")),
    { type: "chart", xLabel: t("Distance from the goal"), yLabel: t("Positions"), values: distances, marked },
  ];
}

function hardestPosition({ hardest, distances = [] }: Facts, { length, metric, hardestScene }: Findings): Part[] {
  if (hardest?.length === undefined) return [];
  const parts = [heading(t("The hardest position"))];
  const farthest = distances.length - 1;
  if (hardest.length < farthest) {
    const text = t("The greatest distance is {0}, but no position that far away can be written in a file.", farthest);
    parts.push(paragraph(text));
  } else if (hardest.length === length) {
    parts.push(paragraph(t("No position is farther from the goal than the start.")));
  }
  const caption = t("{0} from the goal", lengthIn(metric, hardest.length));
  if (hardestScene) parts.push(pictures([{ scene: hardestScene, caption }]));
  return [...parts, { type: "source", text: hardest.text }];
}

function solutionList({ solutions = [], shortestSolutions }: Facts, { length, listed }: Findings): Part[] {
  if (solutions.length === 0 || length === 0) return [];
  const shown = solutions.slice(0, MAX_SOLUTIONS_ON_PAGE);
  const all = shortestSolutions ? formatNumber(BigInt(shortestSolutions)) : "?";
  const parts: Part[] = [
    heading(t("Shortest solutions: {0} of {1}", formatNumber(shown.length), all)),
    { type: "list", ordered: true, items: shown.map((moves) => moves.join(", ")) },
  ];
  const found = formatNumber(solutions.length);
  if (shown.length < solutions.length) {
    parts.push(
      paragraph(t("A page shows at most {0} solutions. The rest are in the JSON.", formatNumber(shown.length))),
    );
  }
  if (solutions.length < Math.min(listed, Number(shortestSolutions ?? Infinity))) {
    const isFull = (solutions.length + 1) * length > MAX_LISTED_MOVES;
    const text = isFull
      ? t("A list holds at most {0} moves, so it ends at {1} solutions.", formatNumber(MAX_LISTED_MOVES), found)
      : t("There was no time to list all that were asked for.");
    parts.push(paragraph(text));
  }
  return parts;
}

const graphSection = (_: Facts, { graph }: Findings): Part[] =>
  graph ? [heading(t("The graph of positions")), graph] : [];

const choices = (facts: Facts, { solution }: Findings): Part[] => choiceSection(facts, solution);

export function analysisPage(facts: Facts, findings: Findings): Page {
  const sections = [graphSection, chart, hardestPosition, choices, solutionList].flatMap((section) =>
    section(facts, findings),
  );
  return { title: t("Analysis"), parts: [summary(facts, findings), ...sections] };
}
