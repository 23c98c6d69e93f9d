// What is asked of a kind's generator and of its study, and what they give back.
import { t } from "../i18n/translate";
import type { OptionValues } from "./kind";
import type { Page } from "./page";
import type { Random } from "./random";

/** A new puzzle. */
export interface GeneratedPuzzle {
  /** Whole `.puzzle` text from the header on, ending in a newline, with no title. Its `expect` lines are proved. */
  text: string;
  /** Its proved best length, where the kind has lengths. */
  length?: number;
}

export const GRADES = ["easy", "medium", "hard", "expert"] as const;
export type Grade = (typeof GRADES)[number];

export function gradeName(grade: Grade): string {
  return { easy: t("easy"), medium: t("medium"), hard: t("hard"), expert: t("expert") }[grade];
}

export interface GeneratorResult extends GeneratedPuzzle {
  /** Equal for puzzles that a player would call the same. A deck has no two with one identity. Default: the text. */
  identity?: string;
  grade?: Grade;
  /** Orders the puzzles of one grade. Default: the length. */
  difficulty?: number;
  /** Set when this is only the best found: what was asked for and not reached. */
  shortfall?: string;
}

export interface LengthRange {
  /** A puzzle outside these bounds is a shortfall. */
  minLength?: number;
  maxLength?: number;
  /** The length to aim for, within the bounds. The nearest that is found will do. Undefined if any will. */
  targetLength?: number;
}

export interface GenerateSettings extends LengthRange {
  settings: OptionValues;
  /** The grade that the puzzle should have. */
  grade?: Grade;
  /** The puzzle's place in its deck, from 0 (the easiest) to 1, for kinds without lengths. Undefined if it is alone. */
  rank?: number;
  /** How often this card has come out as a repeat of another. */
  retries?: number;
  /** A puzzle of the same kind, whose outline, pieces and goal the new one keeps. */
  from?: unknown;
  /** The puzzle must be proved to have one shortest solution, up to the order of moves that do not affect each other. */
  unique?: boolean;
}

export interface GenerateRequest extends GenerateSettings {
  random: Random;
}

/** `thresholds` are the least values that are medium, hard and expert. */
export function gradeOf(value: number, thresholds: readonly [number, number, number]): Grade {
  return GRADES[thresholds.filter((least) => value >= least).length];
}

/** How far a length is from what was asked for: 0 if it is just that, and Infinity beyond the upper bound. */
export function lengthError(
  length: number,
  { minLength = 1, maxLength = Infinity, targetLength }: LengthRange,
): number {
  if (length > maxLength) return Infinity;
  const missing = Math.max(0, minLength - length);
  if (targetLength === undefined) return missing;
  // Any length within the bounds is better than any below them.
  return missing > 0
    ? missing + Math.max(targetLength, maxLength < Infinity ? maxLength : 0)
    : Math.abs(length - targetLength);
}

/** An identity for a board of one character a cell: the least of its turns and reflections, each spelt by `relabel`. */
export function canonicalBoard(rows: string[], relabel = (text: string): string => text): string {
  const transposed = [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(""));
  const mirrored = (view: string[]): string[] => view.map((row) => [...row].reverse().join(""));
  const views = [rows, transposed]
    .flatMap((view) => [view, mirrored(view)])
    .flatMap((view) => [view, view.toReversed()]);
  return views.map((view) => relabel(view.join("/"))).sort()[0];
}

export interface StudyRequest {
  settings: OptionValues;
  /** How many of the hardest puzzles to list. */
  list: number;
}

export interface Study {
  /** Starts examined, and how many of them can be solved. */
  starts: number;
  solvable: number;
  /** How many of them are puzzles, where the study has a stricter idea of one. */
  puzzles?: number;
  /** The longest best solution, and starts that need it. */
  length: number;
  hardest: GeneratedPuzzle[];
  page: Page;
}
