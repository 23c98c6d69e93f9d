// A puzzle to play, for someone else's program.
import { DiagnosticCollector } from "../core/diagnostics";
import { replay } from "../core/replay";
import type { Scene } from "../core/scene";
import { t, withLanguage } from "../i18n/translate";
import { hintSpawn } from "../platform/host";
import { Game as History } from "../play/game";
import { sceneSvg } from "../render/svg";
import { framesText } from "../render/terminal";
import { cellAt, structuredMove } from "../report/moves";
import { chosenLanguage, withCallOn } from "./call";
import { firstPuzzle } from "./content";
import type { Game, GameHint } from "./game-types";
import type { Content, LanguageOption, Options } from "./types";

/** A hint that has no proof by then gives its best move so far. */
const DEFAULT_HINT_MILLISECONDS = 20_000;

/** The text's first puzzle, to play. If it is invalid, this throws an error that holds `errors`. */
export function createGame(content: Content, gameOptions: LanguageOption = {}): Game {
  const language = chosenLanguage(gameOptions);
  const inLanguage = <Result>(work: () => Result): Result => withLanguage(language, work);
  const { kind, puzzle } = inLanguage(() => firstPuzzle(content));
  const history = History.begin(kind, puzzle);

  function scene(next?: string): Scene {
    const drawn = inLanguage(() => history.scene(next));
    if (!drawn) throw new RangeError(inLanguage(() => t("The board is too large to draw.")));
    return drawn;
  }

  /** The move as the rules spell it, if it is one move in any spelling that a `solution:` line takes. */
  function respelt(text: string): string | undefined {
    const line = { text, span: { line: 0, column: 0, length: text.length } };
    const earlier = history.moves.map((move) => ({ ...line, text: move }));
    const readAll = (lines: (typeof line)[]) =>
      kind.type === "path" && kind.syntax.moves.read(puzzle, lines, new DiagnosticCollector());
    // Alone it must make sense too, or "down" would move whichever piece moved last.
    const read = readAll([line]) && readAll([...earlier, line]);
    return read && !read.illegalAt && read.moves.length === earlier.length + 1 ? read.moves.at(-1)?.move : undefined;
  }

  async function hint(options: Options = {}): Promise<GameHint | undefined> {
    if (history.isOver) return undefined;
    const { position, moves: played } = history;
    const job = { task: "hint", kind: kind.meta.name, puzzle, position, played } as const;
    // Not a time limit, since a search that improves its answer would use all of one.
    const isUnlimited = options.timeLimit === undefined && !options.signal && !options.prove;
    const signal = isUnlimited ? AbortSignal.timeout(DEFAULT_HINT_MILLISECONDS) : options.signal;
    const { result } = await withCallOn(hintSpawn, { ...gameOptions, ...options, signal }, ({ run }) => run(job));
    if ("status" in result) {
      const cause = result.status === "limit" ? result.cause : undefined;
      throw new Error(result.status === "limit" ? result.reason : result.errors[0].message, { cause });
    }
    const { move, remaining, optimal = true, message } = result;
    return move === undefined ? undefined : { move, remaining, optimal, message };
  }

  return {
    kind: kind.meta.name,
    get board() {
      const { rows, columns, cells } = scene();
      return {
        rows,
        columns,
        cells: cells.map(({ ground, goal = false, exit, region, oneWay, fences }, index) => ({
          ...cellAt(index, columns),
          ground: ground === "shaded" ? "floor" : ground,
          goal,
          ...(exit && { exit }),
          ...(region !== undefined && { region }),
          ...(oneWay && { oneWay }),
          ...(fences && { fences }),
        })),
      };
    },
    get pieces() {
      const { pieces, columns } = scene();
      return pieces.map(({ id, label, cells, gliding, pushed, leaving }) => ({
        id,
        label,
        cells: cells.map((cell) => cellAt(cell, columns)),
        ...(gliding && { gliding }),
        ...(pushed && { pushed }),
        ...(leaving && { leaving }),
      }));
    },
    get moves() {
      return history.moves;
    },
    get length() {
      return history.count;
    },
    get solved() {
      return history.isOver;
    },
    legalMoves: () => (history.isOver ? [] : kind.rules.legalMoves(puzzle, history.position).map(({ move }) => move)),
    describe(move) {
      if (kind.type !== "path" || replay(kind, puzzle, history.position, [move]).fault) return undefined;
      return structuredMove(move, kind.rules.describe(puzzle, history.position, move), scene().columns);
    },
    play(move) {
      if (typeof move !== "string") throw new TypeError(`Expected a move as a string, but got ${typeof move}.`);
      const illegal = inLanguage(() => history.play(move));
      const other = illegal === undefined ? undefined : respelt(move);
      const reason = other === undefined ? illegal : inLanguage(() => history.play(other));
      if (reason !== undefined) throw new Error(reason);
    },
    undo: () => history.undo(),
    redo: () => history.redo(),
    reset: () => history.reset(),
    hint,
    toSvg: ({ theme = "light", cell, move } = {}) => inLanguage(() => sceneSvg(scene(move), { theme, cell }).svg),
    toText: () => inLanguage(() => framesText([{ scene: scene(), caption: "" }], { width: Infinity, colour: false })),
  };
}
