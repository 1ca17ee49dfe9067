import { expect, test } from "vitest";
import { graphJobs, reversed, uploadEdges } from "../benchmarks/columns/graph.ts";
import { loadWordNet } from "../benchmarks/columns/wordnet.ts";
import { componentFinder, csrBuilder } from "../benchmarks/peers/graph-loops.ts";
import { buildCsr, prepareComponents, preparePageRank } from "../examples/graph.ts";
import { computeForTest, onEachBackend } from "./support/backends.ts";
import { expectSameBits } from "./support/expect.ts";
import { iota } from "./support/samples.ts";

const wordNet = loadWordNet();

onEachBackend((compute) => {
  test.for(graphJobs(wordNet.vertices))("$name equals a plain loop's", async (job) => {
    const trial = await job.setUp(compute(), [wordNet]);
    await trial.run();
    expectSameBits(trial.output(), job.expected([wordNet]));
    trial.dispose();
  });

  test.for([
    ["no edges", 3, [], []],
    ["repeats, a loop and an empty row", 3, [2, 0, 2, 0, 2], [1, 0, 0, 0, 1]],
    ["vertices of many bits", 2 ** 18 + 1, [2 ** 18, 7, 7, 7], [1, 2 ** 18, 3, 2 ** 18]],
  ])("the CSR of %s", async ([, vertices, sources, targets]) => {
    const graph = { vertices, sources: Uint32Array.from(sources), targets: Uint32Array.from(targets) };
    const { starts, neighbours, count } = await buildCsr(compute(), await uploadEdges(compute(), graph));
    const used = neighbours.subarray(0, ...(await count.read()));
    expectSameBits({ starts: await starts.read(), neighbours: await used.read() }, csrBuilder(graph)());
  });

  const path = iota(5000);
  const jumbled = path.map((vertex) => (vertex * 1877) % 5000);
  test.for([
    ["one long path", { vertices: 5001, sources: path, targets: path.map((vertex) => vertex + 1) }],
    ["a star whose centre is last", { vertices: 5001, sources: path, targets: path.map(() => 5000) }],
    ["paths in no order", { vertices: 5000, sources: jumbled.slice(0, 3000), targets: jumbled.slice(1, 3001) }],
    ["no edges", { vertices: 3, sources: iota(0), targets: iota(0) }],
  ])("components of %s", async ([, graph]) => {
    const finder = await prepareComponents(compute(), await uploadEdges(compute(), graph));
    for (const _ of ["first run", "second run"]) {
      await finder.run();
      expectSameBits(await finder.result.read(), componentFinder(graph)());
    }
    finder.dispose();
  });
});

test("ranks have the same bits on both backends", async () => {
  const ranks = [];
  for (const backend of ["wasm", "webgpu"]) {
    const compute = await computeForTest({ backend });
    using round = await preparePageRank(
      compute,
      await buildCsr(compute, reversed(await uploadEdges(compute, wordNet))),
    );
    for (let i = 0; i < 5; i++) await round.run();
    ranks.push(await round.result.read());
  }
  expectSameBits(ranks[0], ranks[1]);
  expect(ranks[0].reduce((sum, rank) => sum + rank, 0)).toBeCloseTo(1, 5);
});
