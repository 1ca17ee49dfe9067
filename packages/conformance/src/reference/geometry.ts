import { floatsOf, wordsOf } from "../arrays.ts";
import type { Primitives } from "../backend.ts";
import { demand, demandInteger, demandOptions, demandType } from "./checks.ts";
import { greater, lesser } from "./totals.ts";

/** The bits of six floats: min xyz, max xyz. */
export type Box = ArrayLike<number>;

/** Primitives by number. */
export interface BoxSource {
  readonly count: number;
  box(primitive: number): Box;
}

const SIDES = [0, 1, 2, 3, 4, 5];
const word = new Uint32Array(1);
const float = floatsOf(word);

export function toFloat(bits: number): number {
  word[0] = bits;
  return float[0];
}

export function toBits(value: number): number {
  float[0] = value;
  return word[0];
}

export function union(boxes: readonly Box[]): Box {
  return SIDES.map((side) => {
    const values = boxes.map((box) => toFloat(box[side]));
    return toBits(side < 3 ? values.reduce(lesser, Infinity) : values.reduce(greater, -Infinity));
  });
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
  if (indices) demandType(indices, ["Uint16Array", "Uint32Array", "Int32Array"]);
  demandInteger(stride, 3);
  demandInteger(offset, 0);
  const vertexCount = Math.max(0, Math.floor((positions.length - offset - 3) / stride) + 1);
  const words = wordsOf(positions);
  return {
    count: Math.floor((indices?.length ?? vertexCount) / 3),
    box(primitive) {
      const corners = [0, 1, 2].map((corner) => {
        const vertex = indices ? indices[3 * primitive + corner] : 3 * primitive + corner;
        demand(vertex >= 0 && vertex < vertexCount, "vertices that exist");
        return SIDES.map((side) => words[offset + vertex * stride + (side % 3)]);
      });
      return union(corners);
    },
  };
}
