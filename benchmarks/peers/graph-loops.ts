// The graph jobs as hand-written loops. Each function stands alone, so that specialise.ts can copy it.
import type { EdgeList } from "../columns/wordnet.ts";

export interface HostCsr {
  readonly starts: Uint32Array;
  readonly neighbours: Uint32Array;
}

/** Groups the edges by counting, then sorts each row and drops its repeats. */
export function csrBuilder({ vertices, sources, targets }: EdgeList): () => HostCsr {
  const [starts, ends] = [new Uint32Array(vertices + 1), new Uint32Array(vertices + 1)];
  const neighbours = new Uint32Array(sources.length);
  return () => {
    ends.fill(0);
    for (let edge = 0; edge < sources.length; edge++) ends[sources[edge] + 1]++;
    for (let vertex = 0; vertex < vertices; vertex++) ends[vertex + 1] += ends[vertex];
    for (let edge = 0; edge < sources.length; edge++) neighbours[ends[sources[edge]]++] = targets[edge];
    let kept = 0;
    for (let vertex = 0, begin = 0; vertex < vertices; begin = ends[vertex++]) {
      const end = ends[vertex];
      if (end - begin > 32) neighbours.subarray(begin, end).sort();
      else {
        for (let i = begin + 1; i < end; i++) {
          const target = neighbours[i];
          let place = i;
          for (; place > begin && neighbours[place - 1] > target; place--) neighbours[place] = neighbours[place - 1];
          neighbours[place] = target;
        }
      }
      for (let i = begin, previous = -1; i < end; i++) {
        const target = neighbours[i];
        if (target !== previous) neighbours[kept++] = target;
        previous = target;
      }
      starts[vertex + 1] = kept;
    }
    return { starts, neighbours: neighbours.subarray(0, kept) };
  };
}

/**
 * Rows are short, so one loop over all edges is faster than one for each vertex. It adds each share to its row, or to a
 * running sum whose differences are the rows' sums. Sums are in f64.
 */
export function pageRanker(
  csr: HostCsr,
  damping: number,
  rounds: number,
  way: "by row" | "running sum" = "by row",
): () => Float64Array {
  const { starts, neighbours } = csr;
  const vertices = starts.length - 1;
  const owners = new Uint32Array(neighbours.length);
  for (let vertex = 0; vertex < vertices; vertex++) owners.fill(vertex, starts[vertex], starts[vertex + 1]);
  const degrees = new Uint32Array(vertices);
  for (const source of neighbours) degrees[source]++;
  const fractions = Float64Array.from(degrees, (degree) => damping / Math.max(degree, 1));
  const sinks = Uint32Array.from(degrees.keys()).filter((vertex) => degrees[vertex] === 0);
  const [ranks, shares, sums] = [vertices, vertices, owners.length + 1].map((length) => new Float64Array(length));

  /** Gives the rank that every vertex starts from. */
  const share = (): number => {
    let stranded = 0;
    for (let i = 0; i < sinks.length; i++) stranded += ranks[sinks[i]];
    for (let vertex = 0; vertex < vertices; vertex++) shares[vertex] = ranks[vertex] * fractions[vertex];
    return (damping * stranded + 1 - damping) / vertices;
  };
  const byRow = (base: number): void => {
    ranks.fill(base);
    for (let edge = 0; edge < owners.length; edge++) ranks[owners[edge]] += shares[neighbours[edge]];
  };
  const byRunningSum = (base: number): void => {
    for (let edge = 0, sum = 0; edge < neighbours.length; edge++) {
      sum += shares[neighbours[edge]];
      sums[edge + 1] = sum;
    }
    for (let vertex = 0; vertex < vertices; vertex++) {
      ranks[vertex] = base + sums[starts[vertex + 1]] - sums[starts[vertex]];
    }
  };
  const receive = way === "by row" ? byRow : byRunningSum;
  return () => {
    ranks.fill(1 / vertices);
    for (let i = 0; i < rounds; i++) receive(share());
    return ranks;
  };
}

/** Union-find with path halving. A root is its tree's lowest vertex. */
export function componentFinder({ vertices, sources, targets }: EdgeList): () => Uint32Array {
  const [parents, components] = [new Int32Array(vertices), new Uint32Array(vertices)];
  const rootOf = (start: number): number => {
    let vertex = start;
    while (parents[vertex] !== vertex) vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
  };
  return () => {
    for (let vertex = 0; vertex < vertices; vertex++) parents[vertex] = vertex;
    for (let edge = 0; edge < sources.length; edge++) {
      const from = rootOf(sources[edge] | 0);
      const to = rootOf(targets[edge] | 0);
      if (from < to) parents[to] = from;
      else parents[from] = to;
    }
    for (let vertex = 0, found = 0; vertex < vertices; vertex++) {
      components[vertex] = parents[vertex] === vertex ? found++ : components[parents[vertex]];
    }
    return components;
  };
}
