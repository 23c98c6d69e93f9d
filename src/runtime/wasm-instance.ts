import { Stop } from "../core/stop";
import type { ArrayType, WasmInstance } from "../core/wasm-instance";
import { instantiate, type Functions } from "./instantiate";
import { createMemory, PAGE_BYTES, pagesIn } from "./memory";
import type { Platform } from "./platform";
import type { ThreadPool } from "./thread-pool";

/** Makes a call with the pool's helpers, or alone. */
export type ParallelCall = (pool: ThreadPool | undefined) => void;

export class ArenaInstance implements WasmInstance<Functions> {
  readonly exports: Functions;
  threads = 1;
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  private kept?: { name: string; value: unknown; mark: number };
  private readonly memos = new Map<string, unknown>();
  private limitPages = 0;
  private share = (call: ParallelCall): void => call(undefined);

  /** Its memory can never grow past `maxMegabytes`. */
  constructor(
    platform: Platform,
    name: string,
    readonly maxMegabytes: number,
    onScarce: () => void,
  ) {
    this.module = platform.module(name);
    this.memory = createMemory(platform, maxMegabytes, onScarce);
    this.exports = instantiate(this.module, this.memory);
  }

  allocate(bytes: number): number {
    if (bytes >= 2 ** 32) throw new Stop("memory");
    return this.exports.allocate(bytes) >>> 0;
  }

  put(data: ArrayBufferView): number {
    const address = this.allocate(data.byteLength);
    this.view(Uint8Array, address, data.byteLength).set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    return address;
  }

  withTemporaryArena<Result>(work: () => Result): Result {
    const mark = this.exports.arenaMark();
    const result = work();
    this.exports.arenaRelease(mark);
    return result;
  }

  view<View>(type: ArrayType<View>, address: number, length: number): View {
    return new type(this.memory.buffer, address >>> 0, length);
  }

  runParallel(name: string, ...numbers: number[]): void {
    this.runBeside(() => {}, name, ...numbers);
  }

  runBeside(task: () => void, name: string, ...numbers: number[]): void {
    const lead = (): void => {
      task();
      this.exports[name](numbers[0], 0, ...numbers.slice(1));
    };
    this.share((pool) => (pool ? pool.call(this, this.threads, name, numbers, lead) : lead()));
  }

  keep(name: string, value: unknown): void {
    this.kept = { name, value, mark: this.exports.arenaMark() >>> 0 };
  }

  recall<Value>(name: string): Value | undefined {
    if (this.kept?.name === name) return this.kept.value as Value;
    this.kept = undefined;
    this.exports.arenaReset(0);
    return undefined;
  }

  memo<Value>(name: string, create: () => Value): Value {
    if (!this.memos.has(name)) this.memos.set(name, create());
    return this.memos.get(name) as Value;
  }

  setLimit(megabytes: number): void {
    this.limitPages = pagesIn(megabytes);
    this.exports.arenaLimit(this.limitPages);
  }

  /** Empties the arena for a search. `share` gives a call the thread pool whenever it is worth using. */
  prepare(threads: number, share: (call: ParallelCall) => void): void {
    this.threads = threads;
    this.share = share;
    // Tables from a job with more memory must not starve this one.
    if (this.kept && this.kept.mark > (this.limitPages * PAGE_BYTES * 3) / 4) this.kept = undefined;
    this.exports.arenaReset(this.kept?.mark ?? 0);
  }

  get peakBytes(): number {
    return Math.ceil(this.exports.arenaPeak() / PAGE_BYTES) * PAGE_BYTES;
  }

  /** WASM memory never shrinks: this much is held until the instance is dropped. */
  get heldBytes(): number {
    return this.memory.buffer.byteLength;
  }
}
