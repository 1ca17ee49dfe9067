// A graph or table engine filters, groups and aggregates. Nothing returns to the host until the last line of each job.
import type { Compute } from "samebits";

export interface Edges {
  sources: Uint32Array;
  targets: Uint32Array;
  /** Zero for an edge that was deleted. */
  alive: Uint8Array;
}

/** Vertex v's neighbours, in rising order, are those from `starts[v]` up to `starts[v + 1]`. */
export interface Csr {
  starts: Uint32Array;
  neighbours: Uint32Array;
}

/** Compressed sparse rows of the living edges. Only the backend knows how many those are. */
export async function buildCsr(compute: Compute, vertices: number, edges: Edges): Promise<Csr> {
  using sources = await compute.upload(edges.sources);
  using targets = await compute.upload(edges.targets);
  using alive = await compute.upload(edges.alive);
  using from = await compute.compact(sources, alive);
  using to = await compute.compact(targets, alive);
  const { count } = from;

  // Both sorts are stable, so grouping by source keeps each row in the order of its targets.
  using byTarget = await compute.radixSort(to.values, { values: from.values, count });
  using rows = await compute.countingSort(byTarget.values, { bins: vertices, count });
  using neighbours = await compute.gather(byTarget.keys, rows.indices, { count });

  const starts = await rows.starts.read();
  return { starts, neighbours: await neighbours.subarray(0, starts[vertices]).read() };
}

export interface Sales {
  shops: Uint16Array;
  times: BigUint64Array;
  amounts: Float32Array;
}

export interface SalesReport {
  /** For each shop. They are exact, so no order of rows or threads changes them. */
  totals: Float32Array;
  /** For each row, what its shop had taken by then. */
  runningTotals: Float32Array;
  /** How many sales fall between each pair of `priceEdges`. */
  priceBands: Uint32Array;
}

export async function reportSales(
  compute: Compute,
  shopCount: number,
  sales: Sales,
  priceEdges: Float32Array,
): Promise<SalesReport> {
  using shops = await compute.upload(sales.shops);
  using times = await compute.upload(sales.times);
  using amounts = await compute.upload(sales.amounts);

  using byShop = await compute.countingSort(shops, { bins: shopCount });
  const segments = byShop.starts;
  using shopTimes = await compute.gather(times, byShop.indices);
  using byTime = await compute.radixSort(shopTimes, { values: byShop.indices, segments });
  using ordered = await compute.gather(amounts, byTime.values);

  using totals = await compute.reduce(ordered, { segments });
  using running = await compute.scan(ordered, { inclusive: true, segments });
  using runningByRow = await compute.scatter(running.values, byTime.values, { length: amounts.length });
  using bands = await compute.histogram(amounts, { edges: priceEdges });

  return {
    totals: await totals.read(),
    runningTotals: await runningByRow.read(),
    priceBands: await bands.counts.read(),
  };
}
