// The tools for the editor's language models.
import * as vscode from "vscode";
import { callTool } from "../src/agents/call-tool";
import { editorName, TOOL_NAMES, type ToolName } from "../src/agents/definitions";
import type { Limits } from "../src/language";

const toolOf = (name: ToolName, limits: () => Limits): vscode.LanguageModelTool<object> => ({
  async invoke({ input }, token) {
    const controller = new AbortController();
    const listener = token.onCancellationRequested(() => controller.abort());
    const { megabytes: memoryLimit, threads } = limits();
    const { text, isError } = await callTool(name, input, { signal: controller.signal, memoryLimit, threads });
    listener.dispose();
    if (token.isCancellationRequested) throw new vscode.CancellationError();
    // The editor gives the model the message of what a tool throws.
    if (isError) throw new Error(text);
    return new vscode.LanguageModelToolResult([new vscode.LanguageModelTextPart(text)]);
  },
});

export const registerTools = (limits: () => Limits): vscode.Disposable[] =>
  TOOL_NAMES.map((name) => vscode.lm.registerTool(editorName(name), toolOf(name, limits)));
