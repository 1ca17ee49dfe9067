// Moves bytes between the host and the GPU, in pieces so that the host's copy of one overlaps the bus's of another.
import { type MaybePromise, pause, Started } from "@samebits/core";
import { TRANSFER } from "../tuning.ts";
import type { Span } from "./bindings.ts";
import type { Context } from "./context.ts";
import { MAP_READ, roundDown, roundUp, USAGE } from "./flags.ts";
import { type FaultCheck, RECORD_BYTES } from "./ledger.ts";
import { DOWNLOAD_USAGE, type GpuBlock } from "./memory.ts";

/** What the host copies between two pauses: a few milliseconds, even into memory that it has never touched. */
const COPY_BYTES = 8 << 20;

/** WebGPU refuses resizable buffers, and shared ones crash Dawn. */
function isPlain(buffer: ArrayBufferLike): boolean {
  return buffer[Symbol.toStringTag] === "ArrayBuffer" && !(buffer as { resizable?: boolean }).resizable;
}

/** WebGPU copies only whole words, and only to a buffer that allows it. */
export function canUpload({ block, byteOffset, byteLength }: Span): boolean {
  const endsInPadding = !block.borrowed && byteOffset + byteLength === block.byteLength;
  return (block.usage & USAGE.copyTarget) !== 0 && byteOffset % 4 === 0 && (byteLength % 4 === 0 || endsInPadding);
}

export function canDownload({ block }: Span): boolean {
  return (block.usage & USAGE.copySource) !== 0;
}

export interface DownloadChecks {
  /** The bytes whose faults fail the download. */
  readonly faultsOf?: Span;
  /** Must succeed too before the target is touched. */
  readonly after?: MaybePromise<unknown>;
}

/** A buffer that the host can map, and what is copied into it, one after another. */
interface Stage {
  readonly block: GpuBlock;
  readonly copies: readonly Span[];
  mapped?: Promise<unknown>;
}

export class Transfers {
  readonly #context: Context;
  readonly #stageBytes: number;
  #relay: Uint8Array | undefined;

  constructor(context: Context) {
    this.#context = context;
    this.#stageBytes = Math.min(TRANSFER.downloadBytes, context.memory.maxBytes);
  }

  upload(target: Span, bytes: Uint8Array): MaybePromise<void> {
    const { health } = this.#context;
    const { block } = target;
    if (block.made || !block.recyclable) return health.guard(() => this.#enqueue(target, bytes), [block]);
    // A buffer that exists, and that the caller cannot reach, refuses no write.
    health.check();
    this.#enqueue(target, bytes);
  }

  /** Every copy is queued before this first waits, so later commands cannot overtake it. */
  async download(source: Span, bytes: Uint8Array, { faultsOf, after }: DownloadChecks = {}): Promise<void> {
    const { health, ledger, memory } = this.#context;
    const skew = source.byteOffset % 4;
    const words = { ...source, byteOffset: source.byteOffset - skew, byteLength: roundUp(skew + bytes.length, 4) };
    const check = faultsOf && ledger.startCheck(faultsOf);
    const stages: Stage[] = [];
    const started = new Started();
    started.add(after);
    try {
      for (const copies of this.#cut(words, check?.record)) {
        const byteLength = copies.reduce((sum, copy) => sum + copy.byteLength, 0);
        stages.push({ block: memory.allocate(byteLength, DOWNLOAD_USAGE), copies });
      }
      const blocks = stages.flatMap(({ block, copies }) => [block, ...copies.map((copy) => copy.block)]);
      await health.guard(() => {
        for (const stage of stages) stage.mapped = started.add(this.#fill(stage)) as Promise<unknown>;
      }, blocks);
      await after;
      await this.#copyOut(stages, check, skew, bytes);
    } finally {
      await started.drain();
      for (const { block } of stages) {
        if (block.buffer.mapState === "mapped") block.buffer.unmap();
        memory.release(block);
      }
    }
  }

  #enqueue({ block, byteOffset }: Span, bytes: Uint8Array): void {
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

  /** What each stage gets. The record comes first, in the same submit as the first words. */
  #cut(words: Span, record: Span | undefined): Span[][] {
    const stages: Span[][] = record ? [[record]] : [];
    for (let at = 0, i = 0; at < words.byteLength; i++) {
      const room = this.#stageBytes - (stages[i] ? RECORD_BYTES : 0);
      const byteLength = Math.min(room, words.byteLength - at);
      stages[i] = [...(stages[i] ?? []), { block: words.block, byteOffset: words.byteOffset + at, byteLength }];
      at += byteLength;
    }
    return stages;
  }

  #fill({ block: { buffer, byteLength }, copies }: Stage): Promise<unknown> {
    this.#context.submit((encoder) => {
      let at = 0;
      for (const copy of copies) {
        encoder.copyBufferToBuffer(copy.block.buffer, copy.byteOffset, buffer, at, copy.byteLength);
        at += copy.byteLength;
      }
    });
    // Under Jest, the device's own promises are of another realm.
    return Promise.resolve(buffer.mapAsync(MAP_READ, 0, byteLength));
  }

  /** The bytes must be used at once, since losing the device takes them away. */
  async #withMapped(stage: Stage, offset: number, use: (mapped: Uint8Array) => void): Promise<void> {
    const { health } = this.#context;
    const { buffer, byteLength } = stage.block;
    let mapped: ArrayBuffer;
    try {
      await stage.mapped;
      if (byteLength > COPY_BYTES / 8) await pause();
      mapped = buffer.getMappedRange(offset, Math.min(COPY_BYTES, byteLength - offset));
    } catch (cause) {
      throw await health.blame(cause, "DEVICE_LOST");
    }
    health.check();
    use(new Uint8Array(mapped));
  }

  /** The stages hold the record of `check` if there is one, then `skew` bytes that are not wanted, then `bytes`. */
  async #copyOut(stages: Stage[], check: FaultCheck | undefined, skew: number, bytes: Uint8Array): Promise<void> {
    const start = -skew - (check ? RECORD_BYTES : 0);
    let at = start;
    const copy = (mapped: Uint8Array): void => {
      if (at === start) check?.finish(new Uint32Array(mapped.buffer, 0, RECORD_BYTES / 4));
      const [from, to] = [Math.max(0, -at), Math.max(0, at)];
      // A target that was detached or shrunk meanwhile is reported by `core`.
      if (to < bytes.length) bytes.set(mapped.subarray(from, bytes.length - at), to);
      at += mapped.length;
    };
    for (const stage of stages) {
      for (let offset = 0; offset < stage.block.byteLength; offset += COPY_BYTES) {
        await this.#withMapped(stage, offset, copy);
      }
    }
  }
}
