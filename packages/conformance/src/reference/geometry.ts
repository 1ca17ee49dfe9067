import { floatsOf, wordsOf } from "../arrays.ts";
import type { Primitives } from "../backend.ts";
import { demand, demandInteger, demandOptions, demandType } from "./checks.ts";
import { greater, lesser } from "./totals.ts";

/** Primitives by number. A box is the bits of six floats: min xyz, max xyz. */
export interface BoxSource {
  readonly count: number;
  box(primitive: number): Uint32Array;
}

export function union(boxes: readonly Uint32Array[]): Uint32Array {
  const all = Float32Array.of(Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity);
  for (const box of boxes.map(floatsOf)) {
    for (let k = 0; k < 6; k++) all[k] = (k < 3 ? lesser : greater)(all[k], box[k]);
  }
  return wordsOf(all);
}

export function boxSource(geometry: Primitives): BoxSource {
  if ("boxes" in geometry) {
    demandOptions(geometry, ["boxes"]);
    demandType(geometry.boxes, ["Float32Array"]);
    demand(geometry.boxes.length % 6 === 0, "six floats for each box");
    const words = wordsOf(geometry.boxes);
    return { count: words.length / 6, box: (primitive) => words.subarray(6 * primitive, 6 * primitive + 6) };
  }
  const { positions, indices, stride = 3, offset = 0 } = geometry;
  demandOptions(geometry, ["positions", "indices", "stride", "offset"]);
  demandType(positions, ["Float32Array"]);
  if (indices) demandType(indices, ["Uint16Array", "Uint32Array"]);
  demandInteger(stride, 3);
  demandInteger(offset, 0);
  const vertexCount = Math.max(0, Math.floor((positions.length - offset - 3) / stride) + 1);
  const words = wordsOf(positions);
  return {
    count: Math.floor((indices?.length ?? vertexCount) / 3),
    box(primitive) {
      const corners = new Uint32Array(18);
      for (let corner = 0; corner < 3; corner++) {
        const vertex = indices ? indices[3 * primitive + corner] : 3 * primitive + corner;
        demand(vertex < vertexCount, "vertices that exist");
        for (let k = 0; k < 6; k++) corners[6 * corner + k] = words[offset + vertex * stride + (k % 3)];
      }
      return union([corners.subarray(0, 6), corners.subarray(6, 12), corners.subarray(12)]);
    },
  };
}
