import type { Geometry, Operand } from "@samebits/core";
import type { Run } from "../run.ts";
import { addressOf } from "../work.ts";

/** Returns the address of its twin, `Geometry` in assembly/geometry.ts. */
export function describeGeometry(run: Run, geometry: Geometry<Operand>): number {
  if (geometry.kind === "boxes") return run.stage([addressOf(geometry.boxes)]);
  const { positions, offset, stride, vertexCount, indices } = geometry;
  const vertices = addressOf(positions) + 4 * offset;
  return run.stage([0, vertices, 4 * stride, vertexCount, addressOf(indices), indices?.element.bytes ?? 0, run.faults]);
}
