// GPU buffers, recycled because creating one costs more than most kernels.
import { type Block, ComputeError, ELEMENTS, type Operand, operandAt, refusal } from "@samebits/core";
import { BINDING_ALIGNMENT, roundDown, roundUp, USAGE } from "./flags.ts";
import type { Health } from "./health.ts";

export interface GpuBlock extends Block {
  readonly buffer: GPUBuffer;
  /** The buffer's, kept here because reading them from it is slow. */
  readonly size: number;
  readonly usage: number;
  readonly borrowed: boolean;
  byteLength: number;
  /** Rejects if the buffer could not be made. It is gone once the buffer has been. */
  made?: Promise<void> | undefined;
  recyclable: boolean;
  /** The table that it holds, until anyone else takes it. See `Tables`. */
  table?: Uint32Array | undefined;
  /** The list that it was reclaimed with, if that is how it was last taken. */
  reclaimedWith?: readonly GpuBlock[] | undefined;
}

/** Callers draw and dispatch straight from resident arrays. */
export const ARRAY_USAGE =
  USAGE.storage | USAGE.uniform | USAGE.copySource | USAGE.copyTarget | USAGE.vertex | USAGE.index | USAGE.indirect;
export const DOWNLOAD_USAGE = USAGE.mapRead | USAGE.copyTarget;

/** Kernels count bytes in 32 bits. */
const MAX_ARRAY_BYTES = 2 ** 32 - 2 ** 16;
/** Sizes are rounded up to this many steps in each doubling, which wastes at most 1/16. */
const SIZE_STEPS = 16;
/** Idle buffers are dropped once the total would pass the most that was ever in use by this much. */
const IDLE_ALLOWANCE_BYTES = 32 << 20;
const IDLE_LIFETIME_MS = 3000;

function blockOf(buffer: GPUBuffer, size: number, usage: number, borrowed: boolean): GpuBlock {
  return { buffer, size, usage, byteLength: size, borrowed, recyclable: !borrowed };
}

export class Memory {
  readonly maxBytes: number;
  readonly #device: GPUDevice;
  readonly #health: Health;
  readonly #used = new Set<GpuBlock>();
  /** The longest idle first. */
  readonly #idle = new Set<GpuBlock>();
  /** The same blocks, by their size and usage. */
  readonly #shelves = new Map<string, GpuBlock[]>();
  readonly #known = new WeakMap<GPUBuffer, GpuBlock>();
  #usedBytes = 0;
  #idleBytes = 0;
  #peakBytes = 0;
  #lastRelease = 0;
  #trimTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(device: GPUDevice, health: Health) {
    const { maxBufferSize, maxStorageBufferBindingSize } = device.limits;
    this.maxBytes = roundDown(Math.min(maxBufferSize, maxStorageBufferBindingSize, MAX_ARRAY_BYTES), BINDING_ALIGNMENT);
    this.#device = device;
    this.#health = health;
  }

  allocate(byteLength: number, usage: number = ARRAY_USAGE): GpuBlock {
    this.#health.check();
    if (byteLength > this.maxBytes) {
      throw new ComputeError(
        "TOO_LARGE",
        `an array of ${byteLength} bytes is above this GPU's limit of ${this.maxBytes}`,
      );
    }
    const step = Math.max(BINDING_ALIGNMENT, 2 ** Math.floor(Math.log2(byteLength || 1)) / SIZE_STEPS);
    const size = Math.min(roundUp(byteLength || 1, step), this.maxBytes);
    this.#usedBytes += size;
    this.#peakBytes = Math.max(this.#peakBytes, this.#usedBytes);
    const latest = this.#shelf(size, usage).at(-1);
    const block = latest ? this.#takeIdle(latest) : this.#create(size, usage);
    block.byteLength = byteLength;
    block.table = undefined;
    block.reclaimedWith = undefined;
    this.#used.add(block);
    return block;
  }

  release(block: GpuBlock): void {
    if (!this.#used.delete(block)) return;
    this.#usedBytes -= block.size;
    if (!block.recyclable) {
      block.buffer.destroy();
      return;
    }
    this.#idle.add(block);
    this.#shelf(block.size, block.usage).push(block);
    this.#idleBytes += block.size;
    this.#lastRelease = performance.now();
    this.#trimLater();
  }

  /** Takes these very blocks again, if all of them are still idle. */
  reclaim(blocks: readonly GpuBlock[]): boolean {
    if (!blocks.every((block) => this.#idle.has(block))) return false;
    for (const block of blocks) {
      if (block.reclaimedWith !== blocks) block.table = undefined;
      block.reclaimedWith = blocks;
      this.#takeIdle(block);
      this.#usedBytes += block.size;
      this.#used.add(block);
    }
    return true;
  }

  /** A buffer always has the same block, so that `core` can see when ranges overlap. */
  borrow(buffer: GPUBuffer): GpuBlock {
    const { size, usage } = buffer;
    if (!(usage & USAGE.storage))
      throw refusal("range.buffer: got a buffer without STORAGE usage, expected one with it");
    const block = this.#known.get(buffer) ?? blockOf(buffer, size, usage, true);
    this.#known.set(buffer, block);
    return block;
  }

  dispose(): void {
    clearTimeout(this.#trimTimer);
    for (const block of this.#used) {
      // Destroying a buffer while it is being mapped crashes on Metal, so its reader releases it.
      block.recyclable = false;
      if (block.usage === ARRAY_USAGE) this.release(block);
    }
    this.#trimTo(0);
  }

  #shelf(size: number, usage: number): GpuBlock[] {
    const name = `${size} ${usage}`;
    const shelf = this.#shelves.get(name) ?? [];
    this.#shelves.set(name, shelf);
    return shelf;
  }

  #takeIdle(block: GpuBlock): GpuBlock {
    const shelf = this.#shelf(block.size, block.usage);
    shelf.splice(shelf.lastIndexOf(block), 1);
    this.#idle.delete(block);
    this.#idleBytes -= block.size;
    return block;
  }

  #create(size: number, usage: number): GpuBlock {
    this.#trimTo(this.#peakBytes + IDLE_ALLOWANCE_BYTES - this.#usedBytes);
    let buffer!: GPUBuffer;
    const made = this.#health.guard(() => {
      buffer = this.#device.createBuffer({ label: "samebits", size, usage });
    });
    const block = blockOf(buffer, size, usage, false);
    block.made = made;
    made.then(
      () => {
        block.made = undefined;
      },
      () => {
        block.recyclable = false;
        this.#trimTo(0);
      },
    );
    this.#known.set(buffer, block);
    return block;
  }

  #trimTo(bytes: number): void {
    for (const block of this.#idle) {
      if (this.#idleBytes <= bytes) return;
      this.#takeIdle(block).buffer.destroy();
    }
  }

  #trimLater(): void {
    if (this.#trimTimer !== undefined) return;
    this.#trimTimer = setTimeout(() => {
      this.#trimTimer = undefined;
      if (performance.now() - this.#lastRelease < IDLE_LIFETIME_MS) return this.#trimLater();
      this.#trimTo(0);
      this.#peakBytes = this.#usedBytes;
    }, IDLE_LIFETIME_MS);
    // Browsers have no such method; in Node it lets the process end.
    this.#trimTimer.unref?.();
  }
}

/** A whole block as u32. */
export function wordsOf(block: GpuBlock): Operand<GpuBlock> {
  return operandAt(block, 0, ELEMENTS.u32, Math.floor(block.byteLength / 4));
}
