// Shared with the host, so this file must be plain TypeScript.

/** A group's twists, as bits. */
export const GLIDING = 1;
export const PUSHED = 2;

/** Above a spot's ways lie those in which its block may set off. */
export const STARTS_SHIFT = 4;

/** A distance from which the goal is out of reach. */
export const DEAD = 0xffff;

/** What leads from a key to its children. */
export const enum Stride {
  Step,
  Slide,
  Move,
  /** A step, which is free if the same block made the last. The key also holds where that block stands. */
  StepOfMove,
}
