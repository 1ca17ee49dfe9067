// Moves bytes between the host and the GPU, in pieces so that the host's copy of one overlaps the bus's of another.
import { faultError, type MaybePromise, pause, Started } from "@samebits/core";
import { TRANSFER } from "../tuning.ts";
import type { Span } from "./bindings.ts";
import type { Context } from "./context.ts";
import { MAP_READ, roundDown, roundUp, USAGE } from "./flags.ts";
import { faultsIn, RECORD_BYTES } from "./ledger.ts";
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

  upload(target: Span, bytes: Uint8Array): Promise<void> {
    return this.#context.health.guard(() => this.#enqueue(target, bytes), [target.block]);
  }

  /** Every copy is queued before this first waits, so later commands cannot overtake it. */
  async download(source: Span, bytes: Uint8Array, { faultsOf, after }: DownloadChecks = {}): Promise<void> {
    const { health, ledger, memory } = this.#context;
    const skew = source.byteOffset % 4;
    const words = { ...source, byteOffset: source.byteOffset - skew, byteLength: roundUp(skew + bytes.length, 4) };
    const record = faultsOf && ledger.isSuspect(faultsOf.block) ? ledger.recordOf(faultsOf.block) : undefined;
    const stages: Stage[] = [];
    const started = new Started();
    started.add(after);
    try {
      for (const copies of this.#cut(words, record)) {
        const byteLength = copies.reduce((sum, copy) => sum + copy.byteLength, 0);
        stages.push({ block: memory.allocate(byteLength, DOWNLOAD_USAGE), copies });
      }
      const blocks = stages.flatMap(({ block, copies }) => [block, ...copies.map((copy) => copy.block)]);
      await health.guard(() => {
        for (const stage of stages) stage.mapped = started.add(this.#fill(stage)) as Promise<unknown>;
      }, blocks);
      await after;
      if (faultsOf && record) await this.#checkFaults(stages[0], faultsOf);
      await this.#copyOut(stages, record ? RECORD_BYTES : 0, skew, bytes);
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

  /** Hands some of a stage's bytes to `use`, which must not keep them: losing the device takes them away. */
  async #withMapped(stage: Stage, offset: number, size: number, use: (mapped: ArrayBuffer) => void): Promise<void> {
    const { health } = this.#context;
    let mapped: ArrayBuffer;
    try {
      await stage.mapped;
      if (size >= COPY_BYTES / 8) await pause();
      mapped = stage.block.buffer.getMappedRange(offset, size);
    } catch (cause) {
      throw await health.blame(cause, "DEVICE_LOST");
    }
    health.check();
    use(mapped);
  }

  #checkFaults(stage: Stage, span: Span): Promise<void> {
    return this.#withMapped(stage, 0, RECORD_BYTES, (record) => {
      const faults = faultsIn(new Uint32Array(record), span);
      if (faults !== 0) throw faultError(faults);
    });
  }

  /** The words start at `firstOffset` in the first stage, and `bytes` start `skew` bytes into them. */
  async #copyOut(stages: readonly Stage[], firstOffset: number, skew: number, bytes: Uint8Array): Promise<void> {
    let at = -skew;
    const copy = (mapped: ArrayBuffer): void => {
      const wanted = new Uint8Array(mapped).subarray(Math.max(0, -at), bytes.length - at);
      // A target that was detached or shrunk meanwhile is reported by `core`.
      if (Math.max(0, at) < bytes.length) bytes.set(wanted, Math.max(0, at));
      at += mapped.byteLength;
    };
    for (const stage of stages) {
      const { byteLength } = stage.block;
      for (let offset = stage === stages[0] ? firstOffset : 0; offset < byteLength; offset += COPY_BYTES) {
        await this.#withMapped(stage, offset, Math.min(COPY_BYTES, byteLength - offset), copy);
      }
    }
  }
}
