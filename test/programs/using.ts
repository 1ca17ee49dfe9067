// Holds each kind of resource with `using`, on a host that support/bare-host.js has stripped.
import assert from "node:assert/strict";
import { createCompute } from "samebits";

const outcomeOf = (use) => use().then(String, (error) => error.code ?? String(error));
const outcomesOf = async (uses) =>
  Object.fromEntries(await Promise.all(Object.entries(uses).map(async ([name, use]) => [name, await outcomeOf(use)])));

async function useResources(compute) {
  using array = await compute.upload(Uint32Array.of(1, 2, 3));
  using result = await compute.scan(array);
  using prepared = await compute.prepare.scan(array);
  using tree = await compute.loadBvh(Uint32Array.of(0, 0, 0, 0, 0, 0, 0xffffffff, 0));
  const uses = {
    array: async () => array.read(),
    result: async () => result.values.read(),
    prepared: async () => prepared.run().then(() => prepared.result.total.read()),
    tree: async () => (await tree.nodes.read()).length,
  };
  return { uses, inside: await outcomesOf(uses) };
}

async function useCompute() {
  using compute = await createCompute({ backend: process.argv[2], threads: 2 });
  const { uses, inside } = await useResources(compute);
  assert.deepEqual(inside, { array: "1,2,3", result: "0,1,3", prepared: "6", tree: "8" });
  const after = await outcomesOf(uses);
  assert.deepEqual(after, { array: "DISPOSED", result: "DISPOSED", prepared: "DISPOSED", tree: "DISPOSED" });
  // Large enough for threads.
  assert.equal(await compute.reduce(new Uint32Array(1 << 20).fill(1)), 1 << 20);
  return compute;
}

assert.deepEqual([Symbol.asyncDispose, globalThis.FinalizationRegistry, globalThis.WeakRef].filter(Boolean), []);
const compute = await useCompute();
await assert.rejects(compute.hash("abc"), { code: "DISPOSED" });
console.log(JSON.stringify({ passedOn: compute.info.backend }));
