import type { TypedArray } from "./elements.ts";
import type { DirectHasher } from "./hashing/tree.ts";
import type { Block, Operand } from "./operand.ts";
import type { Step } from "./steps.ts";
import type { MaybePromise } from "./task.ts";
import type { ComputeInfo, GpuRange } from "./types.ts";

/** A run's count: its capacity (undefined), a number that `core` has checked against that, or a word in memory. */
export type RunCount<B extends Block = Block> = undefined | number | Operand<B>;

/**
 * How a program is used, and which arrays its faults travel between.
 *
 * An engine knows which bytes of each block are faulty, and with which fault. A run's fault is the greatest of those
 * that it inherits: from the rows in use of `reads`, from a count in memory, and `FAULT.count` if that count is above
 * the capacity, which is then used instead. Failing those, it is the greatest that its steps raise, so that a cause is
 * not hidden by its symptoms. The rows in use of `writes` get exactly this fault, so a sound run mends them. If the
 * count itself is faulty, all rows are taken to be in use. An empty range keeps faults too, which only that same empty
 * range has. An engine may take sound bytes between many faulty ranges for faulty.
 */
export interface ProgramOptions<B extends Block = Block> {
  /** The most that a run's count can be. */
  readonly capacity: number;
  readonly reads: readonly Operand<B>[];
  readonly writes: readonly Operand<B>[];
  /** A word that keeps the greatest fault of all runs. Only a program that is kept for many runs has one. */
  readonly status?: Operand<B> | undefined;
}

/** Steps that are ready to run any number of times. A program owns the scratch memory of its kernels. */
export interface Program<B extends Block = Block> {
  /** Faults do not make it fail. With `blocking`, an engine that can finishes at once and returns no promise. */
  run(count: RunCount<B>, blocking: boolean): MaybePromise<void>;
  /** Present on WebGPU. Creates no buffer, bind group or pipeline. */
  record?(target: GPUCommandEncoder | GPUComputePassEncoder, count: RunCount<B>): void;
  /** Called once, when no run is waiting to take effect. */
  dispose(): void;
}

/** What only a WebGPU engine can do. */
export interface GpuAccess<B extends Block = Block> {
  readonly device: GPUDevice;
  /** The block of a caller's buffer, always the same one; or it throws INVALID_ARGUMENT. It is never released. */
  borrow(buffer: GPUBuffer): B;
  /** Hands a block to the caller's own commands, so that it is never recycled. */
  expose(block: B): GpuRange["buffer"];
  /** Readies a word for use as the count of a recording. */
  readyCount(word: Operand<B>): void;
}

/**
 * The memory and kernels of one backend. Arguments are already checked. Every failure is a `ComputeError`.
 * Methods return a promise only when they have to wait.
 */
export interface Engine<B extends Block = Block> {
  /** Whether writes, runs, reads and releases take effect in call order even while earlier promises are pending. */
  readonly keepsOrder: boolean;
  /** Whether it has so few threads that one loop beats several parallel passes. See `SerialStep`. */
  readonly serial: boolean;
  /** The largest array that one step can address. */
  readonly maxBytes: number;
  /** The input size at which calls on typed arrays are cut into pieces, where the operation allows it. */
  pieceBytes(): number;
  /** The contents are unspecified, and have no faults. It starts at a multiple of 16 bytes, and is padded to one. */
  allocate(byteLength: number): B;
  /** Called once, when no write, run or read of the block is waiting to take effect. */
  release(block: B): void;
  /** Copies `byteLength` bytes, which mends their faults. It has captured them when it returns. */
  write(target: Operand<B>, source: TypedArray): MaybePromise<void>;
  /** Copies `byteLength` bytes out. If any is faulty it fails with `faultError`, and leaves `target` as it was. */
  read(source: Operand<B>, target: TypedArray, blocking: boolean): MaybePromise<void>;
  /** The elements in place, where the host can address them. It fails as `read` does. */
  view?(source: Operand<B>): TypedArray | undefined;
  /** Gives all rows of an operand `FAULT.unwritten`, after a run or write that failed. It never fails itself. */
  spoil(target: Operand<B>): void;
  prepare(steps: readonly Step<Operand<B>>[], options: ProgramOptions<B>): MaybePromise<Program<B>>;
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

/** Decides which engine does a call, and owns the engines. */
export interface Router {
  readonly info: ComputeInfo;
  /** The borrowed or started device, if there is one. */
  readonly gpu?: GpuAccess | undefined;
  /** The engine that holds resident arrays: always the same one. `immediate` says that the caller cannot wait. */
  resident(immediate: boolean): MaybePromise<Engine>;
  /** Runs a call on typed arrays. `task` may be run again on another engine after it fails. */
  route<T>(workload: Workload, task: (engine: Engine) => MaybePromise<T>): MaybePromise<T>;
  /** Present if the calling thread can hash. */
  readonly directHasher?: DirectHasher | undefined;
  /** Whether all work stays on the calling thread, so that gathering it into large calls gains nothing. */
  readonly singleThreaded?: boolean | undefined;
  /** The code of every kernel that may run, as text, for the digest in a receipt. */
  kernelSources(): MaybePromise<string>;
  /** Frees everything. Pending and later engine calls reject or throw with DISPOSED. */
  dispose(): void;
}
