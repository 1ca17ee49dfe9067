import type { BvhLayout, SerializedMeshBvh } from "@samebits/core";
import { concatBytes, iota, NONE, wordsOf } from "../arrays.ts";
import type { Backend, Mesh, Primitives, Tree } from "../backend.ts";
import { demand, demandInteger, demandOptions, demandType } from "./checks.ts";
import { boxSource, union } from "./geometry.ts";

/** Where a node's box is, and what lies below it. Nodes are named by their first word. */
type Node = { box: number } & ({ children: number[] } | { primitives: number[] });

export class ReferenceTree implements Tree {
  readonly nodes: Tree["nodes"];
  readonly roots: Tree["roots"];
  private readonly words: Uint32Array;
  readonly indices: Mesh["indices"];
  /** Parents come before their children. */
  private readonly reached = new Map<number, Node>();

  constructor(words: Uint32Array, roots: [number, number][], nodeAt: (at: number) => Node, indices?: Mesh["indices"]) {
    const view = (begin?: number, end?: number): Tree["nodes"] => ({ read: async () => words.slice(begin, end) });
    this.words = words;
    this.indices = indices;
    this.nodes = view();
    this.roots = roots.map(([begin, end]) => view(begin, end));
    const queue = roots.map(([begin]) => begin);
    for (const at of queue) {
      demand(!this.reached.has(at), "no cycle and no shared child");
      const node = nodeAt(at);
      this.reached.set(at, node);
      if ("children" in node) queue.push(...node.children);
    }
  }

  refit(geometry?: Primitives): void {
    const source = geometry && boxSource(this.indices ? { ...geometry, indices: this.indices } : geometry);
    const boxOf = (at: number): Uint32Array => {
      const { box } = this.reached.get(at) as Node;
      return this.words.subarray(box, box + 6);
    };
    for (const node of [...this.reached.values()].reverse()) {
      if ("children" in node) {
        this.words.set(union(node.children.map(boxOf)), node.box);
      } else if (source) {
        for (const primitive of node.primitives) demand(primitive < source.count, "a primitive for each leaf");
        const boxes = node.primitives.map(source.box);
        this.words.set(boxes.length === 1 ? boxes[0] : union(boxes), node.box);
      }
    }
  }

  primitives(): number[] {
    return [...this.reached.values()].flatMap((node) => ("primitives" in node ? node.primitives : []));
  }

  dispose(): void {}
}

function loadWords(nodes: Uint32Array, layout: BvhLayout): Tree {
  const { stride = 8, bounds = 0, left = 6, right = 7, offset = 0, roots = [0] } = layout;
  demandOptions(layout, ["stride", "bounds", "left", "right", "offset", "roots"]);
  demandType(nodes, ["Uint32Array"]);
  demandInteger(bounds, 0, stride - 6);
  for (const link of [left, right]) {
    demandInteger(link, 0, stride - 1);
    demand(left !== right && (link < bounds || link >= bounds + 6), "fields that do not overlap");
  }
  const start = (node: number): number => offset + node * stride;
  return new ReferenceTree(
    nodes.slice(),
    Array.from(roots, (root) => [start(root), start(root + 1)]),
    (at) => {
      demand(at + Math.max(bounds + 5, left, right) < nodes.length, "nodes in bounds");
      return nodes[at + left] === NONE
        ? { box: at + bounds, primitives: [nodes[at + right]] }
        : { box: at + bounds, children: [start(nodes[at + left]), start(nodes[at + right])] };
    },
  );
}

/**
 * A node of three-mesh-bvh is a box and two words. A leaf has its first triangle, then 0xFFFF above a 16-bit count. An
 * inner node's left child is the next node. Its link to the right one is a distance in nodes or, in the trees of
 * releases before 0.9.4, a word offset in the root. Only as a distance is any link 2.
 */
function loadMeshBvh({ roots, index, indirectBuffer }: SerializedMeshBvh): Tree {
  const words = wordsOf(concatBytes(roots.map((root) => new Uint8Array(root))));
  const indirect = indirectBuffer as Mesh["indices"] | null;
  let end = 0;
  const ranges = roots.map((root): [number, number] => {
    end += root.byteLength / 4;
    return [end - root.byteLength / 4, end];
  });
  const isInner = (at: number): boolean => words[at + 7] >>> 16 !== 0xffff;
  const distances = words.some((link, at) => at % 8 === 6 && link === 2 && isInner(at - 6));
  const rightOf = (at: number): number =>
    distances ? at + 8 * words[at + 6] : (ranges.find(([, end]) => at < end)?.[0] ?? 0) + words[at + 6];
  const nodeAt = (at: number): Node => {
    demand(at + 8 <= words.length, "nodes in bounds");
    if (isInner(at)) return { box: at, children: [at + 8, rightOf(at)] };
    const slots = Array.from(iota(words[at + 7] & 0xffff), (i) => words[at + 6] + i);
    return { box: at, primitives: indirect ? slots.map((slot) => indirect[slot]) : slots };
  };
  return new ReferenceTree(words, ranges, nodeAt, index ? Uint32Array.from(index as Uint32Array) : undefined);
}

export const loadBvh: Backend["loadBvh"] = async (nodes, layout = {}) =>
  layout === "three-mesh-bvh" ? loadMeshBvh(nodes as SerializedMeshBvh) : loadWords(nodes as Uint32Array, layout);

export const refit: Backend["refit"] = async (tree, geometry) => {
  demand(tree instanceof ReferenceTree, "a tree of this backend");
  tree.refit(geometry);
  return tree;
};
