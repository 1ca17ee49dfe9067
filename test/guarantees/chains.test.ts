import { expect, test } from "vitest";
import { onEachBackend } from "../support/backends.ts";

const refused = (message) =>
  expect.objectContaining({ code: "INVALID_ARGUMENT", message: expect.stringMatching(message) });
const disposed = expect.objectContaining({ code: "DISPOSED" });

onEachBackend((compute, backend) => {
  const lookUp = async (chain) => {
    const indices = await chain.upload(Uint32Array.of(2, 0));
    const picked = await chain.gather(await chain.upload(Uint32Array.of(5, 6, 7)), indices);
    return { indices, sums: (await chain.scan(picked, { inclusive: true })).values };
  };

  test("a chain runs its stages in order, and later calls wait for all of them", async () => {
    using chain = await compute().prepare.chain(lookUp);
    const { indices, sums } = chain.result;
    expect(await sums.read()).toEqual(Uint32Array.of(0, 0));
    const reads = [chain.run(), sums.read(), indices.write(Uint32Array.of(1, 1)), chain.run(), sums.read()];
    expect((await Promise.all(reads)).filter(Boolean)).toEqual([Uint32Array.of(7, 12), Uint32Array.of(6, 12)]);
    expect(await (await lookUp(compute())).sums.read()).toEqual(Uint32Array.of(7, 12));
  });

  test("a fault in any stage sets the one status", async () => {
    using chain = await compute().prepare.chain(async (chain) => ({
      ...(await lookUp(chain)),
      other: await lookUp(chain),
    }));
    await chain.run();
    expect(await chain.status.read()).toEqual(Uint32Array.of(0));
    await chain.result.indices.write(Uint32Array.of(3));
    await chain.run();
    expect((await chain.status.read())[0]).not.toBe(0);
    await expect(chain.result.sums.read()).rejects.toEqual(refused("is out of range"));
    expect(await chain.result.other.sums.read()).toEqual(Uint32Array.of(7, 12));
  });

  test("a chain that is refused runs none of its stages", async () => {
    const borrowed = await compute().upload(Uint32Array.of(1));
    using chain = await compute().prepare.chain(async (chain) => [await lookUp(chain), await chain.scan(borrowed)]);
    await expect(chain.run({ count: 1 })).rejects.toEqual(refused("resident count"));
    borrowed.dispose();
    await expect(chain.run()).rejects.toEqual(disposed);
    expect(await chain.result[0].sums.read()).toEqual(Uint32Array.of(0, 0));
  });

  test("disposing a chain, or failing to build one, frees what it made and nothing else", async () => {
    using borrowed = await compute().upload(Uint32Array.of(1, 2));
    const made = [];
    const build = async (chain) => made.push(await chain.alloc(Uint32Array, 1), await chain.reduce(borrowed));
    (await compute().prepare.chain(build)).dispose();
    const failing = compute().prepare.chain((chain) => build(chain).then(() => chain.scan(Uint32Array.of(1))));
    await expect(failing).rejects.toEqual(refused("upload"));
    expect(made).toHaveLength(4);
    for (const array of made) await expect(array.read()).rejects.toEqual(disposed);
    expect(await borrowed.read()).toEqual(Uint32Array.of(1, 2));
  });

  test.each([
    ["its arguments", (chain) => chain.scan(Uint32Array.of(1)), "upload"],
    ["its length", (chain) => chain.alloc(Uint32Array, -1), "length"],
  ])("a call that is refused for %s fails the chain, even if nobody awaits it", async (_, call, message) => {
    const building = compute().prepare.chain((chain) => {
      call(chain);
      return lookUp(chain);
    });
    await expect(building).rejects.toEqual(refused(message));
  });

  test("a chain takes no calls once it is built", async () => {
    using chain = await compute().prepare.chain((builder) => ({ builder }));
    await expect(chain.result.builder.alloc(Uint32Array, 1)).rejects.toEqual(refused("await every call"));
    await expect(compute().prepare.chain([])).rejects.toEqual(refused("a function"));
  });

  test("a chain is recorded on WebGPU, and says that it cannot be on WASM", async () => {
    using chain = await compute().prepare.chain(lookUp);
    if (backend === "wasm") return expect(() => chain.record({ beginComputePass() {} })).toThrow(/WebGPU/);
    const encoder = compute().device.createCommandEncoder();
    chain.record(encoder);
    compute().device.queue.submit([encoder.finish()]);
    expect(await chain.result.sums.read()).toEqual(Uint32Array.of(7, 12));
  });
});
