import { bytesOf, type Element, type TypedArray } from "./elements.ts";
import type { Engine, Program, ProgramOptions } from "./engine.ts";
import type { Block, Operand } from "./operand.ts";
import { bytesIn, operandAt } from "./operand.ts";
import { inSlices } from "./pacing.ts";
import type { Step } from "./steps.ts";
import { type MaybePromise, Started, type Task } from "./task.ts";
import { checkUnchanged } from "./views.ts";

/** An upload goes in parts of this size, with pauses between them. */
const UPLOAD_SLICE_BYTES = 4 << 20;

/** What one call has taken from an engine: blocks, copies that are under way, and a program. It gives all back at once. */
export class Placement {
  readonly engine: Engine;
  readonly blocks: Block[] = [];
  readonly started = new Started();
  #program: Program | undefined;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  get program(): Program {
    return this.#program as Program;
  }

  /** Rows whose contents are unspecified. */
  scratch(element: Element, rows: number, width = 1, count: Operand["count"] = undefined): Operand {
    const block = this.engine.allocate(rows * width * element.bytes);
    this.blocks.push(block);
    return operandAt(block, 0, element, rows, width, count);
  }

  /** Starts a copy, which `started` then waits for. */
  upload(target: Operand, source: TypedArray, blocking: boolean): void {
    const short = blocking || target.byteLength <= UPLOAD_SLICE_BYTES;
    this.started.add(short ? this.engine.write(target, source) : this.#uploadInSlices(target, source));
  }

  /** Makes the program. `started` waits for it, so that an engine compiles while the uploads go on. */
  prepare(steps: readonly Step[], options: ProgramOptions): void {
    const program = this.engine.prepare(steps, options);
    if (program instanceof Promise) this.started.add(program.then((ready) => this.#keep(ready)));
    else this.#keep(program);
  }

  /** Waits for what was started, which must not outlive its memory. */
  release(): MaybePromise<void> {
    const draining = this.started.drain();
    if (draining) return draining.then(() => this.release());
    this.#program?.dispose();
    this.#program = undefined;
    for (let block = this.blocks.pop(); block; block = this.blocks.pop()) this.engine.release(block);
  }

  #keep(program: Program): void {
    this.#program = program;
  }

  async #uploadInSlices(target: Operand, source: TypedArray): Promise<void> {
    const writes = new Started();
    const writeSlice = (begin: number, end: number): void => {
      checkUnchanged(source, target.byteLength);
      writes.add(this.engine.write(bytesIn(target, begin, end - begin), bytesOf(source).subarray(begin, end)));
    };
    await inSlices(target.byteLength, false, writeSlice, UPLOAD_SLICE_BYTES);
    await writes.finish();
  }
}

/** Does work with a placement of its own, and then releases that. */
export function* withPlacement<T>(engine: Engine, work: (placement: Placement) => Task<T>): Task<T> {
  const placement = new Placement(engine);
  try {
    return yield* work(placement);
  } finally {
    const releasing = placement.release();
    if (releasing) yield releasing;
  }
}
