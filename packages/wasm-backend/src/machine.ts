import { WORKSPACE_BYTES } from "../assembly/shared.ts";
import { Heap } from "./heap.ts";
import type { Kernels } from "./kernels.ts";

export type Kernel = (...args: unknown[]) => void;

/** A module that imports a machine's memory as `env.memory`, and the calling thread's instance of it. */
export interface Library {
  readonly module: WebAssembly.Module;
  /** Always the same object. Its functions are replaced when the heap moves to another memory. */
  readonly exports: Record<string, Kernel>;
}

/** A heap, and the calling thread's kernels over it. */
export class Machine {
  readonly heap: Heap;
  readonly builtIn: Library;
  readonly kernels: Kernels;
  /** The address of the calling thread's workspace, which those of the workers follow. */
  readonly workspace: number;
  /** One for each thread that may work on it. */
  readonly workspaces: number;
  readonly #libraries = new Set<Library>();

  /** With several threads the memory is shared, and modules must be compiled for that. */
  constructor(module: WebAssembly.Module, threads: number) {
    this.heap = new Heap(threads > 1, () => {
      for (const library of this.#libraries) Object.assign(library.exports, this.#instantiate(library.module));
    });
    this.builtIn = this.link(module);
    this.kernels = this.builtIn.exports as unknown as Kernels;
    this.workspaces = threads;
    this.workspace = this.heap.allocate(threads * WORKSPACE_BYTES).address;
  }

  link(module: WebAssembly.Module): Library {
    const library = { module, exports: { ...this.#instantiate(module) } };
    this.#libraries.add(library);
    return library;
  }

  unlink(library: Library): void {
    this.#libraries.delete(library);
  }

  #instantiate(module: WebAssembly.Module): Record<string, Kernel> {
    return new WebAssembly.Instance(module, { env: { memory: this.heap.memory } }).exports as Record<string, Kernel>;
  }
}
