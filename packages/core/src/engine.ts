import type { TypedArray } from "./elements.ts";
import type { Step } from "./steps.ts";
import type { ComputeInfo, GpuRange } from "./types.ts";

export type MaybePromise<T> = T | Promise<T>;

/** One allocation. Each engine extends it with its own handle. */
export interface Block {
  readonly byteLength: number;
}

/** Bytes of a block, aligned to the size of the elements they hold. It may be empty. */
export interface Region<B extends Block = Block> {
  readonly block: B;
  readonly byteOffset: number;
  readonly byteLength: number;
}

/**
 * How many elements the `counted` steps of a run use: all (undefined), a number that `core` has checked against the
 * capacity, or a one-word region.
 */
export type RunCount<B extends Block = Block> = undefined | number | Region<B>;

export interface ProgramOptions<B extends Block = Block> {
  /** The length of the program's counted steps. */
  readonly capacity: number;
  /** Gets `FAULT.count` when a count in a region is above the capacity, which is then used instead. */
  readonly status?: Region<B>;
  /** Whether it is kept, to be run with counts that are not known yet. */
  readonly kept?: boolean;
}

/** Steps that are ready to run any number of times. A program owns its scratch memory. */
export interface Program<B extends Block = Block> {
  /** With `blocking`, an engine that can finishes on the calling thread and returns no promise. */
  run(count: RunCount<B>, blocking: boolean): MaybePromise<void>;
  /** Present on WebGPU. Creates no buffer, bind group or pipeline. */
  record?(target: GPUCommandEncoder | GPUComputePassEncoder, count: RunCount<B>): void;
  /** Called once no run is pending. */
  dispose(): void;
}

/** What only a WebGPU engine can do. */
export interface GpuAccess<B extends Block = Block> {
  readonly device: GPUDevice;
  /** Borrows the caller's range, or throws INVALID_ARGUMENT. Releasing its block frees nothing. */
  wrap(buffer: GPUBuffer, byteOffset: number, byteLength: number): Region<B>;
  /** Hands a block to the caller's own commands, so that it is never recycled. */
  expose(region: Region<B>): Omit<GpuRange, "length">;
  /** Readies a one-word region for use as the count of a recording. */
  readyCount(region: Region<B>): void;
}

/**
 * The memory and kernels of one backend. Arguments are already checked. Every failure is a `ComputeError`.
 * Methods return a promise only when they have to wait.
 */
export interface Engine<B extends Block = Block> {
  /** Whether writes, runs and reads take effect in call order even while earlier promises are pending. */
  readonly keepsOrder: boolean;
  /** The largest array that one step can address. */
  readonly maxBytes: number;
  /** The input size at which calls on typed arrays are cut into pieces, where the operation allows it. */
  pieceBytes(): number;
  /** The contents are unspecified. It starts at a multiple of 16 bytes, and has room up to the next one. */
  allocate(byteLength: number): B;
  /** Called once no pending write, run or read uses the block. */
  release(block: B): void;
  /** Copies bits, and has captured them when it returns. Both sides have the same byte length. */
  write(target: Region<B>, source: TypedArray): MaybePromise<void>;
  read(source: Region<B>, target: TypedArray): MaybePromise<void>;
  prepare(steps: readonly Step<Region<B>>[], options: ProgramOptions<B>): MaybePromise<Program<B>>;
  readonly gpu?: GpuAccess<B>;
}

/** What a router knows about a call on typed arrays. */
export interface Workload {
  /** The operation's name, then after a slash whatever changes its cost for each byte. */
  readonly operation: string;
  /** Bytes in and out. */
  readonly bytes: number;
  /** The engine must not return promises. */
  readonly blocking: boolean;
}

/** BLAKE3's key words and domain flags, which together are its mode. */
export interface HashMode {
  readonly key: Uint32Array;
  readonly flags: number;
}

/** Decides which engine does a call, and owns the engines. */
export interface Router {
  readonly info: ComputeInfo;
  /** The borrowed or started device, if there is one. */
  readonly gpu?: GpuAccess | undefined;
  /** The engine that holds resident arrays: always the same one. `immediate` says that the caller cannot wait. */
  resident(immediate: boolean): MaybePromise<Engine>;
  /** Runs a call on typed arrays. `task` may be run again on another engine after it fails. */
  route<T>(workload: Workload, task: (engine: Engine) => MaybePromise<T>): MaybePromise<T>;
  /** The 32-byte hash of a message so short that planning would cost more than hashing; else undefined. */
  hashShort?(message: Uint8Array, mode: HashMode): Uint8Array<ArrayBuffer> | undefined;
  /** The code of every kernel that may run, as text, for the digest in a receipt. */
  kernelSources(): MaybePromise<string>;
  /** Frees everything. Pending and later engine calls reject or throw with DISPOSED. */
  dispose(): void;
}
