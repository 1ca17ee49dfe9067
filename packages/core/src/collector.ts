// Frees the engine memory of objects that were dropped without `dispose()`.
//
// The garbage collector cannot see that memory, so it has no reason to run. This gives it one whenever the memory has
// doubled, or has run out.
import { hasCode } from "./errors.ts";
import { nextTask } from "./pacing.ts";
import type { Task } from "./task.ts";

const FIRST_LIMIT_BYTES = 256 << 20;
/** Runtimes count buffers toward their next collection. These are never touched, so they take no real memory. */
const BALLAST_BYTES = 32 << 20;
const MAX_BALLASTS = 64;

/** The right to free some memory. Only the first `free` has an effect, whoever calls it. */
export interface Claim {
  free(): void;
  /** The caller's own GPU commands may use the memory, so losing its owner no longer means that it is unused. */
  keep(): void;
}

export class Collector {
  /** Without it, dropped objects are freed with their `Compute`. */
  readonly #registry = globalThis.FinalizationRegistry && new FinalizationRegistry<() => void>((free) => free());
  #claimedBytes = 0;
  #limitBytes = FIRST_LIMIT_BYTES;
  #collecting: Promise<void> | undefined;

  /** `release` must not refer to `owner`, which could then never be collected. */
  claim(owner: object, bytes: number, release: () => void): Claim {
    let held = true;
    const keep = (): void => void this.#registry?.unregister(claim);
    const free = (): void => {
      if (!held) return;
      held = false;
      keep();
      this.#claimedBytes -= bytes;
      release();
    };
    const claim = { free, keep };
    this.#claimedBytes += bytes;
    this.#registry?.register(owner, free, claim);
    return claim;
  }

  /** Does work that takes memory. If there is none, it collects, and then tries again if that helped and is allowed. */
  *makeRoomFor<T>(attempt: () => Task<T>, mayRetry: boolean): Task<T> {
    let result: T;
    try {
      result = yield* attempt();
    } catch (error) {
      if (!hasCode(error, "OUT_OF_MEMORY")) throw error;
      const before = this.#claimedBytes;
      if (before > 0) yield this.#collect();
      if (!mayRetry || this.#claimedBytes >= before) throw error;
      result = yield* attempt();
    }
    if (this.#claimedBytes > this.#limitBytes) yield this.#collect();
    return result;
  }

  #collect(): Promise<void> {
    this.#collecting ??= this.#provokeCollection().then(() => {
      this.#collecting = undefined;
      this.#limitBytes = Math.max(FIRST_LIMIT_BYTES, 2 * this.#claimedBytes);
    });
    return this.#collecting;
  }

  /** Piles up buffers until an object that nothing refers to has been collected. */
  async #provokeCollection(): Promise<void> {
    let collected = !this.#registry;
    this.#registry?.register({}, () => {
      collected = true;
    });
    const ballast: ArrayBuffer[] = [];
    try {
      while (!collected && ballast.push(new ArrayBuffer(BALLAST_BYTES)) < MAX_BALLASTS) await nextTask();
    } catch {
      // A runtime collects before it refuses a buffer.
      await nextTask();
    }
  }
}
