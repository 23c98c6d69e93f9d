import type { Solver } from "../../../core/solver";
import { analyse } from "./analyse";
import type { Cells } from "./changes";
import type { Explorable } from "./explorable";
import { exportDot } from "./export";
import { harden } from "./harden";

/** The tools that come from searching a kind's whole space. */
export function analysisTools<Puzzle, Position extends Cells>(
  kind: Explorable<Puzzle, Position>,
): Required<Pick<Solver<Puzzle, Position>, "analyse" | "harden" | "export">> {
  return {
    analyse: (puzzle, request, context, offer) => analyse(kind, puzzle, request, context, offer),
    harden: (puzzle, context) => harden(kind, puzzle, context),
    export: (puzzle, _, context) => exportDot(kind, puzzle, context),
  };
}
