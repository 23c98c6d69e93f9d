// The tools for language models, called as a chat would call them.
import * as vscode from "vscode";
import { CORRIDOR, ENDLESS } from "../../support/editor-boards";
import { equal, match, type ApiTests } from "./support";

/** The first record, or the error's message. */
async function invoke(name: string, input: object, token?: vscode.CancellationToken) {
  try {
    const options = { input, toolInvocationToken: undefined };
    const { content } = await vscode.lm.invokeTool(`puzzlewright_${name}`, options, token);
    return JSON.parse((content[0] as vscode.LanguageModelTextPart).value).results[0];
  } catch (error) {
    return (error as Error).message;
  }
}

export const toolTests: ApiTests = {
  async "a model's tools solve, check, hint and generate"() {
    const { length, moves } = await invoke("solve", { puzzle: CORRIDOR });
    equal(length, 7);
    equal((await invoke("check", { puzzle: CORRIDOR, answer: moves })).verdict, "shortest");
    equal((await invoke("hint", { puzzle: CORRIDOR })).remaining, 7);
    equal((await invoke("generate", { kind: "lunar-lockout", seed: 1 })).kind, "lunar-lockout");
  },

  async "a model's tool says what is wrong, and can be cancelled"() {
    match(await invoke("solve", { puzzle: "puzzle: tiles\n1 2\n2 ." }), /Line 3, column 1: /);
    const source = new vscode.CancellationTokenSource();
    const endless = invoke("solve", { puzzle: ENDLESS, timeLimit: 120 }, source.token);
    equal((await invoke("solve", { puzzle: CORRIDOR })).length, 7);
    source.cancel();
    match(await endless, /Cancel/);
  },
};
