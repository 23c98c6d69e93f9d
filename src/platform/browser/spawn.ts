// The worker's script is inside the bundle and starts from a Blob, so it needs no URL and no bundler's help.
import script from "embedded:worker";
import type { Spawn, WorkerLink } from "../../runtime/worker-handle";

const urls = new Map<string, string>();

export function startWorker(code: string, on: Parameters<Spawn>[0]): WorkerLink {
  if (!urls.has(code)) urls.set(code, URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  const worker = new Worker(urls.get(code) as string);
  worker.onmessage = ({ data }) => on.message(data);
  worker.onerror = ({ message }) => on.error(new Error(message));
  return { post: (data) => worker.postMessage(data), terminate: () => worker.terminate() };
}

export const browserSpawn: Spawn = (on) => startWorker(script, on);
