// Right answers, in the words of a chat model.
import { expect, test } from "vitest";
import { check, HEAPS, KLOTSKI, LUNAR, QUEENS, RUSH_HOUR, TILES, XOR } from "./support";

const REPLIES: [string, string[]][] = [
  [
    RUSH_HOUR,
    [
      "To free car A, we need to clear both B and C from row 3.\n\n1. Move C up by 1 space\n2. Move B down by 3 spaces\n3. Move A right by 4 spaces to reach the exit\n\nTotal: 3 moves",
      "**Solution (3 moves):**\n\n1. **C** ↑ 1\n2. **B** ↓ 3\n3. **A** → 4",
      "First, slide C up one cell. Next, slide B down three cells. Finally, drive A four cells to the right and out of the exit.",
      "C-up-1, B-down-3, A-right-4",
      "C(U1) B(D3) A(R4)",
      "move(C, up, 1)\nmove(B, down, 3)\nmove(A, right, 4)",
      '```python\nmoves = [("C", "U", 1), ("B", "D", 3), ("A", "R", 4)]\n```',
      '{"moves": [{"vehicle_id": "C", "direction": "UP", "num_cells": 1}, {"vehicle_id": "B", "direction": "DOWN", "num_cells": 3}, {"vehicle_id": "A", "direction": "RIGHT", "num_cells": 4}], "total_moves": 3}',
      "Car C moves up 1 square. Truck B moves down 3 squares. Car A moves right 4 squares and exits.",
      "1. C: 1 up\n2. B: 3 down\n3. A: 4 right (EXIT)",
      "C^1 Bv3 A>4",
      "The optimal sequence is: C↑1, B↓3, A→4 🎉",
      "Move vehicle C upward by 1 position; move vehicle B downward by 3 positions; move vehicle A rightward by 4 positions.",
      "1. Move C up 1 – this unblocks the exit.\n2. Move B down 3 – row 3 is now clear.\n3. Move A right 4 – A reaches the exit!",
      "<answer>\n<move>C up 1</move>\n<move>B down 3</move>\n<move>A right 4</move>\n</answer>",
      "piece=C, direction=up, steps=1\npiece=B, direction=down, steps=3\npiece=A, direction=right, steps=4",
      "C up (1), B down (3), A right (4)",
      "car,direction,distance\nC,up,1\nB,down,3\nA,right,4",
      "ANSWER: C-1 | B+3 | A+4",
      "I would move C up 1, and then I would move B down 3. After this, A can move right 4.",
      "1. Move the vertical truck B down 3 cells.\n2. Move the vertical car C up 1 cell.\n3. Move the horizontal car A right 4 cells.",
      "C -> U -> 1; B -> D -> 3; A -> R -> 4",
      "Moves:\n  • C up ×1\n  • B down ×3\n  • A right ×4\nSolved in 3 moves.",
      "1. Move C up 1 (rows 2-3 → rows 1-2)\n2. Move B down 3 (rows 1-3 → rows 4-6)\n3. Move A right 4 (cols 1-2 → cols 5-6)",
    ],
  ],
  [
    KLOTSKI,
    [
      "1. Block 2 → left\n2. Block 1 → right\n3. Block 1 → right\n4. Block 1 → down\n5. Block 0 → right\n6. Block 0 → right\n7. Block 0 → right",
      "2-L, 1-R, 1-R, 1-D, 0-R, 0-R, 0-R",
      "Move piece '2' left once, piece '1' right twice and down once, and piece '0' right three times.",
      "[2L, 1R, 1R, 1D, 0R, 0R, 0R]",
      "| Step | Block | Direction |\n| --- | --- | --- |\n| 1 | 2 | Left |\n| 2 | 1 | Right |\n| 3 | 1 | Right |\n| 4 | 1 | Down |\n| 5 | 0 | Right |\n| 6 | 0 | Right |\n| 7 | 0 | Right |",
      "(2,L) (1,R) (1,R) (1,D) (0,R) (0,R) (0,R)",
      "Slide block #2 left by 1, block #1 right by 2, block #1 down by 1, block #0 right by 3. Block 0 now covers the goal.",
      "2 left\n1 right (x2)\n1 down\n0 right (x3)",
    ],
  ],
  [
    LUNAR,
    [
      "1. X slides down (stops above 4)\n2. X slides right (stops next to 3)\n3. X slides up (stops below 2)\n4. 1 slides down\n5. 1 slides right\n6. X slides down into the center",
      "X-D, X-R, X-U, 1-D, 1-R, X-D",
      "X: down → right → up\n1: down → right\nX: down",
      '[{"robot":"X","direction":"S"},{"robot":"X","direction":"E"},{"robot":"X","direction":"N"},{"robot":"1","direction":"S"},{"robot":"1","direction":"E"},{"robot":"X","direction":"S"}]',
      "Move X from (2,2) to (4,2), move X from (4,2) to (4,3), move X from (4,3) to (2,3), move 1 from (1,2) to (4,2), move 1 from (4,2) to (4,3), move X from (2,3) to (3,3).",
      "X↓→↑ 1↓→ X↓",
      "Robot X goes south, then east, then north. Robot 1 goes south, then east. Robot X goes south and leaves through the hatch.",
    ],
  ],
  [
    TILES,
    [
      "Move tiles in this order: 4, 5, 8",
      "1. Slide 4 to the left\n2. Slide 5 up\n3. Slide 8 to the left\n\nThe puzzle is now solved!",
      "Blank moves: R, D, R",
      '["RIGHT", "DOWN", "RIGHT"]',
      "Tile 4 ←, Tile 5 ↑, Tile 8 ←",
      "Step 1: Move 4 left\n1 2 3\n4 _ 6\n7 5 8\n\nStep 2: Move 5 up\n1 2 3\n4 5 6\n7 _ 8\n\nStep 3: Move 8 left\n1 2 3\n4 5 6\n7 8 _",
      "The solution is **4, 5, 8** (3 moves).",
      "R-D-R (moving the blank)",
    ],
  ],
  [
    XOR,
    [
      "Right, Right, Right, Down, Down.",
      "Path: R→R→R→D→D",
      "Walk 3 cells east and then 2 cells south.",
      "right*3, down*2",
      '{"path": "RRRDD", "length": 5}',
    ],
  ],
  [
    QUEENS,
    [
      "Q1: (1, 2), Q2: (2, 4), Q3: (3, 1), Q4: (4, 3)",
      "- Row 1 → Column 2\n- Row 2 → Column 4\n- Row 3 → Column 1\n- Row 4 → Column 3",
      "One valid solution is [2, 4, 1, 3], where the i-th number is the column of the queen in row i.",
      "|   | Q |   |   |\n|   |   |   | Q |\n| Q |   |   |   |\n|   |   | Q |   |",
    ],
  ],
  [
    HEAPS,
    [
      "Task 19: S = 18\nTask 20: S = 31, 34\nTask 21: S = 30",
      "**19.** 18\n**20.** 31 34\n**21.** 30",
      "Задание 19. Ответ: 18\nЗадание 20. Ответ: 31 34\nЗадание 21. Ответ: 30",
    ],
  ],
];

test.each(REPLIES.flatMap(([board, replies]) => replies.map((reply) => [reply, board])))("%j", (reply, board) => {
  const { verdict, reason } = check(board, reply);
  expect(verdict, reason).toBe([QUEENS, HEAPS].includes(board) ? "correct" : "shortest");
});
