import { describe, expect, test } from "vitest";
import { readDocument, SectionStream } from "../../src/document/read";
import { kinds } from "../../src/puzzles";
import { errorsIn, read, solve } from "../support/solve";
import { fixed, meaningOf, meanings, NOTATION_EXAMPLES } from "./support";

const typed = (text: string) => text.replaceAll("⏎", "\n");

test("the manual has an example of every notation of a board", () => {
  const boards = kinds.filter(({ type }) => type !== "game");
  const names = boards.flatMap(({ syntax }) => syntax.notations?.map(({ name }) => name) ?? []);
  expect(NOTATION_EXAMPLES.map(({ name }) => name).sort()).toEqual([...names, "object", "start-and-goal"].sort());
});

describe.each(NOTATION_EXAMPLES)("$name", ({ name, text }) => {
  const parsed = read(text);
  const meaning = meaningOf(parsed);

  // These two are read as any other grid.
  const marks = { thinkfun: undefined, "queens-array": "list" };
  test("is recognised", () => expect(parsed.section.notation).toBe(name in marks ? marks[name] : name));

  test.each([
    ["from Windows", `\ufeff${text.replaceAll("\n", " \r\n")}`],
    ["indented, under a title", `My favourite one\n\n${text.replace(/^/gm, "  ")}`],
    ["in a quoted fence", `Look:\n\n${`\`\`\`text\n${text}\`\`\``.replace(/^/gm, "> ")}\n\nGood luck to you!`],
    ["in a csv fence", `\`\`\`csv\n${text}\`\`\``],
  ])("%s", (_, saved) => expect(meanings(saved)).toEqual([meaning]));

  test("twice, below a puzzle with a header", () => {
    // A pair with no labels is one puzzle only in a text of its own.
    const own = name === "tiles-pair" ? text.split("\n\n").flatMap(meanings) : [meaning];
    const above = "puzzle: xor\n@...\n....\n";
    expect(meanings(`${above}\n${text}\n${text}`)).toEqual([...meanings(above), ...own, ...own]);
  });

  test("arriving a line at a time", () => {
    const stream = new SectionStream();
    const sections = [...text.split(/(?<=\n)/), ""].flatMap((line) => [...stream.push(line, line === "")]);
    expect(sections).toEqual([...new SectionStream().push(text, true)]);
  });
});

test.each([
  ["3 3⏎1⏎ K⏎.P.⏎.P.⏎AA.", "puzzle: rush-hour⏎target: P⏎exit: top⏎.P.⏎.P.⏎AA."],
  ["2 4⏎1⏎ AA..⏎K..PP", "puzzle: rush-hour⏎target: P⏎exit: left⏎AA..⏎..PP"],
  ["Up⏎3⏎⏎1 0 v 2⏎⏎0 2 h 2⏎.", "puzzle: rush-hour⏎target: X⏎.X.⏎.X.⏎AA."],
  ["<|.BB|⏎ |AA.|⏎ |...|", "puzzle: rush-hour⏎target: B⏎exit: left⏎.BB⏎AA.⏎..."],
  ['["AAB", "..B", "..."]', "puzzle: rush-hour⏎AAB⏎..B⏎..."],
  ['"0","1"⏎".","g"', "puzzle: klotski⏎01⏎.g"],
  ["BAAC/BAAC/DFFE/DGHE/I@@J", "puzzle: klotski⏎BAAC⏎BAAC⏎DFFE⏎DGHE⏎I..J⏎goal:⏎....⏎....⏎....⏎.AA.⏎.AA."],
  ["goal_state = [[0, 2], [1, 3]]⏎startState = [[1, 2], [0, 3]]", "puzzle: tiles⏎1 2⏎. 3⏎goal:⏎. 2⏎1 3"],
  ["1 2⏎. 3⏎⏎The goal state is as follows:⏎. 2⏎1 3", "puzzle: tiles⏎1 2⏎. 3⏎goal:⏎. 2⏎1 3"],
  ["Start:⏎```⏎1 2⏎. 3⏎```⏎Goal:⏎```⏎. 2⏎1 3⏎```", "puzzle: tiles⏎1 2⏎. 3⏎goal:⏎. 2⏎1 3"],
  ["# This puzzle is solvable⏎2⏎1 2⏎0 3⏎goal: blank-last", "puzzle: tiles⏎1 2⏎. 3"],
  ["\x1b[32m# This puzzle is unsolvable\x1b[0m⏎2⏎2 1⏎0 3", "puzzle: tiles⏎goal: spiral⏎2 1⏎. 3"],
  ["2⏎1 2⏎0 3⏎# This puzzle is solvable", "puzzle: tiles⏎goal: spiral⏎1 2⏎. 3"],
  ["# Some other comment⏎2⏎1 2⏎0 3", "puzzle: tiles⏎1 2⏎. 3"],
  ["[[0 1 1 2]⏎ [0 0 2 2]⏎ [0 0 2 2]⏎ [3 3 3 2]]", "puzzle: region-queens⏎0112⏎0022⏎0022⏎3332"],
  ["0 1 2 3⏎0 1 2 2⏎0 1 1 2⏎0 0 2 2", "puzzle: region-queens⏎0123⏎0122⏎0112⏎0022"],
  ["9 10 10 11⏎9 9 11 11⏎9 9 11 11⏎12 12 12 11", "puzzle: region-queens⏎9 10 10 11⏎9 9 11 11⏎9 9 11 11⏎12 12 12 11"],
  ["letting n = 500⏎letting init = [[0, 1],⏎[499, 7]]", "puzzle: queens⏎size: 500⏎given: 1,2 500,8"],
  ["metric: moves⏎.....⏎.B...⏎.....⏎.....⏎.X...", "puzzle: ufo⏎exit: X⏎.....⏎.B...⏎.....⏎.....⏎.X..."],
  ["1 2 3 4⏎5 10 7 11⏎6 0 8 12⏎9 13 14 15", "puzzle: tiles⏎1 2 3 4/5 10 7 11/6 0 8 12/9 13 14 15"],
  [".00.g⏎10022⏎13#22⏎.3.#.", "puzzle: klotski⏎.00.g⏎10022⏎13#22⏎.3.#."],
  ["Task: Free the red car.⏎Write moves like this: B+1⏎⏎Board:⏎AA.⏎..B⏎..B", "puzzle: rush-hour⏎AA.⏎..B⏎..B"],
  ["int[][] b = new int[][] {⏎  {1, 2}, // top⏎  {0, 3}⏎};", "puzzle: tiles⏎1 2⏎. 3"],
  ["board = np.array([[1, 2],  # top⏎   [0, 3]], dtype=int)", "puzzle: tiles⏎1 2⏎. 3"],
  ['board = """⏎AA.⏎..B⏎..B⏎"""', "puzzle: rush-hour⏎AA.⏎..B⏎..B"],
  ['{"rows": [["B", "B", null], [null, null, null], ["A", "A", ""]], "target": "B"}', "target: B⏎BB.⏎...⏎AA."],
  ['{"width": 3, "tiles": [1, 2, 3, 4, 0, 5], "solution": [5]}', "puzzle: tiles⏎1 2 3⏎4 . 5"],
  ["| A | A | . |⏎|---|---|---|⏎| . | . | B |⏎| . | . | B |", "puzzle: rush-hour⏎AA.⏎..B⏎..B"],
  ["solution: 3⏎[[1, 2], [0, 3]]", "puzzle: tiles⏎1 2⏎. 3"],
])("%j is read as its author means it", (text, plain) => {
  expect(meaningOf(read(typed(text)))).toBe(meaningOf(read(typed(plain))));
});

test.each([
  ["X02H⏎A0OH⏎B44V", /^2:1 A vehicle is its letter/],
  ["X02H⏎A12V", /^2:1 Vehicles X and A overlap/],
  ["car,orientation,col,row,length⏎X,H,1,3,2⏎A,V,,2,2", /^3:1 A vehicle is its label/],
  ["Lot⏎4⏎0 1 h 2⏎3 3 v 2⏎.", /^4:1 Vehicle A does not fit/],
  ["2 3⏎0⏎PP.⏎...K", /^4:4 The exit is not in line/],
  ["2 3⏎0⏎PP.⏎...", /needs one exit/],
  ["^11^⏎v11v⏎^<2^⏎v22v⏎2..2", /^3:2 This half/],
  ["BAAC⏎BAAC⏎DFFE⏎DGHE⏎I--J", /^5:2 .*no empty cell/],
  ["BAAC⏎BAAC⏎DFFE⏎DGHE⏎IZZJ", /no empty cell/],
  ["OOOOOOOOOOOOAAOOBOOOOOBOOXXOOOOOOOOO", /^1:26 Is X a wall/],
  ["4x4#12345", /random seed/],
  ["2x3:1,2,3,4,0", /6 cells, not 5/],
  ["ABBC⏎AACC⏎AACC⏎AADE", /5 regions/],
  ["letting n = 4⏎letting init = [[0, 4]]", /^2:18 .*from 0 to 3/],
  ["#DIV/0!,6,7⏎2,5,4⏎3,0,1", /^1:1 "#DIV\/0!"/],
  ["#x 6 7⏎2 5 4⏎3 0 1", /^1:1 "#x"/],
  ["AAB.⏎..B.⏎....⏎----", /^4:1 Is this line a row/],
  ["target B⏎AA.⏎...⏎BB.", /^1:1 Write a colon/],
  ["Puzzle 1: 1 2 3/4 5 5/7 8 0", /^1:21 Tile 5 comes twice/],
  ["1 2 3 4⏎5 6 7 7", /^2:7 Tile 7 comes twice/],
  ["1 2 3 4⏎5 10 7 11⏎6 0 8 12⏎9 13 14", /^4:1 This row has 3 cells/],
  ["AABBB⏎ACCBB⏎ACCDB⏎DDDDB", /^4:1 The board must be square/],
  ["ooooooooooooAAoooooooooooooooooooooo A9", /^1:38 "A9" is no part/],
  ["2110⏎2110⏎0330⏎4400⏎0000", /block or a shape/],
  ["0.?⏎.?g", /^1:3 "\?" is no cell/],
  ["#######⏎⏎#001gg#⏎⏎##.222#⏎⏎1 .######", /^7:2 .*gap/],
  ["Metrik: moves⏎0.g", /Did you mean metric/],
  ["start: S⏎S: 1..9⏎moves: +1⏎end: sum >= 10⏎19 min S", /^5:1 Write a colon after 19/],
  ["start: S⏎S: 1..9⏎moves: +1⏎end: sum >= 10⏎win-if never", /^5:1 Write a colon after win-if/],
  ["sticky: all⏎0.g", /no key "sticky"/],
  ["puzzle: tiles⏎metric: slides⏎123456708⏎123456078", /^4:1 This line is no part/],
])("%j is refused", (text, message) => expect(errorsIn(typed(text))).toEqual([expect.stringMatching(message)]));

describe("no puzzle vanishes or joins another", () => {
  const [ONE, TWO] = ["1 2⏎. 3", "1 2⏎3 ."];
  const HEAPS = "start: S⏎S: 1..9⏎moves: +1⏎end: sum >= 10";
  test.each([
    [`${ONE}⏎⏎~~~ Part two ~~~⏎⏎${TWO}`, [ONE, TWO]],
    [`${ONE}⏎~~~⏎${TWO}⏎~~~⏎${ONE}`, [ONE, TWO, ONE]],
    [`puzzle: tiles⏎${ONE}⏎⏎${TWO}`, [ONE, TWO]],
    [`puzzle: queens⏎size: 8⏎⏎${TWO}`, ["puzzle: queens⏎size: 8", TWO]],
    [`${ONE}⏎solution: 3⏎⏎The hard one⏎${TWO}`, [ONE, TWO]],
    ["867254301⏎solution: 1 4⏎123456708", ["867254301", "123456708"]],
    ["AAB.⏎..B.⏎....⏎⏎RRR.⏎....⏎....", ["AAB.⏎..B.⏎....⏎RRR.⏎....⏎...."]],
    ["puzzle: klotski⏎0 1 . .⏎2 2 . g⏎⏎Hard⏎puzzle: xor⏎@.", ["01..⏎22.g", "puzzle: xor⏎@."]],
    ["Hard⏎01..⏎22.g", ["01..⏎22.g"]],
    [`\`\`\`yaml⏎metric: slides⏎puzzle: tiles⏎${ONE}⏎\`\`\``, [`metric: slides⏎${ONE}`]],
    [`\`\`\`js⏎puzzle: string⏎solve(\`⏎puzzle: tiles⏎${ONE}⏎\`);⏎\`\`\``, [ONE]],
    [`\`\`\`⏎${ONE}⏎\`\`\`⏎metric: slides⏎⏎Goal: put them in order`, [`metric: slides⏎${ONE}`]],
    [`\`\`\`⏎${ONE}⏎\`\`\`⏎⏎metric: slides⏎\`\`\`⏎${TWO}⏎\`\`\``, [ONE, `metric: slides⏎${TWO}`]],
    [`\`\`\`json⏎[[1, 2], [3, 0]]⏎\`\`\`⏎⏎\`\`\`⏎${ONE}⏎\`\`\``, [ONE]],
    [`\`\`\`text⏎${ONE}⏎\`\`\`⏎\`\`\`text⏎$ run⏎ok⏎\`\`\``, [ONE]],
    ['[⏎{"board": [[1, 2], [0, 3]]},⏎{"board": [[1, 2], [3, 0]]}⏎]', [ONE, TWO]],
    [`puzzle: queens⏎size: 8⏎⏎Warm-up⏎${ONE}⏎⏎easy⏎${TWO}`, ["puzzle: queens⏎size: 8", ONE, TWO]],
    [`${HEAPS}⏎⏎${HEAPS}⏎⏎The next one⏎${ONE}`, [HEAPS, HEAPS, ONE]],
    [`${ONE}⏎⏎# Heading⏎⏎#####⏎#0.g#⏎#####`, [ONE, "#####⏎#0.g#⏎#####"]],
    [`@.⏎..⏎⏎01⏎.g`, ["@.⏎..", "01⏎.g"]],
    ["1.⏎1 2 3⏎4 . 5⏎⏎#2⏎AA..⏎..B.⏎..B.", ["1 2 3⏎4 . 5", "AA..⏎..B.⏎..B."]],
    ["#.#/.@./#.#⏎⏎0.g", ["#.#⏎.@.⏎#.#", "0.g"]],
    ["[⏎[1, 2, 0, 3],⏎[1, 2, 3, 0]⏎]", [ONE, TWO]],
  ])("%j", (text, parts) => {
    expect(readDocument(typed(text)).map(meaningOf)).toEqual(parts.map((part) => meaningOf(read(typed(part)))));
  });
});

test("a header with no board does not take the titled board below it", () => {
  const [empty, next] = readDocument(typed("puzzle: tiles⏎title: Mine⏎⏎The next one⏎1 2⏎. 3"));
  expect([empty.section.lines, empty.errors.length]).toEqual([["puzzle: tiles", "title: Mine"], 1]);
  expect([next.section.title, next.errors]).toEqual(["The next one", []]);
});

test.each([
  ["....⏎....⏎....", ["klotski", "rush-hour", "lunar-lockout", "tiles", "queens", "xor"]],
  ["**#⏎...", ["klotski", "xor"]],
  ["?!⏎!?", []],
])("the unknown grid %j is offered only the kinds that have its cells", (text, names) => {
  const [{ fixes }] = readDocument(typed(text))[0].errors;
  expect(fixes!.map(({ edits }) => edits[0].text.trim())).toEqual(names.map((name) => `puzzle: ${name}`));
});

test("a board that cannot reach the goal that was assumed is offered one that it can", () => {
  const text = typed("2 8 3⏎1 6 4⏎7 0 5⏎");
  expect(solve(text)).toMatchObject({ reason: expect.stringMatching(/the goal is blank-last; spiral can be reached/) });
  const [fix] = read(text).warnings[0].fixes!;
  expect(solve(fixed(text, read(text), fix))).toMatchObject({ answer: { moves: { length: 5 } } });
  expect(read(`goal: blank-last\n${text}`).warnings).toEqual([]);
});

test("vehicles above 9 keep their numbers, also in a solution", () => {
  const text = typed("0 0 10⏎1 1 10⏎0 0 0⏎0 0 0⏎");
  expect(solve(text)).toMatchObject({ answer: { moves: ["10:DD", "1R"] } });
  expect(read(`${text}solution: 10+2 1R`).solution!.moves.map(({ move }) => move)).toEqual(["10:DD", "1R"]);
});
