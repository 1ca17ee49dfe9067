// Starting threads, in Node and on the web.
import { WORKER_SOURCE } from "../../build/embedded.ts";
import type { WorkerSetup } from "./board.ts";

export interface ThreadEvents {
  onMessage(): void;
  /** The thread did not start, or has stopped for good. It may be called more than once. */
  onEnd(reason: string): void;
}

export interface Thread {
  /** Whether the process should stay alive for it. At first it does not. */
  hold(held: boolean): void;
  stop(): void;
}

export interface ThreadHost {
  readonly cores: number;
  start(setup: WorkerSetup, events: ThreadEvents): Thread;
  /** Calls back in a task of its own, sooner than a timer would. */
  defer(callback: () => void): void;
}

/** Names the module only at run time, so that bundlers for the browser never look for it. */
async function builtin<Module>(name: string): Promise<Module> {
  return (process.getBuiltinModule?.(name) ??
    (await import(/* webpackIgnore: true */ /* @vite-ignore */ name))) as Module;
}

async function nodeHost(): Promise<ThreadHost> {
  const { Worker } = await builtin<typeof import("node:worker_threads")>("node:worker_threads");
  const os = await builtin<typeof import("node:os")>("node:os");
  const source = `${WORKER_SOURCE}import("node:worker_threads").then((threads) => worker.listen(threads.parentPort));`;
  return {
    cores: os.availableParallelism(),
    start(setup, { onMessage, onEnd }) {
      // The caller's flags and preloaded modules are not meant for this thread.
      const worker = new Worker(source, { eval: true, execArgv: [], env: {} });
      worker.on("message", onMessage);
      worker.on("error", (error) => onEnd(error.message));
      worker.on("exit", (code) => onEnd(`it exited with code ${code}`));
      worker.postMessage(setup);
      worker.unref();
      return { hold: (held) => (held ? worker.ref() : worker.unref()), stop: () => worker.terminate() };
    },
    defer: (callback) => setImmediate(callback),
  };
}

let workerUrl: string | undefined;

function webHost(): ThreadHost {
  if (typeof Worker !== "function") throw new Error("this environment has no workers");
  return {
    cores: navigator.hardwareConcurrency ?? 1,
    start(setup, { onMessage, onEnd }) {
      workerUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE, "worker.listen(self);"], { type: "text/javascript" }));
      const worker = new Worker(workerUrl);
      worker.onmessage = onMessage;
      worker.onerror = (event) => {
        event.preventDefault();
        onEnd(event.message ?? "it was blocked; a content security policy must allow worker-src blob:");
      };
      worker.postMessage(setup);
      return { hold: () => {}, stop: () => worker.terminate() };
    },
    defer(callback) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        callback();
      };
      port2.postMessage(0);
    },
  };
}

/** Throws the reason where threads cannot share memory. */
export async function findThreadHost(): Promise<ThreadHost> {
  if (typeof SharedArrayBuffer !== "function") {
    throw new Error("shared memory is not available; a page must be cross-origin isolated to use threads");
  }
  return globalThis.process?.versions?.node ? nodeHost() : webHost();
}
