// The entry of a worker in a browser. There is no disk, and memory is shared only on a cross-origin isolated page.
import { build, modules } from "embedded:wasm";
import { serve, type Request } from "../../runtime/serve";
import { applyDelta } from "./delta";
import { prepareHelpers, startHelper } from "./spare-helpers";
import { blobTableCache, type StoredTables } from "./table-blobs";
import { workerLanguage } from "./worker-language";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const compiled = new Map<string, WebAssembly.Module>();
let tables: StoredTables | undefined;

function module(name: string): WebAssembly.Module {
  if (!compiled.has(name)) {
    const { plain, shared } = modules[name];
    const hex = crossOriginIsolated ? applyDelta(plain, shared) : plain;
    const bytes = new Uint8Array(hex.length / 2).map((_, i) => parseInt(hex.slice(2 * i, 2 * i + 2), 16));
    compiled.set(name, new WebAssembly.Module(bytes));
  }
  return compiled.get(name) as WebAssembly.Module;
}

const cache = blobTableCache({
  build,
  stored: () => tables,
  read: (blob) => new FileReaderSync().readAsArrayBuffer(blob),
  store: (table) => self.postMessage({ table }, { transfer: [table.bytes] }),
});
const receive = serve({ module, cache, startHelper: crossOriginIsolated ? startHelper : undefined }, (reply) =>
  self.postMessage(reply),
);

async function run(request: Request & { tables?: StoredTables }): Promise<void> {
  if (crossOriginIsolated) await prepareHelpers(request.limits.threads - 1);
  tables = request.tables;
  receive({ ...request, language: workerLanguage(request.language) });
}

let turn = Promise.resolve();
self.onmessage = ({ data }) => (turn = turn.then(() => run(data)).catch(reportError));
