// Positions as the spots of assembly/puzzles/twists/layout.ts.
import { goneFrom, hasLeft, type Position, type Puzzle } from "../../puzzle";
import { goalsAt, groupsOf, type Group } from "./groups";
import type { NameOf } from "./moves";

/** A puzzle from one position, with its blocks in groups. */
export class Packing {
  readonly groups: Group[];
  /** How many spots each group has: one for each cell, and then one for each of its exits. */
  readonly places: number;
  /** For each group, a block that has left by each exit, as a position holds it. Exits differ in the goals that they meet. */
  readonly exits: number[][];

  constructor(
    readonly puzzle: Puzzle,
    readonly position: Position,
  ) {
    this.groups = groupsOf(puzzle, position);
    this.exits = this.groups.map((group) => {
      if (!group.block.leaving) return [];
      const homes = group.places.filter((place) => goalsAt(puzzle, group, place).length > 0);
      const left = group.members.map((member) => position[member]).filter(hasLeft);
      const gone = [...homes.map((home) => goneFrom(group.block, home)), ...left];
      return [...new Map(gone.map((at) => [String(goalsAt(puzzle, group, at)), at])).values()];
    });
    this.places = puzzle.ground.length + Math.max(...this.exits.map(({ length }) => length));
  }

  /** Of a member of this group with this first cell, or that has left. */
  spotOf(group: number, first: number): number {
    if (!hasLeft(first)) return group * this.places + first;
    const goalsOf = (at: number): string => String(goalsAt(this.puzzle, this.groups[group], at));
    const exit = this.exits[group].findIndex((at) => goalsOf(at) === goalsOf(first));
    return group * this.places + this.puzzle.ground.length + exit;
  }

  spotsOf(position: Position): Int32Array {
    const spots = this.groups.flatMap(({ members }, group) =>
      members.map((index) => this.spotOf(group, position[index])),
    );
    return Int32Array.from(spots).sort();
  }

  readonly nameOf: NameOf = (position) => this.spotsOf(position).join();

  /** Blocks that can stand in for each other stay where they are in `near` if they can, and fill the rest in order. */
  positionOf(spots: Int32Array, near: Position): Position {
    const cells = this.puzzle.ground.length;
    const position = [...near];
    let field = 0;
    this.groups.forEach(({ members }, group) => {
      const wanted = [...spots.subarray(field, (field += members.length))];
      const held = members.map((index) => this.spotOf(group, near[index]));
      const vacant = wanted.filter((spot) => !held.includes(spot));
      members.forEach((index, member) => {
        if (wanted.includes(held[member])) return;
        const place = vacant.shift()! - group * this.places;
        position[index] = place < cells ? place : this.exits[group][place - cells];
      });
    });
    return position;
  }
}
