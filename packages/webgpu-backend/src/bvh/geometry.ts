import { FAULT, type Geometry } from "@samebits/core";
import { type ArrayUse, atomic, read } from "../runtime/bindings.ts";
import type { GpuRegion } from "../runtime/memory.ts";
import type { Constants } from "../runtime/shader.ts";
import { narrowConstants } from "../shared/narrow.ts";
import narrow from "../shared/narrow.wgsl";
import order from "../shared/order.wgsl";
import box from "./box.wgsl";
import geometrySource from "./geometry.wgsl";

export interface GeometryReader {
  readonly sources: readonly string[];
  readonly constants: Constants;
  readonly params: Record<string, number>;
  readonly arrays: Record<string, ArrayUse>;
}

/** What a kernel needs in order to call `primitives_box`. */
export function geometryReader(geometry: Geometry<GpuRegion> | undefined): GeometryReader {
  const triangles = geometry?.kind === "triangles" ? geometry : undefined;
  const { stride = 0, offset = 0, vertexCount = 0, indices } = triangles ?? {};
  return {
    sources: [order, narrow, box, geometrySource],
    constants: {
      TRIANGLES: triangles !== undefined,
      FAULT_VERTEX: FAULT.vertex,
      ...narrowConstants(indices?.type ?? "u32"),
    },
    params: { vertex_stride: stride, vertex_offset: offset, vertex_count: vertexCount },
    arrays: {
      geometry: read(geometry?.kind === "boxes" ? geometry.boxes : geometry?.positions),
      indices: read(indices?.table),
      faults: atomic(indices?.faults),
    },
  };
}
