// Checks a forest on the host, and lists it in the order that `Topology` describes.
import { refusal } from "../checks.ts";
import { pause } from "../pacing.ts";
import { NO_SPLIT } from "../steps.ts";
import type { Task } from "../task.ts";

/** Reads nodes of one layout, by node number. */
export interface NodeReader {
  readonly nodeCount: number;
  readonly roots: Iterable<number>;
  boxWord(node: number): number;
  isLeaf(node: number): boolean;
  left(node: number): number;
  right(node: number): number;
  primitive(leaf: number): number;
  /** Absent where every leaf has one primitive. */
  size?(leaf: number): number;
}

export interface HostTopology {
  readonly leafBoxes: Uint32Array;
  readonly leafPrimitives: Uint32Array;
  readonly leafSizes: Uint32Array | undefined;
  readonly splits: Uint32Array;
  /** How many primitives the geometry must have. */
  readonly primitiveCount: number;
}

/** About a millisecond of walking, where every node misses the cache. */
const NODES_BETWEEN_PAUSES = 1 << 13;

export function* walkForest(reader: NodeReader): Task<HostTopology> {
  const { nodeCount } = reader;
  const seen = new Uint8Array(nodeCount);
  const leafBoxes = new Uint32Array(nodeCount);
  const leafPrimitives = new Uint32Array(nodeCount);
  const leafSizes = reader.size && new Uint32Array(nodeCount);
  const splits = new Uint32Array(3 * nodeCount);
  // The inner nodes above the current one, three words each: the node, its first leaf, and its split once known.
  const path: number[] = [];
  let leaves = 0;
  let primitiveCount = 0;
  let moves = 0;

  const enter = (node: number): number => {
    const from = (): string => (path.length > 0 ? `a child of node ${path[path.length - 3]}` : "a root");
    if (node >= nodeCount) throw refusal(`nodes: got node ${node} as ${from()}, expected a node below ${nodeCount}`);
    if (seen[node]) throw refusal(`nodes: got node ${node} again as ${from()}, expected no cycle and no shared child`);
    seen[node] = 1;
    return node;
  };

  for (const root of reader.roots) {
    let node = enter(root);
    for (;;) {
      while (!reader.isLeaf(node)) {
        path.push(node, leaves, -1);
        node = enter(reader.left(node));
        if (++moves % NODES_BETWEEN_PAUSES === 0) yield pause();
      }
      const leaf = leaves++;
      const size = reader.size?.(node) ?? 1;
      leafBoxes[leaf] = reader.boxWord(node);
      leafPrimitives[leaf] = reader.primitive(node);
      if (leafSizes) leafSizes[leaf] = size;
      if (size > 0) primitiveCount = Math.max(primitiveCount, leafPrimitives[leaf] + size);
      splits[3 * leaf] = NO_SPLIT;

      // This leaf is the last of every node above it whose right subtree it is in.
      while (path.length > 0 && path[path.length - 1] >= 0) {
        const split = 3 * (path.pop() as number);
        splits[split + 1] = path.pop() as number;
        splits[split + 2] = leaf;
        splits[split] = reader.boxWord(path.pop() as number);
        if (++moves % NODES_BETWEEN_PAUSES === 0) yield pause();
      }
      if (++moves % NODES_BETWEEN_PAUSES === 0) yield pause();
      if (path.length === 0) break;
      path[path.length - 1] = leaf;
      node = enter(reader.right(path[path.length - 3]));
    }
  }
  return {
    leafBoxes: leafBoxes.subarray(0, leaves),
    leafPrimitives: leafPrimitives.subarray(0, leaves),
    leafSizes: leafSizes?.subarray(0, leaves),
    splits: splits.subarray(0, 3 * leaves),
    primitiveCount,
  };
}
