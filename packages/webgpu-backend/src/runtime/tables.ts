// Words that the host gives a program's kernels, in the program's scratch memory.
import type { GpuBlock } from "./memory.ts";
import type { Plan } from "./plan.ts";

export class Tables {
  readonly #queue: GPUQueue;
  readonly #plan: Plan;
  readonly #tables = new Map<GpuBlock, Uint32Array<ArrayBuffer>>();

  constructor(queue: GPUQueue, plan: Plan) {
    this.#queue = queue;
    this.#plan = plan;
  }

  add(words: Uint32Array<ArrayBuffer>): GpuBlock {
    const { block } = this.#plan.scratch(words.length);
    this.#tables.set(block, words);
    this.restore();
    return block;
  }

  /** Writes those that are new, or whose memory another program has used meanwhile. */
  restore(): void {
    for (const [block, words] of this.#tables) {
      // Deno aborts on an empty write.
      if (block.table !== words && words.length > 0) this.#queue.writeBuffer(block.buffer, 0, words);
      block.table = words;
    }
  }
}
