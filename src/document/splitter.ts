// Blocks to sections, one puzzle each. It holds one puzzle at a time, so a file of any length can stream through.
import type { Section } from "../core/source";
import { asRow } from "../parse/blocks";
import { dataScanner, type DataScanner } from "../parse/data-lines";
import { itemsOfList } from "../parse/json";
import { MAX_PUZZLE_CHARACTERS, MAX_PUZZLE_LINES } from "../parse/limits";
import { isContent, isData, type Line } from "../parse/line";
import { LineWindow } from "../parse/line-window";
import { FenceTracker } from "../parse/markdown";
import { checkLimits } from "../parse/section";
import { BoardScanner, type Block } from "./boards";
import { continues, decided, isHeader, isRow, isSetting, MIN_SHAPED_ROWS, ownLines } from "./boundaries";
import { isSound, likeliestReading, sectionFrom, tryLines, tryOneLine } from "./trial";
import { vocabulary } from "./vocabulary";

const MAX_KEYS_ABOVE_HEADER = 2;
/** Past this, a puzzle is not read on trial at each block, which would make a long file of noise slow to refuse. */
const MAX_TRIED_LINES = 400;

export class Splitter {
  private readonly window = new LineWindow();
  private readonly fences = new FenceTracker(vocabulary);
  private readonly scanner = new BoardScanner(this.window);
  /** Made at the first bracket, so that a text with none does not load it. */
  private data?: DataScanner;
  /** The puzzle being read, down to its header or its last row. Empty if it has neither yet. */
  private puzzle: Line[] = [];
  /** The keys and titles since then, which may be the next puzzle's. */
  private below: Line[] = [];
  private header?: Line;
  /** The last line with content. */
  private last?: Line;
  /** What the last block was, where that bears on the next. */
  private after?: "list" | "solution" | "overflow";
  /** Whether a blank line or a title parts the next block from the puzzle. */
  private isApart = false;
  private characters = 0;
  private isFirst = true;
  private readonly ended: Section[] = [];
  /** Boards in `csv` and `json` fences. They count only in a text with no other puzzle, and are dropped at the first. */
  private reserve?: Section[] = [];

  constructor(private readonly expectsData = false) {}

  /**
   * Takes the next lines, and gives each section that they end. With `mayWait`, their writer may be waiting for a reply,
   * so a puzzle as data is given out without a look at the line below it.
   */
  *push(raws: string[], last: boolean, mayWait = false): Generator<Section> {
    const { window, ended } = this;
    window.extend(
      raws.map((raw) => this.fences.next(raw)),
      last,
    );
    while (window.current && !window.starved) {
      if (!this.placeData(mayWait) && !window.starved) this.place(window.current);
      for (let section; (section = ended.shift());) yield section;
    }
    if (last || (mayWait && this.puzzle.some(isData) && !window.current)) this.end();
    yield* [...ended.splice(0), ...((last && this.reserve) || [])];
  }

  /** Whether the window began with data. Like any board, it may have a title above it and keys around it. */
  private placeData(mayWait: boolean): boolean {
    const { window, puzzle, below, expectsData } = this;
    if (!this.data && !expectsData && !/^[[{]|\[$/.test((window.current as Line).text)) return false;
    const state = this.isFirst && !this.last ? "start" : "text";
    this.data ??= dataScanner(window, vocabulary, (lines) => isSound(tryLines(lines)), state, expectsData);
    const isTitled = below.some(({ type }) => type === "caption" || type === "words");
    const lines = this.data.next({ mayWait, isBelowPuzzle: puzzle.length > 0, isTitled });
    if (!lines) return false;
    window.drop(lines.length);
    for (const item of lines[0].text.startsWith("[") ? itemsOfList(lines) : [lines]) {
      if (!this.awaits(item)) this.cutAbove(item[0]);
      this.add(item, true);
    }
    return true;
  }

  /** Whether this data is the board of a header above it. A puzzle that needs no board takes none. */
  private awaits(data: Line[]): boolean {
    const { puzzle, below, header } = this;
    return (
      !!header &&
      !puzzle.some(isRow) &&
      !isSound(tryLines(decided([...puzzle, ...below.filter(isSetting)]))) &&
      this.takes(data)
    );
  }

  /** Leaves the line in the window if what follows it has yet to come. */
  private place(first: Line): void {
    const { window, scanner } = this;
    if (this.after === "overflow" && !isHeader(first) && (this.header || !first.gap)) return window.drop(1);
    const isBelowSolution = this.after === "solution" && !first.gap && this.puzzle.length > 0;
    const isMoves = isBelowSolution && scanner.blocks.continuesMoves() && !this.isLikeBoard(first);
    const isOwn = isMoves || (this.last?.opensGrid === true && isRow(first));
    const header = this.after === "list" || first.gap || this.isApart ? undefined : this.header;
    let block: Block;
    if (isOwn) block = { lines: isMoves ? [asRow(first)] : scanner.blocks.next() };
    else block = scanner.next(this.after === "list", this.last, header);
    const pair = block.isBoard && this.isFirst && !window.starved ? this.pairWith(block.lines) : undefined;
    if (window.starved) return;
    window.drop(block.lines.length);
    // The bracket that opens a list of boards is passed over, but not the blank line above it.
    if (first.gap && block.lines[0].type === "comment" && window.current) window.current.gap = true;
    if (pair) this.puzzle = inNotation(this.puzzle, pair);
    const lines = pair ? inNotation(block.lines, pair) : block.lines;
    const [line] = lines;
    if (line.type === "fence") this.atFence(line);
    else if (isHeader(line) || (block.isBoard && !pair && !this.takes(lines))) this.cutAbove(line);
    this.add(lines, isHeader(line) || isRow(line) || block.isBoard === true);
    if (isContent(line) && this.last) this.after = stateAfter(this.last, isMoves);
  }

  /** A line of moves can pass for a small board, but not for one as long as the one-line board above it. */
  private isLikeBoard(line: Line): boolean {
    const row = this.puzzle.find(isRow);
    return (
      !!row && Math.abs(row.text.length - line.text.length) <= 4 && [row, line].every((own) => isSound(tryOneLine(own)))
    );
  }

  /** The notation in which a text's only two boards are a start and its goal. */
  private pairWith(block: Line[]): string | undefined {
    if (this.header || !block[0].gap || this.puzzle.length === 0 || this.below.some(isContent)) return undefined;
    if (this.puzzle.some(isData)) return undefined;
    const [start, goal] = [tryLines(decided(this.puzzle)), tryLines(block)];
    if (!isSound(start) || !isSound(goal) || start?.kind !== goal?.kind) return undefined;
    const notation = start?.kind?.syntax.notations?.find((own) => own.pairs?.(start.puzzle, goal?.puzzle));
    if (!notation || this.puzzle.some(({ key }) => key === "goal")) return undefined;
    for (let at = block.length, line; at < MAX_TRIED_LINES && (line = this.window.peek(at)); at++)
      if (isHeader(line) || line.key === "goal" || this.scanner.blocks.isRow(at)) return undefined;
    return notation.name;
  }

  private takes(lines: Line[]): boolean {
    const { puzzle, below, header } = this;
    // The keys of a header would hold for only the first board of a list, so the list stays whole, to be refused.
    if (this.after === "list") return !!header && !lines[0].gap && puzzle.some(isRule);
    if (puzzle.length === 0 || puzzle.some(isData)) return false;
    if (puzzle.length + below.length > MAX_TRIED_LINES)
      return !lines[0].notation && !isSound(tryLines(lines)) && (!!header || !lines[0].gap);
    return continues(puzzle, below, lines);
  }

  private atFence(fence: Line): void {
    if (fence.zone === "code" || (fence.closes && this.puzzle.length === 0)) return this.end();
    // A header, or the key of a second grid, may stand above the fence of its own rows.
    const awaitsRows = this.header && !this.puzzle.some(isRow) && !this.below.some(({ closes }) => closes);
    if (!fence.closes && !awaitsRows && !this.last?.opensGrid) this.cutAbove(fence);
  }

  private add(lines: Line[], isOwn: boolean): void {
    if (!this.last && !isContent(lines[0])) return;
    for (const line of lines) {
      this.below.push(line);
      this.characters += (isData(line) ? line.text : line.raw).length;
      if (isContent(line)) this.last = line;
    }
    if (isHeader(lines[0])) this.header = lines[0];
    this.isApart = !isOwn && (this.isApart || lines[0].gap || lines[0].type === "caption");
    if (isOwn) for (const line of this.below.splice(0)) this.puzzle.push(line);
    if (this.puzzle.length + this.below.length <= MAX_PUZZLE_LINES && this.characters <= MAX_PUZZLE_CHARACTERS) return;
    // Any amount of prose may stand between puzzles.
    if (!isOwn && lines[0].type !== "entry") return this.end();
    const { header } = this;
    this.emit([...this.puzzle.splice(0), ...this.below.splice(0)].slice(0, MAX_PUZZLE_LINES), true);
    this.end();
    [this.header, this.after] = [header, "overflow"];
  }

  /** Ends the puzzle, and leaves below it the lines that belong to the one that `next` begins. */
  private cutAbove(next?: Line): void {
    let { puzzle, below } = this;
    if (next && (!isRow(next) || next.notation) && !this.header && isOddTitle(puzzle))
      [puzzle, below] = [
        [],
        [...puzzle.map((line): Line => (isRow(line) ? { ...line, type: "caption" } : line)), ...below],
      ];
    const isTooLong = !next || (isHeader(next) && below.filter(isSetting).length > MAX_KEYS_ABOVE_HEADER);
    const isPuzzle = puzzle.length > 0 || isTooLong || (next?.gap && below.some(isSetting) && tryLines(decided(below)));
    const count = puzzle.length > 0 ? ownLines(puzzle, below, next) : isPuzzle ? below.findLastIndex(isSetting) + 1 : 0;
    if (isPuzzle) this.emit(count === 0 ? puzzle : [...puzzle, ...below.slice(0, count)], false);
    [this.puzzle, this.below, this.header, this.after] = [[], below.slice(count), undefined, undefined];
    this.last = this.below.findLast(isContent);
    this.characters = this.below.reduce((sum, { raw }) => sum + raw.length, 0);
  }

  private end(): void {
    const hadPuzzle = this.puzzle.length > 0;
    this.cutAbove();
    if (hadPuzzle) this.cutAbove();
    [this.below, this.last, this.characters] = [[], undefined, 0];
  }

  private emit(lines: Line[], overflowed: boolean): void {
    const section = sectionFrom(decided(lines));
    if (!section) return;
    checkLimits(section, overflowed);
    const zone =
      section.header && !section.data ? "plain" : (lines.find(isRow) ?? (lines.findLast(isContent) as Line)).zone;
    const reading = (): ReturnType<typeof likeliestReading> => (section.fault ? undefined : likeliestReading(section));
    if (zone === "data") return void ((reading() || (section.data && section.fault)) && this.reserve?.push(section));
    if (zone === "code" || (zone === "text" && !section.fault && !reading())) return;
    if (zone === "prose" && !isBoardInProse(section)) return;
    if (this.reserve && (section.header || section.notation || reading())) this.reserve = undefined;
    this.isFirst = false;
    this.ended.push(section);
  }
}

const inNotation = (lines: Line[], notation: string): Line[] =>
  lines.map((line) => (isRow(line) ? { ...line, notation, isListed: false } : line));

/** One line that is no board, above a header, a fence or a notation, is its title. */
function isOddTitle(lines: Line[]): boolean {
  const [row, second] = lines.filter(isRow);
  return (
    row && !second && !row.isListed && !isData(row) && !vocabulary.lacksColon(row.text) && !tryLines(decided(lines))
  );
}

/** A key that changes the answer. */
const isRule = (line: Line): boolean => isSetting(line) && !/^(solution|expect)/.test(line.key);

function stateAfter({ isListed, type, key }: Line, isMoves: boolean): Splitter["after"] {
  if (isListed) return "list";
  return isMoves || (type === "entry" && key === "solution") ? "solution" : undefined;
}

/** Between fences, rules, lists and tables are no puzzles. */
function isBoardInProse(section: Section): boolean {
  const reading = likeliestReading(section);
  const isShaped = section.rows.length >= MIN_SHAPED_ROWS && !section.rows[0].text.startsWith("|");
  return isSound(reading) || (reading !== undefined && (isShaped || !!reading.section.notation));
}
