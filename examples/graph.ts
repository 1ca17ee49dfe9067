// A directed graph from its list of edges: compressed sparse rows, PageRank and connected components.
import type { Chain, ChainBuilder, Compute, DeviceArray } from "samebits";

type Words = DeviceArray<Uint32Array>;

/** Edge e goes from `sources[e]` to `targets[e]`. There is at least one vertex. */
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

export async function buildCsr(chain: ChainBuilder, { vertices, sources, targets }: Edges): Promise<Csr> {
  // An edge is one 64-bit key, whose high word is its source.
  const pairs = await chain.map({ sources, targets }, ({ sources, targets }) => [targets, sources]);
  const sorted = await chain.radixSort(pairs.as(BigUint64Array));
  const { values, count } = await chain.runs(sorted.keys);
  const { source, neighbours } = await chain.map(
    { array: values.as(Uint32Array), width: 2 },
    ([neighbours, source]) => ({ source, neighbours }),
    { count },
  );
  const degrees = await chain.histogram(source, { bins: vertices + 1, count });
  const starts = await chain.scan(degrees.counts);
  return { starts: starts.values, neighbours, count };
}

export const DAMPING = 0.85;

/**
 * Each run is one round, and `result` starts even. `incoming` is the CSR of the reversed edges. The sums are exact, so
 * the ranks have the same bits on every backend after any number of rounds.
 */
export async function preparePageRank(compute: Compute, incoming: Csr): Promise<Chain<DeviceArray<Float32Array>>> {
  const { starts, neighbours, count } = incoming;
  const vertices = starts.length - 1;
  using outgoing = await compute.histogram(neighbours, { bins: vertices, count });
  return await compute.prepare.chain(async (chain) => {
    const degrees = await chain.alloc(Uint32Array, vertices);
    await degrees.write(outgoing.counts);
    const ranks = await chain.upload(new Float32Array(vertices).fill(1 / vertices));

    const { share, stranded } = await chain.map({ rank: ranks, degree: degrees }, ({ rank, degree }) => ({
      share: rank.div(degree.max(1).to(Float32Array)),
      stranded: degree.eq(0).select(rank, 0),
    }));
    // A vertex with no way out shares its rank with all.
    const spread = await chain.reduce(stranded);
    const passed = await chain.gather(share, neighbours, { count });
    const received = await chain.reduce(passed, { segments: starts, count });
    return chain.map(
      received,
      (sum, { spread }) => {
        const base = spread
          .at(0)
          .mul(DAMPING)
          .add(1 - DAMPING)
          .div(vertices);
        return sum.mul(DAMPING).add(base);
      },
      { tables: { spread }, out: ranks },
    );
  });
}

/** Gives each vertex the least vertex that it points to as its parent, if that is lower, and then finds the roots. */
async function findRoots(compute: Compute, { vertices, sources, targets }: Edges): Promise<Words> {
  let parents = await compute.alloc(Uint32Array, vertices);
  await compute.map(vertices, (vertex) => vertex, { out: parents });
  await compute.scatter(targets, sources, { combine: "min", into: parents, out: parents });
  // Each round makes every path a quarter as long.
  for (let unfinished = 1; unfinished > 0; ) {
    using before = parents;
    const next = await compute.map(
      before,
      (parent, { before }) => {
        const third = before.at(before.at(parent));
        const fourth = before.at(third);
        return { parents: fourth, moved: fourth.ne(third) };
      },
      { tables: { before } },
    );
    parents = next.parents;
    using moved = next.moved;
    using total = await compute.reduce(moved);
    [unfinished] = await total.read();
  }
  return parents;
}

/**
 * Numbers the components from 0, in the order of their lowest vertices, whichever way the edges point. Neighbours are
 * merged into groups, and the smaller graph of those is solved likewise. Only counts come back to the host.
 */
export async function findComponents(compute: Compute, edges: Edges): Promise<Words> {
  const { sources, targets } = edges;
  using roots = await findRoots(compute, edges);
  using isRoot = await compute.map(roots, (root, _, vertex) => root.eq(vertex));
  using numbers = await compute.scan(isRoot);
  using crosses = await compute.map(
    { sources, targets },
    ({ sources, targets }, { roots }) => roots.at(sources).ne(roots.at(targets)),
    { tables: { roots } },
  );
  using crossing = await compute.compact(null, crosses);
  const [[left], [vertices]] = await Promise.all([crossing.count.read(), numbers.total.read()]);
  if (left === 0) return await compute.gather(numbers.values, roots);

  using groups = await compute.gather(numbers.values, roots);
  // The new edges point downwards, so the next round is sure to merge some groups.
  using smaller = await compute.map(
    crossing.indices.subarray(0, left),
    (edge, { sources, targets, groups }) => {
      const [from, to] = [groups.at(sources.at(edge)), groups.at(targets.at(edge))];
      return { sources: from.max(to), targets: from.min(to) };
    },
    { tables: { sources, targets, groups } },
  );
  using components = await findComponents(compute, { vertices, ...smaller });
  return await compute.gather(components, groups);
}
