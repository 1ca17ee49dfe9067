// Moves bytes between the host and the GPU, in pieces so that the host's copy of one overlaps the bus's of another.
import { bytesOf, Started, subregion, type TypedArray } from "@samebits/core";
import { planCopyBytes } from "../fill/plan.ts";
import { PORTABLE, TRANSFER } from "../tuning.ts";
import type { Context } from "./context.ts";
import { MAP_READ, roundDown, roundUp, USAGE } from "./flags.ts";
import { DOWNLOAD_USAGE, type GpuBlock, type GpuRegion } from "./memory.ts";
import { Plan } from "./plan.ts";
import { GpuProgram } from "./program.ts";

/** WebGPU refuses resizable buffers, and shared ones crash Dawn. */
function isPlain(buffer: ArrayBufferLike): boolean {
  return buffer[Symbol.toStringTag] === "ArrayBuffer" && !(buffer as { resizable?: boolean }).resizable;
}

export class Transfers {
  readonly #context: Context;
  readonly #downloadBytes: number;
  #relay: Uint8Array | undefined;

  constructor(context: Context) {
    this.#context = context;
    this.#downloadBytes = Math.min(TRANSFER.downloadBytes, context.memory.maxBytes);
  }

  write(target: GpuRegion, source: TypedArray): Promise<void> {
    const { block, byteOffset, byteLength } = target;
    const endsInPadding = !block.borrowed && byteOffset + byteLength === block.byteLength;
    if (block.usage & USAGE.copyTarget && byteOffset % 4 === 0 && (byteLength % 4 === 0 || endsInPadding)) {
      return this.#context.health.guard(() => this.#upload(target, bytesOf(source)), [block]);
    }
    return this.#viaScratch(byteLength, (scratch, copy, started) => {
      started.add(this.write(scratch, source));
      copy(scratch, target);
    });
  }

  read(source: GpuRegion, target: TypedArray): Promise<void> {
    if (source.block.usage & USAGE.copySource) return this.#download(source, bytesOf(target));
    return this.#viaScratch(source.byteLength, (scratch, copy, started) => {
      copy(source, scratch);
      started.add(this.read(scratch, target));
    });
  }

  /** For what WebGPU's own copies cannot reach: odd bytes, and a caller's buffer that allows no copies. */
  async #viaScratch(
    byteLength: number,
    use: (scratch: GpuRegion, copy: (from: GpuRegion, to: GpuRegion) => void, started: Started) => void,
  ): Promise<void> {
    const plan = new Plan(this.#context.memory, PORTABLE);
    const started = new Started();
    try {
      const scratch = plan.scratch(byteLength / 4);
      const copy = (from: GpuRegion, to: GpuRegion): void => {
        planCopyBytes(plan, from, to);
        started.add(new GpuProgram(this.#context, plan, { capacity: 0 }, true).run(undefined));
      };
      use(scratch, copy, started);
      await started.finish();
    } finally {
      plan.release();
    }
  }

  #upload({ block, byteOffset }: GpuRegion, bytes: Uint8Array): void {
    const { queue } = this.#context.device;
    const plain = isPlain(bytes.buffer);
    const whole = roundDown(bytes.length, 4);
    for (let at = 0; at < whole; at += TRANSFER.uploadBytes) {
      let piece = bytes.subarray(at, Math.min(whole, at + TRANSFER.uploadBytes));
      if (!plain) {
        this.#relay ??= new Uint8Array(TRANSFER.uploadBytes);
        this.#relay.set(piece);
        piece = this.#relay.subarray(0, piece.length);
      }
      queue.writeBuffer(block.buffer, byteOffset + at, piece as Uint8Array<ArrayBuffer>);
      // Starts the transfer, and lets the driver reuse the staging memory of finished ones.
      if (whole > TRANSFER.uploadBytes) queue.submit([]);
    }
    if (whole < bytes.length) {
      const lastWord = new Uint8Array(4);
      lastWord.set(bytes.subarray(whole));
      queue.writeBuffer(block.buffer, byteOffset + whole, lastWord);
    }
  }

  /** Every copy is queued before this first waits, so later commands cannot overtake it. */
  async #download(source: GpuRegion, bytes: Uint8Array): Promise<void> {
    const { health, memory } = this.#context;
    const skew = source.byteOffset % 4;
    const words = subregion(source, -skew, bytes.length === 0 ? 0 : roundUp(skew + bytes.length, 4));
    const stages: GpuBlock[] = [];
    const mappings: Promise<void>[] = [];
    const started = new Started();
    try {
      for (let at = 0; at < words.byteLength; at += this.#downloadBytes) {
        stages.push(memory.allocate(Math.min(this.#downloadBytes, words.byteLength - at), DOWNLOAD_USAGE));
      }
      await health.guard(() => {
        for (const [i, { buffer, byteLength }] of stages.entries()) {
          const from = words.byteOffset + i * this.#downloadBytes;
          this.#context.submit((encoder) =>
            encoder.copyBufferToBuffer(source.block.buffer, from, buffer, 0, byteLength),
          );
          mappings.push(started.add(buffer.mapAsync(MAP_READ, 0, byteLength)) as Promise<void>);
        }
      }, [source.block, ...stages]);
      for (const [i, { buffer, byteLength }] of stages.entries()) {
        let mapped: Uint8Array;
        try {
          await mappings[i];
          mapped = new Uint8Array(buffer.getMappedRange(0, byteLength));
        } catch (cause) {
          throw await health.blame(cause, "DEVICE_LOST");
        }
        health.check();
        const at = i * this.#downloadBytes - skew;
        // A target that was detached meanwhile is empty, and `core` reports it.
        if (bytes.length > 0) bytes.set(mapped.subarray(Math.max(0, -at), bytes.length - at), Math.max(0, at));
      }
    } finally {
      await started.drain();
      for (const stage of stages) {
        if (stage.buffer.mapState === "mapped") stage.buffer.unmap();
        memory.release(stage);
      }
    }
  }
}
