import { invalid } from "../checks.ts";
import { disposeAll } from "../disposable.ts";
import type { TypedArray } from "../elements.ts";
import { type AnyArray, checkElement } from "../job.ts";
import { isResident, type ResidentArray } from "../resident/array.ts";
import { upload } from "../resident/create.ts";
import type { Session } from "../session.ts";
import { U32 } from "../shared-options.ts";
import type { Task } from "../task.ts";
import { checkUnchanged } from "../views.ts";
import { searchTablesOf } from "./search-tables.ts";
import { listVertices, readMeshTree } from "./three-mesh-bvh.ts";
import { type HostTopology, walkForest } from "./topology.ts";
import { Tree, type TreeParts } from "./tree.ts";
import { checkLayout, wordReader } from "./word-layout.ts";

/** Uploads an array that the tree will own. */
type Keep = (array: TypedArray) => Task<ResidentArray>;
type Loaded = Omit<TreeParts, "owned">;

function* keepTopology(
  host: HostTopology,
  keep: Keep,
): Task<Pick<TreeParts, "topology" | "search" | "primitiveCount">> {
  const topology = {
    leafBoxes: yield* keep(host.leafBoxes),
    leafPrimitives: yield* keep(host.leafPrimitives),
    leafSizes: host.leafSizes && (yield* keep(host.leafSizes)),
    splits: yield* keep(host.splits),
  };
  const { links, members } = yield* searchTablesOf(host, host.primitiveCount);
  const search = { links: yield* keep(links), members: yield* keep(members) };
  return { topology, search, primitiveCount: host.primitiveCount };
}

function* loadWords(session: Session, source: AnyArray, givenLayout: unknown, keep: Keep): Task<Loaded> {
  checkElement(source, "nodes", U32);
  const layout = checkLayout(givenLayout);
  if (isResident(source)) source.checkUsable(session);
  const words = (isResident(source) ? yield source.read() : source) as Uint32Array;
  const { byteLength } = words;
  let host: HostTopology;
  try {
    host = yield* walkForest(wordReader(words, layout));
  } finally {
    checkUnchanged(words, byteLength);
  }
  const nodes = isResident(source) ? source : yield* keep(words);
  const { offset, stride } = layout;
  const roots = layout.roots.map((root) => nodes.view(offset + root * stride, offset + (root + 1) * stride));
  return { nodes, roots, ...(yield* keepTopology(host, keep)) };
}

function* loadMesh(source: unknown, keep: Keep): Task<Loaded> {
  const tree = yield* readMeshTree(source);
  const host = yield* walkForest(tree.reader);
  const { indices, vertexCount } = yield* listVertices(tree, host.primitiveCount);
  const nodes = yield* keep(tree.words);
  const roots = tree.rootOffsets.slice(1).map((end, i) => nodes.view(tree.rootOffsets[i], end));
  const mesh = { indices: indices && (yield* keep(indices)), vertexCount };
  const order = tree.order && (yield* keep(tree.order));
  // Only in indirect mode does the index differ from the leaves' own list of vertices.
  const index = order ? tree.index && (yield* keep(tree.index)) : mesh.indices;
  const origin = { kind: "loaded", roots, version: tree.version, order, index, corners: vertexCount } as const;
  const numbers = tree.order && (order?.type === "Uint32Array" ? order : yield* keep(new Uint32Array(tree.order)));
  return { nodes, roots, mesh, origin, numbers, ...(yield* keepTopology(host, keep)) };
}

export function* loadBvh(session: Session, source: unknown, layout: unknown): Task<Tree> {
  if (typeof layout === "string" && layout !== "three-mesh-bvh") {
    throw invalid("layout", layout, 'an object or "three-mesh-bvh"');
  }
  const owned: ResidentArray[] = [];
  function* keep(array: TypedArray): Task<ResidentArray> {
    const resident = yield* upload(session, array);
    owned.push(resident);
    return resident;
  }
  try {
    const loading =
      layout === "three-mesh-bvh" ? loadMesh(source, keep) : loadWords(session, source as AnyArray, layout, keep);
    return new Tree({ ...(yield* loading), owned });
  } catch (error) {
    disposeAll(owned);
    throw error;
  }
}
