// How a game stands, in words.
import { pathOf, type Hint, type Outcome } from "../core/outcome";
import type { Direction } from "../core/scene";
import { lengthIn } from "../i18n/lengths";
import { formatNumber, t } from "../i18n/translate";
import { directionName } from "../puzzles/shared/directions";
import type { Game } from "./game";

function countText({ kind, puzzle, count }: Game): string {
  return lengthIn(kind.type === "path" ? kind.rules.metric(puzzle) : "moves", count);
}

/** The moves made, against the best. */
export function counterText(game: Game, outcome: Outcome | undefined): string {
  const path = pathOf(outcome);
  const made = countText(game);
  if (outcome?.status === "unsolvable") return t("{0} · no solution exists", made);
  if (!path) return made;
  const best = formatNumber(path.moves.length);
  return path.optimal ? t("{0} · best {1}", made, best) : t("{0} · best found {1}", made, best);
}

/** What to say when the game is over. */
export function endingText(game: Game, outcome: Outcome | undefined): string {
  const rules = game.gameRules;
  if (rules) {
    const winner = rules.winner(game.puzzle, game.position);
    if (winner === undefined) return t("The game is over, and nobody wins.");
    const name = rules.players(game.puzzle)[winner];
    return game.isWon ? t("You win as {0}!", name) : t("{0} wins. Undo, and try another move.", name);
  }
  const path = pathOf(outcome);
  const made = countText(game);
  if (!path) return game.kind.type === "path" ? t("Solved: {0}.", made) : t("Solved!");
  const excess = game.count - path.moves.length;
  if (excess > 0) return t("Solved: {0}, which is {1} more than the solver's.", made, formatNumber(excess));
  if (path.optimal) return t("Solved: {0}. Nobody can do better!", made);
  return excess < 0 ? t("Solved: {0}. You beat the solver!", made) : t("Solved: {0}, as good as the solver's.", made);
}

/** A move from the game's position, in words: "F left 6", or "A down 1, right 2". */
export function moveText({ kind, puzzle, position, options }: Game, move: string): string {
  if (kind.type === "game") return kind.rules.labelOf(puzzle, position, move);
  const label = options.find((option) => option.move === move)?.label;
  if (label !== undefined || kind.type !== "path") return label ?? move;
  const { piece, directions } = kind.rules.describe(puzzle, position, move);
  const runs = directions.join("").match(/(.)\1*/g) ?? [];
  const words = runs.map((run) => directionName(run[0] as Direction));
  const scene = kind.scene(puzzle, position);
  const hasDistance = scene?.motion === "pushed" && !scene.pieces.find(({ label }) => label === piece)?.gliding;
  return `${piece} ${words.map((word, index) => (hasDistance ? `${word} ${runs[index].length}` : word)).join(", ")}`;
}

/** A hint's message, led by its move for those who cannot see the arrow. */
export function hintText(game: Game, { move, message }: Hint): string {
  const label = move === undefined ? undefined : moveText(game, move);
  return label === undefined || message.includes(label) ? message : `${t("Next: {0}.", label)} ${message}`;
}

/** Each move made in a two-player game: who made it, and what it was. */
export function gameRecord(game: Game): string[] {
  const { gameRules: rules, puzzle } = game;
  if (!rules) return [];
  return game.moves.map((move, index) => {
    const before = game.positionAt(index);
    return `${rules.players(puzzle)[rules.toMove(puzzle, before)]}: ${rules.labelOf(puzzle, before, move)}`;
  });
}
