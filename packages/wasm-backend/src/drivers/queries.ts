import type { Operand, SearchedTree, StepOf } from "@samebits/core";
import {
  FIELD_BYTES,
  LANE_PAIRS,
  PAIR_LANE_BYTES,
  PAIRS_AT,
  QUERY_BLOCK,
  RAY_LANE_BYTES,
} from "../../assembly/queries/sizes.ts";
import type { Run } from "../run.ts";
import { MIN_THREADED_SHARES } from "../tuning.ts";
import { addressOf, type Loop, parallel, type Work } from "../work.ts";
import { describeGeometry } from "./geometry.ts";
import { RAYS_IN_A_ROUND, wideTableFor } from "./wide-table.ts";

/** About 50 µs of linking. */
const SHARE_LEAVES = 1 << 14;
/** Fewer queries than this for each lane take less time than waking a thread. */
const LEAST_LANE_QUERIES = 2 * QUERY_BLOCK;
const [MINUS_INFINITY, INFINITY] = [0xff800000, 0x7f800000];
const EVERYWHERE = [MINUS_INFINITY, MINUS_INFINITY, MINUS_INFINITY, INFINITY, INFINITY, INFINITY];

export function link({ topology, links }: StepOf<"link">, run: Run): Loop {
  const { leafBoxes, splits } = topology;
  const leaves = run.used(leafBoxes);
  return parallel(
    "linkTree",
    links.rows,
    SHARE_LEAVES,
    addressOf(leafBoxes),
    addressOf(splits),
    leaves,
    addressOf(links),
  );
}

interface Lanes {
  /** Advances every lane once. */
  readonly round: Loop;
  readonly search: number;
  readonly addresses: readonly number[];
}

/** Writes a `Search` (see assembly/queries/search.ts) followed by `more` words, and makes its lanes. */
function describeSearch(
  run: Run,
  kernel: "castRays" | "findPairs",
  { nodes, links, members, numbers, geometry }: SearchedTree<Operand>,
  queries: Operand | undefined,
  more: readonly number[],
): Lanes {
  // Without a vertex there is none to stand in for those that do not exist.
  const memberCount = geometry.kind === "triangles" && geometry.vertexCount === 0 ? 0 : members.rows;
  const queryCount = queries ? run.used(queries) : memberCount;
  const mostLanes = run.threads === 1 ? 1 : MIN_THREADED_SHARES * run.threads;
  const laneCount = Math.min(mostLanes, Math.ceil(queryCount / LEAST_LANE_QUERIES));
  const laneBytes = kernel === "castRays" ? RAY_LANE_BYTES : PAIR_LANE_BYTES;
  const lanes = run.scratch(laneCount * laneBytes);
  const addresses = Array.from({ length: laneCount }, (_, lane) => lanes + lane * laneBytes);
  for (const address of addresses) run.heap.words.fill(0, address / 4, (address + FIELD_BYTES) / 4);
  const search = run.stage([
    ...[nodes, links, members].map(addressOf),
    memberCount,
    addressOf(numbers),
    describeGeometry(run, geometry),
    run.stage(EVERYWHERE),
    addressOf(queries),
    queryCount,
    laneCount,
    ...more,
  ]);
  return { round: parallel(kernel, laneCount, 1, search, lanes), search, addresses };
}

function areDone(run: Run, { addresses }: Lanes): boolean {
  return addresses.every((lane) => run.wordAt(lane) !== 0);
}

export function* raycast({ tree, rays, hits, primitives, distances, uv }: StepOf<"raycast">, run: Run): Work {
  const wide = wideTableFor(tree, run.used(rays), run);
  const table = wide.block?.address ?? 0;
  const lanes = describeSearch(run, "castRays", tree, rays, [
    table,
    ...[hits, primitives, distances, uv].map(addressOf),
  ]);
  if (table !== 0 && !wide.isFilled) {
    run.heap.words.fill(0, table / 4, table / 4 + 2);
    while (!run.kernels.widenTree(lanes.search, table, run.workspace)) yield;
    wide.isFilled = true;
  }
  while (!areDone(run, lanes)) {
    yield lanes.round;
    if (areDone(run, lanes)) return;
    wide.rays += RAYS_IN_A_ROUND;
    yield;
  }
}

export function* findPairs({ tree, boxes, limit, fault, found, firsts, seconds }: StepOf<"findPairs">, run: Run): Work {
  const lanes = describeSearch(run, "findPairs", tree, boxes, []);
  let total = 0;
  while (!areDone(run, lanes) && total <= limit) {
    yield lanes.round;
    for (const lane of lanes.addresses) {
      const held = run.wordAt(lane + 4);
      const bytes = 4 * Math.max(0, Math.min(held, firsts.rows - total));
      if (bytes > 0) {
        run.kernels.copy(0, bytes, 0, addressOf(firsts) + 4 * total, lane + PAIRS_AT);
        run.kernels.copy(0, bytes, 0, addressOf(seconds) + 4 * total, lane + PAIRS_AT + 4 * LANE_PAIRS);
      }
      total += held;
    }
    if (!areDone(run, lanes)) yield;
  }
  run.setWord(addressOf(found), total);
  if (total > limit) run.raise(fault);
}
