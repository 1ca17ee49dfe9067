import { disposeAll } from "../calls/plan.ts";
import { invalid, refusal } from "../checks.ts";
import { checkArray, isResident, U32 } from "../operands.ts";
import type { ResidentArray } from "../resident/array.ts";
import { uploading } from "../resident/create.ts";
import type { Session } from "../session.ts";
import { type Task, wait } from "../task.ts";
import { readMeshTree } from "./three-mesh-bvh.ts";
import { type HostTopology, walkForest } from "./topology.ts";
import { Tree, type TreeParts } from "./tree.ts";
import { checkLayout, wordReader } from "./word-layout.ts";

/** Uploads arrays that the tree will own. */
type Keep = (array: Uint32Array) => Task<ResidentArray>;
type Loaded = Omit<TreeParts, "owned">;

function* keepTopology(host: HostTopology, keep: Keep): Task<Pick<TreeParts, "topology" | "primitiveCount">> {
  const topology = {
    leafBoxes: yield* keep(host.leafBoxes),
    leafPrimitives: yield* keep(host.leafPrimitives),
    leafSizes: host.leafSizes && (yield* keep(host.leafSizes)),
    splits: yield* keep(host.splits),
  };
  return { topology, primitiveCount: host.primitiveCount };
}

function* loadWords(session: Session, source: unknown, givenLayout: unknown, keep: Keep): Task<Loaded> {
  const given = checkArray(source, "nodes", U32);
  const layout = checkLayout(givenLayout);
  if (isResident(given)) (yield* wait(session.home())).admit([given], false);
  const words = (isResident(given) ? yield given.read() : given) as Uint32Array;
  const host = walkForest(wordReader(words, layout));
  const nodes = isResident(given) ? given : yield* keep(words);
  const { offset, stride } = layout;
  const roots = layout.roots.map((root) => nodes.subarray(offset + root * stride, offset + (root + 1) * stride));
  return { nodes, roots, ...(yield* keepTopology(host, keep)) };
}

function* loadMesh(source: unknown, keep: Keep): Task<Loaded> {
  const { words, rootOffsets, reader, indices } = readMeshTree(source);
  const host = walkForest(reader);
  const corners = 3 * host.primitiveCount;
  if (indices && indices.length < corners) {
    throw refusal(`tree: got an index of ${indices.length} vertices, expected the ${corners} that its leaves use`);
  }
  const used = indices?.subarray(0, corners);
  const vertexCount = used ? used.reduce((count, vertex) => Math.max(count, vertex + 1), 0) : corners;
  const nodes = yield* keep(words);
  const roots = rootOffsets.slice(1).map((end, i) => nodes.subarray(rootOffsets[i], end));
  const mesh = { indices: used && (yield* keep(used)), vertexCount };
  return { nodes, roots, mesh, ...(yield* keepTopology(host, keep)) };
}

export function* loadBvh(session: Session, source: unknown, layout: unknown): Task<Tree> {
  if (typeof layout === "string" && layout !== "three-mesh-bvh") {
    throw invalid("layout", layout, 'an object or "three-mesh-bvh"');
  }
  const owned: ResidentArray[] = [];
  function* keep(array: Uint32Array): Task<ResidentArray> {
    const resident = yield* uploading(session, array);
    owned.push(resident);
    return resident;
  }
  try {
    const loaded = yield* layout === "three-mesh-bvh"
      ? loadMesh(source, keep)
      : loadWords(session, source, layout, keep);
    return new Tree({ ...loaded, owned });
  } catch (error) {
    disposeAll(owned);
    throw error;
  }
}
