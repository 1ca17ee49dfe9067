import { describe, expect, test } from "vitest";
import { onEachBackend } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { submit } from "../support/gpu.ts";
import { iota } from "../support/samples.ts";

const BAD_INDICES = Uint32Array.of(0, 1, 9, 3);
const statusOf = async (prepared) => (await prepared.status.read())[0];

onEachBackend((compute, backend) => {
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

  test("a sum that does not fit is refused with both mends, and leaves a long out as it was", async () => {
    // Several pieces on WASM, of which only the last overflows.
    const values = new Int32Array(200_000).fill(1).fill(1_097_330_605, -2);
    await expect(compute().reduce(values)).rejects.toThrow(/`as`.*overflow: "wrap"/);
    expect(await compute().reduce(values, { as: Float64Array })).toBe(2_194_861_208);
    expect(await compute().reduce(values, { overflow: "wrap" })).toBe(-2_100_106_088);
    const out = { values: new Int32Array(values.length).fill(7) };
    expect(await codeOf(compute().scan(values, { out }))).toBe("INVALID_ARGUMENT");
    expectSameBits(out.values, new Int32Array(values.length).fill(7));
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

  /** A gather that feeds a running sum, both prepared. */
  async function chain(positions) {
    const indices = await upload(positions);
    const first = await compute().prepare.gather(await upload(Uint32Array.of(10, 20, 30)), indices);
    return { indices, first, second: await compute().prepare.scan(first.result, { inclusive: true }) };
  }
  const [SOUND, FAULTY] = [Uint32Array.of(0, 1, 2), Uint32Array.of(0, 99, 2)];
  const WAYS = {
    run: (prepared, options) => prepared.run(options),
    ...(backend === "webgpu" && {
      record: (prepared, options) => submit(compute().device, (encoder) => prepared.record(encoder, options)),
    }),
  };

  describe.each(Object.entries(WAYS))("by %s", (_, run) => {
    test("a result keeps the fault of the run that made it, when its source is mended", async () => {
      const { indices, first, second } = await chain(FAULTY);
      await run(first);
      await run(second);
      await indices.write(SOUND);
      await run(first);
      expect(await codeOf(second.result.values.read())).toBe("INVALID_ARGUMENT");
      expect(await statusOf(second)).not.toBe(0);
      await run(second);
      expectSameBits(await second.result.values.read(), Uint32Array.of(10, 30, 60));
    });

    test("a result stays sound when its source turns faulty", async () => {
      const { indices, first, second } = await chain(SOUND);
      await run(first);
      await run(second);
      await indices.write(FAULTY);
      await run(first);
      expectSameBits(await second.result.values.read(), Uint32Array.of(10, 30, 60));
      expect(await statusOf(second)).toBe(0);
    });

    test.each(["numeric", "resident"])(
      "a sound run with a %s count mends only the rows that it writes",
      async (kind) => {
        const countOf = (count) => (kind === "numeric" ? count : upload(Uint32Array.of(count)));
        const { first } = await chain(FAULTY);
        await run(first);
        await run(first, { count: await countOf(1) });
        expect(await codeOf(first.result.read())).toBe("INVALID_ARGUMENT");
        expectSameBits(await first.result.subarray(0, 1).read(), Uint32Array.of(10));
      },
    );

    test("a resident count above the capacity is a fault, until a run with a sound one", async () => {
      using sort = await compute().prepare.radixSort(await upload(iota(3).reverse()));
      const count = await upload(Uint32Array.of(9));
      await run(sort, { count });
      await expect(sort.result.keys.read()).rejects.toThrow(/count is above/);
      expect(await statusOf(sort)).not.toBe(0);
      await count.write(Uint32Array.of(3));
      await run(sort, { count });
      expectSameBits(await sort.result.keys.read(), iota(3));
    });

    test("a count that came from faulty data makes the whole result faulty", async () => {
      using sort = await compute().prepare.radixSort(await upload(iota(3)));
      await run(sort, { count: (await faultyGather()).subarray(0, 1) });
      await expect(sort.result.keys.subarray(2).read()).rejects.toThrow(/indices/);
    });
  });

  test("the fault of an empty view is mended by a write around it", async () => {
    const [arena, none, tooMany] = [await upload(iota(8)), await upload(iota(0)), await upload(Uint32Array.of(1))];
    const views = [0, 2, 4, 6].map((row) => arena.subarray(row, row));
    for (const keys of views) await compute().radixSort(none, { count: tooMany, out: { keys } });
    await arena.write(iota(4));
    const codes = [];
    for (const view of views) codes.push(await (await compute().reduce(view)).read().catch(({ code }) => code));
    expect(codes).toEqual([iota(1), iota(1), iota(1), "INVALID_ARGUMENT"]);
  });

  test("a copy between resident arrays carries the faults of what it copies, and mends what it replaces", async () => {
    const [faulty, arena] = [await faultyGather(), await upload(iota(8))];
    await arena.write(faulty, 4);
    expect(await codeOf(arena.subarray(4).read())).toBe("INVALID_ARGUMENT");
    await faulty.write(arena.subarray(0, 4));
    expectSameBits(await faulty.read(), iota(4));
  });

  test("a numeric count above the capacity is refused", async () => {
    using sort = await compute().prepare.radixSort(await upload(iota(5).reverse()));
    expect(await codeOf(sort.run({ count: 6 }))).toBe("INVALID_ARGUMENT");
    expect(await statusOf(sort)).toBe(0);
  });

  test("a run reads its count before it writes, so the count may be its own result", async () => {
    const flags = await upload(Uint32Array.of(1, 0, 1, 0, 1));
    using compact = await compute().prepare.compact(await upload(iota(5)), flags);
    const { count } = compact.result;
    await count.write(Uint32Array.of(5));
    for (const kept of [3, 2, 1]) {
      await compact.run({ count });
      expectSameBits(await count.read(), Uint32Array.of(kept));
    }
  });

  test("a resident count above the length is a fault of a plain call", async () => {
    const total = await compute().reduce(await upload(iota(5)), { count: await upload(Uint32Array.of(6)) });
    expect(await codeOf(total.read())).toBe("INVALID_ARGUMENT");
  });
});
