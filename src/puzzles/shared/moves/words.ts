// The words that moves are written with, in English and Russian.
import type { Direction } from "../../../core/scene";
import { directionOf } from "../directions";

export type Word =
  | { type: "way"; way: Direction }
  | { type: "number"; value: number }
  | { type: "piece" | "blank" | "target" | "unit" | "amount" | "link" | "then" | "and" | "field" | "filler" };

const WAYS: [Direction, RegExp][] = [
  ["U", /^((up|north)(wards?)?|наверх|[⬆⇧⇑▲△🔼👆⭡])$/u],
  ["D", /^((down|south)(wards?)?|[⬇⇩⇓▼▽🔽👇⭣])$/u],
  ["L", /^((left|west)(wards?)?|налево|[⬅⇦⇐◀◄◁👈⭠])$/u],
  ["R", /^((right|east)(wards?)?|направо|[➡⮕⇨▶►▷👉⭢])$/u],
];

const NUMBERS = [
  "one|once|single|один|одну",
  "two|twice|два|две|дважды",
  "three|thrice|три|трижды",
  "four|четыре",
  "five|пять",
  "six|шесть",
  "seven|семь",
  "eight|восемь",
  "nine|девять",
  "ten|десять",
  "eleven",
  "twelve",
].map((names) => names.split("|"));

const OTHERS: [Exclude<Word["type"], "way" | "number">, RegExp][] = [
  // Before a label: "car B".
  [
    "piece",
    /^(car|truck|lorry|bus|vehicle|block|piece|tile|robot|bot|ufo|helper|number|blue|green|yellow|orange|purple|(машин|фигур|плитк|фишк)[ау]|грузовик|блок|робота?)$/,
  ],
  ["blank", /^(blank|empty|gap|hole|пуст[а-я]+)$/],
  ["target", /^(red|target|красн[а-я]+)$/],
  // After a count: "3 squares".
  [
    "unit",
    /^((step|square|cell|space|unit|spot|place|position|slot|field|row|column|time)s?|blocks|tiles|клет[а-я]+|шага?|шагов|раза?)$/,
  ],
  // Before a count: "by 3".
  ["amount", /^(by|for|distance|dist|amount|count|на)$/],
  ["link", /^(to|into|onto|towards?|до)$/],
  ["then", /^(then|next|finally|lastly|afterwards?|first|second|third|now|затем|потом|далее|сначала)$/],
  ["and", /^(and|и)$/],
  // The name of the next part of the same move.
  ["field", /^(directions?|dir|направление)$/],
  [
    "filler",
    /^((move|slide|shift|drive|glide)[sd]?|(mov|slid|driv)ing|push(es)?|pull|go(es)?|walk|send|take|bring|roll|the|it|can|vertical|horizontal|from|at|more|another|again|straight|please|solution|sequence|path|(пере|с|по)?двин(уть|ь|ьте|уем)|двигать|переместить|ход)$/,
  ],
];

const ASCII_PUNCTUATION = /^[-+()[\]{}]$/;

/** A word, or an arrow. */
export function wordOf(text: string): Word | undefined {
  if (ASCII_PUNCTUATION.test(text)) return undefined;
  const word = text.toLowerCase();
  const way = directionOf(text) ?? WAYS.find(([, names]) => names.test(word))?.[0];
  if (way) return { type: "way", way };
  const type = OTHERS.find(([, names]) => names.test(word))?.[0];
  if (type) return { type };
  const value = NUMBERS.findIndex((names) => names.includes(word)) + 1;
  return value > 0 ? { type: "number", value } : undefined;
}

const phrase = (source: string): RegExp => new RegExp(`(?:${source})(?![a-z])`, "iy");

/** Several words with one meaning. They are tried before single words. */
export const PHRASES: [meaning: "exit" | "far" | "then" | "amount" | "one" | "filler", RegExp][] = [
  [
    "exit",
    phrase(
      "(?:and )?(?:(?:out |leaves |exits )?(?:to(?: reach)?|through|into|onto|towards?|of|off|via) (?:the )?(?:exit|goal|hatch|cent(?:er|re)|board|grid)|" +
        "(?:to )?(?:exit|escape)s?(?: the (?:board|grid))?|exiting|reach(?:es|ing) the (?:exit|goal)|out|к выходу)",
    ),
  ],
  [
    "far",
    phrase(
      "all the way|as far as (?:possible|it (?:can go|goes|can|will go))|until (?:it is )?(?:blocked|stopped)|until it (?:stops|reaches the (?:exit|edge|wall))|до упора",
    ),
  ],
  ["then", phrase("after (?:that|this)|followed by")],
  ["amount", phrase("a distance of")],
  ["one", phrase("a(?: single)?(?= (?:step|square|cell|space)(?!s))")],
  [
    "filler",
    phrase(
      "(?:into|to|towards?|with) the (?:blank|empty|gap|hole)(?: (?:space|cell|square|spot|tile|slot|position))?|" +
        "(?:i|we)(?:'ll| will| would)|we|" +
        "(?:the|my|one|a)(?: [a-z]{1,10}){0,2} (?:solution|sequence|placement|path) (?:is|would be)|the moves are|in (?:this )?order",
    ),
  ],
];
