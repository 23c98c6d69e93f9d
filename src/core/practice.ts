// Practice: a pupil answers a task's questions, and is marked without being shown the key.
import type { Part } from "./page";

export interface SheetQuestion {
  label: string;
  text: string;
  /** How to write the answer, such as "One number". */
  prompt: string;
  /** The same `id` for questions that take the same skill, whatever the task's numbers. */
  topic: { id: string; name: string };
}

/** A task as a pupil gets it. */
export interface Sheet {
  paragraphs: string[];
  questions: SheetQuestion[];
  /** Whether `generate` can make others like it. */
  hasVariants: boolean;
}

export interface Practice<Puzzle> {
  sheet(puzzle: Puzzle): Sheet;
  /** Whether a typed answer to the question at this index is the key. Undefined if it is not in the form of an answer. */
  isKey(puzzle: Puzzle, question: number, typed: string, key: (number | string)[]): boolean | undefined;
}

export interface MarkRequest {
  /** Its place in the sheet, from 0. */
  question: number;
  answer: string;
}

/** A game against the computer that shows why an answer is wrong. */
export interface Refutation {
  /** The text for `rules.startAt`. */
  start: string;
  /** Moves that are already made. */
  opening: string[];
  /** The pupil's side. */
  player: 0 | 1;
  /** The game is stopped after this many moves of both sides. */
  plies?: number;
  goal: string;
  conclusion: string;
}

export interface Mark {
  /** `partial` is right as far as it goes. `unread` is not in the form of an answer, and counts as no attempt. */
  verdict: "right" | "partial" | "wrong" | "unread";
  /** Never holds the key. */
  message: string;
  refutation?: Refutation;
}

/** In the order in which they are given. */
export const HELP_STEPS = ["nudge", "table", "working", "program"] as const;
export type HelpStep = (typeof HELP_STEPS)[number];

export interface HelpRequest {
  question: number;
  step: HelpStep;
}

export interface Help {
  parts: Part[];
}
