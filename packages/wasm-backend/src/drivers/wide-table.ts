// Rays are several times as fast in a table of wide nodes (assembly/queries/wide.ts). A tree keeps one for as long as its
// boxes stay the same, once enough rays have come to pay for making it.
import type { Operand, SearchedTree } from "@samebits/core";
import { WIDE_NODE_BYTES } from "../../assembly/queries/sizes.ts";
import type { WasmBlock } from "../block.ts";
import type { Run } from "../run.ts";

/** What a ray saves in the table is about the cost of making it for this many members. */
const MEMBERS_FOR_A_RAY = 10;

/** A round of the lanes is about as much work for each thread as this many usual rays. */
export const RAYS_IN_A_ROUND = 500;

export interface WideTable {
  /** Absent if these rays are to do without. */
  block: WasmBlock | undefined;
  isFilled: boolean;
  /** The sum of the versions of the tree's blocks. */
  readonly version: number;
  /** The rays since that changed, for each thread. Long ones count as several. */
  rays: number;
}

const tables = new WeakMap<WasmBlock, WideTable>();

export function wideTableFor({ links, nodes }: SearchedTree<Operand>, rays: number, run: Run): WideTable {
  const owner = links.block as WasmBlock;
  const version = owner.version + (nodes.block as WasmBlock).version;
  const known = tables.get(owner);
  const table = known?.version === version ? known : { block: undefined, isFilled: false, version, rays: 0 };
  tables.set(owner, table);
  table.rays += rays / run.threads;
  if (table.rays * MEMBERS_FOR_A_RAY < links.rows) return table;
  try {
    // A node with fewer than four children has only leaves, and at least two. The first and last places are spare.
    owner.derived ??= run.heap.allocate(WIDE_NODE_BYTES * (Math.ceil((2 * links.rows) / 3) + 2));
  } catch {
    // Without room for it, rays only take longer.
  }
  table.block = owner.derived;
  return table;
}
