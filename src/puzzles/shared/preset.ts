import type { ToolOptions } from "../../core/kind";

/** A well-known game whose boards are puzzles of some kind. It has a generator of its own, but no header names it. */
export interface Preset {
  name: string;
  aliases: string[];
  /** The kind's name. Its generator knows the preset by the settings. */
  of: string;
  title(this: void): string;
  help(this: void): string;
  /** Whether a puzzle of that kind is one of this game. */
  includes(puzzle: unknown): boolean;
  generate: ToolOptions;
}
