import type { Bvh, BvhLayout, SerializedMeshBvh } from "./bvh/types.ts";
import type { ArrayType, TypedArray } from "./elements.ts";
import type { Hasher, HasherOptions, SyncHasher } from "./hashing/types.ts";
import type { NoOptions, Style, Suggested } from "./operation.ts";
import type { Digest } from "./operations/hash.ts";
import type * as OPERATIONS from "./operations/index.ts";
import type { MapNumberedRows } from "./operations/map.ts";
import type { Chain, ComputeInfo, Data, DeviceArray, GpuRange, Resource, View } from "./types.ts";

export type OperationName = keyof typeof OPERATIONS;

/** The operations. Typed arrays give typed arrays, and resident arrays give resident arrays. */
export type Operations<S extends Style> = {
  [Name in OperationName]: NonNullable<(typeof OPERATIONS)[Name]["signatures"]>[S];
};

/** Parallel primitives that give the same bits on every backend. */
export interface Compute extends Operations<"promised">, Resource {
  /** What it runs on, and why not on more. */
  readonly info: ComputeInfo;
  /** The device to record on: the one you lent, or the library's own once it has started. */
  readonly device: GPUDevice | undefined;
  /** The same operations, made ready to be run or recorded many times. Their arrays' lengths are the capacity. */
  readonly prepare: Operations<"prepared"> & {
    /** Prepares each call that `build` makes, and joins them. Its calls give their results at once, and fill them in each run. */
    chain<Result>(
      build: (chain: { map: MapNumberedRows } & ChainBuilder) => Result | Promise<Result>,
    ): Promise<Chain<Result>>;
  };

  /** Makes a resident copy. */
  upload<A extends TypedArray>(source: A): Promise<DeviceArray<View<A>>>;
  /** Makes a resident array of zeros. */
  alloc<A extends TypedArray>(type: ArrayType<A>, length: number): Promise<DeviceArray<View<A>>>;
  /** Borrows your storage buffer, or a range of it at any multiple of 4 bytes. It throws on WASM. */
  wrap<A extends TypedArray>(
    range: GPUBuffer | (Pick<GpuRange, "buffer"> & Partial<GpuRange>),
    type: ArrayType<A>,
  ): DeviceArray<View<A>>;

  /** Starts an incremental hash, or resumes a saved one. */
  createHasher<O extends HasherOptions = NoOptions>(
    options?: Suggested<O, HasherOptions>,
  ): Hasher<Digest<Uint8Array, O>>;

  /** Checks a binary tree once. A typed array is copied; a resident one is used in place. */
  loadBvh(nodes: Data<Uint32Array>, layout?: BvhLayout): Promise<Bvh>;
  /** Takes a tree of three-mesh-bvh as it is. It owns the index, so its geometry is positions alone. */
  loadBvh(tree: SerializedMeshBvh, layout: "three-mesh-bvh"): Promise<Bvh>;

  /** The code of the kernels in use, as text. Conformance receipts hold its digest. */
  kernelSources(): Promise<string>;

  /** Frees all memory and threads, and rejects pending calls. A device that you lent is left alone. */
  dispose(): void;
}

/**
 * What a chain is built with: the operations on resident arrays, and arrays that the chain owns. A `Compute` is one
 * too, so the same function can also run at once.
 */
export type ChainBuilder = Operations<"promised"> & Pick<Compute, "upload" | "alloc">;

/** A `Compute` on WASM. */
export interface WasmCompute extends Compute {
  /** The same operations, finished on the calling thread before they return. */
  readonly sync: Operations<"sync"> & {
    /** Starts an incremental hash with no promises, or resumes a saved one. */
    createHasher<O extends HasherOptions = NoOptions>(
      options?: Suggested<O, HasherOptions>,
    ): SyncHasher<Digest<Uint8Array, O>>;
  };
}
