import type { BvhLayout, SerializedMeshBvh, TypedArray } from "@samebits/core";
import { isTypedArray } from "./arrays.ts";
import type { Backend, Operation, Primitives, Tree } from "./backend.ts";

/** Stands for a query's tree. That is built on the geometry or, if there are `nodes`, loaded and refitted on it. */
export interface TreePlan {
  readonly nodes?: Uint32Array | SerializedMeshBvh;
  readonly layout?: BvhLayout | "three-mesh-bvh";
  /** The query's own by default. */
  readonly geometry?: Primitives;
  /** For `buildBvh`. */
  readonly count?: number;
}

type WithPlan<Args> = Args extends [Tree, ...infer Rest] ? [TreePlan, ...Rest] : Args;

type ArgumentsOf<Op extends Operation> = Op extends "refit"
  ? [nodes: Uint32Array | SerializedMeshBvh, layout: BvhLayout | "three-mesh-bvh", geometry?: Primitives]
  : Op extends "createHasher"
    ? [pieces: Uint8Array[], ...Required<Parameters<Backend[Op]>>]
    : Op extends "buildBvh"
      ? [geometry: Primitives, options?: { count?: number }]
      : WithPlan<Required<Parameters<Backend[Op]>>>;

/** Each operation's arguments. Those of an operation on arrays always end with its options. */
export type Arguments = { [Op in Operation]: ArgumentsOf<Op> };

/** One use of an operation, as plain data. */
export interface Call {
  readonly operation: Operation;
  readonly args: readonly unknown[];
}

/** A call, and the result that it must give. */
export interface Solved {
  readonly call: Call;
  readonly expected: unknown;
}

export const isTreeCall = ({ operation }: Call): boolean => operation === "refit" || operation === "buildBvh";

export const isQuery = ({ operation }: Call): boolean => operation === "raycast" || operation === "overlaps";

export const isRecord = (value: unknown): value is Record<string, unknown> => value?.constructor === Object;

type Method = (...args: unknown[]) => unknown;

/** Calls by name, on a backend or on its `sync` or `prepare`. */
export function invoke(operations: object, { operation, args }: Call): unknown {
  return (operations as Record<Operation, Method>)[operation](...args);
}

/** Copies a structure of lists and plain objects, replacing each typed array. `name` is the nearest property's. */
export async function mapArrays<T>(
  value: T,
  replace: (array: TypedArray, name: string) => unknown,
  name = "",
): Promise<T> {
  if (isTypedArray(value)) return (await replace(value, name)) as T;
  if (Array.isArray(value)) return (await Promise.all(value.map((item) => mapArrays(item, replace, name)))) as T;
  if (!isRecord(value)) return value;
  const copy: Record<string, unknown> = {};
  for (const [key, item] of Object.entries(value)) copy[key] = await mapArrays(item, replace, key);
  return copy as T;
}

/** What is compared of a tree. How several trees of three-mesh-bvh share `nodes` is the backend's choice. */
export async function readTree(tree: Tree, layout?: unknown): Promise<Record<string, Uint32Array>> {
  if (layout !== "three-mesh-bvh") return { nodes: await tree.nodes.read() };
  return Object.fromEntries(
    await Promise.all(tree.roots.map(async (root, i) => [`roots[${i}]`, await root.read()] as const)),
  );
}

/** Makes the tree of a query. */
export async function treeFor(backend: Backend, { args }: Call): Promise<Tree> {
  const { nodes, layout, count, geometry = args[1] as Primitives } = args[0] as TreePlan;
  if (!nodes) return backend.buildBvh(geometry, { count });
  const tree = await backend.loadBvh(nodes, layout);
  await backend.refit(tree, geometry).catch((error) => {
    tree.dispose();
    throw error;
  });
  return tree;
}

/** Makes a call on typed arrays, and gives its result as plain data. */
export async function perform(backend: Backend, call: Call): Promise<unknown> {
  if (call.operation === "createHasher") {
    const [pieces, options] = call.args as Arguments["createHasher"];
    const hasher = backend.createHasher(options);
    const digests = [];
    for (const piece of pieces) {
      await hasher.update(piece);
      digests.push(await hasher.digest());
    }
    return digests;
  }
  if (isQuery(call)) {
    const tree = await treeFor(backend, call);
    const answering = invoke(backend, { ...call, args: [tree, ...call.args.slice(1)] }) as Promise<unknown>;
    return answering.finally(() => tree.dispose());
  }
  if (!isTreeCall(call)) return invoke(backend, call);

  const [nodes, layout, geometry] = call.args as Arguments["refit"];
  const refits = call.operation === "refit";
  const tree = (await (refits ? backend.loadBvh(nodes, layout) : invoke(backend, call))) as Tree;
  try {
    if (refits) await backend.refit(tree, geometry);
    return await readTree(tree, layout);
  } finally {
    tree.dispose();
  }
}
