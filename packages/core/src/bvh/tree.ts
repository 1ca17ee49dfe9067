import { Disposable, disposeAll } from "../disposable.ts";
import type { ResidentArray } from "../resident/array.ts";
import type { SearchTables, Topology } from "../steps.ts";
import { type Origin, serialize } from "./serialize.ts";
import type { SerializedBvh } from "./types.ts";

export interface TreeParts {
  readonly nodes: ResidentArray;
  readonly roots: readonly ResidentArray[];
  readonly topology: Topology<ResidentArray>;
  /** One word: how many rows of the topology are in use, if a build may have left some out. */
  readonly leafCount?: ResidentArray;
  readonly search: SearchTables<ResidentArray>;
  /** For each primitive, the number by which queries name it, if that is not its own. */
  readonly numbers?: ResidentArray | undefined;
  /** How many primitives a geometry must have. */
  readonly primitiveCount: number;
  /** Present if the tree owns its index, so that its geometry is positions alone. */
  readonly mesh?: { readonly indices: ResidentArray | undefined; readonly vertexCount: number };
  /** Present if it can be serialized. */
  readonly origin?: Origin | undefined;
  /** What `dispose` frees. */
  readonly owned: readonly ResidentArray[];
}

/** The implementation of `Bvh`. */
export class Tree extends Disposable {
  readonly nodes: ResidentArray;
  readonly roots: readonly ResidentArray[];
  readonly #parts: TreeParts;

  constructor(parts: TreeParts) {
    super();
    this.nodes = parts.nodes;
    this.roots = parts.roots;
    this.#parts = parts;
  }

  get parts(): TreeParts {
    return this.#parts;
  }

  serialize(format: unknown, options?: unknown): Promise<SerializedBvh> {
    const { nodes, origin, owned } = this.#parts;
    return nodes.allocation.session.promise(() => serialize(origin, [nodes, ...owned], format, options));
  }

  dispose(): void {
    disposeAll(this.#parts.owned);
  }

  get [Symbol.toStringTag](): string {
    return "Bvh";
  }
}
