// A Klotski with twists.
import assert from "node:assert/strict";
import type { UiTests } from "./harness/editor";
import { eventually } from "./harness/eventually";
import { Board, lines } from "./panel-support";

export const tests: UiTests = {
  async "an ice level is drawn, solved and played"(editor) {
    await editor.open("ice.puzzle", lines("puzzle: klotski", "0..#", "....", "...g", "...."));
    await editor.command("Puzzlewright: Edit board");
    const drawing = new Board(editor);
    await drawing.says(/✓ 5 steps/);
    await drawing.button("Twists").click();
    await editor.webview().getByRole("radio", { name: "Glider" }).click();
    await drawing.clickCell(1, 1);
    await drawing.says(/unsolvable/);
    await editor.webview().getByRole("radio", { name: "Fence" }).click();
    await drawing.clickCell(3.4, 3);
    await drawing.says(/✓ 3 steps/);
    const text = lines("puzzle: klotski", "gliding: 0", "fences: 3,3D", "0..#", "....", "...g", "....");
    await eventually(async () => assert.equal(await editor.text(), text));

    const board = await Board.open(editor, "drawn-ice.puzzle", text);
    await board.drag("0", [1, 0]);
    await board.counts(/^1 step · best 3/);
    await board.press("ArrowDown");
    await board.clickCell(3, 4);
    await board.says(/Solved: 3 steps/);
  },

  async "New puzzle offers a random board of Ricochet Robots to draw on"(editor) {
    await editor.command("Puzzlewright: New puzzle");
    await editor.pick("Ricochet Robots");
    await editor.pick("Draw");
    const board = new Board(editor);
    await board.piece("Y").waitFor();
    await editor.webview().getByRole("radio", { name: "Fence" }).waitFor();
    assert.match(await editor.text(), /^puzzle: klotski\ntitle: Ricochet Robots\ngliding: all\nfences: /);
  },
};
