import type { Block, Engine, Region } from "../engine.ts";

/** Engine memory that is taken bit by bit and given back at once. */
export class Lease {
  readonly #engine: Engine;
  readonly #blocks: Block[] = [];

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  take(byteLength: number): Region {
    const block = this.#engine.allocate(byteLength);
    this.#blocks.push(block);
    return { block, byteOffset: 0, byteLength };
  }

  release(): void {
    for (let block = this.#blocks.pop(); block; block = this.#blocks.pop()) this.#engine.release(block);
  }
}
