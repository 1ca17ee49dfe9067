// Hashes a short message with one copy and one kernel call.
import type { HashMode } from "@samebits/core";
import { MODE_BYTES, writeMode } from "./drivers/hash.ts";
import type { Machine } from "./machine.ts";
import { HASH_SHORT_BYTES } from "./tuning.ts";

const DIGEST_BYTES = 32;

export class ShortHasher {
  readonly #machine: Machine;
  readonly #message: number;
  readonly #digest: number;
  readonly #modeAddress: number;
  #digestView: Uint8Array = new Uint8Array(0);
  /** The memory that `#digestView` is part of. */
  #viewed: Uint8Array | undefined;
  #mode: HashMode | undefined;

  constructor(machine: Machine) {
    this.#machine = machine;
    this.#message = machine.heap.allocate(HASH_SHORT_BYTES).address;
    this.#digest = machine.heap.allocate(DIGEST_BYTES).address;
    this.#modeAddress = machine.heap.allocate(MODE_BYTES).address;
  }

  hash(message: Uint8Array, mode: HashMode): Uint8Array<ArrayBuffer> | undefined {
    if (message.length > HASH_SHORT_BYTES) return undefined;
    const { heap, kernels, workspace } = this.#machine;
    if (mode !== this.#mode) writeMode(heap, this.#modeAddress, mode);
    this.#mode = mode;
    heap.bytes.set(message, this.#message);
    kernels.hashShort(workspace, this.#modeAddress, this.#message, message.length, this.#digest, false);
    if (heap.bytes !== this.#viewed) {
      this.#viewed = heap.bytes;
      this.#digestView = heap.bytes.subarray(this.#digest, this.#digest + DIGEST_BYTES);
    }
    const digest = new Uint8Array(DIGEST_BYTES);
    digest.set(this.#digestView);
    return digest;
  }
}
