// The serialized trees of three-mesh-bvh. A node is eight words: its box, then for a leaf its first triangle and
// 0xFFFF0000 + its number of triangles, and for an inner node a link to its right child. The left one is next.
import { checkOptions, invalid, refusal } from "../checks.ts";
import { bytesOf, ELEMENTS } from "../elements.ts";
import { type AnyArray, checkElement, checkSide } from "../job.ts";
import { inSlices, SLICE_LENGTH } from "../pacing.ts";
import { INTEGER_TYPES } from "../shared-options.ts";
import type { Task } from "../task.ts";
import type { IntegerArray } from "../types.ts";
import { checkBinary, checkUnchanged, newArray } from "../views.ts";
import type { NodeReader } from "./topology.ts";

const FIELDS = ["version", "roots", "index", "indirectBuffer"] as const;
const NODE_WORDS = 8;
const NODE_BYTES = 32;
export const LEAF_MARK = 0xffff;

export interface MeshTree {
  /** All roots, end to end. */
  readonly words: Uint32Array;
  /** n + 1 word offsets. */
  readonly rootOffsets: readonly number[];
  readonly reader: NodeReader;
  readonly version: 1 | undefined;
  readonly index: IntegerArray | undefined;
  /** In indirect mode, the triangle that each of the leaves' places stands for. */
  readonly order: IntegerArray | undefined;
}

function checkIndex(value: unknown, name: string): IntegerArray | undefined {
  if (value === undefined || value === null) return undefined;
  checkElement(value, name, INTEGER_TYPES);
  checkSide(value as AnyArray, name, false);
  return value as IntegerArray;
}

function readerOf(words: Uint32Array, rootOffsets: readonly number[], versioned: boolean): NodeReader {
  const link = (node: number): number => words[node * NODE_WORDS + 6];
  const mark = (node: number): number => words[node * NODE_WORDS + 7];
  const isLeaf = (node: number): boolean => mark(node) >>> 16 === LEAF_MARK;
  let [rootStart, rootEnd] = [0, 0];
  const withinRoot = (child: number): number => {
    if (child < rootEnd && Number.isInteger(child)) return child;
    throw refusal(`tree.roots: got a child at node ${child}, expected a whole node inside its own root`);
  };
  function* enterRoots(): Iterable<number> {
    for (let i = 1; i < rootOffsets.length; i++) {
      [rootStart, rootEnd] = [rootOffsets[i - 1] / NODE_WORDS, rootOffsets[i] / NODE_WORDS];
      yield rootStart;
    }
  }

  // From 0.9.4 a link is a distance in nodes. Before, it was a word offset in the root, and trees had no `version`.
  // The first link to be followed is of a node whose left child is a leaf, so as a distance it would be 2.
  let linksAreDistances: boolean | undefined = versioned || undefined;
  const right = (node: number): number => {
    linksAreDistances ??= link(node) < NODE_WORDS;
    return withinRoot(linksAreDistances ? node + link(node) : rootStart + link(node) / NODE_WORDS);
  };
  return {
    nodeCount: words.length / NODE_WORDS,
    roots: enterRoots(),
    boxWord: (node) => node * NODE_WORDS,
    isLeaf,
    left: (node) => withinRoot(node + 1),
    right,
    primitive: link,
    size: (leaf) => mark(leaf) & 0xffff,
  };
}

export function* readMeshTree(given: unknown): Task<MeshTree> {
  const tree = checkOptions(given, "tree", FIELDS);
  if (tree.version !== undefined && tree.version !== 1) throw invalid("tree.version", tree.version, "1 or none");
  if (!Array.isArray(tree.roots)) throw invalid("tree.roots", tree.roots, "the array that MeshBVH.serialize gives");
  const index = checkIndex(tree.index, "tree.index");
  const order = checkIndex(tree.indirectBuffer, "tree.indirectBuffer");
  const roots = Array.from(tree.roots, (root, i) => checkBinary(root, `tree.roots[${i}]`));
  const rootOffsets = [0];
  for (const [i, root] of roots.entries()) {
    if (root.length === 0 || root.length % NODE_BYTES !== 0)
      throw invalid(`tree.roots[${i}]`, root, "whole nodes of 32 bytes");
    rootOffsets.push(rootOffsets[i] + (root.length / NODE_BYTES) * NODE_WORDS);
  }

  const words = newArray(ELEMENTS.u32, rootOffsets[roots.length]) as Uint32Array;
  for (const [i, root] of roots.entries()) {
    const target = bytesOf(words.subarray(rootOffsets[i], rootOffsets[i + 1]));
    const copySlice = (begin: number, end: number): void => {
      checkUnchanged(root, target.length);
      target.set(root.subarray(begin, end), begin);
    };
    yield inSlices(target.length, false, copySlice, 8 * SLICE_LENGTH);
  }
  const { version } = tree;
  return { words, rootOffsets, reader: readerOf(words, rootOffsets, version === 1), version, index, order };
}

/** Three vertices for each of the leaves' triangles, unless those are 0, 1, 2 and so on; and the vertices needed. */
export function* listVertices(
  { index, order }: MeshTree,
  triangles: number,
): Task<{ indices: Uint32Array | undefined; vertexCount: number }> {
  if (!index && !order) return { indices: undefined, vertexCount: 3 * triangles };
  const available = order ? order.length : Math.floor((index as IntegerArray).length / 3);
  if (available < triangles)
    throw refusal(`tree: got ${available} triangles, expected the ${triangles} that its leaves use`);

  const indices = newArray(ELEMENTS.u32, 3 * triangles) as Uint32Array;
  let vertexCount = 0;
  yield inSlices(indices.length, false, (begin, end) => {
    for (let corner = begin; corner < end; corner++) {
      const at = order ? 3 * order[Math.floor(corner / 3)] + (corner % 3) : corner;
      const vertex = index ? index[at] : at;
      // A place past the index, or in an array that was detached, reads as undefined.
      if (!(vertex >= 0)) throw invalid(`tree.index[${at}]`, vertex, "a vertex, for a triangle that the leaves use");
      indices[corner] = vertex;
      vertexCount = Math.max(vertexCount, vertex + 1);
    }
  });
  return { indices, vertexCount };
}
