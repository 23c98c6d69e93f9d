import type { Colour } from "../../core/scene";
import { hasGoal, hasRobots, hasTwists, type Puzzle } from "./puzzle";

const ROBOTS: Record<string, Colour> = { R: "red", G: "green", B: "blue", Y: "yellow" };
/** Hues that are unlike those four. */
const OTHER_ROBOTS: Colour[] = ["neutral", 3, 5, 2, 4];

/** The first block with a goal is the hero; the others take the palette's hues in turn. */
export function coloursOf(puzzle: Puzzle): Colour[] {
  const { blocks } = puzzle;
  if (hasRobots(puzzle)) {
    let others = 0;
    return blocks.map(({ label }) => ROBOTS[label] ?? OTHER_ROBOTS[others++ % OTHER_ROBOTS.length]);
  }
  const hero = blocks.findIndex(hasGoal);
  const colours = blocks.map((_, index): Colour => (index === hero ? "hero" : index - Number(index > hero)));
  if (!hasTwists(puzzle)) return colours;
  // Blocks that may take each other's goal, as crates often do, share a colour.
  return blocks.map(({ alike }, index) => {
    if (alike === undefined) return colours[index];
    return alike === blocks[hero]?.alike ? "hero" : colours[alike];
  });
}
