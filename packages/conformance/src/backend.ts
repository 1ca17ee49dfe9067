// What conformance asks of a backend: the operations of a `Compute`, on typed arrays alone.
import type {
  Boxes,
  Bvh,
  BvhLayout,
  Compute,
  ComputeInfo,
  Hasher,
  HasherOptions,
  MapSource,
  OperationName,
  Resource,
  SerializedMeshBvh,
  Triangles,
  TypedArray,
  View,
} from "@samebits/core";

/** A loaded or built tree. Only the backend that made it is given it again. */
export interface Tree {
  /** All its nodes. */
  readonly nodes: { read(): Promise<Uint32Array> };
  /** As in `Bvh.roots`. */
  readonly roots: readonly { read(): Promise<Uint32Array> }[];
  /** Frees it. */
  dispose(): void;
}

type AnyFunction = ((...args: never) => unknown) | (abstract new (...args: never) => unknown);
/** Objects that are not records of arguments or results. */
type Opaque = AnyFunction | ArrayBufferView | ArrayBufferLike | Blob | ReadableStream | AsyncIterable<unknown>;

/** An argument or a result without its resident forms, and without the options that a backend is never given. */
type Typed<T> = T extends Bvh
  ? Tree
  : T extends Resource
    ? never
    : T extends TypedArray
      ? View<T>
      : T extends Opaque
        ? T
        : T extends readonly unknown[]
          ? { [Index in keyof T]: Typed<T[Index]> }
          : T extends object
            ? { [Name in keyof T as Exclude<Name, "out" | "signal" | "onProgress">]: Typed<T[Name]> }
            : T;

type TypedMethod<Method> = Method extends (...args: infer Args) => Promise<infer Result>
  ? (...args: { [Index in keyof Args]: Typed<Args[Index]> }) => Promise<Typed<Result>>
  : never;

type TypedOperations = {
  [Name in Exclude<OperationName, "refit" | "raycast" | "overlaps" | "map">]: TypedMethod<Compute[Name]>;
};

export type Mesh = Typed<Triangles>;
export type Primitives = Typed<Boxes> | Mesh;

/**
 * The operations on typed arrays, as `Compute` documents them. A refusal is an error whose `code` is
 * "INVALID_ARGUMENT". Every `Compute` is a `Backend`.
 */
export interface Backend extends TypedOperations {
  /** Copied into the receipt. */
  readonly info?: { readonly backend: string } & Partial<Pick<ComputeInfo, "adapter" | "threads">>;
  /** The text or bytes of its kernels, as a string. The receipt holds their digest. */
  kernelSources?(): string | Promise<string>;

  /** A hasher that needs only `update` and `digest`. */
  createHasher(options?: Omit<HasherOptions, "state">): Pick<Hasher<Uint8Array | string>, "update" | "digest">;
  /** Checks a tree, and keeps a copy. */
  loadBvh(nodes: Uint32Array | SerializedMeshBvh, layout?: BvhLayout | "three-mesh-bvh"): Promise<Tree>;
  /** Updates a tree's boxes in place. */
  refit(tree: Tree, geometry?: Primitives): Promise<unknown>;
  /** Finds the nearest triangle on each ray. */
  raycast(tree: Tree, geometry: Mesh, rays: Float32Array, options?: { any?: boolean; count?: number }): Promise<object>;
  /** Lists the boxes that meet. */
  overlaps(
    tree: Tree,
    geometry: Primitives,
    options?: { boxes?: Float32Array; maxPairs?: number; count?: number },
  ): Promise<{ pairs: Uint32Array; count: number }>;
  /** Runs a function on every row. */
  map(
    input: MapSource<TypedArray>,
    // biome-ignore lint/suspicious/noExplicitAny: Cases choose their types as they run, and `Compute` must still fit.
    fn: (row: any, tables: any, index: any) => any,
    options?: { tables?: Record<string, TypedArray>; count?: number },
  ): Promise<object>;
}

/** What a receipt can cover. "refit" includes `loadBvh`. */
export type Operation = OperationName | "createHasher";

/** An operation's last argument. */
export type OptionsOf<Op extends Operation> =
  Required<Parameters<Backend[Op]>> extends [...unknown[], infer Options] ? NonNullable<Options> : never;
