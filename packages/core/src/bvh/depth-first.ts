// Lists a built tree's nodes as three-mesh-bvh lays out its own: depth first, with several triangles in a leaf.
import { ELEMENTS } from "../elements.ts";
import { inSlices } from "../pacing.ts";
import { SPLIT_WORDS } from "../steps.ts";
import type { Task } from "../task.ts";
import { newArray } from "../views.ts";
import { LEAF_MARK } from "./three-mesh-bvh.ts";
import { BOX_WORDS, DEFAULT_NODE_WORDS as NODE_WORDS } from "./word-layout.ts";

/** A subtree of up to this many triangles becomes one leaf, which that library traces faster than several. */
const LEAF_TRIANGLES = 8;
/** Its shaders have stacks of 60. A built tree has at most 2^(64 − 50) leaves below this depth, which one leaf holds. */
const MAX_DEPTH = 50;
const NODES_BETWEEN_PAUSES = 1 << 16;

export type Words = Uint32Array<ArrayBuffer>;

export const newWords = (length: number): Words => newArray(ELEMENTS.u32, length) as Words;

/** One entry for each listed node. */
export interface Listing {
  /** Its number in the built tree. */
  readonly sources: Words;
  /** How far an inner node's right child is, or the complement of a leaf's number of triangles. */
  readonly links: Int32Array;
}

/** Where a walk has got to. */
interface Walk extends Listing {
  readonly splitOfNode: Words;
  /** Three words for each right child that waits: its last leaf, its depth and its parent's place. */
  readonly waiting: Int32Array;
  top: number;
  /** The next leaf. */
  first: number;
  length: number;
}

/** Fills `splitOfNode`, and counts the nodes that are too large to become leaves. */
function invertSplits(splits: Words, splitOfNode: Words, begin: number, end: number): number {
  let large = 0;
  for (let split = begin, at = SPLIT_WORDS * begin; split < end; split++, at += SPLIT_WORDS) {
    splitOfNode[(splits[at] / NODE_WORDS) | 0] = split;
    large += (LEAF_TRIANGLES - 1 - (splits[at + 2] - splits[at + 1])) >>> 31;
  }
  return large;
}

/** Lists the next node that waits, and its left descendants down to a leaf. */
function listLeftEdge(walk: Walk): void {
  const { sources, links, splitOfNode, waiting, first } = walk;
  let { top, length } = walk;
  top -= 3;
  let last = waiting[top];
  let depth = waiting[top + 1];
  links[waiting[top + 2]] = length - waiting[top + 2];
  // An inner node is numbered after its first leaf if it is a right child, and otherwise after its last.
  let node = first;
  for (; last - first >= LEAF_TRIANGLES && depth < MAX_DEPTH; top += 3) {
    waiting[top] = last;
    waiting[top + 1] = ++depth;
    waiting[top + 2] = length;
    sources[length++] = node;
    node = splitOfNode[node];
    last = node;
  }
  sources[length] = first === last ? splitOfNode.length - 1 + first : node;
  links[length] = ~(last - first + 1);
  walk.top = top;
  walk.first = last + 1;
  walk.length = length + 1;
}

function listUpTo(walk: Walk, length: number): void {
  while (walk.top > 0 && walk.length < length) listLeftEdge(walk);
}

/** `splitOfNode` is scratch memory, with a word for each leaf. */
export function* listDepthFirst(splits: Words, splitOfNode: Words): Task<Listing> {
  const leaves = splitOfNode.length;
  let most = 1;
  yield inSlices(leaves - 1, false, (begin, end) => {
    most += 2 * invertSplits(splits, splitOfNode, begin, end);
  });
  const waiting = new Int32Array(3 * (MAX_DEPTH + 1));
  waiting[0] = leaves - 1;
  const [sources, links] = [newWords(most), new Int32Array(newWords(most).buffer)];
  const walk = { sources, links, splitOfNode, waiting, top: 3, first: 0, length: 0 };
  yield inSlices(most, false, (_, end) => listUpTo(walk, end), NODES_BETWEEN_PAUSES);
  return { sources: sources.subarray(0, walk.length), links };
}

/** The axis along which the second box lies furthest after the first. Rays choose a child by it. */
function splitAxis(floats: Float32Array, first: number, second: number): number {
  const x = floats[second] + floats[second + 3] - floats[first] - floats[first + 3];
  const y = floats[second + 1] + floats[second + 4] - floats[first + 1] - floats[first + 4];
  const z = floats[second + 2] + floats[second + 5] - floats[first + 2] - floats[first + 5];
  // Arithmetic stands in for branches that would be mispredicted.
  const isZ = +(z > x) & +(z > y);
  return 2 * isZ + (+(y > x) & (1 - isZ));
}

/** Gives the first triangle after these nodes, from the first among them. */
function writeSome(root: Words, links: Int32Array, version: number, begin: number, end: number, first: number): number {
  const floats = new Float32Array(root.buffer);
  let triangle = first;
  for (let node = begin, at = NODE_WORDS * begin; node < end; node++, at += NODE_WORDS) {
    const link = links[node];
    if (link < 0) {
      root[at + BOX_WORDS] = triangle;
      root[at + BOX_WORDS + 1] = (LEAF_MARK << 16) | ~link;
      triangle += ~link;
    } else {
      const right = at + NODE_WORDS * link;
      root[at + BOX_WORDS] = version === 1 ? link : right;
      root[at + BOX_WORDS + 1] = splitAxis(floats, at + NODE_WORDS, right);
    }
  }
  return triangle;
}

/** Replaces the links of the listed nodes, which have been copied to `root`. */
export function* writeLinks(root: Words, { sources, links }: Listing, version: number): Task<void> {
  let triangle = 0;
  const write = (begin: number, end: number): void => {
    triangle = writeSome(root, links, version, begin, end, triangle);
  };
  yield inSlices(sources.length, false, write, NODES_BETWEEN_PAUSES);
}
