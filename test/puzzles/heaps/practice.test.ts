import { describe, expect, test } from "vitest";
import { HELP_STEPS, type Mark } from "../../../src/core/practice";
import { Game } from "../../../src/play/game";
import { practice } from "../../../src/puzzles/heaps/practice/sheet";
import { on, perform, read } from "../../support/solve";
import { answersOf, DEMO, game, textOf } from "./support";

/** W1 is 25..48, L1 is 24, W2 is 12 and 23, L2 is 22, and a slip loses from 13..47. */
const ONE = "start: S | S: 1..48 | moves: +1, *2 | end: sum >= 49";
const NIM = "start: 3, 4, 5 | moves: -1..x";
const PAIR = "start: K, S | K: 1..6 | S: 1..12 | moves: +1, *2 | end: sum >= 20";

function mark(rules: string, answer: string, question = 0): Mark {
  const { result } = perform({ task: "mark", ...on(game(rules)), question, answer });
  if ("status" in result) throw new Error(JSON.stringify(result));
  return result;
}

describe("marking", () => {
  test.each([
    ["min S where L1", "24", "right", /^Right\.$/],
    ["min S where L1", " S = 24. ", "right", /^Right\.$/],
    ["min S where L1", "24 25", "unread", /One number/],
    ["min S where L1", "2,4", "unread", /One number/],
    ["min S where L1", "24.5", "unread", /One number/],
    ["min S where L1", "twenty", "unread", /One number/],
    ["min S where L1", "none", "wrong", /at least one/],
    ["min S where L1", "49", "wrong", /49 is outside the task's range: 1 ≤ S ≤ 48/],
    ["min S where L1", "−3", "wrong", /-3 is outside/],
    ["min S where L1", "99999999999999999999", "wrong", /not in the answer/],
    ["min S where L1", "30", "wrong", /Petya wins with the very first move: \*2 → 60/],
    ["min S where L1", "23", "wrong", /it is Petya who wins here, and not Vanya/],
    ["min S where L1", "22", "wrong", /Vanya cannot be sure of winning by move number 1/],
    ["min S where L2", "24", "wrong", /Vanya can force a win too soon: by move number 1/],
    ["min S where L1 or L2", "24", "wrong", /meets the condition, but so does a smaller value/],
    ["min S where L1 or L2", "20", "wrong", /Vanya cannot be sure of winning by move number 2/],
    ["min S where unlucky", "14", "wrong", /so does a smaller value/],
    ["min S where unlucky", "12", "wrong", /However badly Petya plays/],
    ["max S where W2", "12", "wrong", /so does a larger value/],
    ["all S where W2", "12 и 23", "right", /^Right\.$/],
    ["all S where W2", "1223", "right", /^Right\.$/],
    ["all S descending where W2", "2312", "right", /^Right\.$/],
    ["all S where W2", "1224", "wrong", /1224 is outside/],
    ["all S where W2", "23; 12", "partial", /not their order\. Write the values in ascending/],
    ["all S descending where W2", "23 12", "right", /^Right\.$/],
    ["all S descending where W2", "12 23", "partial", /in descending order/],
    ["all S where W2", "23", "partial", /not all of them/],
    ["all S where W2", "12 23 23", "partial", /each only once/],
    ["all S where W2", "12 23 30", "wrong", /^S = 30 does not fit.*too soon/],
    ["all S where W2 and S % 2 = 0", "23", "wrong", /It is false that S is a multiple of 2/],
    ["all S where W1", "25–48", "right", /^Right\.$/],
    ["all S where W1", "25..47", "partial", /not all of them/],
    ["all S where W1", "1..999999999", "unread", /Numbers with spaces/],
    ["all S where L1 and S < 9", "нет", "right", /^Right\.$/],
    ["first 2 S where W1", "26", "partial", /1 value is missing/],
    ["first 2 S where W1", "25 25", "partial", /1 value is missing/],
    ["first 2 S where W1", "25 27", "wrong", /^27 .* not among the 2 smallest/],
    ["last 2 S where W1", "25 48", "wrong", /^25 .* not among the 2 largest/],
    ["first 2 S where L1", "24", "right", /^Right\.$/],
    ["minmax S where W1", "25 30", "wrong", /neither the smallest/],
    ["minmax S where L1", "24", "right", /^Right\.$/],
    ["minmax S where L1", "24 24", "right", /^Right\.$/],
    ["only S where L1", "24", "right", /^Right\.$/],
    ["only S where W2", "23", "right", /more than one answer/],
    ["count where W1", "24", "right", /^Right\.$/],
    ["count where W1", "23", "wrong", /^More starts/],
    ["count where W1", "none", "wrong", /^More starts/],
    ["count where L1 and S < 9", "none", "right", /^Right\.$/],
    ["sum S where W2", "35", "right", /^Right\.$/],
    ["sum S where L1 and S < 9", "0", "right", /^Right\.$/],
    ["product S where W2", "35", "wrong", /^It is not 35/],
    ["product S where S > 37", "901994916401510400", "wrong", /^It is not/],
    ["outcome where S > 21 and S < 25", "l2, w2, L1", "right", /^Right\.$/],
    ["outcome where S > 21 and S < 25", "L2", "partial", /not all/],
    ["outcome where S > 21 and S < 25", "L2 W1", "wrong", /^S = 23\. It is false that Petya can win with his first/],
    ["winner where S = 24", "Vanya Vanya", "unread", /fewer starts/],
  ])("%s: %s is %s", (question, answer, verdict, message) => {
    expect(mark(`${ONE} | 1: ${question}`, answer)).toMatchObject({ verdict, message: expect.stringMatching(message) });
  });

  test.each([
    [NIM, 0, "petya", "right", /^Right/],
    [NIM, 0, "Vanya", "wrong", /^\(3, 4, 5\)\. It is false that Vanya can force a win[^.]*\.$/],
    [`${NIM} | players: Anna Maria, Anna`, 0, "anna maria", "right", /^Right/],
    [`${NIM} | players: A, B`, 0, "draw", "wrong", /neither player/],
    [`${NIM} | 1: all where L`, 0, "3 4 5", "wrong", /not in the answer/],
    [NIM, 1, "(1, 4, 5)", "right", /^Right/],
    [NIM, 1, "1 4", "unread", /brackets/],
    [NIM, 1, "(2, 4, 5)", "wrong", /does not win/],
    [NIM, 1, "(1, 1, 1)", "wrong", /no move that leads/],
    ["start: 3, 5, 7 | moves: -1..x", 1, "(3, 5, 6) (2, 5, 7) (3, 4, 7)", "right", /^Right/],
    ["start: 3, 5, 7 | moves: -1..x", 1, "(3, 5, 6)", "partial", /not all/],
    [`${NIM} | 1: grundy`, 0, "3", "wrong", /not 3/],
    [`${PAIR} | 1: min K + S where W1`, 0, "11", "right", /^Right/],
    [`${PAIR} | 1: min K + S where W1`, 0, "15", "wrong", /so does a smaller/],
    [`${PAIR} | 1: min K + S where W1`, 0, "10", "wrong", /^No start that gives 10 .* K = 1, S = 9/],
    [`${PAIR} | 1: min K + S where W1`, 0, "99", "wrong", /^No start of this task gives 99/],
    [`${PAIR} | 1: min (K, S) where W1`, 0, "K = 1, S = 10", "right", /^Right/],
    [`${PAIR} | 1: min (K, S) where W1`, 0, "(7, 10)", "wrong", /7 is outside .* K/],
    ["start: S | S: 1..60 | moves: +1, *2 | end: sum >= 49 | 1: max S where W1", 0, "50", "wrong", /already ended/],
    ["start: S | S: 11.. | moves: -1, /2 down | end: sum <= 10 | 1: min S where L1", 0, "5000", "wrong", /^S = 5000 /],
  ])("%s, question %i: %s is %s", (rules, question, answer, verdict, message) => {
    expect(mark(rules, answer, question)).toMatchObject({ verdict, message: expect.stringMatching(message) });
  });

  test("an answer that is not proved is not marked, and what fits so far is not told", () => {
    const text = game("start: S | S: 1.. | moves: -1, -2 | 1: max S where L");
    expect(perform({ task: "mark", ...on(text), question: 0, answer: "3" }).result).toEqual({
      status: "limit",
      reason: "the answer to this question could not be proved",
    });
  });
});

/** The winner and the number of moves of every play that the pupil can choose. */
function* playsOf(
  text: string,
  { start, player, opening, plies = Infinity }: Mark["refutation"] & {},
  moves = opening,
) {
  const { kind, puzzle } = read(text);
  const played = Game.resume(kind, puzzle, { seat: { player, start }, moves, made: moves.length });
  if (played.isOver || moves.length === plies)
    return yield { winner: played.gameRules!.winner(puzzle, played.position), length: moves.length };
  const reply = () => perform({ task: "hint", ...on(text), position: played.position }).result.move;
  for (const move of played.awaitsOpponent ? [reply()] : played.options.map((option) => option.move))
    yield* playsOf(text, { start, player, opening, plies }, [...moves, move]);
}

test.each([
  ["start: S | S: 1..24 | moves: +1, *2 | end: sum >= 25", 24],
  ["start: S | S: 1..19 | moves: +2, *3 | end: sum >= 20 | win-if: sum <= 35", 19],
  ["start: 3, S | S: 1..11 | moves: +2, *2 | end: sum >= 15", 11],
])("in %s only the key is right, and no refutation can be escaped", (rules, last) => {
  const claims = { unlucky: [1, 1], L1: [1, 1], W2: [0, 2], L2: [1, 2] };
  for (const [condition, [claimed, move]] of Object.entries(claims)) {
    const task = `${rules} | 1: min S where ${condition}`;
    const [{ answer, matches }] = answersOf(game(task));
    for (let size = 1; size <= last; size++) {
      const { verdict, refutation } = mark(task, String(size));
      expect(verdict, `${task}: ${size}`).toBe(size === answer[0] ? "right" : "wrong");
      expect(refutation !== undefined, `${task}: ${size}`).toBe(!matches.includes(size));
      for (const { winner, length } of refutation ? playsOf(game(task), refutation) : []) {
        // Against the claimed winner the pupil loses sooner than claimed. In every other game the claimed win never comes.
        const isDefending = refutation!.player !== claimed && condition !== "unlucky";
        const isWithoutMoving = condition === "unlucky" && length === 1;
        expect(winner === claimed && !isWithoutMoving, `${task}: ${size}`).toBe(isDefending);
        if (isDefending) expect(length).toBeLessThan(2 * move + claimed - 2);
      }
    }
  }
});

describe("the sheet", () => {
  const sheetOf = (rules: string) => practice.sheet(read(game(rules)).puzzle);

  test("never quotes the notation", () => {
    const { paragraphs, questions } = sheetOf(`${ONE.replace("+1", "+1 if odd")} | 19: all S where L1 or L2`);
    expect(paragraphs.join()).toMatch(/^Petya moves first\. .* add 1 \(if .* wins\.$/);
    expect(questions[0].text).toMatch(/^Every S, given that [^`]* ascending order\.$/);
  });

  test("a topic depends on the type of game and of question, and not on the numbers", () => {
    const topics = [`${ONE} | 1: min S where W2`, `${ONE.replaceAll("4", "7")} | 20: all S where W2`]
      .concat(`${ONE} | 1: min S where L2`, `${DEMO} | 1: min S where W2`)
      .map((rules) => sheetOf(rules).questions[0].topic.id);
    expect(topics.map((id) => topics.indexOf(id))).toEqual([0, 0, 2, 3]);
  });
});

test("help goes from a nudge with no number to the program", () => {
  const helpOn = (rules: string) =>
    HELP_STEPS.map((step) => perform({ task: "help", ...on(game(rules)), question: 0, step }).result.parts);
  const [nudge, table, working, program] = helpOn(`${ONE} | 19: min S where L1`);
  expect(textOf(nudge)).toMatch(/^\D+$/);
  expect(table.filter(({ type }) => type === "pictures")).toHaveLength(5);
  expect(textOf(working)).toMatch(/2S ≥ 49[^]*The answer is 24\.$/);
  expect(textOf(program)).toContain("def moves");
  const [, moves, excuse] = helpOn(NIM);
  expect(textOf(moves)).toContain("(1, 4, 5): Petya can force a win");
  expect(textOf(excuse)).toMatch(/^No short argument[^]*The answer is Petya\.$/);
});
