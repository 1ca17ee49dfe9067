// The jobs of examples/graph.ts on WordNet, and their peers.
import type { Trial } from "@samebits/conformance/bench";
import type { ChainBuilder } from "samebits";
import { buildCsr, DAMPING, type Edges, prepareComponents, preparePageRank } from "../../examples/graph.ts";
import type { Job } from "../jobs.ts";
import { type CpuPeer, trialOfFunction } from "../peers/cpu-peer.ts";
import { componentFinder, csrBuilder, pageRanker } from "../peers/graph-loops.ts";
import { freshCopy } from "../peers/specialise.ts";
import { chainTrial } from "./chain-trial.ts";
import { type EdgeList, loadWordNet } from "./wordnet.ts";

const ROUNDS = 20;
/** Relative. Each round keeps its ranks as f32. */
const TOLERANCE = 1e-5;
const WARM_UP_VERTICES = 500;

export async function uploadEdges(chain: ChainBuilder, { vertices, sources, targets }: EdgeList): Promise<Edges> {
  return { vertices, sources: await chain.upload(sources), targets: await chain.upload(targets) };
}

export const reversed = <E extends EdgeList | Edges>(edges: E): E => ({
  ...edges,
  sources: edges.targets,
  targets: edges.sources,
});

/** The graph between the first vertices. */
function firstOf(graph: EdgeList, most: number): EdgeList {
  const isKept = (_: number, edge: number): boolean => graph.sources[edge] < most && graph.targets[edge] < most;
  const vertices = Math.min(most, graph.vertices);
  return { vertices, sources: graph.sources.filter(isKept), targets: graph.targets.filter(isKept) };
}

type Way = Parameters<typeof pageRanker>[3];

const ranker = (graph: EdgeList, way?: Way): (() => Float64Array) =>
  freshCopy(pageRanker)(csrBuilder(reversed(graph))(), DAMPING, ROUNDS, way);

function checkRanks(graph: EdgeList, ranks: ArrayLike<number>): object {
  return { wrong: ranker(graph)().filter((rank, vertex) => !(Math.abs(ranks[vertex] / rank - 1) < TOLERANCE)).length };
}

function rankingTrial(graph: EdgeList, way: Way): Trial {
  const trial = trialOfFunction(ranker(graph, way));
  return { ...trial, output: () => checkRanks(graph, trial.output() as Float64Array) };
}

type GraphJob = Omit<Job, "args" | "operation"> & { readonly peers: Record<string, (graph: EdgeList) => Trial> };

const JOBS: GraphJob[] = [
  {
    name: "CSR without duplicates",
    operations: ["radixSort", "map", "compact", "histogram", "scan"],
    expected: ([graph]: [EdgeList]) => csrBuilder(graph)(),
    peers: { "plain loop": (graph) => trialOfFunction(freshCopy(csrBuilder)(graph)) },
    async setUp(compute, [graph]: [EdgeList]) {
      const chain = await compute.prepare.chain(async (chain) => buildCsr(chain, await uploadEdges(chain, graph)));
      return chainTrial(chain, ({ starts, neighbours }) => ({ starts, neighbours }));
    },
  },
  {
    name: `${ROUNDS} rounds of PageRank`,
    operations: ["reduce", "gather", "map"],
    expected: () => ({ wrong: 0 }),
    peers: {
      "plain loop": (graph) => rankingTrial(graph, "by row"),
      "running sum": (graph) => rankingTrial(graph, "running sum"),
    },
    async setUp(compute, [graph]: [EdgeList]) {
      const csr = await compute.prepare.chain(async (chain) =>
        buildCsr(chain, reversed(await uploadEdges(chain, graph))),
      );
      await csr.run();
      const round = await preparePageRank(compute, csr.result);
      const [even, ranks] = [await round.result.read(), await round.result.read()];
      const fetch = (): Promise<unknown> => round.result.read(ranks);
      return {
        async run() {
          await round.result.write(even);
          for (let i = 0; i < ROUNDS; i++) await round.run();
          await fetch();
        },
        record(pass) {
          void round.result.write(even);
          for (let i = 0; i < ROUNDS; i++) round.record(pass);
        },
        fetch,
        output: () => checkRanks(graph, ranks),
        dispose() {
          round.dispose();
          csr.dispose();
        },
      };
    },
  },
  {
    name: "connected components",
    operations: ["scatter", "map", "reduce", "scan", "gather", "compact"],
    expected: ([graph]: [EdgeList]) => componentFinder(graph)(),
    peers: { "union-find": (graph) => trialOfFunction(freshCopy(componentFinder)(graph)) },
    async setUp(compute, [graph]: [EdgeList]) {
      const edges = await compute.prepare.chain((chain) => uploadEdges(chain, graph));
      const finder = await prepareComponents(compute, edges.result);
      const components = new Uint32Array(graph.vertices);
      const run = async (): Promise<void> => {
        await finder.run();
        await finder.result.read(components);
      };
      const dispose = (): void => {
        finder.dispose();
        edges.dispose();
      };
      const record = (): never => {
        throw new Error("this job reads counts back, so it cannot be recorded");
      };
      return { run, record, fetch: run, output: () => components, dispose };
    },
  },
];

/** On the first `vertices` of WordNet's. */
export function graphJobs(vertices: number): Job[] {
  return JOBS.map((job) => ({
    ...job,
    name: `WordNet: ${job.name}`,
    operation: job.operations[0],
    args: () => [firstOf(loadWordNet(), vertices)],
  }));
}

/** For each job. */
export const GRAPH_PEERS: CpuPeer[][] = graphJobs(WARM_UP_VERTICES).map((warmUp, i) =>
  Object.entries(JOBS[i].peers).map(([name, start]) => ({
    name,
    warmUp,
    setUp: ([graph]: [EdgeList]) => start(graph),
  })),
);
