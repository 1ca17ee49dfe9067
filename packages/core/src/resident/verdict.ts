// Whether a call's results can be trusted. Finding out can mean waiting for the GPU, so it is put off until a read.
import type { Block, Engine, MaybePromise, Region } from "../engine.ts";
import { faultError } from "../faults.ts";
import { andThen, ignore, Started } from "../task.ts";

export interface Verdict {
  /** Known to be fine for good, so it can be forgotten. */
  clean: boolean;
  /** The fault word of a prepared operation, which its next run rewrites. */
  live?: Region | undefined;
  /** Throws or rejects if the results cannot be trusted. */
  check(): MaybePromise<void>;
}

/** The verdict on work that may yet fail, or that has failed. */
export function outcomeVerdict(outcome: Promise<unknown>): Verdict {
  const settled = outcome.then(() => {
    verdict.clean = true;
  });
  settled.catch(ignore);
  const verdict: Verdict = { clean: false, check: () => settled };
  return verdict;
}

export function failedVerdict(error: unknown): Verdict {
  return {
    clean: false,
    check: () => {
      throw error;
    },
  };
}

function throwIfSet(status: number): void {
  if (status !== 0) throw faultError(status);
}

/** The verdict on the latest run of a prepared operation. */
export class LiveVerdict implements Verdict {
  clean = false;
  live: Region | undefined;
  readonly #engine: Engine;
  #final: Verdict | undefined;

  constructor(engine: Engine, word: Region) {
    this.#engine = engine;
    this.live = word;
  }

  check(): MaybePromise<void> {
    if (this.#final) return this.#final.check();
    const status = new Uint32Array(1);
    return andThen(this.#engine.read(this.live as Region, status), () => throwIfSet(status[0]));
  }

  /** Reads the word for the last time, so that it can be freed while results that depend on it live on. */
  freeze(): MaybePromise<void> {
    const markClean = (): void => {
      this.clean = true;
    };
    try {
      const checking = this.check();
      if (!checking) return markClean();
      this.#final = outcomeVerdict(checking);
      return checking.then(markClean, ignore);
    } catch (error) {
      this.#final = failedVerdict(error);
    } finally {
      this.live = undefined;
    }
  }
}

/** A full page is read in the background, which bounds the verdicts that a long chain of calls can gather. */
const PAGE_WORDS = 64;

/** One call's fault word. */
export interface FaultSlot extends Verdict {
  readonly word: Region;
  /** Says that the call has been issued or has given up, so that a read from now on sees its faults. */
  close(): void;
}

/** Fault words for many calls, so that one readback settles them all. */
class Page {
  taken = 0;
  readonly #engine: Engine;
  readonly #block: Block;
  readonly #statuses = new Uint32Array(PAGE_WORDS);
  readonly #zeroing: MaybePromise<void>;
  readonly #closed: FaultSlot[] = [];
  readonly #reads = new Started();
  #latestRead: { readonly closed: number; readonly done: MaybePromise<void> } | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#block = engine.allocate(this.#statuses.byteLength);
    this.#zeroing = this.#reads.add(engine.write(this.#region(0, PAGE_WORDS), this.#statuses));
  }

  take(): FaultSlot {
    const index = this.taken++;
    const slot: FaultSlot = {
      clean: false,
      word: this.#region(index, 1),
      check: () => andThen(this.#read(), () => throwIfSet(this.#statuses[index])),
      close: () => {
        if (this.#closed.push(slot) === PAGE_WORDS) this.#retire();
      },
    };
    return slot;
  }

  #region(word: number, words: number): Region {
    return { block: this.#block, byteOffset: 4 * word, byteLength: 4 * words };
  }

  #read(): MaybePromise<void> {
    const closed = this.#closed.length;
    if (this.#latestRead?.closed !== closed) {
      const statuses = new Uint32Array(PAGE_WORDS);
      const reading = this.#reads.add(this.#engine.read(this.#region(0, PAGE_WORDS), statuses));
      const done = andThen(reading, () =>
        andThen(this.#zeroing, () => {
          for (const slot of this.#closed.slice(0, closed)) {
            const index = slot.word.byteOffset / 4;
            this.#statuses[index] = statuses[index];
            slot.clean = statuses[index] === 0;
          }
        }),
      );
      this.#latestRead = { closed, done: this.#reads.add(done) };
    }
    return this.#latestRead.done;
  }

  #retire(): void {
    this.#read();
    andThen(this.#reads.drain(), () => this.#engine.release(this.#block));
  }
}

export class FaultLedger {
  readonly #engine: Engine;
  #page: Page | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  take(): FaultSlot {
    if (!this.#page || this.#page.taken === PAGE_WORDS) this.#page = new Page(this.#engine);
    return this.#page.take();
  }
}
