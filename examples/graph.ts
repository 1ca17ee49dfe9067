// A directed graph from its list of edges: compressed sparse rows, PageRank and connected components.
import type { Chain, ChainBuilder, Compute, DeviceArray, Value } from "samebits";

type Words = DeviceArray<Uint32Array>;

/** Edge e goes from `sources[e]` to `targets[e]`. Both are below `vertices`, which is at least 1. */
export interface Edges {
  readonly vertices: number;
  readonly sources: Words;
  readonly targets: Words;
}

/** Vertex v's neighbours, each once and in rising order, are those from `starts[v]` up to `starts[v + 1]`. */
export interface Csr {
  readonly starts: Words;
  readonly neighbours: Words;
  /** How many entries of `neighbours` are in use. */
  readonly count: Words;
}

const NO_VERTEX = 0xffffffff;

/** WASM sorts keys of up to this many bits in one pass. For longer ones, one sort of whole edges beats two of halves. */
const SHORT_KEY_BITS = 18;

/** Writes the edges to `from` and `to`, in the order of their sources and then of their targets. */
async function sortEdges(
  chain: ChainBuilder,
  { vertices, sources, targets }: Edges,
  from: Words,
  to: Words,
): Promise<void> {
  const bits = [0, 32 - Math.clz32(vertices)] as const;
  if (bits[1] <= SHORT_KEY_BITS) {
    // Sorts are stable, so the second keeps the order of the first.
    const byTarget = await chain.radixSort(targets, { values: sources, bits });
    await chain.radixSort(byTarget.values, { values: byTarget.keys, bits, out: { keys: from, values: to } });
  } else {
    const pairs = await chain.map({ sources, targets }, ({ sources, targets }) => [targets, sources]);
    const { keys } = await chain.radixSort(pairs.as(BigUint64Array));
    await chain.map({ array: keys.as(Uint32Array), width: 2 }, ([to, from]) => ({ from, to }), { out: { from, to } });
  }
}

export async function buildCsr(chain: ChainBuilder, edges: Edges): Promise<Csr> {
  // The sorted edges follow one that is like no other, so each has an edge before it.
  const room = new Uint32Array(edges.sources.length + 1).fill(NO_VERTEX);
  const [from, to] = [await chain.upload(room), await chain.upload(room)];
  const [source, target] = [from.subarray(1), to.subarray(1)];
  await sortEdges(chain, edges, source, target);

  const { isNew, owner } = await chain.map(
    { source, target, lastSource: from.subarray(0, -1), lastTarget: to.subarray(0, -1) },
    ({ source, target, lastSource, lastTarget }) => {
      const isNew = source.ne(lastSource).or(target.ne(lastTarget));
      return { isNew, owner: isNew.select(source, NO_VERTEX) };
    },
  );
  const { values: neighbours, count } = await chain.compact(target, isNew);
  const degrees = await chain.histogram(owner, { bins: edges.vertices + 1 });
  const starts = await chain.scan(degrees.counts);
  return { starts: starts.values, neighbours, count };
}

export const DAMPING = 0.85;

/**
 * Each run is one round, and `result` starts even. `incoming` is the CSR of the reversed edges. The sums are exact, so
 * the ranks have the same bits on every backend after any number of rounds.
 */
export async function preparePageRank(compute: Compute, incoming: Csr): Promise<Chain<DeviceArray<Float32Array>>> {
  const vertices = incoming.starts.length - 1;
  using outgoing = await compute.histogram(incoming.neighbours, { bins: vertices, count: incoming.count });
  using isSink = await compute.map(outgoing.counts, (degree) => degree.eq(0));
  using sinks = await compute.compact(null, isSink);
  const [[edges], [sinkCount]] = await Promise.all([incoming.count.read(), sinks.count.read()]);
  return await compute.prepare.chain(async (chain) => {
    // A vertex with no way out points to one extra vertex, which spreads what it receives over all.
    const neighbours = await chain.alloc(Uint32Array, edges + sinkCount);
    await neighbours.write(incoming.neighbours.subarray(0, edges));
    await neighbours.write(sinks.indices.subarray(0, sinkCount), edges);
    const starts = await chain.upload(new Uint32Array(vertices + 2).fill(neighbours.length));
    await starts.write(incoming.starts);
    const divisors = await chain.alloc(Float32Array, vertices);
    await compute.map(outgoing.counts, (degree) => degree.max(1).to(Float32Array).div(DAMPING), { out: divisors });
    const ranks = await chain.upload(new Float32Array(vertices).fill(1 / vertices));

    const shares = await chain.map({ rank: ranks, divisor: divisors }, ({ rank, divisor }) => rank.div(divisor));
    const received = await chain.reduce(await chain.gather(shares, neighbours), { segments: starts });
    return chain.map(
      received.subarray(0, vertices),
      (sum, { received }) => {
        const spread = received.at(vertices).add(1 - DAMPING);
        return sum.add(spread.div(vertices));
      },
      { tables: { received }, out: ranks },
    );
  });
}

/** The graph of the groups that have been merged so far. Its edges point downwards, so each round merges some more. */
interface Groups {
  readonly groupCount: Words;
  readonly edgeCount: Words;
  readonly edges: { readonly high: Words; readonly low: Words };
  /** The group of each vertex. */
  readonly labels: Words;
  /** For each group, one that is no higher, and that it will be merged with. */
  readonly parents: Words;
}

const downwards = (a: Value<"u32">, b: Value<"u32">) => ({ high: a.max(b), low: a.min(b) });

/** Gives each group its least neighbour as its parent, if that is lower. */
async function hook(chain: ChainBuilder, { groupCount, edgeCount, edges, parents }: Groups): Promise<void> {
  await chain.map(parents.length, (group) => group, { count: groupCount, out: parents });
  await chain.scatter(edges.low, edges.high, { combine: "min", count: edgeCount, into: parents, out: parents });
}

/** Makes each vertex a group. */
async function start(chain: ChainBuilder, { vertices, sources, targets }: Edges): Promise<Groups> {
  const words = (length: number): Promise<Words> => chain.alloc(Uint32Array, length);
  const groups = {
    groupCount: await chain.map(1, (zero) => zero.add(vertices), { out: await words(1) }),
    edgeCount: await chain.map(1, (zero) => zero.add(sources.length), { out: await words(1) }),
    edges: await chain.map({ sources, targets }, ({ sources, targets }) => downwards(sources, targets)),
    labels: await chain.map(vertices, (vertex) => vertex, { out: await words(vertices) }),
    parents: await words(vertices),
  };
  await hook(chain, groups);
  return groups;
}

/** Makes every path to a root an eighth as long, and counts the groups that may not have reached theirs. */
async function shorten(chain: ChainBuilder, { groupCount: count, parents }: Groups): Promise<Words> {
  const second = await chain.gather(parents, parents, { count });
  const fourth = await chain.gather(second, second, { count });
  const { moved } = await chain.map(
    fourth,
    (parent, { fourth }) => ({ parents: fourth.at(parent), moved: fourth.at(parent).ne(parent) }),
    { tables: { fourth }, count, out: { parents } },
  );
  return chain.reduce(moved, { count });
}

/** Merges the groups that have one root, keeps the edges that are left between them, and counts those. */
async function merge(chain: ChainBuilder, groups: Groups): Promise<Words> {
  const { groupCount, edgeCount, edges, labels, parents } = groups;
  const isRoot = await chain.map(parents, (parent, _, group) => parent.eq(group), { count: groupCount });
  const numbers = await chain.scan(isRoot, { count: groupCount });
  const merged = await chain.gather(numbers.values, parents, { count: groupCount });
  await chain.map(await chain.gather(merged, labels), (label) => label, { out: labels });

  const from = await chain.gather(merged, edges.high, { count: edgeCount });
  const to = await chain.gather(merged, edges.low, { count: edgeCount });
  const crosses = await chain.map({ from, to }, ({ from, to }) => from.ne(to), { count: edgeCount });
  const { indices, count } = await chain.compact(null, crosses, { count: edgeCount });
  await chain.map(indices, (edge, { from, to }) => downwards(from.at(edge), to.at(edge)), {
    tables: { from, to },
    count,
    out: edges,
  });
  await chain.map({ groupCount: numbers.total, edgeCount: count }, (counts) => counts, {
    out: { groupCount, edgeCount },
  });
  await hook(chain, groups);
  return edgeCount;
}

/**
 * After a run, `result` numbers the components from 0, in the order of their lowest vertices, whichever way the edges
 * point. Only counts come back to the host.
 */
export async function prepareComponents(
  compute: Compute,
  edges: Edges,
): Promise<Pick<Chain<Words>, "result" | "run" | "dispose">> {
  const starting = await compute.prepare.chain((chain) => start(chain, edges));
  const shortening = await compute.prepare.chain((chain) => shorten(chain, starting.result));
  const merging = await compute.prepare.chain((chain) => merge(chain, starting.result));
  const leavesWork = async (chain: Chain<Words>): Promise<boolean> => {
    const [, [left]] = await Promise.all([chain.run(), chain.result.read()]);
    return left > 0;
  };
  return {
    result: starting.result.labels,
    async run() {
      await starting.run();
      do {
        while (await leavesWork(shortening));
      } while (await leavesWork(merging));
    },
    dispose() {
      for (const chain of [merging, shortening, starting]) chain.dispose();
    },
  };
}
