import type {
  AdapterInfo,
  BvhLayout,
  ByteArray,
  ByteStream,
  Bytes,
  Combine,
  DigestOptions,
  HashModeOptions,
  IntegerArray,
  KeyArray,
  ScanOp,
  SerializedMeshBvh,
  WordArray,
} from "@samebits/core";

export interface Counted {
  count?: number;
}

export interface Segmented extends Counted {
  segments?: Uint32Array;
}

export interface BlitSettings extends Counted {
  recordWords?: number;
  strideWords?: number;
  offsetWords?: number;
  salt?: number;
  flags?: number;
}

export interface SortSettings extends Segmented {
  values?: WordArray;
  indices?: boolean;
  order?: "ascending" | "descending";
  bits?: readonly [low: number, high: number];
}

export interface MatchRules {
  ranges: Uint32Array;
  ruleIds: Uint32Array;
  stringIds: Uint32Array;
}

export interface MatchSettings extends Counted {
  ruleCount: number;
  maxStrings: number;
  maxPositions: number;
  maxHits?: number;
}

export interface Mesh {
  positions: Float32Array;
  indices?: Uint16Array | Uint32Array;
  stride?: number;
  offset?: number;
}

export type Primitives = { boxes: Float32Array } | Mesh;

/** A loaded or built tree. Only the backend that made it is given it again. */
export interface Tree {
  readonly nodes: { read(): Promise<Uint32Array> };
  readonly roots: readonly { read(): Promise<Uint32Array> }[];
  dispose(): void;
}

/**
 * The operations on typed arrays, as `Compute` documents them. A refusal is an error whose `code` is
 * "INVALID_ARGUMENT". Every `Compute` is a `Backend`.
 */
export interface Backend {
  /** Copied into the receipt. */
  readonly info?: { readonly backend: string; readonly adapter?: AdapterInfo | undefined; readonly threads?: number };
  /** The text or bytes of its kernels, as a string. The receipt holds their digest. */
  kernelSources?(): string | Promise<string>;

  hash(data: Bytes | ByteStream, options?: HashModeOptions & DigestOptions): Promise<Uint8Array | string>;
  hashMany(
    messages: Uint8Array | readonly Uint8Array[],
    options?: HashModeOptions & { offsets?: Uint32Array },
  ): Promise<Uint8Array>;
  createHasher(options?: HashModeOptions & DigestOptions): {
    update(data: Bytes): Promise<void>;
    digest(): Promise<Uint8Array | string>;
  };
  blit(source: Uint32Array | Uint8Array, options?: BlitSettings): Promise<{ keys: Uint32Array; metrics: Uint32Array }>;
  histogram(
    values: IntegerArray | Float32Array,
    options: Counted & { bins?: number; edges?: IntegerArray | Float32Array },
  ): Promise<{ counts: Uint32Array; outside: number }>;
  scan(
    values: WordArray,
    options?: Segmented & { op?: ScanOp; inclusive?: boolean },
  ): Promise<{ values: WordArray; total: number }>;
  reduce(values: WordArray, options?: Segmented & { op?: ScanOp }): Promise<WordArray | number>;
  radixSort(
    keys: KeyArray,
    options?: SortSettings,
  ): Promise<{ keys: KeyArray; values?: WordArray; indices?: Uint32Array }>;
  countingSort(
    keys: IntegerArray,
    options: Counted & { bins: number },
  ): Promise<{ indices: Uint32Array; starts: Uint32Array }>;
  scatter(
    values: KeyArray,
    indices: Uint32Array,
    options: Counted & { length?: number; into?: KeyArray; combine?: Combine },
  ): Promise<KeyArray>;
  gather(values: KeyArray, indices: Uint32Array, options?: Counted): Promise<KeyArray>;
  compact(
    values: KeyArray,
    flags: ByteArray | Uint32Array | Int32Array,
    options?: Counted,
  ): Promise<{ values: KeyArray; count: number }>;
  scatterMatches(
    matches: Uint32Array,
    rules: MatchRules,
    options: MatchSettings,
  ): Promise<{ bitmaps: Uint32Array; counts: Uint32Array; positions: Uint32Array; lengths: Uint32Array }>;
  loadBvh(nodes: Uint32Array | SerializedMeshBvh, layout?: BvhLayout | "three-mesh-bvh"): Promise<Tree>;
  refit(tree: Tree, geometry?: Primitives): Promise<unknown>;
  buildBvh(geometry: Primitives): Promise<Tree>;
}

/** What a receipt can cover. "refit" includes `loadBvh`. */
export type Operation = Exclude<keyof Backend, "info" | "kernelSources" | "loadBvh">;
