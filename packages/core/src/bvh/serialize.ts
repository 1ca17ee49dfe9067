// Writes a tree as three-mesh-bvh serializes its own. three-mesh-bvh.ts describes the format.
import { checkChoice, checkOptions, invalid, refusal } from "../checks.ts";
import { ELEMENTS, type TypedArray } from "../elements.ts";
import { inSlices, pause } from "../pacing.ts";
import type { ResidentArray } from "../resident/array.ts";
import { type Task, wait } from "../task.ts";
import { newArray } from "../views.ts";
import { LEAF_MARK } from "./three-mesh-bvh.ts";
import { NODES_BETWEEN_PAUSES } from "./topology.ts";
import type { SerializedBvh } from "./types.ts";
import { BOX_WORDS, DEFAULT_NODE_WORDS as NODE_WORDS } from "./word-layout.ts";

/** What a tree of triangles keeps so that it can be serialized. */
export type Origin = BuiltOrigin | LoadedOrigin;

interface BuiltOrigin {
  readonly kind: "built";
  readonly nodes: ResidentArray;
  readonly leafCount: ResidentArray;
  readonly order: ResidentArray;
  /** A copy of the geometry's. Without one, the geometry's triangles have `corners` vertices in turn. */
  readonly index: ResidentArray | undefined;
  readonly corners: number;
}

interface LoadedOrigin {
  readonly kind: "loaded";
  readonly roots: readonly ResidentArray[];
  readonly version: 1 | undefined;
  readonly order: ResidentArray | undefined;
  readonly index: ResidentArray | undefined;
  readonly corners: number;
}

const OPTIONS = ["version", "indirect"] as const;
/** A subtree of up to this many triangles becomes one leaf, which that library traces faster than several. */
const LEAF_TRIANGLES = 6;
/** Its shaders have stacks of 60. A built tree has at most 2^(64 − 50) leaves below this depth, which one leaf holds. */
const MAX_DEPTH = 50;
const [LEFT, RIGHT] = [6, 7];

const newWords = (length: number): Uint32Array<ArrayBuffer> =>
  newArray(ELEMENTS.u32, length) as Uint32Array<ArrayBuffer>;

function* listWords(length: number, word: (i: number) => number): Task<Uint32Array<ArrayBuffer>> {
  const words = newWords(length);
  yield inSlices(length, false, (begin, end) => {
    for (let i = begin; i < end; i++) words[i] = word(i);
  });
  return words;
}

/** The axis along which the second box lies furthest after the first. Rays choose a child by it. */
function splitAxis(floats: Float32Array, first: number, second: number): number {
  let [best, furthest] = [0, -Infinity];
  for (let axis = 0; axis < 3; axis++) {
    const distance =
      floats[second + axis] + floats[second + axis + 3] - floats[first + axis] - floats[first + axis + 3];
    if (distance > furthest) [best, furthest] = [axis, distance];
  }
  return best;
}

/** Lists the nodes of a built tree in depth-first order. */
function* rootOf(nodes: Uint32Array, leaves: number, version: number): Task<ArrayBuffer> {
  const floats = new Float32Array(nodes.buffer);
  // Pages that are never written take no memory.
  const root = newWords(nodes.length);
  let at = 0;
  // Four numbers for each node that waits: its word in `nodes`, its last leaf, its depth, and its parent's word in `root`.
  const waiting = [0, leaves - 1, 0, -1];
  for (let first = 0; waiting.length > 0; at += NODE_WORDS) {
    const parent = waiting.pop() as number;
    const depth = waiting.pop() as number;
    const last = waiting.pop() as number;
    const node = waiting.pop() as number;
    for (let word = 0; word < BOX_WORDS; word++) root[at + word] = nodes[node + word];
    // A right child comes after its left sibling, so its link is the one that stays.
    if (parent >= 0) root[parent + LEFT] = version === 1 ? (at - parent) / NODE_WORDS : at;

    if (last - first < LEAF_TRIANGLES || depth === MAX_DEPTH) {
      root[at + LEFT] = first;
      root[at + RIGHT] = (LEAF_MARK << 16) | (last - first + 1);
      first = last + 1;
    } else {
      const left = nodes[node + LEFT];
      const right = nodes[node + RIGHT];
      // An inner left child is numbered after its last leaf.
      const split = left < leaves - 1 ? left : first;
      root[at + RIGHT] = splitAxis(floats, NODE_WORDS * left, NODE_WORDS * right);
      waiting.push(NODE_WORDS * right, last, depth + 1, at, NODE_WORDS * left, split, depth + 1, at);
    }
    if (at % (NODE_WORDS * NODES_BETWEEN_PAUSES) === 0) yield pause();
  }
  return root.buffer.slice(0, 4 * at);
}

/** Starts all the reads at once, so that no later call comes between them. */
function readAll(arrays: readonly (ResidentArray | undefined)[]): Task<(TypedArray | undefined)[]> {
  return wait(Promise.all(arrays.map((array) => array?.read())));
}

function* serializeBuilt(origin: BuiltOrigin, givenOptions: unknown): Task<SerializedBvh> {
  const options = checkOptions(givenOptions, "options", OPTIONS);
  const version = checkChoice(options.version, "version", [1, 0]);
  const indirect = checkChoice(options.indirect, "indirect", [true, false]);
  const arrays = yield* readAll([origin.nodes, origin.leafCount, origin.order, origin.index]);
  const [nodes, [leaves], wholeOrder, ownIndex] = arrays as Uint32Array<ArrayBuffer>[];
  const order = leaves < wholeOrder.length ? wholeOrder.slice(0, leaves) : wholeOrder;
  const index = ownIndex ?? (yield* listWords(origin.corners, (corner) => corner));
  const tree = { ...(version === 1 && { version }), roots: [yield* rootOf(nodes, leaves, version)] };
  if (indirect) return { ...tree, index, indirectBuffer: order };

  // Triangles past the count stay where they are.
  const moved = (corner: number): number => 3 * order[Math.floor(corner / 3)] + (corner % 3);
  const ordered = yield* listWords(index.length, (corner) => index[corner < 3 * leaves ? moved(corner) : corner]);
  return { ...tree, index: ordered, indirectBuffer: null };
}

function* serializeLoaded(origin: LoadedOrigin, options: unknown): Task<SerializedBvh> {
  if (options !== undefined) throw invalid("options", options, "none, since a loaded tree keeps its own form");
  const [order, index, ...roots] = (yield* readAll([
    origin.order,
    origin.index,
    ...origin.roots,
  ])) as Uint32Array<ArrayBuffer>[];
  return {
    ...(origin.version && { version: origin.version }),
    roots: roots.map((root) => root.buffer),
    index: index ?? (yield* listWords(origin.corners, (corner) => corner)),
    indirectBuffer: order ?? null,
  };
}

export function serialize(origin: Origin | undefined, format: unknown, options: unknown): Task<SerializedBvh> {
  if (format !== "three-mesh-bvh") throw invalid("format", format, '"three-mesh-bvh"');
  if (!origin) {
    throw refusal(
      "serialize: got a tree that knows no triangles, expected one built from them or loaded from three-mesh-bvh",
    );
  }
  return origin.kind === "built" ? serializeBuilt(origin, options) : serializeLoaded(origin, options);
}
