// What a game's hints need of solvers.ts. The hint worker of a family's entry takes this file in its place.
import type { Solver } from "../core/solver";
import { klotskiBlocks } from "./blocks/design/explorable";
import { solveCompactly } from "./blocks/rush-hour/compact";
import { hintAt as heapsHint } from "./heaps/solver/hint";
import { solve as lunarLockout } from "./lunar-lockout/solver/solve";
import { hint as queensHint } from "./queens/solver/hint";
import { solve as tiles } from "./tiles/solver/solve";
import { solve as xor } from "./xor/solver/solve";

export const solvers: Readonly<Record<string, Partial<Solver>>> = {
  klotski: { solve: klotskiBlocks.solve },
  "rush-hour": { solve: solveCompactly },
  "lunar-lockout": { solve: lunarLockout },
  tiles: { solve: tiles },
  queens: { hint: queensHint },
  "region-queens": { hint: queensHint },
  xor: { solve: xor },
  heaps: { hint: heapsHint },
};
