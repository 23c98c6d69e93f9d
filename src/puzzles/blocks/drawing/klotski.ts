// A draft's marks say which block must cover each cell.
import type { Draft, DraftText, EditingTool, GridEditing } from "../../../core/drawing";
import { entryOf } from "../../../core/source";
import { t } from "../../../i18n/translate";
import { flood } from "../../shared/directions";
import { blankDraft, cellsWith, cycled, painted, readDraft } from "../../shared/drawing/draft";
import { rectangle, resized, shifted, symbolsBeside, unusedLabel, withKey } from "../../shared/drawing/draft";
import { clearCell, endsOf, eraseTool, moveTool, paintTool, pieceAt, wallTool } from "../../shared/drawing/tools";
import { findLabel, gridLines } from "../../shared/grid";
import { FLOOR, GATE, MAX_SIDE, WALL } from "../puzzle";
import { isBlock, labelsOf } from "./board";
import { blocksNamed, groupOf, keysWithout, marksNamed, NAMING_KEYS, withoutMarks } from "./lists";
import { twistTools } from "./twist-tools";
import { cellsBeside, reconciled, trimmed, twistedScene } from "./twists";

const HERO = "0";
const GOAL_MARK = "g";
const LABELS = "0123456789ABCDEFHIJKLMNPQRSTUVWXYZabcdefhijkmnpqrstuvwxyz";
const CELL = /^(?:[\p{L}\p{Nd}]\p{M}*|[*#.-])$/u;

const ownersOf = ({ marks }: Draft): string[] => [...new Set(marks.filter(Boolean))];

function heroOf(draft: Draft): string {
  return ownersOf(draft)[0] ?? (draft.cells.includes(HERO) ? HERO : (labelsOf(draft)[0] ?? HERO));
}

/** A key may call block A "a", so a new block must not take that name, and with it A's twists. */
function newLabel(draft: Draft, wanted: string[]): string | undefined {
  const written = NAMING_KEYS.flatMap((key) => draft.keys[key] ?? []);
  const isTaken = (label: string): boolean =>
    written.some((line) => line.includes(label)) && findLabel(labelsOf(draft), label) >= 0;
  return unusedLabel(
    draft,
    [...wanted, ...LABELS].filter((label) => !isTaken(label)),
  );
}

/** The only goal stays when its block goes, and the next block drawn takes it over. */
function without(draft: Draft, label: string): Draft {
  const keys = keysWithout(draft, label);
  let { marks } = draft;
  if (ownersOf(draft).length > 1) marks = painted(marks, cellsWith(marks, label), "");
  return { ...draft, keys, marks, cells: painted(draft.cells, cellsWith(draft.cells, label), FLOOR) };
}

const blockTool = (): EditingTool => ({
  id: "block",
  label: t("Block"),
  help: t("Drag from corner to corner. Start on a block to add to it."),
  icon: { cell: { ground: "floor" }, piece: { form: "block", colour: 0, label: "" } },
  gesture: "span",
  apply(draft, stroke) {
    const [from, to] = endsOf(stroke);
    const label = isBlock(draft.cells[from]) ? draft.cells[from] : newLabel(draft, ownersOf(draft));
    const cells = rectangle(draft, from, to).filter((cell) => draft.cells[cell] !== label);
    if (!label || cells.length === 0 || cells.some((cell) => draft.cells[cell] !== FLOOR)) return undefined;
    return { ...draft, cells: painted(draft.cells, cells, label) };
  },
});

/** Whether the block, moved somewhere, would be on all these cells. */
function canCover(draft: Draft, block: number[], cells: number[]): boolean {
  return block.some((from) => {
    const place = shifted(draft, block, from, cells[0]);
    return cells.every((cell) => place?.includes(cell));
  });
}

const goalTool = (hero: string): EditingTool => ({
  id: "goal",
  label: t("Goal"),
  help: t("Paint the cells that block {0} must cover. Start on one to rub them out.", hero),
  icon: { cell: { ground: "floor", goal: true } },
  gesture: "paint",
  apply(draft, stroke) {
    const cells = stroke.filter((cell) => draft.cells[cell] !== WALL);
    if (draft.marks[stroke[0]] || cells.length === 0) return { ...draft, marks: painted(draft.marks, cells, "") };
    // A goal that the block could not cover together with the old one takes its place.
    const [block, old] = [cellsWith(draft.cells, hero), cellsWith(draft.marks, hero)];
    const replaces = block.length > 0 && !canCover(draft, block, [...old, ...cells]);
    return { ...draft, marks: painted(painted(draft.marks, replaces ? old : [], ""), cells, hero) };
  },
});

const sendTool = (): EditingTool => ({
  id: "send",
  label: t("Block's goal"),
  help: t("Drag any block to where it must end."),
  icon: { cell: { ground: "floor", goal: true }, piece: { form: "block", colour: "hero", label: "→" } },
  gesture: "span",
  grabs: pieceAt(isBlock),
  apply(draft, stroke) {
    const [from, to] = endsOf(stroke);
    const label = draft.cells[from];
    const place = shifted(draft, cellsWith(draft.cells, label), from, to);
    if (from === to || !place?.every((cell) => draft.cells[cell] !== WALL)) return undefined;
    const kept = draft.marks.map((owner) => (owner !== label && draft.cells.includes(owner) ? owner : ""));
    return { ...draft, marks: painted(kept, place, label) };
  },
});

/** A block goes first, then what is on the floor, and the fences around a cell only when it is bare. */
function erase(draft: Draft, cell: number): Draft {
  if (isBlock(draft.cells[cell])) return without(draft, draft.cells[cell]);
  const hasArrow = marksNamed(draft, "one-way").some((mark) => mark.cell === cell);
  if (draft.cells[cell] === FLOOR && !draft.marks[cell] && !hasArrow)
    return withoutMarks(draft, "fences", (mark) => cellsBeside(draft, mark).includes(cell));
  const cleared = { ...clearCell(draft, cell), marks: draft.marks.with(cell, "") };
  return withoutMarks(cleared, "one-way", (mark) => mark.cell === cell);
}

const gateTool = (): EditingTool => {
  const help = t("Paint gates, which only blocks with a goal may cross.");
  return paintTool({ id: "gate", label: t("Gate"), help, icon: { cell: { ground: "gate" } } }, GATE, isBlock);
};

function toolsFor(board: Draft): EditingTool[] {
  const [block, send] = [blockTool(), sendTool()];
  const plain = [block, moveTool(isBlock), goalTool(heroOf(board)), send, wallTool(WALL, isBlock), gateTool()];
  return [...plain, eraseTool(erase), ...twistTools(block, send)].map((tool) => ({
    ...tool,
    apply: (draft, stroke) => reconciled(draft, tool.apply(draft, stroke)),
  }));
}

function write(draft: Draft): DraftText {
  const { cells } = draft;
  const marks = draft.marks.map((owner, cell) => (cells[cell] === WALL ? "" : owner));
  const keys = withKey(draft.keys, "goal", []);
  const hasGrid = "goal" in draft.keys;
  const marksShow = marks.every((owner, cell) => owner === "" || (owner === HERO && cells[cell] === FLOOR));
  // With no goal grid, a block named g or G would be read as the goal.
  if (!hasGrid && marksShow && !cells.includes(GOAL_MARK) && !cells.includes("G")) {
    return { keys, rows: gridLines(draft, painted(cells, cellsWith(marks, HERO), GOAL_MARK)) };
  }
  const goal = marks.map((owner, cell) => owner || (isBlock(cells[cell]) ? FLOOR : cells[cell]));
  return { keys, rows: gridLines(draft, cells), goal: gridLines(draft, goal) };
}

export const klotski: GridEditing = {
  type: "grid",
  choiceKeys: ["metric"],
  sides: { min: 1, max: MAX_SIDE },
  blank: (size = { rows: 5, columns: 4 }) => blankDraft(size),
  read(section, keys) {
    const board = readDraft(section.rows, keys, MAX_SIDE, CELL);
    const entry = entryOf(section, "goal");
    if (!board) return undefined;
    if (!entry) {
      const goal = cellsWith(board.cells, board.cells.includes(GOAL_MARK) ? GOAL_MARK : "G");
      return { ...board, cells: painted(board.cells, goal, FLOOR), marks: painted(board.marks, goal, HERO) };
    }
    const goal = readDraft(entry.rows, keys, MAX_SIDE, CELL);
    if (goal?.rows !== board.rows || goal.columns !== board.columns) return undefined;
    return { ...board, marks: goal.cells.map((symbol) => (isBlock(symbol) ? symbol : "")) };
  },
  write,
  scene(draft) {
    const scene = twistedScene(draft);
    // A goal shows even before its block is drawn.
    return { ...scene, cells: scene.cells.map((cell, at) => (draft.marks[at] ? { ...cell, goal: true } : cell)) };
  },
  tools: toolsFor,
  reread(draft, cell) {
    const symbol = draft.cells[cell];
    const isAlone = isBlock(symbol) && cellsWith(draft.cells, symbol).length === 1;
    const own = isAlone ? symbol : newLabel(draft, []);
    const next = cycled(draft, cell, [...symbolsBeside(draft, cell).filter(isBlock), ...(own ? [own] : []), FLOOR]);
    return isAlone ? { ...next, keys: keysWithout(draft, symbol) } : next;
  },
  nextStep(draft) {
    if (!draft.cells.includes(heroOf(draft))) return t("Draw the block that must reach the goal.");
    const hasNoDoor = (label: string): boolean => !groupOf(draft, label).some((each) => draft.marks.includes(each));
    const homeless = blocksNamed(draft, "leaving").find(hasNoDoor);
    if (homeless) return t("Block {0} leaves the board, so drag it to its door.", homeless);
    return ownersOf(draft).length > 0 ? undefined : t("Draw the other blocks, and paint the goal.");
  },
  resize(draft, rows, columns) {
    const cut = resized(draft, rows, columns);
    const isWhole = (label: string): boolean => {
      const cells = cellsWith(cut.cells, label);
      return cells.length > 0 && flood(cut, cells[0], (cell) => cut.cells[cell] === label).size === cells.length;
    };
    const kept = labelsOf(draft).reduce((now, label) => (isWhole(label) ? now : without(now, label)), draft);
    return resized(trimmed(kept, rows, columns), rows, columns);
  },
};
