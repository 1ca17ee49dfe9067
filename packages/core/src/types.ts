// The public shapes that several operations share. Each operation has its own options and signature in its file.
import type { ArrayType, HalfArray, TypedArray } from "./elements.ts";

/** What a `Compute` runs on. */
export interface ComputeInfo {
  /** Where resident arrays live. Under "auto" it is fixed by the first of them. */
  readonly backend: "webgpu" | "wasm";
  /** The GPU in use, if one has been started. */
  readonly adapter: AdapterInfo | undefined;
  /** How many threads WASM work may use, the caller's included. */
  readonly threads: number;
  /** Why a GPU, or more than one thread, is not in use. */
  readonly reasons: { readonly gpu?: string; readonly threads?: string };
}

/** A GPU, as its driver describes it. */
export interface AdapterInfo {
  /** Such as "nvidia". Like the next three, it may be empty. */
  readonly vendor: string;
  /** The family of GPUs. */
  readonly architecture: string;
  /** The model. */
  readonly device: string;
  /** The driver's own words. */
  readonly description: string;
  /** Whether it is emulated on the CPU. */
  readonly software: boolean;
}

/** A range of a GPU buffer. `length` is in elements. */
export interface GpuRange {
  /** The buffer, which other arrays may share. */
  readonly buffer: GPUBuffer;
  /** Where the range starts. */
  readonly byteOffset: number;
  /** Its number of elements. */
  readonly length: number;
}

/** Something that holds memory until it is disposed. Disposing twice is harmless. */
export interface Resource {
  /** Frees it. */
  dispose(): void;
  /** Lets `using` free it. */
  [Symbol.dispose](): void;
}

interface ArraysByName<Buffer extends ArrayBufferLike> {
  Uint8Array: Uint8Array<Buffer>;
  Uint8ClampedArray: Uint8ClampedArray<Buffer>;
  Int8Array: Int8Array<Buffer>;
  Uint16Array: Uint16Array<Buffer>;
  Int16Array: Int16Array<Buffer>;
  Float16Array: HalfArray;
  Uint32Array: Uint32Array<Buffer>;
  Int32Array: Int32Array<Buffer>;
  Float32Array: Float32Array<Buffer>;
  BigUint64Array: BigUint64Array<Buffer>;
  BigInt64Array: BigInt64Array<Buffer>;
  Float64Array: Float64Array<Buffer>;
}

/** The plain typed array that holds the same elements as `A`, over a buffer of its own. */
export type Fresh<A extends TypedArray> = ArraysByName<ArrayBuffer>[A[typeof Symbol.toStringTag]];

/** The same elements as `A`, over any buffer. */
export type View<A extends TypedArray> = ArraysByName<ArrayBufferLike>[A[typeof Symbol.toStringTag]];

/** An array that lives in a backend's memory. Calls on it take effect in call order. */
export interface DeviceArray<A extends TypedArray = TypedArray> extends Resource {
  /** Its number of elements. */
  readonly length: number;
  /** Its size. */
  readonly byteLength: number;
  /** The name of its typed array, such as "Float32Array". */
  readonly type: A[typeof Symbol.toStringTag];
  /** Its place on the GPU, for your own bind groups and draws. It throws on WASM. */
  readonly gpu: GpuRange;
  /** Copies a typed or resident array in, from element `offset` on. Typed bytes are captured before this returns. */
  write(source: View<A> | DeviceArray<A>, offset?: number): Promise<void>;
  /** Copies the elements out. It rejects if they depend on faulty data. */
  read(): Promise<Fresh<A>>;
  /** Copies the elements into `out`, which has the same type and length. */
  read<Out extends View<A>>(out: Out): Promise<Out>;
  /**
   * Lends the elements to a synchronous function, and gives its result. On WASM nothing is copied, so `use` must
   * neither change nor keep them. It rejects if they depend on faulty data.
   */
  peek<Result>(use: (elements: View<A>) => Result): Promise<Result>;
  /** Borrows a range, as `TypedArray.prototype.subarray` does. */
  subarray(begin?: number, end?: number): DeviceArray<A>;
  /** Borrows the same bytes as another type. */
  as<B extends TypedArray>(type: ArrayType<B>): DeviceArray<View<B>>;
}

/** A typed array or a resident one. */
export type Data<A extends TypedArray = TypedArray> = A | DeviceArray<A>;
/** A typed array of 32-bit elements. */
export type WordArray = Uint32Array | Int32Array | Float32Array;
/** A typed array of 32- or 64-bit elements. */
export type KeyArray = WordArray | BigUint64Array | BigInt64Array | Float64Array;
/** Indices, offsets or segments. In an `Int32Array`, −1 stands for 0xFFFFFFFF. */
export type IndexArray = Uint32Array | Int32Array;
/** A typed array of 8-bit elements. */
export type ByteArray = Uint8Array | Uint8ClampedArray | Int8Array;
/** A typed array of integers of up to 32 bits. */
export type IntegerArray = ByteArray | Uint16Array | Int16Array | Uint32Array | Int32Array;

/** Bytes that are all at hand. A string stands for its UTF-8. */
export type Bytes = ArrayBufferView | ArrayBufferLike | string;
/** Bytes that arrive over time. */
export type ByteStream = Blob | ReadableStream<ArrayBufferView | ArrayBufferLike> | AsyncIterable<Bytes>;

/** A number of elements, or a one-element resident array that holds it. */
export type Count = number | DeviceArray<Uint32Array>;

/** The option of every operation on rows. */
export interface CountOption {
  /** Uses only the first `count` elements. Per-element results keep the input's length. */
  count?: Count | undefined;
}

/** The option of operations that can treat ranges apart. */
export interface SegmentsOption {
  /** n + 1 offsets from 0 to the length, or at least to `count`, never falling. Each range is treated apart. */
  segments?: Data<IndexArray> | undefined;
}

/** The option of operations that move rows. */
export interface WidthOption {
  /** Moves rows of this many elements, such as 3 for a vec3. Indices, flags and counts then refer to rows. */
  width?: number | undefined;
}

/** The options of operations that add. */
export interface SumOptions {
  /** The array type of a sum, of 32 or 64 bits. It is the input's by default. Floats sum only into floats. */
  as?: ArrayType<KeyArray> | undefined;
  /** What an integer sum does that does not fit its type: by default it is refused. */
  overflow?: "fault" | "wrap" | undefined;
}

/** An `out` option whose arrays are all words. */
export type WordsOut<Names extends string> = { [Name in Names]?: Data<Uint32Array> | undefined };

/** Several prepared operations that are run, recorded and disposed as one. */
export interface Chain<Result> extends Resource {
  /** What the function that built it returned. */
  readonly result: Result;
  /** One word: not zero after a run with a fault in any stage, until you write zero to it. */
  readonly status: DeviceArray<Uint32Array>;
  /** Runs every stage in order, on any backend. */
  run(): Promise<void>;
  /** Adds every stage to your commands, on WebGPU. */
  record(target: GPUCommandEncoder | GPUComputePassEncoder): void;
}

/** An operation whose memory and pipelines are ready, for frame loops. */
export interface Prepared<Result> extends Resource {
  /** The arrays that every run writes. */
  readonly result: Result;
  /** One word: not zero after a run with a fault in its data or its count, until you write zero to it. */
  readonly status: DeviceArray<Uint32Array>;
  /** Runs it, on any backend. */
  run(options?: CountOption): Promise<void>;
  /** Adds it to your commands, on WebGPU. In a pass, set your own pipeline and bind groups again afterwards. */
  record(target: GPUCommandEncoder | GPUComputePassEncoder, options?: CountOption): void;
}
