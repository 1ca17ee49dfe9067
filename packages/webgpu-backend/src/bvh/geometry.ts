import type { Geometry } from "@samebits/core";
import { type GpuOperand, read } from "../runtime/accessors.ts";
import type { Dispatch } from "../runtime/plan.ts";
import type { Constants } from "../runtime/shader.ts";

interface GeometryReader extends Pick<Dispatch, "params" | "arrays" | "muted"> {
  readonly constants: Constants;
}

/** What a dispatch needs if its shader imports geometry.wgsl. */
export function geometryReader(geometry: Geometry<GpuOperand> | undefined): GeometryReader {
  const triangles = geometry?.kind === "triangles" ? geometry : undefined;
  const { stride = 0, offset = 0, vertexCount = 0, indices } = triangles ?? {};
  return {
    constants: { TRIANGLES: triangles !== undefined },
    params: { vertex_stride: stride, vertex_offset: offset, vertex_count: vertexCount },
    arrays: {
      geometry: read(geometry?.kind === "boxes" ? geometry.boxes : geometry?.positions),
      indices: read(indices),
    },
    muted: !indices,
  };
}
