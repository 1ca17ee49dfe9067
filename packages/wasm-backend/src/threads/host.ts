// Starting threads, in Node and on the web.
import { WORKER_SOURCE } from "../../build/embedded.ts";
import type { Letter, WorkerSetup } from "./board.ts";
import { coresInQuota } from "./quota.ts";

export interface ThreadEvents {
  onMessage(): void;
  /** The thread did not start, or has stopped for good. It may be called more than once. */
  onEnd(reason: string): void;
}

export interface Thread {
  send(message: WorkerSetup | Letter): void;
  /** Whether the process should stay alive for it. At first it does not. */
  hold(held: boolean): void;
  stop(): void;
}

export interface ThreadHost {
  /** How many cores the process may keep busy. */
  cores(): number;
  start(events: ThreadEvents): Thread;
}

/** Names the module only at run time, so that bundlers for the browser never look for it. */
async function builtin<Module>(name: string): Promise<Module> {
  return (process.getBuiltinModule?.(name) ??
    (await import(/* webpackIgnore: true */ /* @vite-ignore */ name))) as Module;
}

async function nodeHost(): Promise<ThreadHost> {
  const { Worker } = await builtin<typeof import("node:worker_threads")>("node:worker_threads");
  const os = await builtin<typeof import("node:os")>("node:os");
  const fs = await builtin<typeof import("node:fs")>("node:fs");
  const readText = (path: string): string => {
    try {
      // Asking first is quicker than an exception.
      return fs.existsSync(path) ? fs.readFileSync(path, "utf8") : "";
    } catch {
      return "";
    }
  };
  // Deno counts the quota itself, and would ask its user for leave to read these files.
  const hasQuota = process.platform === "linux" && !process.versions.deno;
  const source = `${WORKER_SOURCE}import("node:worker_threads").then((threads) => worker.listen(threads.parentPort));`;
  return {
    cores: () => Math.min(os.availableParallelism(), hasQuota ? coresInQuota(readText) : Infinity),
    start({ onMessage, onEnd }) {
      // The caller's flags and preloaded modules are not meant for this thread.
      const worker = new Worker(source, { eval: true, execArgv: [], env: {} });
      worker.on("message", onMessage);
      worker.on("error", (error) => onEnd(error.message));
      worker.on("exit", (code) => onEnd(`it exited with code ${code}`));
      worker.unref();
      return {
        send: (message) => worker.postMessage(message),
        hold: (held) => (held ? worker.ref() : worker.unref()),
        stop: () => worker.terminate(),
      };
    },
  };
}

let workerUrl: string | undefined;

function webHost(): ThreadHost {
  if (typeof Worker !== "function") throw new Error("this environment has no workers");
  return {
    cores: () => navigator.hardwareConcurrency ?? 1,
    start({ onMessage, onEnd }) {
      workerUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE, "worker.listen(self);"], { type: "text/javascript" }));
      const worker = new Worker(workerUrl);
      worker.onmessage = onMessage;
      worker.onerror = (event) => {
        event.preventDefault();
        onEnd(event.message ?? "it was blocked; a content security policy must allow worker-src blob:");
      };
      return { send: (message) => worker.postMessage(message), hold: () => {}, stop: () => worker.terminate() };
    },
  };
}

let host: Promise<ThreadHost> | ThreadHost | undefined;

/** Always the same one, so that its workers are shared. Throws the reason where threads cannot share memory. */
export async function findThreadHost(): Promise<ThreadHost> {
  if (typeof SharedArrayBuffer !== "function") {
    throw new Error("shared memory is not available; a page must be cross-origin isolated to use threads");
  }
  host ??= globalThis.process?.versions?.node ? nodeHost() : webHost();
  return host;
}
