// Hashes on the calling thread, with one copy into a place that is kept for it.
import { CHUNK_BYTES, type DirectHasher, type HashMode, type HashTree, STACK_WORDS } from "@samebits/core";
import { MODE_BYTES, VALUE_BYTES, writeMode } from "./drivers/hash.ts";
import type { Machine } from "./machine.ts";
import { HASH_SHORT_BYTES, HASH_TILE_BYTES } from "./tuning.ts";

export class WasmDirectHasher implements DirectHasher {
  readonly #machine: Machine;
  readonly #input: number;
  readonly #stack: number;
  readonly #digest: number;
  readonly #modeAddress: number;
  #mode: HashMode | undefined;
  #digestView: Uint8Array = new Uint8Array(0);
  /** The memory that `#digestView` is part of. */
  #viewed: Uint8Array | undefined;

  constructor(machine: Machine) {
    this.#machine = machine;
    this.#input = machine.heap.allocate(HASH_TILE_BYTES).address;
    this.#stack = machine.heap.allocate(4 * STACK_WORDS).address;
    this.#digest = machine.heap.allocate(VALUE_BYTES).address;
    this.#modeAddress = machine.heap.allocate(MODE_BYTES).address;
  }

  hash(message: Uint8Array, mode: HashMode): Uint8Array<ArrayBuffer> | undefined {
    if (message.length > HASH_SHORT_BYTES) return undefined;
    const { heap, kernels, workspace } = this.#machine;
    heap.bytes.set(message, this.#input);
    kernels.hashShort(workspace, this.#place(mode), this.#input, message.length, this.#digest, false);
    return this.#readDigest();
  }

  push(tree: HashTree, parts: readonly Uint8Array[]): void {
    const { heap, kernels, workspace } = this.#machine;
    let filled = 0;
    const pushInput = (): void => {
      kernels.pushChunks(
        workspace,
        this.#place(tree.mode),
        this.#input,
        filled,
        tree.nextChunk,
        tree.chunks,
        this.#stack,
      );
      tree.chunks += filled / CHUNK_BYTES;
      filled = 0;
    };
    heap.words.set(tree.stack, this.#stack / 4);
    for (const part of parts) {
      for (let at = 0; at < part.length; ) {
        const piece = part.subarray(at, at + HASH_TILE_BYTES - filled);
        heap.bytes.set(piece, this.#input + filled);
        at += piece.length;
        filled += piece.length;
        if (filled === HASH_TILE_BYTES) pushInput();
      }
    }
    pushInput();
    tree.stack.set(heap.words.subarray(this.#stack / 4, this.#stack / 4 + STACK_WORDS));
  }

  finish(tree: HashTree, rest: Uint8Array, length: number): Uint8Array<ArrayBuffer> {
    const { heap, kernels, workspace } = this.#machine;
    const { nextChunk, chunks } = tree;
    const mode = this.#place(tree.mode);
    const isRoot = tree.firstChunk === undefined;
    heap.bytes.set(rest, this.#input);
    if (isRoot && chunks === 0) {
      kernels.hashShort(workspace, mode, this.#input, length, this.#digest, false);
    } else {
      heap.words.set(tree.stack, this.#stack / 4);
      kernels.finishStack(workspace, mode, this.#input, length, nextChunk, chunks, this.#stack, isRoot, this.#digest);
    }
    return this.#readDigest();
  }

  #place(mode: HashMode): number {
    if (mode !== this.#mode) writeMode(this.#machine.heap, this.#modeAddress, mode);
    this.#mode = mode;
    return this.#modeAddress;
  }

  #readDigest(): Uint8Array<ArrayBuffer> {
    const { bytes } = this.#machine.heap;
    if (bytes !== this.#viewed) {
      this.#viewed = bytes;
      this.#digestView = bytes.subarray(this.#digest, this.#digest + VALUE_BYTES);
    }
    const digest = new Uint8Array(VALUE_BYTES);
    digest.set(this.#digestView);
    return digest;
  }
}
