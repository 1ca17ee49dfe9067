import { checkInteger, checkOptions, invalid, MAX_U32, refusal } from "../checks.ts";
import type { Region } from "../engine.ts";
import type { Placer } from "../job.ts";
import { checkArray, checkElement, checkSameSide, isResident, type Operand } from "../operands.ts";
import type { Geometry } from "../steps.ts";
import type { TreeParts } from "./tree.ts";
import { BOX_WORDS } from "./word-layout.ts";

const BOX_FIELDS = ["boxes"] as const;
const TRIANGLE_FIELDS = ["positions", "indices", "stride", "offset"] as const;
const MESH_FIELDS = ["positions", "stride", "offset"] as const;
const F32 = ["f32"] as const;
const INDEX_TYPES = ["u16", "u32"] as const;

export interface CheckedGeometry {
  readonly primitiveCount: number;
  readonly resident: boolean;
  readonly inputs: readonly (Operand | undefined)[];
  place(place: Placer): Geometry<Region>;
}

function checkBoxes(given: unknown): CheckedGeometry {
  const boxes = checkArray(checkOptions(given, "geometry", BOX_FIELDS).boxes, "geometry.boxes", F32);
  if (boxes.length % BOX_WORDS !== 0) throw invalid("geometry.boxes", boxes, "six floats for each primitive");
  return {
    primitiveCount: boxes.length / BOX_WORDS,
    resident: isResident(boxes),
    inputs: [boxes],
    place: (place) => ({ kind: "boxes", boxes: place.input(boxes) }),
  };
}

/** Typed indices are checked before any box changes; the kernels check resident ones. */
function checkIndices(value: unknown, positions: Operand, vertexCount: number): Operand {
  const indices = checkArray(value, "geometry.indices", INDEX_TYPES);
  checkSameSide(indices, "geometry.indices", isResident(positions));
  if (indices.length % 3 !== 0) throw invalid("geometry.indices", indices, "three vertices for each triangle");
  if (isResident(indices)) return indices;
  for (let i = 0; i < indices.length; i++) {
    if (indices[i] >= vertexCount) throw invalid(`geometry.indices[${i}]`, indices[i], `a vertex below ${vertexCount}`);
  }
  return indices;
}

function checkTriangles(given: unknown, mesh: TreeParts["mesh"]): CheckedGeometry {
  const fields = checkOptions<(typeof TRIANGLE_FIELDS)[number]>(
    given,
    "geometry",
    mesh ? MESH_FIELDS : TRIANGLE_FIELDS,
  );
  const positions = checkArray(fields.positions, "geometry.positions", F32);
  const stride = checkInteger(fields.stride, "geometry.stride", 3, MAX_U32, 3);
  const offset = checkInteger(fields.offset, "geometry.offset", 0, MAX_U32, 0);
  // The last vertex needs only its three floats.
  const vertexCount = Math.max(0, Math.floor((positions.length - offset - 3) / stride) + 1);
  if (mesh && vertexCount < mesh.vertexCount) {
    throw refusal(
      `geometry.positions: got ${vertexCount} vertices, expected the ${mesh.vertexCount} that the tree uses`,
    );
  }
  const indices = fields.indices === undefined ? mesh?.indices : checkIndices(fields.indices, positions, vertexCount);
  if (!mesh && !indices && vertexCount % 3 !== 0) {
    throw refusal(`geometry.positions: got ${vertexCount} vertices and no indices, expected three for each triangle`);
  }
  return {
    primitiveCount: Math.floor((indices?.length ?? vertexCount) / 3),
    resident: isResident(positions),
    inputs: [positions, indices],
    place: (place) => ({
      kind: "triangles",
      positions: place.input(positions),
      stride,
      offset,
      vertexCount,
      indices: indices && {
        table: place.input(indices),
        type: checkElement(indices, "geometry.indices", INDEX_TYPES).type,
        faults: place.faults(),
      },
    }),
  };
}

export function checkGeometry(given: unknown, mesh?: TreeParts["mesh"]): CheckedGeometry {
  const boxed = !mesh && (given as { boxes?: unknown } | null | undefined)?.boxes !== undefined;
  return boxed ? checkBoxes(given) : checkTriangles(given, mesh);
}
