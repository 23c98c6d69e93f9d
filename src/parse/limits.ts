/** In UTF-16 units. */
export const MAX_LINE = 100_000;
/** A line of JSON may hold a long answer, or a whole list of puzzles. */
export const MAX_DATA_LINE = 16_000_000;
export const MAX_PUZZLE_LINES = 20_000;
export const MAX_PUZZLE_CHARACTERS = 2_000_000;
