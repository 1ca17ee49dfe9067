// Two engines. One has unshared memory, which is quicker to copy into, and takes the calls that stay on one thread.
// The other, made on first need, has shared memory and the workers, and holds the resident arrays.
import {
  ComputeError,
  type ComputeInfo,
  type DirectHasher,
  disposedError,
  type Engine,
  invalid,
  type MaybePromise,
  messageOf,
  type Router,
  type Workload,
} from "@samebits/core";
import { WasmDirectHasher } from "./direct-hasher.ts";
import { WasmEngine } from "./engine.ts";
import { kernelSources, sharedKernels, unsharedKernels } from "./kernels.ts";
import { Machine } from "./machine.ts";
import { findThreadHost, type ThreadHost } from "./threads/host.ts";
import { Pool } from "./threads/pool.ts";
import { MAX_DEFAULT_THREADS, THREADED_CALL_BYTES } from "./tuning.ts";

/** The options of `createWasm`. */
export interface WasmOptions {
  /** Threads to use, the caller's included. By default, one for each core that it may use, up to 16. */
  threads?: number | undefined;
  /** The package's kernels.wasm, compiled, for hosts that forbid compiling bytes. */
  module?: WebAssembly.Module | undefined;
}

/** What it takes to start workers. */
interface Threading {
  readonly host: ThreadHost;
  readonly threads: number;
}

class WasmRouter implements Router {
  readonly #single: WasmEngine;
  /** Undefined once this is disposed. */
  directHasher: DirectHasher | undefined;
  /** The reason, where there can be no workers. */
  #threading: Threading | string;
  #threaded: WasmEngine | undefined;

  constructor(machine: Machine, threading: Threading | string) {
    this.#single = new WasmEngine(machine);
    this.directHasher = new WasmDirectHasher(machine);
    this.#threading = threading;
  }

  get info(): ComputeInfo {
    const threading = this.#threading;
    const pool = this.#threaded?.pool;
    const threads = typeof threading === "string" ? 1 : (pool ?? threading).threads;
    const reason = typeof threading === "string" ? threading : pool?.failure;
    return { backend: "wasm", adapter: undefined, threads, reasons: reason ? { threads: reason } : {} };
  }

  get singleThreaded(): boolean {
    return typeof this.#threading === "string" || this.#threaded?.pool?.threads === 1;
  }

  resident(): Engine {
    if (!this.directHasher) throw disposedError();
    if (!this.#threaded && typeof this.#threading !== "string") {
      const { host, threads } = this.#threading;
      try {
        const machine = new Machine(sharedKernels(), threads);
        this.#threaded = new WasmEngine(machine, new Pool(host, machine));
      } catch (error) {
        this.#threading = `kernels over shared memory are not available: ${messageOf(error)}`;
      }
    }
    return this.#threaded ?? this.#single;
  }

  route<T>({ operation, bytes, blocking }: Workload, task: (engine: Engine) => MaybePromise<T>): MaybePromise<T> {
    const threaded = !blocking && bytes >= (THREADED_CALL_BYTES[operation] ?? Number.POSITIVE_INFINITY);
    return task(threaded && this.info.threads > 1 ? this.resident() : this.#single);
  }

  kernelSources(): string {
    return kernelSources();
  }

  dispose(): void {
    this.directHasher = undefined;
    this.#single.dispose();
    this.#threaded?.dispose();
  }
}

async function planThreads(asked: number | undefined, given: ThreadHost | undefined): Promise<Threading | string> {
  if (asked === 1) return "one thread was asked for";
  try {
    const host = given ?? (await findThreadHost());
    const threads = asked ?? Math.min(host.cores(), MAX_DEFAULT_THREADS);
    return threads > 1 ? { host, threads } : "this process may use only one core";
  } catch (error) {
    return messageOf(error);
  }
}

function machineOf(module: unknown): Machine {
  try {
    const machine = new Machine(module as WebAssembly.Module, 1);
    if (typeof machine.kernels.hashShort === "function") return machine;
  } catch (error) {
    if (error instanceof ComputeError) throw error;
  }
  throw invalid("module", module, "a WebAssembly.Module compiled from this package's kernels.wasm");
}

/** `host` replaces the environment's way of starting threads. */
export async function createWasmRouter({ threads, module }: WasmOptions, host?: ThreadHost): Promise<Router> {
  const [compiled, threading] = await Promise.all([module ?? unsharedKernels(), planThreads(threads, host)]);
  return new WasmRouter(machineOf(compiled), threading);
}
