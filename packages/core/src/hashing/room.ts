// Threads and GPUs pay off only on large batches, but a hundred hashers cannot each keep one. So a hasher borrows the
// room to gather input, and gives it back when its input stops.

/** Large enough to pay for a GPU round trip or for waking every thread. */
export const BATCH_BYTES = 4 << 20;
/** Each takes up to three buffers of a batch: one that is being filled, and two that are being hashed. */
const MAX_LARGE_ROOMS = 2;
/** For the other hashers, where only a GPU can hash. */
const SMALL_ROOM_BYTES = 128 << 10;
/** A room is given back once it has not been used for one to two of these. */
const IDLE_MS = 100;

/** Of all the `Compute`s of a thread, since they share its workers too. */
let largeRooms = 0;

export const largeRoomIsFree = (): boolean => largeRooms < MAX_LARGE_ROOMS;

export class Room {
  /** The buffer of a batch that has been hashed, for a later one. */
  #spare: Uint8Array | undefined;
  #large = false;
  #used = false;
  readonly #timer: ReturnType<typeof setInterval>;

  constructor(onIdle: () => void) {
    this.#timer = setInterval(() => {
      if (!this.#used) onIdle();
      this.#used = false;
    }, IDLE_MS);
    // Browsers have no such method; in Node it lets the process end.
    this.#timer.unref?.();
  }

  /** How many bytes may be gathered now. */
  use(): number {
    this.#used = true;
    if (!this.#large && largeRoomIsFree()) {
      this.#large = true;
      largeRooms++;
    }
    return this.#large ? BATCH_BYTES : SMALL_ROOM_BYTES;
  }

  offerSpare({ buffer }: Uint8Array): void {
    if (this.#large && buffer.byteLength === BATCH_BYTES) this.#spare = new Uint8Array(buffer);
  }

  takeSpare(): Uint8Array | undefined {
    const spare = this.#spare;
    this.#spare = undefined;
    return spare;
  }

  close(): void {
    clearInterval(this.#timer);
    if (this.#large) largeRooms--;
  }
}
