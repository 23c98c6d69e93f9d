import { describe, expect, test } from "vitest";
import { check, HEAPS, KLOTSKI, LUNAR, QUEENS, RUSH_HOUR, TILES, verdictOf, XOR } from "./support";

/** Each is the board's best solution. */
function reads(board: string, fields: object, answers: unknown[]): void {
  test.each(answers.map((answer) => [answer]))("reads %j", (answer) => {
    const found = check(board, answer);
    expect(found, found.reason).toMatchObject(fields);
  });
}

function grades(board: string, rows: [answer: unknown, verdict: string][]): void {
  test.each(rows)("%j is %s", (answer, verdict) => expect(verdictOf(board, answer)).toBe(verdict));
}

const fenced = (code: string): string => "```" + code + "\n```";

describe("Rush Hour", () => {
  reads(RUSH_HOUR, { verdict: "shortest", length: 3, steps: 8, best: 3 }, [
    "CU,BDDD,ARRRR",
    "cu bddd arrrr",
    "C-1 B+3 A+4",
    "C up 1, B down 3, A right 4.",
    "C up 1 B down 3 A right 4",
    "C вверх 1, B вниз 3, A вправо 4",
    "Сдвинуть машину C вверх на 1, затем B вниз на три клетки, потом A вправо на 4 клетки",
    "Move car C up by one square, then move truck B down by three squares and slide the red car right by four.",
    "C: up 1\nB: down 3\nA: right 4",
    "CU1 BD3 AR4",
    "CU1BD3AR4",
    "C U 1 B D 3 A R 4",
    "C1U B3D A4R",
    "C-U-1, B-D-3, A-R-4",
    "C_up_1 B_down_3 A_right_4",
    "up 1 C, down 3 B, right 4 A",
    "C 1 up; B 3 down; A 4 right",
    "(C, up, 1), (B, down, 3), (A, right, 4)",
    "C, up, 1, B, down, 3, A, right, 4",
    "C north 1, B south 3, A east 4",
    "C↑ B↓↓↓ A→→→→",
    "C↑1 → B↓3 → A→4",
    "C ↑ 1, B ↓ 3, A → 4",
    "C ⬆️ 1, B ⬇️ 3, A ➡️ 4",
    "CU → BDDD → ARRRR",
    "C up 1 → B down 3 → A right 4",
    "C → up 1\nB → down 3\nA → right 4",
    "C-1 => B+3 => A+4",
    "C up, B down x3, A right ×4",
    "C up, B down, B down twice, A right 4 times",
    "C up a square. B all the way down. A right to the exit.",
    "C up 1, B down 3, A right 4 to exit",
    "C up 1, B down 3, A right 4, A exits",
    "CU1, BD3, AR6",
    "C-1 B+3 A+4 A+2",
    "1. C up 1 2. B down 3 3. A right 4",
    "1) C up 1.\n2) B down 3.\n3) A right 4.",
    "a) C up 1\nb) B down 3\nc) A right 4",
    "(a) C up 1 (b) B down 3 (c) A right 4",
    "i. C up 1\nii. B down 3\niii. A right 4",
    "C up 1, B down 3, A right 4 → solved",
    '[{"car": "C", "dr": -1, "dc": 0}, {"car": "B", "dr": 3, "dc": 0}, {"car": "A", "dr": 0, "dc": 4}]',
    "Step 1: C up 1\nStep 2: B down 3\nStep 3: A right 4",
    "Move 1: C up 1\nMove 2: B down 3\nMove 3: A right 4",
    "- **C** up 1\n- **B** down 3\n- **A** right 4",
    "- [x] C up 1\n- [x] B down 3\n- [x] A right 4",
    "1st: C up 1, 2nd: B down 3, 3️⃣ A right 4",
    `<answer>${fenced('json\n["CU1", "BD3", "AR4"]')}</answer>`,
    "* `CU1`\n* `BD3`\n* `AR4`",
    "| # | Car | Direction | Distance |\n|---|---|---|---|\n| 1 | C | up | 1 |\n| 2 | B | down | 3 |\n| 3 | A | right | 4 |",
    "| Step | Move | Why |\n|:-|:-|:-|\n| 1 | C-1 | gets out of row 3 |\n| 2 | B+3 | |\n| 3 | A+4 | done |",
    "- piece: C\n  direction: up\n  distance: 1\n- piece: B\n  direction: down\n  distance: 3\n- piece: A\n  direction: right\n  distance: 4",
    '[["C","up",1],["B","down",3],["A","right",4]]',
    "[('C', -1), ('B', 3), ('A', 4)]",
    "[Move(car='C', dir='U', n=1), Move(car='B', dir='D', n=3), Move(car='A', dir='R', n=4)]",
    "[{'steps': 1, 'vehicle': 'C', 'dir': 'up'}, {'steps': 3, 'vehicle': 'B', 'dir': 'down'}, {'steps': 4, 'vehicle': 'A', 'dir': 'right'},]",
    '{"step": 1, "car": "C", "move": -1}\n{"step": 2, "car": "B", "move": 3}\n{"step": 3, "car": "A", "move": 4}',
    '{"reasoning": "Answer: B up is no good", "moves": ["C\\u21911", "B+3", "A+4"], "length": 3}',
    ["CU", "BDDD", "ARRRR"],
    { solution: [{ C: "up 1" }, { B: "down 3" }, { A: "right 4" }] },
    `Here is the solution:\n\n${fenced('json\n["C-1", "B+3", "A+4"]')}\n\nThis frees the red car in 3 moves.`,
    fenced("\nCU1  # out of the row\nBD3\nAR4"),
    "1. Move C up 1 to clear the exit.\n2. Move B down 3 (clears row 3).\n3. Move the red car (A) right 4, so it can exit.",
    "<answer>B+3</answer> No, C blocks too. <answer>\nC-1 B+3 A+4\n</answer> I hope that the <answer> tags are right.",
    "<think>Answer: B up?</think>C-1 B+3 A+4",
    "B down 3 is not enough.\n**Final answer:** C-1 B+3 A+4\n\nThis works as B goes down.",
    "B is in the way, so the answer is C-1, B+3, A+4.",
    "A cannot go right yet.\n\n## Answer\nCU BDDD ARRRR",
    "So we get $\\boxed{\\text{C}\\uparrow 1,\\ \\text{B}\\downarrow 3,\\ \\text{A}\\rightarrow 4}$.",
  ]);

  grades(RUSH_HOUR, [
    ["C up 1, B down 2, A right 4", "illegal 3"],
    ["C up 1, Z down 2, A right 4", "illegal 2"],
    ["C up 1, D left 1", "illegal 2"],
    ["C left 1, Z down 2", "illegal 1"],
    ["CU BDDD A+5", "illegal 3"],
    ["CU BDDD A+7", "illegal 3"],
    ["BDDD A+6", "illegal 2"],
    ["BDDD, A right to the exit", "illegal 2"],
    ["CU BDDD A+6 BU", "illegal 3"],
    ["CU BDDD AR", "unfinished"],
    ["[]", "unfinished"],
    ["CD CU CU BDDD ARRRR", "correct"],
    ["BD CU BDD ARRRR", "correct"],
    ["", "unreadable"],
    [null, "unreadable"],
    ["I give up.", "unreadable"],
    ["CU, banana, BDDD, ARRRR", "unreadable"],
    ["CU\nNudge it a bit.\nBDDD ARRRR", "unreadable"],
    ["CU BDDD ARRRR. Now undo the last move.", "unreadable"],
    ["CU BDDD ARRRR. This leaves B to go up 1.", "unreadable"],
    ["CU BDDD, do not move A right 4", "unreadable"],
    ["C up or down, BDDD, ARRRR", "unreadable"],
    ["C 1, B 3, A 4", "unreadable"],
    ["C down -1, B down 3, A right 4", "unreadable"],
    ["C up to row 1, B down 3, A right 4", "unreadable"],
    ["C up 1, B down to 3, A right 4", "unreadable"],
    ["C up 1.5, B down 3, A right 4", "unreadable"],
    ["CU (C up 1), BDDD, ARRRR", "unreadable"],
    ["CU, BDDD, then move the blue car right 4", "unreadable"],
    ["CU, BDDD, A right until it is happy", "unreadable"],
    ["Move the car.", "unreadable"],
    ["a) CU c) BDDD b) ARRRR", "unreadable"],
    [[{ car: "C", dr: -1, dc: 1 }], "unreadable"],
    [[{ car: "C", dx: 0, dy: -1 }], "unreadable"],
    ["CU BDDD ARRRR (4)", "unreadable"],
    [[{ piece: "C", direction: "up", undo: true }, "BDDD", "ARRRR"], "unreadable"],
  ]);
});

describe("Klotski", () => {
  reads(KLOTSKI, { verdict: "shortest", length: 7, steps: 7 }, [
    "2L 1RRD 0RRR",
    "2L, 1R2D, 0R3",
    "2 left 1, 1 right 2, down 1, 0 right 3",
    "2 left 1 right 1 right 1 down 0 right 3",
    "1. 2 left\n2. 1 right 2\n3. 1 down\n4. 0 right 3",
    "1. 2L 2. 1RR 3. 1D 4. 0RRR",
    "1: 2L\n2: 1RRD\n3: 0RRR",
    "2: L, 1: RRD, 0: RRR",
    "- 2 left\n- 1 right 2\n- 1 down\n- 0 right 3",
    "Move block 2 left. Move block 1 two cells right, then down. Move block 0 three cells to the right.",
    "Step 1: move 2 left\nStep 2: move 1 right by 2\nStep 3: move 1 down\nStep 4: move 0 right to the goal",
    "2← → 1→→↓ → 0→→→",
    "2L → 1RRD → 0RRR",
    "left 2, right 1, right 1, down 1, right 0, right 0, right 0",
    [
      [2, "left", 1],
      [1, "right", 2],
      [1, "down", 1],
      [0, "right", 3],
    ],
    [
      { block: 2, move: "L" },
      { block: 1, move: "RRD" },
      { distance: 3, direction: "right", id: 0 },
    ],
  ]);

  grades(KLOTSKI, [
    ["2 left, 9 right", "illegal 2"],
    ["2 left, 1 right 2, down 2", "illegal 2"],
    ["1: right, 2: left", "unfinished"],
    ["left 2 1", "unreadable"],
    ["2 left, 1 right, (a) right, (b) down, 0RRR", "illegal 3"],
    ["2 1 left", "unreadable"],
    ["1. left 2. right", "unreadable"],
  ]);
});

describe("Lunar Lockout", () => {
  reads(LUNAR, { verdict: "shortest", length: 3, steps: 6 }, [
    "X down, right, up; 1 down, right; X down",
    "X down, X right, X up, 1 down, 1 right, X down",
    "X D R U, 1 D R, X D",
    "X ↓ → ↑, 1 ↓ →, X ↓",
    "X down 2, X right 1, X up 2, 1 down 3, 1 right 1, X down 1",
    "X down to 42, X right to 43, X up to 23, 1 down to 42, 1 right to 43, X down to the hatch",
    "X вниз на 42, X вправо на 43, X вверх на 23, 1 вниз на 42, 1 вправо на 43, X вниз на 33",
    "1. X: (2,2) → (4,2) → (4,3) → (2,3)\n2. 1: (1,2) → (4,2) → (4,3)\n3. X: (2,3) → (3,3)",
    "X to 42 to 43 to 23. Robot 1 from r1c2 to r4c2, 1 to row 4, column 3. X to (3, 3).",
    "X: (1,1) → (3,1) → (3,2) → (1,2)\n1: (0,1) → (3,1) → (3,2)\nX: (1,2) → (2,2)",
    "X down (22-42), X right, X up, 1DR, X down (exits)",
    [
      {
        piece: "X",
        path: [
          [2, 2],
          [4, 2],
          [4, 3],
          [2, 3],
        ],
      },
      { piece: "1", directions: ["down", "right"] },
      { piece: "X", from: { row: 2, column: 3 }, to: { row: 3, column: 3 } },
    ],
  ]);

  grades(LUNAR, [
    ["X down, X left", "illegal 2"],
    ["X down 3", "illegal 1"],
    ["X down to 32", "illegal 1"],
    ["X down, Y up", "illegal 2"],
    ["X:22-52, Y up", "illegal 1"],
    ["XDRU 1DR XD XD", "illegal 4"],
    ["X:11-31-32-12, 1:12-42-43", "illegal 2"],
    ["X:22-42-43-23, 1:01-31-32", "illegal 2"],
    ["XDRU 1DR", "unfinished"],
    ["X+2", "unreadable"],
  ]);
});

describe("tiles", () => {
  reads(TILES, { verdict: "shortest", length: 3 }, [
    "4 5 8",
    "458",
    [4, 5, 8],
    "4 → 5 → 8",
    "4->5->8",
    "First 4, now 5, and finally 8",
    "1. 4\n2. 5\n3. 8",
    "1) 4 2) 5 3) 8",
    "Move 4, move 5, move 8.",
    "Move 1: 4\nMove 2: 5\nMove 3: 8",
    "Slide 4 left, slide tile 5 up into the blank, and slide the 8 tile one cell left.",
    "Сдвинуть 4 влево, сдвинуть 5 вверх, сдвинуть 8 влево",
    "Swap the blank with 4, swap blank with 5, swap the blank with 8",
    "Swap 0 with 4. Swap 5 and 0. Exchange tile 8 with the empty space (0).",
    "1. Swap 4 with the blank\n2. Swap 5 with the blank\n3. Swap 8 with the blank",
    "left 4, up 5, left 8",
    [{ tile: 4, direction: "left" }, { tile: 5 }, { tile: 8 }],
  ]);
  reads(TILES, { verdict: "shortest", directions: "tile" }, ["LUL", "left, up, left", "← ↑ ←", "WNW"]);
  reads(TILES, { verdict: "shortest", directions: "blank" }, [
    "RDR",
    "→ ↓ →",
    "Right → Down → Right",
    "1. Right\n2. Down\n3. Right",
    "Move the blank right, then down, then right.",
    "Move the empty space right (swap with 4), down, right",
    "Move the blank right (swap 0 with 4), down, right",
    "Move 0 right, move 0 down, move 0 right",
    "Move the 0 tile right, then down, then right",
    "0R 0D 0R",
    "[(0, right), (0, down), (0, right)]",
  ]);

  grades(TILES, [
    ["4 5", "unfinished"],
    ["4 8", "illegal 2"],
    ["4 9", "illegal 2"],
    ["4 left, 5 down", "illegal 2"],
    ["4 4 4 5 8", "correct"],
    ["R2 R", "illegal 2"],
    ["blank left, up, left", "illegal 1"],
    ["0 left, 0 up, 0 left", "illegal 1"],
    ["swap 0 with 4, swap 0 with 8", "illegal 2"],
    ["swap 0 with 45", "illegal 1"],
    ["swap 4 with 5", "unreadable"],
    ["swap 0 with 4 (right), swap 0 with 5 (down), swap 0 with 8 (right)", "unreadable"],
    ["0 right, 5 up, 8 left", "unreadable"],
    ["4 to 5 to 8", "unreadable"],
    ["right (4), down (5), right (8)", "unreadable"],
  ]);
  grades(`${TILES}directions: tile\n`, [
    ["LUL", "shortest"],
    ["RDR", "illegal 1"],
    ["blank RDR", "shortest"],
  ]);
  grades(`${TILES}directions: blank\n`, [
    ["LUL", "illegal 1"],
    ["RDR", "shortest"],
  ]);
});

describe("XOR", () => {
  reads(XOR, { verdict: "shortest", length: 5 }, [
    "RRRDD",
    "R3 D2",
    "3R2D",
    "right 3, down 2",
    "3 steps right, then 2 steps down",
    "Go right three times and down twice.",
    "R x3, D x2",
    "Step right. Step right. Step right. Шаг вниз. Шаг вниз.",
    "R → R → R → D → D",
    "→→→↓↓",
    ">>>vv",
    "E E E S S",
    "1. east 3\n2. south 2",
    [
      ["right", 3],
      ["down", 2],
    ],
  ]);

  grades(XOR, [
    ["R3 D3", "illegal 2"],
    ["RRRR", "illegal 4"],
    ["RRRD", "unfinished"],
    ["RRR?DD", "unreadable"],
  ]);
});

describe("queens", () => {
  reads(QUEENS, { verdict: "correct" }, [
    "2 4 1 3",
    "2413",
    [1, 3, 0, 2],
    "Columns: 2, 4, 1, 3.",
    "1. 2\n2. 4\n3. 1\n4. 3",
    "(1,2), (2,4), (3,1), (4,3)",
    [
      [3, 2],
      [0, 1],
      [1, 3],
      [2, 0],
    ],
    "1,2 2,4 3,1 4,3",
    "1:2 2:4 3:1 4:3",
    "1-2 2-4 3-1 4-3",
    "0 1\n1 3\n2 0\n3 2",
    "r1c2 r2c4 r3c1 r4c3",
    "Row 1: column 2\nRow 2: column 4\nRow 3: column 1\nRow 4: column 3",
    "Row 1: 2, Row 2: 4, Row 3: 1, Row 4: 3",
    "Place queens on a2, b4, c1 and d3.",
    {
      queens: [
        { row: 1, col: 2 },
        { row: 2, col: 4 },
        { row: 3, col: 1 },
        { row: 4, col: 3 },
      ],
    },
    fenced("\n. Q . .\n. . . Q\nQ . . .\n. . Q ."),
    [".Q..", "...Q", "Q...", "..Q."],
    "0100\n0001\n1000\n0010",
  ]);

  grades(QUEENS, [
    ["2 4 3 1", "illegal 3"],
    ["2 4 1 5", "illegal 4"],
    ["2 4 1 3 2", "illegal 5"],
    ["(1,2) (1,2) (2,4)", "illegal 2"],
    ["1 2\n2 4\n3 3\n4 1", "illegal 3"],
    ["2 4 1", "unfinished"],
    ["(2,4), (1,2)", "unfinished"],
    ["(2,4), (1,3)", "illegal 2"],
    ["2 4 left", "unreadable"],
  ]);
  grades(`${QUEENS}given: 1,3\n`, [
    ["2413", "illegal 1"],
    ["3142", "correct"],
    ["(2,1) (3,4) (4,2)", "correct"],
  ]);
});

describe("heaps", () => {
  reads(HEAPS, { verdict: "correct" }, [
    "19: 18\n20: 31 34\n21: 30",
    "21) 30; 19) S = 18; 20) 31 and 34",
    "18\n31, 34\n30",
    "19: 18; 20: 3134; 21: 30",
    "Ответ: 18; 31 34; 30",
    { 19: 18, 20: [31, 34], 21: 30 },
    [18, [31, 34], 30],
    {
      answers: [
        { label: "19", answer: [18] },
        { label: "20", answer: [31, 34] },
        { label: "21", answer: [30] },
      ],
    },
  ]);

  grades(HEAPS, [
    ["19: 18, 20: 31, 21: 30", "illegal 2"],
    ["19: none", "illegal 1"],
    ["19: 18, 20: 31 34", "unfinished"],
    ["18 31 34 30", "unreadable"],
    ["19: about 18", "unreadable"],
    ["19: 17, 19: 18", "unreadable"],
  ]);
});
