// Runs inside the editor's extension host, Node or web, so it uses nothing of Node.
import * as vscode from "vscode";
import { CORRIDOR } from "../../support/editor-boards";
import { PATIENCE } from "../harness/eventually";
import { editingTests } from "./editing";
import { keepingTests } from "./keeping";
import { languageTests } from "./language";
import { solvingTests } from "./solving";
import { run as command, equal, extension, hover, match, open, type ApiTests } from "./support";
import { toolTests } from "./tools";

declare const REQUEST: { host: "node" | "web"; filter: string; resultsFile: string };

const hostTests: ApiTests = {
  async "it is this host that solves"() {
    equal("importScripts" in globalThis ? "web" : "node", REQUEST.host);
    equal(typeof SharedArrayBuffer, REQUEST.host === "web" ? "undefined" : "function");
    const editor = await open(CORRIDOR);
    await command("solve");
    match(await hover(editor, 0), /✓ 7 steps · shortest/);
  },

  async "every command of the manifest exists"() {
    const known = await vscode.commands.getCommands();
    const declared: { command: string }[] = extension().packageJSON.contributes.commands;
    equal(
      declared.filter(({ command }) => !known.includes(command)),
      [],
    );
  },
};

const overdue = () => new Promise((_, fail) => setTimeout(() => fail(new Error("It never ended.")), 3 * PATIENCE));

export async function run(): Promise<void> {
  const { documents } = await extension().activate();
  const results: [name: string, failure?: string][] = [];
  const file = vscode.Uri.joinPath(extension().extensionUri, REQUEST.resultsFile);
  for (const [title, test] of Object.entries({
    ...hostTests,
    ...solvingTests,
    ...keepingTests,
    ...editingTests,
    ...languageTests,
    ...toolTests,
  })) {
    const name = `${REQUEST.host} host: ${title}`;
    if (!new RegExp(REQUEST.filter).test(name)) continue;
    try {
      await Promise.race([test(documents!), overdue()]);
      results.push([name]);
    } catch (error) {
      results.push([name, (error as Error).stack ?? String(error)]);
    }
    // Editors stay open: a closed one's name is used again, and its backup can replace the next test's text.
    await command("stop");
    // Results belong to puzzles, not to files, so the next test would otherwise find this one's.
    for (const model of documents!.models.values()) model.clear();
    await vscode.workspace.fs.writeFile(file, new TextEncoder().encode(JSON.stringify(results)));
  }
}
