// Ctrl-C and SIGTERM. The searches stop, what they have so far is printed, and then the process ends by the signal,
// as shells expect. A listener runs only when this thread is free, so there is none unless work could be lost.
// It then stays to the end: removing it would drop a signal that Node has caught and not yet handed over.
import { onAbort } from "../runtime/abort";
import { out } from "./output";

const SIGNALS = ["SIGINT", "SIGTERM"];
const controller = new AbortController();
const interrupt = (signal: string): void => controller.abort(signal);
let isListening = false;

/** Its `reason` is the signal's name. */
export const interruption = controller.signal;

export const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

export function listenForSignals(): void {
  // Not `once`: `timeout` sends its signal twice, to the process and to its group.
  if (!isListening) for (const signal of SIGNALS) process.on(signal, interrupt);
  isListening = true;
}

/** Lets in a signal that came while this thread was busy. The first turn may begin after Node has looked for one. */
export async function receiveSignals(): Promise<void> {
  if (isListening) await nextTurn().then(nextTurn);
}

export async function exitProcess(): Promise<void> {
  out.flush();
  await receiveSignals();
  if (interruption.aborted) {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    process.kill(process.pid, interruption.reason as string);
  }
  // All output is written, so there is no reason to wait while threads and memory are taken apart.
  process.exit();
}

/**
 * For a wait with nothing left to print: a signal ends the process without it. With no listener it does that by itself,
 * so the wait is passed over, and the read blocks this thread instead of waking another for each line.
 */
export async function waitOrExit(wait: () => Promise<void>): Promise<void> {
  if (!isListening) return;
  if (interruption.aborted) return exitProcess();
  const stopWatching = onAbort(interruption, () => void exitProcess());
  await wait();
  stopWatching();
}
