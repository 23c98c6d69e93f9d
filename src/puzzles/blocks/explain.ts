// A solution told in stages: each clears the way for a block with a goal, which then moves.
import type { Outcome, PathAnswer } from "../../core/outcome";
import { bullets, heading, paragraph, pictures, table, type Page, type Part } from "../../core/page";
import type { Frame } from "../../core/scene";
import { lengthIn } from "../../i18n/lengths";
import { t } from "../../i18n/translate";
import { moveSyntax } from "./move-syntax";
import { alikeOf, exitOf, GATE, hasGoal, hasTwists, targetOf, type Position, type Puzzle } from "./puzzle";
import { parseMove, rules, stepsOf } from "./rules";
import { rushHourScene, scene } from "./scene";
import { distancesOf } from "./solver/blockers";
import { groupsOf, servesGoal } from "./solver/groups";
import { pack } from "./solver/packing";
import type { Step } from "./step";
import { twistRules } from "./twist-rules";

/** Longer solutions are told in the table alone after this many pictures. */
const MAX_PICTURES = 48;

interface Stage {
  /** The number of its first move, from 1. */
  first: number;
  clearing: string[];
  advance: string[];
}

/** What Klotski and Rush Hour tell differently. */
interface Telling {
  draw: typeof scene;
  task: string[];
  piece: string;
  title: string;
}

const mayCoverGoal = (puzzle: Puzzle, block: number): boolean =>
  alikeOf(puzzle, block).some((other) => hasGoal(puzzle.blocks[other]));

const labelsOf = ({ blocks }: Puzzle, indices: number[]): string =>
  indices.map((index) => blocks[index].label).join(", ");

const heroesOf = (puzzle: Puzzle): string =>
  labelsOf(
    puzzle,
    [...puzzle.blocks.keys()].filter((block) => mayCoverGoal(puzzle, block)),
  );

function stagesOf(puzzle: Puzzle, moves: string[]): Stage[] {
  const stages: Stage[] = [];
  let position = rules.start(puzzle);
  let before: number | undefined;
  moves.forEach((move, index) => {
    const steps = stepsOf(puzzle, position, move) as Step[];
    const [{ block }] = steps[0].shifts;
    const advances = steps.some(({ shifts }) => shifts.some((shift) => mayCoverGoal(puzzle, shift.block)));
    const isNew = index === 0 || (stages[stages.length - 1].advance.length > 0 && (block !== before || !advances));
    if (isNew) stages.push({ first: index + 1, clearing: [], advance: [] });
    stages[stages.length - 1][advances ? "advance" : "clearing"].push(move);
    [position, before] = [steps[steps.length - 1].position, block];
  });
  return stages;
}

function after(puzzle: Puzzle, start: Position, moves: string[]): Position {
  return moves.reduce((position, move) => {
    const played = rules.apply(puzzle, position, move);
    if ("illegal" in played) throw new Error(played.illegal);
    return played.position;
  }, start);
}

/** Moves in arrows, those of one block in a row as one. */
function told(puzzle: Puzzle, moves: string[]): string {
  return moveSyntax.caption(puzzle, moveSyntax.regroup({ ...puzzle, metric: "moves" }, moves)).join(" ");
}

const numbersOf = ({ first, clearing, advance }: Stage): string =>
  [...new Set([first, first + clearing.length + advance.length - 1])].join("–");

function picturesOf(puzzle: Puzzle, stages: Stage[], { draw }: Telling): Frame[] {
  let position = rules.start(puzzle);
  const frames = stages.flatMap(({ first, clearing, advance }, index) => {
    const cleared = after(puzzle, position, clearing);
    const [move] = moveSyntax.regroup({ ...puzzle, metric: "moves" }, advance);
    position = after(puzzle, cleared, advance);
    if (move === undefined || index >= MAX_PICTURES - 1) return [];
    return { scene: draw(puzzle, cleared, move), caption: `${first + clearing.length}. ${told(puzzle, advance)}` };
  });
  return [...frames, { scene: draw(puzzle, position), caption: t("Solved") }];
}

function effortOf(puzzle: Puzzle, moves: string[], { piece }: Telling): Part {
  const counts = puzzle.blocks.map(({ label }) => ({
    label,
    count: moves.filter((move) => parseMove(move)?.label === label).length,
  }));
  const rows = counts.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
  return table(
    [piece, t("Moves")],
    rows.map(({ label, count }) => [label, String(count)]),
  );
}

/** What the search did not have to tell apart. */
function shortcutsOf(puzzle: Puzzle): Part[] {
  if (hasTwists(puzzle)) return [];
  const { groups, symmetry } = pack(puzzle, rules.start(puzzle), "least");
  const labels = (members: number[]): string => labelsOf(puzzle, members);
  const idle = [...puzzle.blocks.keys()].filter((index) => !groups.some(({ members }) => members.includes(index)));
  const items = [
    ...groups
      .filter(({ block, members }) => members.length > 1 && block.ways === "UDLR")
      .map(({ members }) => t("Blocks of one shape can stand in for each other: {0}.", labels(members))),
    ...(symmetry ? [t("A position and its mirror image are equally far from the goal, so they count as one.")] : []),
    ...(idle.length > 0 ? [t("These never move, or never where it matters: {0}.", labels(idle))] : []),
  ];
  return items.length > 0
    ? [paragraph(t("The search had less to look at because of these facts:")), bullets(items)]
    : [];
}

function countingOf({ metric, blocks }: Puzzle): string {
  if (metric === "steps" && blocks.some(({ gliding, pushed }) => gliding ?? pushed))
    return t("A step is one cell or one whole glide of the block that the player moves, with all that it pushes.");
  return {
    steps: t("Each cell that a piece moves counts as one step."),
    slides: t("A piece may go any distance in a straight line, and that counts as one slide."),
    moves: t("A piece may go as far as it can without another moving, and that counts as one move."),
  }[metric];
}

function proofOf(puzzle: Puzzle, { optimal, lowerBound, metric }: PathAnswer): Part[] {
  const method = t(
    "The search looked at the positions one move from the start, then at those two moves away, and so on. It passed over only those that were certainly too far from the goal.",
  );
  const result = optimal
    ? t("No shorter way reached the goal.")
    : t(
        "When it stopped, it had shown that a solution takes at least {0}. The one above came from a quicker search that follows only promising positions, so a shorter one may exist.",
        lengthIn(metric, lowerBound),
      );
  return [
    heading(optimal ? t("Why nothing is shorter") : t("Could it be shorter?")),
    paragraph(`${method} ${result}`),
    ...shortcutsOf(puzzle),
  ];
}

/** The moves that the blocks with a goal would need on an empty board, or 0 where that is not a simple sum. */
function movesAlone(puzzle: Puzzle): number {
  const start = rules.start(puzzle);
  if (hasTwists(puzzle) || puzzle.blocks.some(({ alike }) => alike !== undefined)) return 0;
  return groupsOf(puzzle, start)
    .filter(servesGoal)
    .reduce((sum, group) => sum + distancesOf(puzzle, group)[group.indexAt[start[group.members[0]]]], 0);
}

function solutionParts(puzzle: Puzzle, answer: PathAnswer, telling: Telling): Part[] {
  const { moves, metric, optimal } = answer;
  const heroes = heroesOf(puzzle);
  const stages = stagesOf(puzzle, moves);
  const length = lengthIn(metric, moves.length);
  const alone = movesAlone(puzzle);
  const summary = [
    optimal ? t("The shortest solution takes {0}.", length) : t("The best solution found takes {0}.", length),
    countingOf(puzzle),
    ...(alone > 0 && alone < moves.length
      ? [t("With nothing in the way, {0} would need only {1}.", heroes, lengthIn(metric, alone))]
      : []),
  ];
  return [
    paragraph(summary.join(" ")),
    heading(t("Stage by stage")),
    paragraph(
      hasTwists(puzzle)
        ? t(
            "In each stage the way is prepared, and then {0} can move. Each picture shows the board at that point, with the number of the next move. A move is written as the label of the block that the player moves, and an arrow for each step.",
            heroes,
          )
        : t(
            "In each stage other pieces make room, and then {0} can move. Each picture shows the board once the room is made, with the number of the next move. A move is written as the piece's label and an arrow for each cell that it goes.",
            heroes,
          ),
    ),
    pictures(picturesOf(puzzle, stages, telling)),
    table(
      [t("Moves"), t("Clearing the way"), t("Then")],
      stages.map((stage) => [numbersOf(stage), told(puzzle, stage.clearing), told(puzzle, stage.advance)]),
    ),
    heading(t("How often each piece moves")),
    effortOf(puzzle, moves, telling),
    ...proofOf(puzzle, answer),
  ];
}

function resultParts(puzzle: Puzzle, outcome: Outcome, telling: Telling): Part[] {
  if (outcome.status === "invalid") return [paragraph(outcome.errors[0].message)];
  if (outcome.status === "limit") return [paragraph(t("The search stopped: {0}.", outcome.reason))];
  if (outcome.status === "unsolvable")
    return [paragraph(t("There is no solution: {0}.", outcome.reason)), ...shortcutsOf(puzzle)];
  const answer = outcome.answer as PathAnswer;
  if (answer.moves.length === 0) return [paragraph(t("The start is already the goal."))];
  return solutionParts(puzzle, answer, telling);
}

function explain(puzzle: Puzzle, outcome: Outcome, telling: Telling): Page {
  const start = { scene: telling.draw(puzzle, rules.start(puzzle)), caption: t("The start") };
  return {
    title: outcome.status === "solved" ? telling.title : t("What the search found"),
    parts: [paragraph(telling.task.join(" ")), pictures([start]), ...resultParts(puzzle, outcome, telling)],
  };
}

function klotskiTask(puzzle: Puzzle): string[] {
  const { blocks, ground } = puzzle;
  const those = (test: (block: Puzzle["blocks"][0]) => boolean): string =>
    blocks.flatMap((block) => (test(block) ? block.label : [])).join(", ");
  const [across, down] = ["LR", "UD"].map((axis) => those(({ ways }) => ways === axis));
  const alike = [...new Set(blocks.flatMap((block) => block.alike ?? []))];
  return [
    blocks.filter(hasGoal).length === 1
      ? t("Slide the blocks through the empty cells until {0} covers the marked cells.", those(hasGoal))
      : t("Slide the blocks through the empty cells until each of {0} covers the cells marked for it.", those(hasGoal)),
    ...alike.map((set) =>
      t(
        "{0} may take each other's goal.",
        those((block) => block.alike === set),
      ),
    ),
    ...(across ? [t("Only left and right: {0}.", across)] : []),
    ...(down ? [t("Only up and down: {0}.", down)] : []),
    ...(ground.includes(GATE) ? [t("Only a block with a goal may cross a gate.")] : []),
    ...twistRules(puzzle),
  ];
}

function rushHourTask(puzzle: Puzzle): string[] {
  const { label } = targetOf(puzzle);
  const task = {
    U: t("Drive {0} to the exit at the top.", label),
    D: t("Drive {0} to the exit at the bottom.", label),
    L: t("Drive {0} to the exit on the left.", label),
    R: t("Drive {0} to the exit on the right.", label),
  };
  return [task[exitOf(puzzle)], t("A vehicle moves only forwards and backwards, through empty cells.")];
}

export const explainKlotski = (puzzle: Puzzle, outcome: Outcome): Page =>
  explain(puzzle, outcome, {
    draw: scene,
    task: klotskiTask(puzzle),
    piece: t("Block"),
    title: t("How the blocks get there"),
  });

export const explainRushHour = (puzzle: Puzzle, outcome: Outcome): Page =>
  explain(puzzle, outcome, {
    draw: rushHourScene,
    task: rushHourTask(puzzle),
    piece: t("Vehicle"),
    title: t("How the way is cleared"),
  });
