import { expect, test } from "vitest";
import { onEachBackend } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { iota } from "../support/samples.ts";

onEachBackend((compute) => {
  test("disposing a prepared operation after its status frees nothing twice", async () => {
    using values = await compute().upload(iota(4));
    const prepared = await compute().prepare.scan(values);
    prepared.status.dispose();
    // Takes the memory that the status had.
    using first = await compute().upload(Uint32Array.of(7));
    prepared.dispose();
    const later = await Promise.all(Array.from({ length: 16 }, () => compute().upload(Uint32Array.of(9))));
    expectSameBits(await first.read(), Uint32Array.of(7));
    for (const array of later) array.dispose();
  });

  test("a call on a prepared result keeps its fault when the operation is disposed at once", async () => {
    using values = await compute().upload(iota(4));
    using indices = await compute().upload(Uint32Array.of(0, 99));
    const prepared = await compute().prepare.gather(values, indices);
    await prepared.run();
    // On a GPU that has not compiled it yet, this call is still waiting when the operation goes.
    const pending = compute().histogram(prepared.result, { edges: Uint32Array.of(0, 1, 2), count: 1 });
    prepared.dispose();
    await compute().reduce(iota(1));
    const later = await Promise.all(Array.from({ length: 16 }, () => compute().alloc(Uint32Array, 1)));
    using result = await pending;
    expect(await codeOf(result.counts.read())).toBe("INVALID_ARGUMENT");
    for (const array of later) array.dispose();
  });
});
