import { expect, test } from "vitest";
import { onEachBackend } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { iota } from "../support/samples.ts";

const BAD_INDICES = Uint32Array.of(0, 1, 9, 3);
const statusOf = async (prepared) => (await prepared.status.read())[0];

onEachBackend((compute) => {
  const upload = (array) => compute().upload(array);
  const faultyGather = async (options) => compute().gather(await upload(iota(4)), await upload(BAD_INDICES), options);

  test("a fault rejects the reads of everything computed from it, and of nothing else", async () => {
    const sound = await upload(iota(4));
    const faulty = await faultyGather();
    const scanned = await compute().scan(faulty);
    const sorted = await compute().radixSort(sound, { values: scanned.values });
    const counted = await compute().reduce(sound, { count: (await compute().compact(sound, faulty)).count });
    const unrelated = await compute().reduce(sound);
    for (const array of [faulty, faulty, faulty.subarray(0, 1), scanned.total, sorted.values, counted]) {
      await expect(array.read()).rejects.toMatchObject({
        code: "INVALID_ARGUMENT",
        message: expect.stringMatching(/indices/),
      });
    }
    expectSameBits([await sound.read(), await unrelated.read()], [iota(4), Uint32Array.of(6)]);
  });

  test("a fault outlives the array in which it arose", async () => {
    const faulty = await faultyGather();
    const total = await compute().reduce(faulty);
    faulty.dispose();
    // Enough sound calls to reuse whatever held the fault.
    const indices = await upload(iota(4));
    for (const _ of iota(600)) (await compute().gather(indices, indices)).dispose();
    expect(await codeOf(total.read())).toBe("INVALID_ARGUMENT");
  });

  test("a fault lasts until its array is wholly overwritten, by a write or by an operation", async () => {
    const faulty = await faultyGather();
    await faulty.write(iota(3));
    expect(await codeOf(faulty.read())).toBe("INVALID_ARGUMENT");
    await faulty.write(iota(4));
    expectSameBits(await faulty.read(), iota(4));

    await faultyGather({ out: faulty });
    const sound = await upload(iota(4));
    await compute().gather(sound, sound, { out: faulty, count: 2 });
    expect(await codeOf(faulty.read())).toBe("INVALID_ARGUMENT");
    await compute().gather(sound, sound, { out: faulty });
    expectSameBits(await faulty.read(), iota(4));
  });

  test("a refused call on typed arrays leaves out as it was", async () => {
    const out = new Uint32Array(4).fill(7);
    expect(await codeOf(compute().gather(iota(4), BAD_INDICES, { out }))).toBe("INVALID_ARGUMENT");
    expectSameBits(out, new Uint32Array(4).fill(7));
  });

  test("a prepared operation's status stays set until it is cleared, while its result recovers", async () => {
    const indices = await upload(BAD_INDICES);
    using gather = await compute().prepare.gather(await upload(iota(4)), indices);
    expect(await statusOf(gather)).toBe(0);
    await gather.run();
    const derived = await compute().reduce(gather.result);
    expect(await codeOf(gather.result.read())).toBe("INVALID_ARGUMENT");

    await indices.write(iota(4));
    await gather.run();
    expectSameBits(await gather.result.read(), iota(4));
    expect(await codeOf(derived.read())).toBe("INVALID_ARGUMENT");
    expect(await statusOf(gather)).not.toBe(0);
    await gather.status.write(Uint32Array.of(0));
    await gather.run();
    expect(await statusOf(gather)).toBe(0);
  });

  test("a resident count above the capacity is clamped and sets status; a numeric one is refused", async () => {
    using sort = await compute().prepare.radixSort(await upload(iota(5).reverse()));
    expect(await codeOf(sort.run({ count: 6 }))).toBe("INVALID_ARGUMENT");
    expect(await statusOf(sort)).toBe(0);
    await sort.run({ count: await upload(Uint32Array.of(0xffffffff)) });
    expectSameBits(await sort.result.keys.read(), iota(5));
    expect(await statusOf(sort)).not.toBe(0);
  });

  test("a resident count above the length is a fault of a plain call", async () => {
    const total = await compute().reduce(await upload(iota(5)), { count: await upload(Uint32Array.of(6)) });
    expect(await codeOf(total.read())).toBe("INVALID_ARGUMENT");
  });
});
