// Programs that have finished, kept in case the same steps come again over the same buffers, as they do in a loop.
// Planning and binding cost more than running most of them. A spare program holds no memory.
import type { GpuProgram } from "./program.ts";

/** More than the calls in a frame or a round of a typical loop. */
const MAX_SPARE_PROGRAMS = 64;

export class SparePrograms {
  /** The longest unused first. */
  readonly #programs = new Map<string, GpuProgram>();

  take(key: string): GpuProgram | undefined {
    const program = this.#programs.get(key);
    this.#programs.delete(key);
    return program?.revive() ? program : undefined;
  }

  /** Takes the program in whenever it is disposed. */
  adopt(key: string, program: GpuProgram): GpuProgram {
    program.onDispose = () => {
      this.#programs.set(key, program);
      const [longestUnused] = this.#programs.keys();
      if (this.#programs.size > MAX_SPARE_PROGRAMS) this.#programs.delete(longestUnused);
    };
    return program;
  }
}
