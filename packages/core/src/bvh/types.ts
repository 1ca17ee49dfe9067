import type { Data, DeviceArray, Resource } from "../types.ts";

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
  /** The nodes of each tree. */
  roots: readonly ArrayBufferLike[];
  /** Three vertices for each triangle. */
  index?: ArrayBufferView | null | undefined;
  /** In indirect mode, the triangles in the order of the leaves. */
  indirectBuffer?: ArrayBufferView | null | undefined;
  /** 1, or absent before release 0.9.4. */
  version?: number | undefined;
}

/** What `MeshBVH.deserialize` of three-mesh-bvh takes. */
export interface SerializedBvh {
  /** 1, or absent in the format of releases before 0.9.4. */
  version?: number;
  /** The nodes of each tree. */
  roots: ArrayBuffer[];
  /** Three vertices for each triangle. Deserializing writes them into the geometry. */
  index: Uint16Array<ArrayBuffer> | Uint32Array<ArrayBuffer>;
  /** In indirect mode, the triangles in the order of the leaves. */
  indirectBuffer: Uint16Array<ArrayBuffer> | Uint32Array<ArrayBuffer> | null;
}

/** The options of `Bvh.serialize`. */
export interface SerializeOptions {
  /** 1 by default, for releases from 0.9.4 on. Earlier ones need 0. */
  version?: 0 | 1 | undefined;
  /** True by default, which keeps the triangles' numbers and the geometry's groups. With false the index is reordered. */
  indirect?: boolean | undefined;
}

/** Six floats for each primitive: min xyz, max xyz. */
export interface Boxes {
  /** The boxes, one after another. */
  boxes: Data<Float32Array>;
}

/** Three vertices, or three indices, for each primitive. */
export interface Triangles {
  /** The vertices, each of which has x, y and z in a row. */
  positions: Data<Float32Array>;
  /** Three vertices for each triangle. Without them, each three vertices in turn are one. */
  indices?: Data<Uint16Array | Uint32Array | Int32Array> | undefined;
  /** Floats from one vertex to the next, 3 by default. */
  stride?: number | undefined;
  /** Floats before the first vertex. */
  offset?: number | undefined;
}

/** A checked tree in a backend's memory. */
export interface Bvh extends Resource {
  /** The words of all its nodes, which `refit` updates in place. */
  readonly nodes: DeviceArray<Uint32Array>;
  /** Views of `nodes`: each whole tree in the "three-mesh-bvh" layout, else each root's own node. */
  readonly roots: readonly DeviceArray<Uint32Array>[];
  /** A copy that three-mesh-bvh can trace, of a tree that was built from triangles or loaded from that library. */
  serialize(format: "three-mesh-bvh", options?: SerializeOptions): Promise<SerializedBvh>;
}
