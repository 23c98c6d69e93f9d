// A playable game on the library. Install puzzlewright, and run `npx vite` in this folder.
import { createGame } from "puzzlewright/rush-hour";

const game = createGame({
  kind: "rush-hour",
  rows: [".G.BB.", ".GCCDD", "AAH...", "..H.I.", "EEFFI.", "......"],
});
const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };
const element = (id) => document.getElementById(id);

function moveButton(move) {
  const { piece, directions } = game.describe(move);
  const button = document.createElement("button");
  button.textContent = `${piece} ${ARROWS[directions[0]]}`;
  button.value = move;
  button.onclick = () => {
    game.play(move);
    draw();
  };
  return button;
}

function draw(hint) {
  element("board").innerHTML = game.toSvg({ cell: 56, move: hint?.move });
  element("moves").replaceChildren(...game.legalMoves().map(moveButton));
  const score = game.solved ? `Solved in ${game.length} moves` : `Moves: ${game.length}`;
  element("status").textContent = hint ? `Try ${hint.move}; ${hint.remaining} to go` : score;
}

element("undo").onclick = () => {
  game.undo();
  draw();
};

element("hint").onclick = async () => {
  const asked = game.moves.join();
  const hint = await game.hint();
  // The player may have moved on during the search.
  if (game.moves.join() === asked) draw(hint);
};

draw();
