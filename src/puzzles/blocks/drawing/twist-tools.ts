// A tool for each twist. Each has the id of the key that it writes.
import type { Draft, EditingTool } from "../../../core/drawing";
import type { Direction } from "../../../core/scene";
import { t } from "../../../i18n/translate";
import { directionName, DIRECTIONS, neighbour } from "../../shared/directions";
import { sideOf } from "../../shared/drawing/sides";
import { pieceAt } from "../../shared/drawing/tools";
import type { Mark } from "../marks";
import { WALL } from "../puzzle";
import { isBlock } from "./board";
import { blocksNamed, groupOf, marksNamed, withBlocks, withMarks, withoutBlocks, withoutMarks } from "./lists";
import { cellsBeside } from "./twists";

type Look = Pick<EditingTool, "id" | "label" | "help" | "icon">;

const FLOOR = { ground: "floor" } as const;
const CLOCKWISE: Direction[] = ["R", "D", "L", "U"];

const has = (draft: Draft, key: string, cell: number): boolean => blocksNamed(draft, key).includes(draft.cells[cell]);

/** Blocks that are alike must have the same twists, so they change together. */
function switched(draft: Draft, key: string, cells: number[], isOn: boolean): Draft {
  const labels = new Set(cells.map((cell) => draft.cells[cell]).filter(isBlock));
  const groups = new Set([...labels].flatMap((label) => groupOf(draft, label)));
  return (isOn ? withBlocks : withoutBlocks)(draft, key, [...groups]);
}

function blockTwist(look: Look): Look & Pick<EditingTool, "isTwist" | "describe"> {
  return { ...look, isTwist: true, describe: (draft, cell) => (has(draft, look.id, cell) ? look.label : undefined) };
}

/** `block` is the tool that draws one. */
function switchTool(look: Look, block: EditingTool): EditingTool {
  return {
    ...blockTwist(look),
    gesture: "span",
    apply(draft, stroke) {
      const [first] = stroke;
      if (isBlock(draft.cells[first])) return switched(draft, look.id, stroke, !has(draft, look.id, first));
      const drawn = block.apply(draft, stroke);
      return drawn && switched(drawn, look.id, [first], true);
    },
  };
}

/** `send` is the tool that gives a block its goal. */
function doorTool(send: EditingTool): EditingTool {
  return {
    ...blockTwist({
      id: "leaving",
      label: t("Door"),
      help: t("Drag a block to where it leaves the board. Tap one with a goal to switch its door."),
      icon: { cell: { ...FLOOR, goal: true, door: "open" } },
    }),
    gesture: "span",
    grabs: pieceAt(isBlock),
    apply(draft, stroke) {
      const [first] = stroke;
      const isLeaving = has(draft, "leaving", first);
      const isTap = stroke.every((cell) => cell === first);
      if (isTap && (isLeaving || draft.marks.includes(draft.cells[first])))
        return switched(draft, "leaving", [first], !isLeaving);
      const sent = send.apply(draft, stroke);
      return sent && switched(sent, "leaving", [first], true);
    },
  };
}

const arrowAt = (draft: Draft, cell: number): Direction | undefined =>
  marksNamed(draft, "one-way").findLast((mark) => mark.cell === cell)?.direction;

function pointed(draft: Draft, cell: number, direction: Direction | undefined): Draft {
  if (draft.cells[cell] === WALL || arrowAt(draft, cell) === direction) return draft;
  const cleared = withoutMarks(draft, "one-way", (mark) => mark.cell === cell);
  return direction ? withMarks(cleared, "one-way", [{ cell, direction }]) : cleared;
}

const arrowTool = (): EditingTool => ({
  id: "one-way",
  label: t("One-way"),
  help: t("Swipe from a cell the way that it may be entered, or tap it to turn its arrow."),
  icon: { cell: { ...FLOOR, oneWay: "R" } },
  gesture: "paint",
  isTwist: true,
  describe(draft, cell) {
    const arrow = arrowAt(draft, cell);
    return arrow && t("one-way {0}", directionName(arrow));
  },
  apply(draft, stroke) {
    if (stroke.length === 1) {
      const arrow = arrowAt(draft, stroke[0]);
      return pointed(draft, stroke[0], CLOCKWISE[arrow ? CLOCKWISE.indexOf(arrow) + 1 : 0]);
    }
    return stroke.reduce((now, cell, index) => {
      const direction = DIRECTIONS.find((way) => neighbour(draft, cell, way) === stroke[index + 1]);
      return direction ? pointed(now, cell, direction) : now;
    }, draft);
  },
});

/** The same from either side of a fence. */
function placeOf(draft: Draft, mark: Mark): string {
  const cells = cellsBeside(draft, mark);
  return cells[0] < 0 ? mark.cell + mark.direction : cells.join();
}

const fencesOf = (draft: Draft): Set<string> =>
  new Set(marksNamed(draft, "fences").map((mark) => placeOf(draft, mark)));

const fenceTool = (): EditingTool => ({
  id: "fences",
  label: t("Fence"),
  help: t("Tap a line of the grid, or drag along one. Start on a fence to rub it out."),
  icon: { cell: { ...FLOOR, fences: ["R", "D"] } },
  gesture: "sides",
  isTwist: true,
  describe(draft, cell) {
    const fences = fencesOf(draft);
    const sides = DIRECTIONS.filter((direction) => fences.has(placeOf(draft, { cell, direction })));
    return sides.length > 0 ? t("fence {0}", sides.map(directionName).join(", ")) : undefined;
  },
  apply(draft, stroke) {
    const marks = stroke.map((side): Mark => sideOf(side)).filter(({ cell }) => cell < draft.cells.length);
    const [old, places] = [fencesOf(draft), marks.map((mark) => placeOf(draft, mark))];
    if (old.has(places[0])) return withoutMarks(draft, "fences", (mark) => places.includes(placeOf(draft, mark)));
    const added = marks.filter((mark, index) => {
      const [one, other] = cellsBeside(draft, mark).map((cell) => draft.cells[cell]);
      return one !== undefined && !(one === other && isBlock(one)) && !old.has(places[index]);
    });
    return withMarks(draft, "fences", added);
  },
});

export function twistTools(block: EditingTool, send: EditingTool): EditingTool[] {
  const piece = { form: "block", label: "" } as const;
  const gliding: Look = {
    id: "gliding",
    label: t("Glider"),
    help: t("Tap a block to make it glide until it is stopped, or draw a new one."),
    icon: { cell: FLOOR, piece: { ...piece, colour: 9, gliding: true } },
  };
  const pushed: Look = {
    id: "pushed",
    label: t("Crate"),
    help: t("Tap a block to make it move only when pushed, or draw a new one."),
    icon: { cell: FLOOR, piece: { ...piece, colour: 2, pushed: true } },
  };
  return [switchTool(gliding, block), switchTool(pushed, block), doorTool(send), arrowTool(), fenceTool()];
}
