// A draft's twists: as the scene needs them, and kept in step with edits of its cells.
import type { Draft } from "../../../core/drawing";
import type { Scene } from "../../../core/scene";
import { neighbour } from "../../shared/directions";
import { cellsWith } from "../../shared/drawing/draft";
import { arrowsFrom, fencesFrom, fenceWithin, type Mark } from "../marks";
import { BLOCK_TWISTS, WALL, type Puzzle } from "../puzzle";
import { labelsOf, puzzleOf, wholeScene } from "./board";
import { blocksNamed, groupOf, marksNamed, withoutMarks } from "./lists";

function twistedPuzzleOf(draft: Draft): Puzzle {
  const puzzle = puzzleOf(draft, (label) => cellsWith(draft.marks, label));
  const labels = labelsOf(draft);
  for (const twist of BLOCK_TWISTS) {
    for (const label of blocksNamed(draft, twist)) puzzle.blocks[labels.indexOf(label)][twist] = true;
  }
  for (const block of puzzle.blocks) {
    const group = groupOf(draft, block.label);
    if (group.length > 1) block.alike = Math.min(...group.map((label) => labels.indexOf(label)));
  }
  const [oneWay, fences] = [arrowsFrom(marksNamed(draft, "one-way")), fencesFrom(draft, marksNamed(draft, "fences"))];
  return { ...puzzle, oneWay, fences };
}

export function twistedScene(draft: Draft): Scene {
  const scene = wholeScene(twistedPuzzleOf(draft));
  // A fence on the edge is no part of the puzzle, but it will be if the board grows.
  for (const { cell, direction } of marksNamed(draft, "fences")) {
    if (neighbour(draft, cell, direction) < 0) (scene.cells[cell].fences ??= []).push(direction);
  }
  return scene;
}

/** The two cells that a fence parts, the earlier first. Beyond the edge is -1. */
export function cellsBeside(draft: Draft, { cell, direction }: Mark): number[] {
  return [cell, neighbour(draft, cell, direction)].sort((a, b) => a - b);
}

function blocksAcrossFences(draft: Draft): string[] {
  const board = { ...draft, fences: fencesFrom(draft, marksNamed(draft, "fences")) };
  return labelsOf(draft).filter((label) => fenceWithin(board, cellsWith(draft.cells, label)));
}

/** What a tool made of a draft, without the arrows that it walled up. Undefined if it put a block across a fence. */
export function reconciled(before: Draft, after: Draft | undefined): Draft | undefined {
  if (!after) return undefined;
  const faulty = blocksAcrossFences(before);
  if (blocksAcrossFences(after).some((label) => !faulty.includes(label))) return undefined;
  return withoutMarks(after, "one-way", ({ cell }) => after.cells[cell] === WALL && before.cells[cell] !== WALL);
}

/** For a board that is about to take this size: the arrows and fences of the cells that it loses go with them. */
export function trimmed(draft: Draft, rows: number, columns: number): Draft {
  const isLost = (cell: number): boolean => cell >= rows * draft.columns || cell % draft.columns >= columns;
  const kept = withoutMarks(draft, "one-way", ({ cell }) => isLost(cell));
  return withoutMarks(kept, "fences", (mark) => cellsBeside(draft, mark).some(isLost));
}
