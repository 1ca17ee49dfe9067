// What is used of the packages that ship no types.
declare module "bunny" {
  const mesh: { positions: [number, number, number][]; cells: [number, number, number][] };
  export default mesh;
}

declare module "radixsort" {
  export function radixsort(): (keys: Uint32Array, spare: Uint32Array) => Uint32Array;
}

declare module "three" {
  export class BufferAttribute {
    constructor(array: ArrayBufferView, itemSize: number);
  }
  export class BufferGeometry {
    setAttribute(name: string, attribute: BufferAttribute): this;
    setIndex(index: BufferAttribute): this;
  }
  export class Mesh {
    constructor(geometry: BufferGeometry);
  }
  export class Ray {
    readonly origin: { fromArray(array: Float32Array, offset: number): void };
    readonly direction: Ray["origin"];
  }
  export const DoubleSide: number;
}

declare module "three/webgpu" {
  export class StorageBufferAttribute {
    constructor(array: Uint32Array | Float32Array, itemSize: number);
  }
  export class WebGPURenderer {
    constructor(options: { canvas: object; device: GPUDevice });
    readonly backend: { get(attribute: StorageBufferAttribute): { buffer: GPUBuffer } };
    init(): Promise<this>;
    compute(kernel: unknown): void;
  }
}

declare module "three/tsl" {
  import type { StorageBufferAttribute } from "three/webgpu";
  export const instanceIndex: unknown;
  export function storage(attribute: StorageBufferAttribute, type: string): { toReadOnly(): unknown };
}

declare module "box-intersect" {
  type Pair = [number, number];
  export default function boxIntersect(boxes: number[][], others?: number[][] | ((...pair: Pair) => void)): Pair[];
}

declare module "three/addons/gpgpu/PrefixSum.js" {
  import type { StorageBufferAttribute, WebGPURenderer } from "three/webgpu";
  export class PrefixSum {
    constructor(
      input: StorageBufferAttribute,
      options: { outputAttribute: StorageBufferAttribute; isInclusive: boolean },
    );
    compute(renderer: WebGPURenderer): void;
    dispose(): void;
  }
}

declare module "@mkkellogg/gaussian-splats-3d/build/gaussian-splats-3d.module.js";
