// The editor's features behind one facade, for VS Code and the web page alike. Positions are the protocol's, from 0.
import type { Position, Range } from "vscode-languageserver-types";
import type { Limits } from "../core/job-context";
import type { Colour } from "../core/scene";
import { isValid } from "../document/parsed-puzzle";
import type { ExportOptions } from "../report/export";
import { WorkerPool, type Spawn } from "../runtime/worker-pool";
import { actionsOf } from "./actions";
import { doComplete } from "./completion";
import { findDocumentHighlights, moveAt } from "./cursor";
import { doCodeActions, doValidation } from "./diagnostics";
import { DocumentModel, type PuzzleRef } from "./document-model";
import { exportFile } from "./exporting";
import { format } from "./formatting";
import { generate, type GeneratorForm } from "./generating";
import { harden } from "./harden";
import { doHover } from "./hover";
import { inlineOf, type Inline, type InlineOptions } from "./inline";
import type { JobQueue, TaskMonitor } from "./jobs";
import { keptAnswer, LostSearch, replayed } from "./kept-answer";
import { findDocumentSymbols, getFoldingRanges } from "./outline";
import type { PuzzleState } from "./puzzle-state";
import { placeIn, rangeOf } from "./ranges";
import { SearchStore } from "./search-store";
import { convert, replacePuzzle, writeSolution } from "./writing";

export { MAX_THREADS, type Limits } from "../core/job-context";
export type { IntegerOption, Kind, OptionValues } from "../core/kind";
export type { QuestionAnswer } from "../core/outcome";
export type { Colour } from "../core/scene";
export { starterOf, starters, type Starter } from "../document/drawing/starters";
export { kinds } from "../puzzles";
export { partsHtml } from "../render/html";
export { paletteOf, type Theme } from "../render/palette";
export { MAX_PER_PAGE, type PrintOptions } from "../render/print";
export { FILE_TYPES } from "../report/export";
export { printsAsCard } from "../report/printed";
export type { Spawn } from "../runtime/worker-pool";
export { canProve, type PuzzleAction } from "./actions";
export type { DocumentModel, PuzzleRef } from "./document-model";
export type { GuardedEdit } from "./edit-guard";
export { exportForms, type ExportForm } from "./exporting";
export { generatorError, generatorOptions, optionError, type GeneratorForm } from "./generating";
export type { Inline, Strip } from "./inline";
export { isProse, type Note } from "./notes";
export type { TaskMonitor } from "./jobs";
export type { KeptAnswer } from "./kept-answer";
export { svgUri } from "./markdown";
export { previewHtml } from "./preview";
export type { PuzzleState } from "./puzzle-state";
export { anchorLine, applyEdits, linesOf, rangeOf } from "./ranges";
export { nameOf, searchText, statusOf, troubleWith, type Status } from "./status";

export interface ServiceOptions {
  spawn: Spawn;
  /** The user's limits, asked for at each search. */
  limits(): Limits;
}

/** So that long searches hold up neither a brief one nor a hint. */
const WORKERS = 4;
/** Changes are announced at most this often, in milliseconds. */
const ANNOUNCE_DELAY = 30;

export type LanguageService = ReturnType<typeof createLanguageService>;

export function createLanguageService({ spawn, limits }: ServiceOptions) {
  const pool = new WorkerPool(spawn, { size: WORKERS });
  const jobs: JobQueue = { run: (job, options) => pool.run(job, options), limits };
  const models = new Set<DocumentModel>();
  const listeners = new Set<() => void>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const store = new SearchStore(jobs, () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      for (const listener of [...listeners]) listener();
    }, ANNOUNCE_DELAY);
  });

  /** Called soon after a text, a search or a result changes. Returns the way to stop listening. */
  function onDidChange(listener: () => void): () => void {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  /** Ends every job. Each search keeps its best answer. */
  function stop(): void {
    for (const model of models) model.stop();
    pool.dispose();
  }

  return {
    openDocument(text: string): DocumentModel {
      const model = new DocumentModel(store);
      models.add(model);
      model.update(text);
      pool.warm();
      return model;
    },
    /** Its results are kept for a while, and a search that the user asked for goes on. */
    closeDocument(model: DocumentModel): void {
      if (models.delete(model)) model.close();
    },
    /** The searches that the user asked for and that are running, those of closed texts included. */
    searches: () => [...store.active].flatMap(({ search }) => (search && !search.isBrief ? [search] : [])),
    /** The identities of their puzzles. */
    searchedPuzzles: () => [...store.active].flatMap(({ search, identity }) => (search?.isBrief ? [] : identity)),
    jobs,
    onDidChange,
    stop,
    /** Call after a change of language. Answers, steps and running searches stay. */
    reword(): void {
      store.reword();
      for (const model of models) model.reword();
    },
    keptAnswer,
    /** Takes back what `keptAnswer` gave. False if it is damaged, or another puzzle's. */
    restoreAnswer(item: PuzzleState, stored: unknown): boolean {
      const result = replayed(item, stored);
      if (result && item.record) store.add(item.record, result);
      return result !== undefined;
    },
    restoreLostSearch({ record, parsed }: PuzzleState): void {
      if (record && isValid(parsed)) store.add(record, new LostSearch(parsed));
    },
    dispose(): void {
      listeners.clear();
      stop();
    },

    doValidation,
    doCodeActions,
    doComplete,
    doHover,
    findDocumentHighlights,
    findDocumentSymbols,
    getFoldingRanges,
    getActions: actionsOf,
    getHighlights: ({ parsed }: PuzzleState): { range: Range; colour: Colour }[] =>
      parsed.highlights.map(({ span, colour }) => ({ range: rangeOf(parsed, span), colour })),
    getInline({ model, item }: PuzzleRef, cursor: Position, style: Pick<InlineOptions, "theme" | "coloured">): Inline {
      const move = moveAt(item.parsed, placeIn(item.parsed, cursor));
      return inlineOf(item, { ...style, move, blankBelow: model.blankBelow(item) });
    },

    format,
    convert,
    writeSolution,
    replacePuzzle,
    harden: (target: PuzzleRef, monitor: TaskMonitor) => harden(jobs, target, monitor),
    generate: (form: GeneratorForm, monitor: TaskMonitor) => generate({ ...jobs, spawn }, form, monitor),
    exportFile: (target: PuzzleRef, options: ExportOptions, monitor: TaskMonitor) =>
      exportFile({ ...jobs, spawn }, target, options, monitor),
  };
}
