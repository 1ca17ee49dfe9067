import { WORKSPACE_BYTES } from "../assembly/shared.ts";
import { Heap } from "./heap.ts";
import { instantiateKernels, type Kernels } from "./kernels.ts";

/** A memory, and the calling thread's kernels over it. */
export class Machine {
  readonly heap: Heap;
  readonly kernels: Kernels;
  /** The calling thread's. It holds nothing from one kernel call to the next. */
  readonly workspace: number;

  constructor(module: WebAssembly.Module, shared: boolean) {
    this.heap = new Heap(shared);
    this.kernels = instantiateKernels(module, this.heap.memory);
    this.workspace = this.heap.allocate(WORKSPACE_BYTES).address;
  }
}
