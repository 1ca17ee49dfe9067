// Lists a built tree's nodes as three-mesh-bvh lays out its own: depth first, with several triangles in a leaf.
import { ELEMENTS } from "../elements.ts";
import { inSlices, pause } from "../pacing.ts";
import { SPLIT_WORDS } from "../steps.ts";
import type { Task } from "../task.ts";
import { newArray } from "../views.ts";
import { LEAF_MARK } from "./three-mesh-bvh.ts";
import { BOX_WORDS, DEFAULT_NODE_WORDS as NODE_WORDS } from "./word-layout.ts";

/** A subtree of up to this many triangles becomes one leaf, which that library traces faster than several. */
const LEAF_TRIANGLES = 8;
/** Its shaders have stacks of 60. A built tree has at most 2^(64 − 50) leaves below this depth, which one leaf holds. */
const MAX_DEPTH = 50;
const LEAVES_BETWEEN_PAUSES = 1 << 15;

export type Words = Uint32Array<ArrayBuffer>;

export const newWords = (length: number): Words => newArray(ELEMENTS.u32, length) as Words;

/** One entry for each listed node. */
export interface Listing {
  /** Its number in the built tree. */
  readonly sources: Words;
  /** A leaf's first triangle, or the place of an inner node's right child. */
  readonly links: Words;
  /** A leaf's mark and number of triangles, or 0. */
  readonly marks: Words;
}

/** `splitOfNode` is scratch memory, with a word for each leaf. */
export function* listDepthFirst(splits: Words, splitOfNode: Words): Task<Listing> {
  const leaves = splitOfNode.length;
  yield inSlices(leaves - 1, false, (begin, end) => {
    for (let split = begin; split < end; split++) splitOfNode[splits[SPLIT_WORDS * split] / NODE_WORDS] = split;
  });

  // Pages that are never written take no memory.
  const [sources, links, marks] = [1, 2, 3].map(() => newWords(2 * leaves + 1));
  let length = 0;
  /** Lists a node, and gives its last leaf on the left, or −1 if it becomes a leaf. */
  const add = (node: number, first: number, last: number, depth: number): number => {
    sources[length++] = first === last ? leaves - 1 + first : node;
    if (last - first >= LEAF_TRIANGLES && depth < MAX_DEPTH) {
      // The walk must end even if a recorded build has come between the reads of the tables.
      return Math.max(first, Math.min(splitOfNode[node], last - 1));
    }
    links[length - 1] = first;
    marks[length - 1] = (LEAF_MARK << 16) | (last - first + 1);
    return -1;
  };
  // Inner children are numbered after the leaves on either side of their parent's split.
  const addSubtree = (node: number, first: number, last: number, depth: number): void => {
    const place = length;
    const split = add(node, first, last, depth);
    if (split < 0) return;
    addSubtree(split, first, split, depth + 1);
    links[place] = length;
    addSubtree(split + 1, split + 1, last, depth + 1);
  };
  // The same with pauses. A generator is too slow for the many small subtrees.
  function* addLargeSubtree(node: number, first: number, last: number, depth: number): Task<void> {
    yield pause();
    if (last - first < LEAVES_BETWEEN_PAUSES || depth === MAX_DEPTH) return addSubtree(node, first, last, depth);
    const place = length;
    const split = add(node, first, last, depth);
    yield* addLargeSubtree(split, first, split, depth + 1);
    links[place] = length;
    yield* addLargeSubtree(split + 1, split + 1, last, depth + 1);
  }
  yield* addLargeSubtree(0, 0, leaves - 1, 0);
  return { sources: sources.subarray(0, length), links, marks };
}

/** The axis along which the second box lies furthest after the first. Rays choose a child by it. */
function splitAxis(floats: Float32Array, first: number, second: number): number {
  let best = 0;
  let furthest = -Infinity;
  for (let axis = 0; axis < 3; axis++) {
    const distance =
      floats[second + axis] + floats[second + axis + 3] - floats[first + axis] - floats[first + axis + 3];
    if (distance > furthest) {
      best = axis;
      furthest = distance;
    }
  }
  return best;
}

/** Replaces the links of the listed nodes, which have been copied to `root`. */
export function* writeLinks(root: Words, { sources, links, marks }: Listing, version: number): Task<void> {
  const floats = new Float32Array(root.buffer);
  const write = (begin: number, end: number): void => {
    for (let node = begin; node < end; node++) {
      const at = NODE_WORDS * node;
      if (marks[node] !== 0) {
        root[at + BOX_WORDS] = links[node];
        root[at + BOX_WORDS + 1] = marks[node];
      } else {
        root[at + BOX_WORDS] = version === 1 ? links[node] - node : NODE_WORDS * links[node];
        root[at + BOX_WORDS + 1] = splitAxis(floats, at + NODE_WORDS, NODE_WORDS * links[node]);
      }
    }
  };
  yield inSlices(sources.length, false, write, LEAVES_BETWEEN_PAUSES);
}
