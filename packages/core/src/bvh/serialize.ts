// Writes a tree as three-mesh-bvh serializes its own. three-mesh-bvh.ts describes the format.
import { checkChoice, checkOptions, invalid, refusal } from "../checks.ts";
import { ELEMENTS } from "../elements.ts";
import { operandAt } from "../operand.ts";
import { inSlices } from "../pacing.ts";
import { type Placement, withPlacement } from "../placement.ts";
import { type ResidentArray, read } from "../resident/array.ts";
import { inTurn, issue } from "../resident/turns.ts";
import { SPLIT_WORDS } from "../steps.ts";
import { ignore, type MaybePromise, type Task } from "../task.ts";
import { newArray } from "../views.ts";
import { listDepthFirst, newWords, type Words, writeLinks } from "./depth-first.ts";
import type { SerializedBvh } from "./types.ts";
import { DEFAULT_NODE_WORDS as NODE_WORDS } from "./word-layout.ts";

interface Triangles {
  /** The geometry's. Without one, its triangles have `corners` vertices in turn. */
  readonly index: ResidentArray | undefined;
  readonly corners: number;
}

interface BuiltOrigin extends Triangles {
  readonly kind: "built";
  readonly nodes: ResidentArray;
  readonly splits: ResidentArray;
  readonly leafCount: ResidentArray;
  readonly order: ResidentArray;
}

interface LoadedOrigin extends Triangles {
  readonly kind: "loaded";
  readonly roots: readonly ResidentArray[];
  readonly version: 1 | undefined;
  readonly order: ResidentArray | undefined;
}

/** What a tree of triangles keeps so that it can be serialized. */
export type Origin = BuiltOrigin | LoadedOrigin;

const OPTIONS = ["version", "indirect"] as const;

/** It keeps the call's turn, so that no later call comes between two reads. It fills `spare` if that fits exactly. */
function readWords(array: ResidentArray, spare?: Words): Task<Words> {
  const { element } = array.operand;
  const fits = element === ELEMENTS.u32 && spare?.length === array.length;
  return read(array, fits ? spare : newArray(element, array.length), ignore) as Task<Words>;
}

function* listWords(length: number, word: (i: number) => number): Task<Words> {
  const words = newWords(length);
  yield inSlices(length, false, (begin, end) => {
    for (let i = begin; i < end; i++) words[i] = word(i);
  });
  return words;
}

function indexOf({ index, corners }: Triangles, spare?: Words): Task<Words> {
  return index ? readWords(index, spare) : listWords(corners, (corner) => corner);
}

/** Only about a sixth of the nodes are wanted, so the engine picks them out. */
function* readNodes(placement: Placement, nodes: ResidentArray, numbers: Words): Task<Words> {
  const values = operandAt(
    nodes.operand.block,
    nodes.operand.byteOffset,
    ELEMENTS.u32,
    nodes.length / NODE_WORDS,
    NODE_WORDS,
  );
  const indices = placement.scratch(ELEMENTS.u32, numbers.length);
  const out = placement.scratch(ELEMENTS.u32, numbers.length, NODE_WORDS);
  placement.prepare([{ kind: "gather", values, indices, out, trusted: true }], {
    capacity: 0,
    reads: [values],
    writes: [out],
  });
  placement.upload(indices, numbers, false);
  yield placement.started.finish();
  yield issue(() => placement.program.run(undefined, false), [nodes], []);
  const words = newWords(NODE_WORDS * numbers.length);
  yield placement.engine.read(out, words, false);
  return words;
}

function* serializeBuilt(origin: BuiltOrigin, version: number, indirect: boolean): Task<SerializedBvh> {
  const { nodes } = origin;
  const [leaves] = yield* readWords(origin.leafCount);
  const splits = yield* readWords(origin.splits.view(0, SPLIT_WORDS * leaves));
  const scratch = newWords(leaves);
  const listing = yield* listDepthFirst(splits, scratch);
  const root = yield* withPlacement(nodes.allocation.engine, (placement) =>
    readNodes(placement, nodes, listing.sources),
  );
  yield* writeLinks(root, listing, version);
  const tree = { ...(version === 1 && { version }), roots: [root.buffer] };
  // Fresh memory costs more than the copies do, so these go where the listing's inputs were.
  const order = yield* readWords(origin.order.view(0, leaves), scratch);
  const index = yield* indexOf(origin, splits);
  if (indirect) return { ...tree, index, indirectBuffer: order };

  // Triangles past the count stay where they are.
  const moved = (corner: number): number => 3 * order[Math.floor(corner / 3)] + (corner % 3);
  const ordered = yield* listWords(index.length, (corner) => index[corner < 3 * leaves ? moved(corner) : corner]);
  return { ...tree, index: ordered, indirectBuffer: null };
}

function* serializeLoaded(origin: LoadedOrigin): Task<SerializedBvh> {
  const { version, order } = origin;
  const roots: ArrayBuffer[] = [];
  for (const root of origin.roots) roots.push((yield* readWords(root)).buffer);
  return {
    ...(version && { version }),
    roots,
    index: yield* indexOf(origin),
    indirectBuffer: order ? yield* readWords(order) : null,
  };
}

/** `arrays` are all that the tree has. */
export function serialize(
  origin: Origin | undefined,
  arrays: readonly ResidentArray[],
  format: unknown,
  givenOptions: unknown,
): MaybePromise<SerializedBvh> {
  if (format !== "three-mesh-bvh") throw invalid("format", format, '"three-mesh-bvh"');
  if (!origin) {
    throw refusal(
      "bvh: got a tree of boxes or in your own layout, expected one built from triangles or loaded from three-mesh-bvh",
    );
  }
  for (const array of arrays) array.checkUsable();
  if (origin.kind === "loaded") {
    if (givenOptions !== undefined)
      throw invalid("options", givenOptions, "none, since a loaded tree keeps its own form");
    return inTurn(arrays, () => serializeLoaded(origin));
  }
  const options = checkOptions(givenOptions, "options", OPTIONS);
  const version = checkChoice(options.version, "version", [1, 0]);
  const indirect = checkChoice(options.indirect, "indirect", [true, false]);
  return inTurn(arrays, () => serializeBuilt(origin, version, indirect));
}
