// Uses each kind of object through the proxies that Vue puts around it.
import assert from "node:assert/strict";
import { createCompute } from "samebits";
import { reactive, ref } from "vue";

const DIGEST_OF_ABC = "6437b3ac38465133ffb63b75273a8db548c558465d79db03fd359c6cd5bd9d85";
const ONE_LEAF = Uint32Array.of(0, 0, 0, 0, 0, 0, 0xffffffff, 0);
const backend = process.argv[2];

const assertHolds = async (array, elements) => assert.deepEqual([...(await array.read())], elements);

async function useEverything(hold) {
  const compute = hold(await createCompute({ backend }));
  assert.equal(compute.info.backend, backend);

  const hasher = hold(compute.createHasher());
  await hasher.update("ab");
  assert.equal(hasher.bytesHashed, 2);
  const resumed = hold(compute.createHasher(hold({ encoding: "hex", state: await hasher.save() })));
  await resumed.update("c");
  assert.equal(await resumed.digest(), DIGEST_OF_ABC);

  const array = hold(await compute.upload(Uint32Array.of(1, 2, 3)));
  await array.write(Uint32Array.of(5));
  await assertHolds(hold(array.subarray(0, 2)), [5, 2]);

  const out = hold({ values: await compute.alloc(Uint32Array, array.length) });
  const result = hold(await compute.scan(array, { out }));
  await assertHolds(result.values, [0, 5, 7]);
  await assertHolds(result.total, [10]);

  const prepared = hold(await compute.prepare.scan(array));
  await prepared.run(hold({ count: await compute.upload(Uint32Array.of(2)) }));
  await assertHolds(prepared.result.total, [7]);
  await assertHolds(prepared.status, [0]);

  const tree = hold(await compute.loadBvh(ONE_LEAF));
  await compute.refit(tree);
  await assertHolds(tree.roots[0], [...ONE_LEAF]);

  for (const resource of [tree, prepared, result, array]) resource.dispose();
  for (const freed of [tree.nodes, prepared.status, result.total, array]) {
    await assert.rejects(freed.read(), { code: "DISPOSED" });
  }
  compute.dispose();
  await assert.rejects(compute.hash("abc"), { code: "DISPOSED" });
}

await useEverything((value) => ref(value).value);
await useEverything((value) => reactive(value));
console.log(JSON.stringify({ passedOn: backend }));
