import type { Block, Engine, Region } from "../engine.ts";
import type { Verdict } from "./verdict.ts";

/** Bytes whose worth depends on a verdict. */
interface Doubt {
  readonly start: number;
  readonly end: number;
  readonly verdict: Verdict;
}

/** Frees arrays that were dropped without `dispose()`. */
const abandoned = new FinalizationRegistry<{ engine: Engine; block: Block }>(({ engine, block }) =>
  engine.release(block),
);

/** A block behind resident arrays: who still uses it, whose turn it is, and which of its bytes are in doubt. */
export class Allocation {
  readonly block: Block;
  disposed = false;
  /** Settles once every call made on it so far has been issued. */
  turn: Promise<void> | undefined;
  /** Absent for a borrowed block. */
  readonly #owner: Engine | undefined;
  #calls = 0;
  #doubts: Doubt[] = [];

  constructor(block: Block, owner?: Engine) {
    this.block = block;
    this.#owner = owner;
    if (owner) abandoned.register(this, { engine: owner, block }, this);
  }

  /** The caller holds the buffer itself, so losing the array no longer means that it is unused. */
  keep(): void {
    abandoned.unregister(this);
  }

  retain(): void {
    this.#calls++;
  }

  release(): void {
    if (--this.#calls === 0 && this.disposed) this.#free();
  }

  dispose(): void {
    if (this.disposed) return;
    this.disposed = true;
    if (this.#calls === 0) this.#free();
  }

  #free(): void {
    this.keep();
    this.#doubts = [];
    this.#owner?.release(this.block);
  }

  /** Adds the verdicts that the region depends on to `verdicts`. */
  collectDoubts({ byteOffset, byteLength }: Region, verdicts: Set<Verdict>): void {
    for (const { start, end, verdict } of this.#doubts) {
      // An empty result overlaps nothing, but still carries the fault of the call that made it.
      const same = start === byteOffset && end === byteOffset + byteLength;
      if (!verdict.clean && (same || (start < byteOffset + byteLength && byteOffset < end))) verdicts.add(verdict);
    }
  }

  /** From now on the region depends on exactly these verdicts. */
  setDoubts({ byteOffset: start, byteLength }: Region, verdicts: Iterable<Verdict>): void {
    const end = start + byteLength;
    const doubts: Doubt[] = [];
    for (const doubt of this.#doubts) {
      if (doubt.verdict.clean) continue;
      if (doubt.start < start) doubts.push({ ...doubt, end: Math.min(doubt.end, start) });
      if (doubt.end > end) doubts.push({ ...doubt, start: Math.max(doubt.start, end) });
    }
    for (const verdict of verdicts) doubts.push({ start, end, verdict });
    this.#doubts = doubts;
  }
}
