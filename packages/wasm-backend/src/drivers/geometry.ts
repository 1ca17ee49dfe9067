import { ELEMENTS, type Geometry, type Region } from "@samebits/core";
import { addressOf, type Run } from "../work.ts";

function fieldsOf(geometry: Geometry<Region>): number[] {
  if (geometry.kind === "boxes") return [addressOf(geometry.boxes)];
  const { positions, offset, stride, vertexCount, indices } = geometry;
  const indexBytes = indices ? ELEMENTS[indices.type].bytes : 0;
  const vertices = addressOf(positions) + 4 * offset;
  return [0, vertices, 4 * stride, vertexCount, addressOf(indices?.table), indexBytes, addressOf(indices?.faults)];
}

/** Returns the address of its twin, `Geometry` in assembly/geometry.ts. */
export function describeGeometry(run: Run, geometry: Geometry<Region>): number {
  return run.stage(fieldsOf(geometry));
}
