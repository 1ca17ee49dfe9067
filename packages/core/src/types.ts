// The public shapes that several operations share. Each operation has its own options and signature in its file.
import type { ArrayType, TypedArray } from "./elements.ts";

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
  readonly vendor: string;
  readonly architecture: string;
  readonly device: string;
  readonly description: string;
  /** Whether it is emulated on the CPU. */
  readonly software: boolean;
}

/** A range of a GPU buffer. `length` is in elements. */
export interface GpuRange {
  readonly buffer: GPUBuffer;
  readonly byteOffset: number;
  readonly length: number;
}

/** Something that holds memory until it is disposed. Disposing twice is harmless. */
export interface Resource {
  dispose(): void;
  [Symbol.dispose](): void;
}

interface ArraysByName<Buffer extends ArrayBufferLike> {
  Uint8Array: Uint8Array<Buffer>;
  Uint8ClampedArray: Uint8ClampedArray<Buffer>;
  Int8Array: Int8Array<Buffer>;
  Uint16Array: Uint16Array<Buffer>;
  Int16Array: Int16Array<Buffer>;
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
  readonly length: number;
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
  /** Borrows a range, as `TypedArray.prototype.subarray` does. */
  subarray(begin?: number, end?: number): DeviceArray<A>;
  /** Borrows the same bytes as another type. */
  as<B extends TypedArray>(type: ArrayType<B>): DeviceArray<View<B>>;
}

/** A typed array or a resident one. */
export type Data<A extends TypedArray = TypedArray> = A | DeviceArray<A>;
export type WordArray = Uint32Array | Int32Array | Float32Array;
export type KeyArray = WordArray | BigUint64Array | BigInt64Array | Float64Array;
export type ByteArray = Uint8Array | Uint8ClampedArray | Int8Array;
export type IntegerArray = ByteArray | Uint16Array | Int16Array | Uint32Array | Int32Array;

/** Bytes that are all at hand. A string stands for its UTF-8. */
export type Bytes = ArrayBufferView | ArrayBufferLike | string;
/** Bytes that arrive over time. */
export type ByteStream = Blob | ReadableStream<ArrayBufferView | ArrayBufferLike> | AsyncIterable<Bytes>;

/** A number of elements, or a one-element resident array that holds it. */
export type Count = number | DeviceArray<Uint32Array>;

export interface CountOption {
  /** Uses only the first `count` elements. Per-element results keep the input's length. */
  count?: Count | undefined;
}

export interface SegmentsOption {
  /** n + 1 offsets from 0 to the length, or at least to `count`, never falling. Each range is treated apart. */
  segments?: Data<Uint32Array> | undefined;
}

export interface WidthOption {
  /** Moves rows of this many elements, such as 3 for a vec3. Indices, flags and counts then refer to rows. */
  width?: number | undefined;
}

export interface SumOptions {
  /** The array type of a sum, of 32 or 64 bits. It is the input's by default. Floats sum only into floats. */
  as?: ArrayType<KeyArray> | undefined;
  /** What an integer sum does that does not fit its type: by default it is refused. */
  overflow?: "fault" | "wrap" | undefined;
}

/** An `out` option whose arrays are all words. */
export type WordsOut<Names extends string> = { [Name in Names]?: Data<Uint32Array> | undefined };

export interface HashModeOptions {
  /** 32 bytes: a keyed hash. */
  key?: ArrayBufferView | ArrayBufferLike | undefined;
  /** Derives a key for this context. It excludes `key`. */
  context?: string | undefined;
}

export interface DigestOptions {
  /** Bytes of output, 32 by default. */
  length?: number | undefined;
  /** Gives lower-case text instead of bytes. */
  encoding?: "hex" | undefined;
}

export interface HasherOptions extends HashModeOptions, DigestOptions {
  /** What `save()` gave. It carries the key or context, so it excludes both. */
  state?: ArrayBufferView | ArrayBufferLike | undefined;
}

/** An incremental hash. It holds no backend memory, so it needs no disposal. */
export interface Hasher<Digest = Uint8Array<ArrayBuffer>> {
  /** The length of what `digest` would hash now, the bytes before a resume included. */
  readonly bytesHashed: number;
  /** Adds bytes, which are captured before this returns. */
  update(data: Bytes): Promise<void>;
  /** The hash of everything so far. More updates may follow. */
  digest(): Promise<Digest>;
  /**
   * The state as versioned bytes, the same on every backend. They hold the key and up to 1 KiB of the input. After an
   * update has failed, it is the state from before that update.
   */
  save(): Promise<Uint8Array<ArrayBuffer>>;
}

/** Where things are in a tree's nodes, in words. */
export interface BvhLayout {
  /** Words in a node, 8 by default. */
  stride?: number | undefined;
  /** Where a node's min xyz and max xyz start, 0 by default. */
  bounds?: number | undefined;
  /** The left child, or 0xFFFFFFFF in a leaf; 6 by default. */
  left?: number | undefined;
  /** The right child, or a leaf's primitive; 7 by default. */
  right?: number | undefined;
  /** Where node 0 starts. */
  offset?: number | undefined;
  /** Node numbers, [0] by default. */
  roots?: readonly number[] | Uint32Array | Int32Array | undefined;
}

/** What `MeshBVH.serialize` of three-mesh-bvh gives. */
export interface SerializedMeshBvh {
  roots: readonly ArrayBufferLike[];
  index?: ArrayBufferView | null | undefined;
  indirectBuffer?: ArrayBufferView | null | undefined;
  version?: number | undefined;
}

/** Six floats for each primitive: min xyz, max xyz. */
export interface Boxes {
  boxes: Data<Float32Array>;
}

/** Three vertices, or three indices, for each primitive. */
export interface Triangles {
  positions: Data<Float32Array>;
  indices?: Data<Uint16Array | Uint32Array> | undefined;
  /** Floats from one vertex to the next, 3 by default. */
  stride?: number | undefined;
  /** Floats before the first vertex. */
  offset?: number | undefined;
}

/** A checked tree in a backend's memory. */
export interface Bvh extends Resource {
  readonly nodes: DeviceArray<Uint32Array>;
  /** Views of `nodes`: each whole tree in the "three-mesh-bvh" layout, else each root's own node. */
  readonly roots: readonly DeviceArray<Uint32Array>[];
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
