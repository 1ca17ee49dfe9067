// The serialized trees of three-mesh-bvh. A node is eight words: its box, then for a leaf its first triangle and
// 0xFFFF0000 + its number of triangles, and for an inner node the distance to its right child. The left one is next.
import { checkOptions, invalid, refusal } from "../checks.ts";
import { bytesOf, ELEMENTS, type TypedArray } from "../elements.ts";
import { checkArray, checkBinary, checkSameSide } from "../operands.ts";
import { newArray } from "../views.ts";
import type { NodeReader } from "./topology.ts";

const FIELDS = ["version", "roots", "index", "indirectBuffer"] as const;
const INDEX_TYPES = ["u8", "u16", "u32"] as const;
const NODE_WORDS = 8;
const LEAF_MARK = 0xffff;

export interface MeshTree {
  /** All roots, end to end. */
  readonly words: Uint32Array;
  /** n + 1 word offsets. */
  readonly rootOffsets: readonly number[];
  readonly reader: NodeReader;
  /** Three vertices for each triangle, in the order that leaves use. Absent if that is 0, 1, 2 and so on. */
  readonly indices: Uint32Array | undefined;
}

function checkIndex(value: unknown, name: string): Uint32Array | undefined {
  if (value === undefined || value === null) return undefined;
  const index = checkArray(value, name, INDEX_TYPES);
  checkSameSide(index, name, false);
  return new Uint32Array(index as TypedArray as Uint16Array);
}

function resolveTriangles(order: Uint32Array, index: Uint32Array | undefined): Uint32Array {
  const vertices = new Uint32Array(3 * order.length);
  for (let i = 0; i < order.length; i++) {
    if (3 * order[i] + 3 > (index?.length ?? 2 ** 32)) {
      throw invalid(`tree.indirectBuffer[${i}]`, order[i], "a triangle that the index has");
    }
    for (let corner = 0; corner < 3; corner++) {
      vertices[3 * i + corner] = index ? index[3 * order[i] + corner] : 3 * order[i] + corner;
    }
  }
  return vertices;
}

export function readMeshTree(given: unknown): MeshTree {
  const tree = checkOptions(given, "tree", FIELDS);
  if (tree.version !== undefined && tree.version !== 1) throw invalid("tree.version", tree.version, "1");
  if (!Array.isArray(tree.roots)) throw invalid("tree.roots", tree.roots, "the array that MeshBVH.serialize gives");
  const roots = Array.from(tree.roots, (root, i) => checkBinary(root, `tree.roots[${i}]`));
  const rootOffsets = [0];
  for (const [i, root] of roots.entries()) {
    if (root.length === 0 || root.length % (4 * NODE_WORDS) !== 0) {
      throw invalid(`tree.roots[${i}]`, root, "whole nodes of 32 bytes");
    }
    rootOffsets.push(rootOffsets[i] + root.length / 4);
  }
  const words = newArray(ELEMENTS.u32, rootOffsets[roots.length]) as Uint32Array;
  for (const [i, root] of roots.entries()) bytesOf(words).set(root, 4 * rootOffsets[i]);

  const link = (node: number): number => words[node * NODE_WORDS + 6];
  const mark = (node: number): number => words[node * NODE_WORDS + 7];
  let rootEnd = 0;
  const withinRoot = (child: number): number => {
    if (child >= rootEnd) throw refusal(`tree.roots: got a child at node ${child}, expected one inside its own root`);
    return child;
  };
  function* enterRoots(): Iterable<number> {
    for (let i = 0; i < roots.length; i++) {
      rootEnd = rootOffsets[i + 1] / NODE_WORDS;
      yield rootOffsets[i] / NODE_WORDS;
    }
  }
  const reader: NodeReader = {
    nodeCount: words.length / NODE_WORDS,
    roots: enterRoots(),
    boxWord: (node) => node * NODE_WORDS,
    isLeaf: (node) => mark(node) >>> 16 === LEAF_MARK,
    left: (node) => withinRoot(node + 1),
    right: (node) => withinRoot(node + link(node)),
    primitive: link,
    size: (leaf) => mark(leaf) & 0xffff,
  };
  const index = checkIndex(tree.index, "tree.index");
  const order = checkIndex(tree.indirectBuffer, "tree.indirectBuffer");
  return { words, rootOffsets, reader, indices: order ? resolveTriangles(order, index) : index };
}
