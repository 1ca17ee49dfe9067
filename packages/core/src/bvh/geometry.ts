import { checkInteger, checkOptions, invalid, MAX_U32, refusal } from "../checks.ts";
import type { Job, JobArray } from "../job.ts";
import type { Operand } from "../operand.ts";
import { isResident } from "../resident/array.ts";
import { U32 } from "../shared-options.ts";
import type { Geometry } from "../steps.ts";
import type { TreeParts } from "./tree.ts";
import { BOX_WORDS } from "./word-layout.ts";

const BOX_FIELDS = ["boxes"] as const;
const TRIANGLE_FIELDS = ["positions", "indices", "stride", "offset"] as const;
const MESH_FIELDS = ["positions", "stride", "offset"] as const;
const F32 = ["f32"] as const;
const INDEX_TYPES = ["u16", "u32", "i32"] as const;

export interface CheckedGeometry {
  readonly primitiveCount: number;
  /** Present if it is triangles. */
  readonly mesh?: { readonly indices: JobArray | undefined };
  /** For a step, once the job's arrays have their operands. */
  operands(): Geometry<Operand>;
}

function checkBoxes(job: Job, given: unknown): CheckedGeometry {
  const boxes = job.input(checkOptions(given, "geometry", BOX_FIELDS).boxes, "geometry.boxes", F32, BOX_WORDS);
  return { primitiveCount: boxes.rows, operands: () => ({ kind: "boxes", boxes: boxes.operand }) };
}

function firstNotBelow(table: Uint32Array, limit: number, begin: number, end: number): number {
  let i = begin;
  // Four at a time, since the loop costs more than the comparisons.
  while (i + 3 < end && table[i] < limit && table[i + 1] < limit && table[i + 2] < limit && table[i + 3] < limit)
    i += 4;
  while (i < end && table[i] < limit) i++;
  return i;
}

/** Typed indices are checked before any box changes; the kernels check resident ones. */
function checkIndices(job: Job, value: unknown, vertexCount: number): JobArray {
  const indices = job.indexInput(value, "geometry.indices", INDEX_TYPES);
  if (indices.rows % 3 !== 0) throw invalid("geometry.indices", value, "three vertices for each triangle");
  if (isResident(value)) return indices;
  const table = value as Uint32Array;
  // A negative index is then too large as well.
  const unsigned = new indices.element.array(
    table.buffer as ArrayBuffer,
    table.byteOffset,
    table.length,
  ) as Uint32Array;
  job.checkEach(table.length, (begin, end) => {
    // Where the call counts triangles, those past its count may hold anything.
    const counted = job.operation === "buildBvh" && typeof job.count === "number";
    const stop = counted ? Math.min(end, 3 * job.usedRows) : end;
    const i = firstNotBelow(unsigned, vertexCount, begin, stop);
    if (i < stop) throw invalid(`geometry.indices[${i}]`, table[i], `a vertex below ${vertexCount}`);
  });
  return indices;
}

function checkTriangles(job: Job, given: unknown, mesh: TreeParts["mesh"]): CheckedGeometry {
  const fields = checkOptions<(typeof TRIANGLE_FIELDS)[number]>(
    given,
    "geometry",
    mesh ? MESH_FIELDS : TRIANGLE_FIELDS,
  );
  const positions = job.input(fields.positions, "geometry.positions", F32);
  const stride = checkInteger(fields.stride, "geometry.stride", 3, MAX_U32, 3);
  const offset = checkInteger(fields.offset, "geometry.offset", 0, MAX_U32, 0);
  // The last vertex needs only its three floats.
  const vertexCount = Math.max(0, Math.floor((positions.rows - offset - 3) / stride) + 1);
  if (mesh && vertexCount < mesh.vertexCount) {
    throw refusal(
      `geometry.positions: got ${vertexCount} vertices, expected the ${mesh.vertexCount} that the tree uses`,
    );
  }
  const treeIndices = mesh?.indices && job.table(mesh.indices, "bvh", U32);
  const indices = fields.indices === undefined ? treeIndices : checkIndices(job, fields.indices, vertexCount);
  if (!mesh && !indices && vertexCount % 3 !== 0) {
    throw refusal(`geometry.positions: got ${vertexCount} vertices and no indices, expected three for each triangle`);
  }
  return {
    primitiveCount: Math.floor((indices?.rows ?? vertexCount) / 3),
    mesh: { indices },
    operands: () => ({
      kind: "triangles",
      positions: positions.operand,
      stride,
      offset,
      vertexCount,
      indices: indices?.operand,
    }),
  };
}

/** Adds a geometry's arrays to a job's inputs. With a `mesh`, the tree has the indices. */
export function checkGeometry(job: Job, given: unknown, mesh?: TreeParts["mesh"]): CheckedGeometry {
  const boxed = !mesh && (given as { boxes?: unknown } | null | undefined)?.boxes !== undefined;
  return boxed ? checkBoxes(job, given) : checkTriangles(job, given, mesh);
}
