import type { ArrayType, TypedArray } from "./elements.ts";
import type {
  BlitOptions,
  Boxes,
  Bvh,
  BvhLayout,
  ByteArray,
  ByteStream,
  Bytes,
  CompactOptions,
  ComputeInfo,
  CountingSortOptions,
  Data,
  DeviceArray,
  Fresh,
  GatherOptions,
  GpuRange,
  Hasher,
  HasherOptions,
  HashManyOptions,
  HashOptions,
  HistogramOptions,
  IntegerArray,
  KeyArray,
  Prepared,
  ReduceOptions,
  Resource,
  Rules,
  ScanOptions,
  ScatterMatchesOptions,
  ScatterOptions,
  SerializedMeshBvh,
  SortOptions,
  Triangles,
  View,
  WordArray,
} from "./types.ts";

/** How an operation is called: for a promise, at once, or to be run later. */
export type Style = "promised" | "sync" | "prepared";

type Resident = { readonly gpu: GpuRange };
type ElementsOf<D> = D extends TypedArray
  ? D
  : D extends { readonly type: infer Name }
    ? Extract<TypedArray, { [Symbol.toStringTag]: Name }>
    : never;
/** An array of `A`, resident if `D` is. */
type ArrayFor<D, A extends TypedArray> = D extends Resident ? DeviceArray<View<A>> : Fresh<A>;
type NumberFor<D, A extends TypedArray> = D extends Resident ? DeviceArray<View<A>> : number;
type Same<D> = ArrayFor<D, ElementsOf<D>>;
type Words<D> = ArrayFor<D, Uint32Array>;
type Delivered<S extends Style, R> = S extends "sync" ? R : Promise<S extends "prepared" ? Prepared<R> : R>;
/** A resident result is disposable as a whole. */
type Fields<S extends Style, D, R> = Delivered<S, D extends Resident ? R & Resource : R>;
type Input<S extends Style, A extends TypedArray> = S extends "prepared" ? DeviceArray<A> : Data<A>;
type HashInput<S extends Style> =
  DeviceArray | (S extends "promised" ? Bytes | ByteStream : S extends "sync" ? Bytes : never);
type Digest<D, O> = "encoding" extends keyof O
  ? O extends { encoding: "hex" }
    ? string
    : O extends { encoding?: undefined }
      ? ArrayFor<D, Uint8Array>
      : string | ArrayFor<D, Uint8Array>
  : ArrayFor<D, Uint8Array>;
type Sorted<D, O> = { keys: Same<D> } & (O extends { values: infer V extends object }
  ? { values: Same<V> }
  : { values?: ArrayFor<D, WordArray> }) &
  (O extends { indices: true } ? { indices: Words<D> } : { indices?: Words<D> });
type NoOptions = Record<never, never>;

/** The operations. Typed arrays give typed arrays, and resident arrays give resident arrays. */
export interface Operations<S extends Style> {
  /** BLAKE3: plain, keyed or derive-key, of any output length. Streams are hashed in bounded memory. */
  hash<D extends HashInput<S>, O extends HashOptions = NoOptions>(data: D, options?: O): Delivered<S, Digest<D, O>>;

  /** 32 bytes of BLAKE3 for each message: a list of them, or the ranges of `bytes` between `offsets`. */
  hashMany<D extends DeviceArray | (S extends "prepared" ? never : Bytes | readonly Bytes[])>(
    messages: D,
    options?: HashManyOptions,
  ): Delivered<S, ArrayFor<D, Uint8Array>>;

  /** Summarises each window of words as a sortable route key and a packed metric word. */
  blit<D extends Input<S, Uint32Array | Uint8Array> | (S extends "prepared" ? never : ArrayBufferLike | DataView)>(
    source: D,
    options?: BlitOptions,
  ): Fields<S, D, { keys: Words<D>; metrics: Words<D> }>;

  /** Counts values by `bins` or between `edges`. `outside` counts the rest. */
  histogram<D extends Input<S, IntegerArray | Float32Array>>(
    values: D,
    options: HistogramOptions,
  ): Fields<S, D, { counts: Words<D>; outside: NumberFor<D, Uint32Array> }>;

  /** Prefix sums, minima or maxima, exclusive by default. Float sums are exact, and rounded once. */
  scan<D extends Input<S, WordArray>>(
    values: D,
    options?: ScanOptions,
  ): Fields<S, D, { values: Same<D>; total: NumberFor<D, ElementsOf<D>> }>;

  /** The total of a scan alone, or one total for each segment. */
  reduce<D extends Input<S, WordArray>, O extends ReduceOptions = NoOptions>(
    values: D,
    options?: O,
  ): Delivered<S, O extends { segments: object } ? Same<D> : NumberFor<D, ElementsOf<D>>>;

  /** A stable sort. Floats go in the order of `Float32Array.prototype.sort`, with their bits unaltered. */
  radixSort<D extends Input<S, KeyArray>, const O extends SortOptions = NoOptions>(
    keys: D,
    options?: O,
  ): Fields<S, D, Sorted<D, O>>;

  /** Groups positions by key, stably. Group k is `indices` from `starts[k]` up to `starts[k + 1]`. */
  countingSort<D extends Input<S, IntegerArray>>(
    keys: D,
    options: CountingSortOptions,
  ): Fields<S, D, { indices: Words<D>; starts: Words<D> }>;

  /** `result[indices[i]] = values[i]`, with a defined winner where indices repeat. 0xFFFFFFFF skips a value. */
  scatter<D extends Input<S, KeyArray>>(
    values: D,
    indices: Data<Uint32Array>,
    options: ScatterOptions,
  ): Delivered<S, Same<D>>;

  /** `result[i] = values[indices[i]]`. 0xFFFFFFFF gives zero. */
  gather<D extends Input<S, KeyArray>>(
    values: D,
    indices: Data<Uint32Array>,
    options?: GatherOptions,
  ): Delivered<S, Same<D>>;

  /** Keeps, in order, the values whose flag is not zero. */
  compact<D extends Input<S, KeyArray>>(
    values: D,
    flags: Data<ByteArray | Uint32Array | Int32Array>,
    options?: CompactOptions,
  ): Fields<S, D, { values: Same<D>; count: NumberFor<D, Uint32Array> }>;

  /** Fans pattern matches (four words each: pattern, start, end, unused) out to the rules that use them. */
  scatterMatches<D extends Input<S, Uint32Array>>(
    matches: D,
    rules: Rules,
    options: ScatterMatchesOptions,
  ): Fields<S, D, { bitmaps: Words<D>; counts: Words<D>; positions: Words<D>; lengths: Words<D> }>;

  /** Updates a tree's boxes in place: the leaves from `geometry` if it is given, then every inner node. */
  refit(bvh: Bvh, geometry?: Boxes | Triangles): Delivered<S, Bvh>;

  /** Builds a tree of 2n − 1 nodes in the default layout, the same on every backend. */
  buildBvh(geometry: Boxes | Triangles, options?: { out?: { nodes?: DeviceArray<Uint32Array> } }): Delivered<S, Bvh>;
}

/** Parallel primitives that give the same bits on every backend. */
export interface Compute extends Operations<"promised">, Resource {
  readonly info: ComputeInfo;
  /** The device to record on: the one you lent, or the library's own once it has started. */
  readonly device: GPUDevice | undefined;
  /** The same operations, made ready to be run or recorded many times. Their arrays' lengths are the capacity. */
  readonly prepare: Operations<"prepared">;

  /** Makes a resident copy. */
  upload<A extends TypedArray>(source: A): Promise<DeviceArray<View<A>>>;
  /** Makes a resident array of zeros. */
  alloc<A extends TypedArray>(type: ArrayType<A>, length: number): Promise<DeviceArray<View<A>>>;
  /** Borrows a range of your storage buffer, at any multiple of 4 bytes. It throws on WASM. */
  wrap<A extends TypedArray>(
    range: Pick<GpuRange, "buffer"> & Partial<GpuRange>,
    type: ArrayType<A>,
  ): DeviceArray<View<A>>;

  /** Starts an incremental hash, or resumes a saved one. */
  createHasher<O extends HasherOptions = NoOptions>(options?: O): Hasher<Digest<Uint8Array, O>>;

  /** Checks a binary tree once. A typed array is copied; a resident one is used in place. */
  loadBvh(nodes: Data<Uint32Array>, layout?: BvhLayout): Promise<Bvh>;
  /** Takes a tree of three-mesh-bvh as it is. It owns the index, so its geometry is positions alone. */
  loadBvh(tree: SerializedMeshBvh, layout: "three-mesh-bvh"): Promise<Bvh>;

  /** The code of the kernels in use, as text. Conformance receipts hold its digest. */
  kernelSources(): Promise<string>;

  /** Frees all memory and threads, and rejects pending calls. A device that you lent is left alone. */
  dispose(): void;
}

/** A `Compute` on WASM. */
export interface WasmCompute extends Compute {
  /** The same operations, finished on the calling thread before they return. */
  readonly sync: Operations<"sync">;
}
