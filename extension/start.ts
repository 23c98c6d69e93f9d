// Activation, the same in both extension hosts.
import * as vscode from "vscode";
import { setDefaultLanguage } from "../src/i18n/translate";
import { createLanguageService, type Limits, type Spawn } from "../src/language";
import { registerCommands } from "./commands";
import { DocumentManager } from "./document-manager";
import { registerLenses } from "./inline/lenses";
import { Painter } from "./inline/painter";
import { registerStatusBar } from "./inline/status-bar";
import { registerProblems } from "./language/problems";
import { registerProviders } from "./language/providers";
import { extendMarkdownIt } from "./markdown";
import { Panels } from "./panel";
import { registerPicturePaste } from "./paste-picture";
import { userLimits } from "./settings";
import { registerTools } from "./tools";

/** What differs between the Node extension host and the web one. */
export interface Host {
  spawn: Spawn;
  defaultLimits: Limits;
  maxThreads: number;
}

export interface Exports {
  extendMarkdownIt: typeof extendMarkdownIt;
  /** Only under the editor's test runner. */
  documents?: DocumentManager;
}

export function start(context: vscode.ExtensionContext, { spawn, defaultLimits, maxThreads }: Host): Exports {
  setDefaultLanguage({ tag: vscode.env.language, bundle: vscode.l10n.bundle });
  const limits = (): Limits => userLimits(defaultLimits, maxThreads);
  const service = createLanguageService({ spawn, limits });
  const documents = new DocumentManager(service);
  const panels = new Panels(context, documents);
  const parts = [registerLenses, registerStatusBar, registerProblems, registerProviders, registerPicturePaste];
  context.subscriptions.push(
    documents,
    panels,
    new Painter(documents),
    registerCommands(documents, panels),
    ...parts.map((register) => register(documents)),
    ...registerTools(limits),
  );
  return { extendMarkdownIt, documents: context.extensionMode === vscode.ExtensionMode.Test ? documents : undefined };
}
