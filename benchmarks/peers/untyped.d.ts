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
}
