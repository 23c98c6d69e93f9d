// Moves given as data, or as a Markdown table, put into the words that the reader of moves takes.
import type { Literal } from "./literal";

/** The keys under which an object holds the whole answer, the likeliest first. */
const WRAPPERS = (
  "finalanswer answer answers solution moves movelist movesequence sequence actions plan steps path " +
  "placement queens positions columns result board grid"
).split(" ");

/** What each key of one move says. Keys are matched in lower case, with only their letters and digits. */
const FIELDS = Object.entries({
  whole: /^(text|notation)$/,
  piece:
    /^((piece|car|truck|vehicle|block|tile|robot|object)(id|name|label|number|moved)?|label|name|id|p|фигура|машина)$/,
  way: /^((move)?directions?|dirs?|d|way|heading|направление)$/,
  move: /^(move|moves|action|command|offset|delta|shift|displacement|ход)$/,
  count:
    /^(distance|dist|(num|n|numberof)?(steps|squares|cells|spaces|units)(moved)?|count|amount|by|n|times|length|расстояние)$/,
  index: /^((step|move|turn)(number|num|no|index|id)|step|turn|index|no|order|queen|шаг|)$/,
  // Not dx and dy, since y may grow either way.
  down: /^(dr|drow|deltarow|rowdelta)$/,
  across: /^(dc|dcol|deltacol(umn)?|col(umn)?delta)$/,
  row: /^(row|r|ряд|строка)$/,
  column: /^(column|col|c|столбец)$/,
  from: /^(from|start|origin)(cell|pos|position)?$/,
  to: /^((to|end|destination|dest)(cell|pos|position)?|cell|position|square)$/,
  route: /^(path|route|stops)$/,
  remark: /^(reason|reasoning|why|notes?|comments?|explanation|description|purpose|effect|result|thought|region)$/,
});

const COMPASS = new Map<unknown, string>(Object.entries({ N: "north", S: "south", W: "west", E: "east" }));
const NOTHING = /^(null|None|undefined)$/;

const folded = (key: string): string => key.toLowerCase().replace(/[^\p{L}\d]/gu, "");
/** One capital is a label, as in `{"C": "up 1"}`. */
const fieldOf = (key: string): string | undefined =>
  /^[A-Z]$/.test(key) ? undefined : FIELDS.find(([, names]) => names.test(folded(key)))?.[0];

/** One serves one answer, since a record's place in it tells a move's number from its distance. */
export class RecordWriter {
  private written = 0;
  private firstNumber = 1;

  text(literal: Literal): string {
    if (typeof literal === "string") return literal;
    if (!Array.isArray(literal)) return this.wrapped(literal) ?? this.record(literal);
    const items = literal.map((item) => this.text(item));
    return literal.some((item) => item instanceof Map) ? items.join("\n") : `[${items.join(", ")}]`;
  }

  private wrapped(entries: Map<string, Literal>): string | undefined {
    const values = new Map([...entries].map(([key, value]) => [folded(key), value]));
    if (values.get("status") === "unsolvable" || /^false$/i.test(this.scalar(values.get("solvable"))))
      return "unsolvable";
    const question = values.get("question") ?? values.get("label");
    if (question && values.has("answer")) return `${this.text(question)}: ${this.text(values.get("answer")!)}`;
    if ([...entries.keys()].some((key) => /^(piece|way)$/.test(fieldOf(key) ?? ""))) return undefined;
    // A number under "moves" or "steps" is a length.
    const holds = (key: string): boolean =>
      values.has(key) && !(/^(moves|steps)$/.test(key) && /^\d+$/.test(this.scalar(values.get(key))));
    const key = WRAPPERS.find((each) => holds(each) && !(each === "result" && values.size > 1));
    return key && this.text(values.get(key)!);
  }

  private scalar(literal: Literal | undefined): string {
    return typeof literal === "string" ? literal : "";
  }

  /** Whether the value is this record's place in the list, counted from 0 or 1. */
  private isPlace(value: Literal): boolean {
    if (this.written === 0 && value === "0") this.firstNumber = 0;
    return this.scalar(value).replace(/\.$/, "") === String(this.written + this.firstNumber);
  }

  private record(entries: Map<string, Literal>): string {
    const given = [...entries].filter(([, value]) => value !== "" && !NOTHING.test(this.scalar(value)));
    const names = given.map(([key]) => fieldOf(key));
    const has = (...fields: string[]): boolean => names.some((name) => name !== undefined && fields.includes(name));
    const fields: Partial<Record<string, string>> = {};
    /** Never dropped, so that the reader refuses what it does not understand. */
    const others: string[] = [];
    given.forEach(([key, value], index) => {
      let name = names[index];
      if (/^(move|id|n)$/.test(folded(key)) && this.isPlace(value)) {
        const isSpare =
          name === "move" ? has("way", "to", "route", "whole") || index === 0 : names.lastIndexOf(name) > index;
        if (isSpare && given.length > 1) return;
      }
      if (name === "index" && folded(key) === "step" && !this.isPlace(value) && !has("count")) name = "count";
      if (name === "index" || name === "remark") return;
      const isList = Array.isArray(value) && (name === "route" || name === "way");
      const text = isList
        ? value.map((item) => this.nested(item)).join(name === "way" ? " " : " to ")
        : this.nested(value);
      if (name === undefined || name in fields) others.push(`${key}: ${text}`);
      else fields[name] = text;
    });
    this.written++;
    return [fields.whole ?? moveText(fields), ...others].filter(Boolean).join("\n");
  }

  private nested(literal: Literal): string {
    return new RecordWriter().text(literal);
  }
}

/** A change of row or column, as a direction and a distance. */
function offsetText(offset: string | undefined, back: string, on: string): string | undefined {
  if (offset === undefined || offset === "0") return undefined;
  return offset.startsWith("-") ? `${back} ${offset.slice(1)} steps` : `${on} ${offset} steps`;
}

function moveText(fields: Partial<Record<string, string>>): string {
  const { piece, way, move, count, row, column, from, to, route, down, across } = fields;
  // With both, the order of the two is not known.
  const offset = [offsetText(down, "up", "down"), offsetText(across, "left", "right")].filter(Boolean).join(" or ");
  const amount = [move, count].find((text) => /^[-+]?\d+$/.test(text ?? ""));
  if (piece && !way && !offset && amount && !(move && count)) return `piece ${piece}, ${amount}`;
  const cells = [from, to].some(Boolean) && !(way && count) ? [from && `from ${from}`, to && `to ${to}`] : [];
  const distance = count && (/\d$/.test(count) ? `${count} steps` : count);
  const place = [row && `row ${row}`, column && `column ${column}`];
  return [piece && `piece ${piece}`, move, COMPASS.get(way) ?? way, distance, offset, ...place, ...cells, route]
    .filter(Boolean)
    .join(" ");
}

const cellsOf = (line: string): string[] =>
  line
    .trim()
    .replace(/^\||\|$/g, "")
    .split("|")
    .map((cell) => cell.trim());

/** The text with each Markdown table as a move a line. */
export function replaceTables(text: string, writer: RecordWriter): string {
  if (!text.includes("|")) return text;
  const isRule = (line = ""): boolean => /^[\s|:-]+$/.test(line) && line.includes("|") && line.includes("-");
  let header: string[] | undefined;
  return text
    .split("\n")
    .flatMap((line, index, lines) => {
      if (!line.includes("|")) header = undefined;
      else if (!header && isRule(lines[index + 1])) {
        // The lines of a drawn board have no names for their columns.
        if (cellsOf(line).some((name) => name.length > 1 && fieldOf(name))) header = cellsOf(line);
        if (header) return [];
      }
      if (!header) return line;
      if (isRule(line)) return [];
      const names = header;
      return writer.text(new Map(cellsOf(line).map((cell, column) => [names[column] ?? `column${column}`, cell])));
    })
    .join("\n");
}
