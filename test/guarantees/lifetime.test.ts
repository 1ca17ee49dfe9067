import { blake3 } from "@noble/hashes/blake3.js";
import { referenceBackend as reference } from "samebits/conformance";
import { expect, test } from "vitest";
import { computeForTest, onEachBackend } from "../support/backends.ts";
import { codeOf, expectRightOr, expectSameBits } from "../support/expect.ts";
import { bufferWith, readWords, sharedDevice } from "../support/gpu.ts";
import { iota, OPERATIONS, randomBytes, randomWords, sample } from "../support/samples.ts";
import { watch } from "../support/tampering.ts";

/** Enough that a call on it is still pending when the next line runs, on threads as on a GPU. */
const SLOW_WORDS = 2 ** 20;

/** Small enough that their sum fits. */
const smallWords = (length) => randomWords(length).map((word) => word % 1000);

onEachBackend((compute, backend) => {
  test("a thousand unawaited calls of every kind each get their own result", async () => {
    const samples = await Promise.all(
      Array.from(iota(1000), (i) => sample(OPERATIONS[i % OPERATIONS.length], i % 97 === 0 ? 90_000 : 20 + i, i)),
    );
    const results = await Promise.all(samples.map(({ on }) => on(compute())));
    expectSameBits(
      results,
      samples.map(({ expected }) => expected),
    );
  });

  test("a thousand interleaved hashers, half of them abandoned, keep apart", async () => {
    const bytes = randomBytes(4000);
    const hashers = Array.from(iota(1000), () => compute().createHasher());
    for (const [i, hasher] of hashers.entries()) hasher.update(bytes.subarray(i, 1500));
    for (const hasher of hashers) hasher.update(bytes.subarray(1500));
    const kept = [...iota(500)].map((i) => 2 * i);
    expectSameBits(
      await Promise.all(kept.map((i) => hashers[i].digest())),
      kept.map((i) => blake3(bytes.subarray(i))),
    );
  });

  test("unawaited calls on a resident array take effect in call order", async () => {
    const [first, second] = [randomWords(SLOW_WORDS / 4, 1), randomWords(SLOW_WORDS / 4, 2)];
    using values = await compute().alloc(Uint32Array, first.length);
    using total = await compute().alloc(Uint32Array, 1);
    const reads = [first, second].flatMap((contents) => {
      values.write(contents);
      compute().reduce(values, { op: "max", out: total });
      return [total.read(), values.subarray(3, 9).read()];
    });
    const expected = async (contents) => [
      Uint32Array.of(await reference.reduce(contents, { op: "max" })),
      contents.subarray(3, 9),
    ];
    expectSameBits(await Promise.all(reads), [...(await expected(first)), ...(await expected(second))]);
  });

  test("write and update capture their bytes before they return", async () => {
    using values = await compute().alloc(Uint32Array, 70_000);
    const hasher = compute().createHasher();
    const busy = compute().scan(values);
    const source = iota(values.length);
    const pending = [values.write(source), hasher.update(source)];
    source.fill(9);
    await Promise.all(pending);
    (await busy).dispose();
    expectSameBits(await values.read(), iota(values.length));
    expectSameBits(await hasher.digest(), blake3(new Uint8Array(iota(values.length).buffer)));
  });

  test("results stay valid through later calls and dispose()", async () => {
    const own = await computeForTest({ backend });
    const { on, expected } = await sample("gather", 5000);
    const result = await on(own);
    await (await sample("gather", SLOW_WORDS)).on(own);
    own.dispose();
    expectSameBits(result, expected);
  });

  test("calls already made on an array finish after it is disposed; later ones reject", async () => {
    const words = smallWords(SLOW_WORDS);
    const values = await compute().upload(words);
    const view = values.subarray(1);
    const scanning = compute().scan(values);
    values.dispose();
    values.dispose();
    // This would reuse the memory if it had been freed too early.
    using _ = await compute().upload(new Uint32Array(SLOW_WORDS));
    using scanned = await scanning;
    expectSameBits(await scanned.values.read(), (await reference.scan(words)).values);
    for (const use of [
      () => values.read(),
      () => view.read(),
      () => values.write(words),
      () => compute().scan(values),
    ]) {
      expect(await codeOf(use), String(use)).toBe("DISPOSED");
    }
  });

  test("disposing a result frees what the call allocated, and not what it borrowed", async () => {
    using values = await compute().upload(iota(4));
    using total = await compute().alloc(Uint32Array, 1);
    const result = await compute().scan(values, { out: { total } });
    result.dispose();
    values.subarray(0, 2).dispose();
    expect(await codeOf(() => result.values.read())).toBe("DISPOSED");
    expectSameBits([await total.read(), await values.read()], [Uint32Array.of(6), iota(4)]);
  });

  test("dispose() rejects pending calls and all later use", async () => {
    const own = await computeForTest({ backend, threads: 2 });
    const values = await own.upload(iota(4));
    const prepared = await own.prepare.reduce(values);
    const chain = await own.prepare.chain((builder) => ({ builder }));
    const hasher = own.createHasher();
    const endless = { [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}) }) };
    const pending = [own.radixSort(randomWords(SLOW_WORDS)), own.hash(endless)].map(codeOf);
    own.dispose();
    own.dispose();
    expect(await Promise.all(pending)).toEqual(["DISPOSED", "DISPOSED"]);
    const uses = [
      () => own.hash("a"),
      () => own.upload(iota(1)),
      () => values.read(),
      () => prepared.run(),
      () => chain.result.builder.alloc(Uint32Array, 1),
      () => hasher.digest(),
    ];
    for (const use of uses) expect(await codeOf(use), String(use)).toBe("DISPOSED");
  });

  test("a prepared operation rejects once it or its input is disposed", async () => {
    const values = await compute().upload(iota(4));
    const [first, second] = await Promise.all([compute().prepare.scan(values), compute().prepare.scan(values)]);
    first.dispose();
    expect(await codeOf(first.run())).toBe("DISPOSED");
    values.dispose();
    expect(await codeOf(second.run())).toBe("DISPOSED");
    second.dispose();
  });

  test("an array or tree of another Compute is refused, as is a mix of typed and resident data", async () => {
    const other = await computeForTest({ backend: "wasm" });
    using own = await compute().upload(iota(4));
    const foreign = await other.upload(iota(4));
    const tree = await other.buildBvh({ boxes: new Float32Array(6) });
    const calls = [
      () => compute().scan(foreign),
      () => compute().scan(own, { count: foreign.subarray(0, 1) }),
      () => compute().scan(own, { out: { values: foreign } }),
      () => compute().refit(tree),
      () => compute().gather(own, iota(4)),
      () => compute().gather(iota(4), own),
    ];
    for (const call of calls) expect(await codeOf(call), String(call)).toBe("INVALID_ARGUMENT");
  });

  test.each(["typed", "resident"])(
    "a %s out that overlaps is refused, and one that only touches is not",
    async (kind) => {
      const all = kind === "typed" ? iota(12).reverse() : await compute().upload(iota(12).reverse());
      const sort = (keysAt, indicesAt) =>
        compute().radixSort(all.subarray(0, 4), {
          indices: true,
          out: { keys: all.subarray(keysAt, keysAt + 4), indices: all.subarray(indicesAt, indicesAt + 4) },
        });
      for (const places of [
        [0, 8],
        [3, 8],
        [4, 7],
      ])
        expect(await codeOf(sort(...places))).toBe("INVALID_ARGUMENT");
      await sort(4, 8);
      expectSameBits(kind === "typed" ? all : await all.read(), Uint32Array.of(11, 10, 9, 8, 8, 9, 10, 11, 3, 2, 1, 0));
    },
  );

  test.each([
    ["detached", (buffer) => structuredClone(buffer, { transfer: [buffer] })],
    ["shrunk", (buffer) => buffer.resize(64)],
  ])("an input or out that is %s in mid-call gives the right bits or a refusal", async (how, spoil) => {
    const words = smallWords(SLOW_WORDS);
    const expected = await reference.scan(words);
    const holder = () =>
      new Uint32Array(new ArrayBuffer(4 * SLOW_WORDS, how === "shrunk" ? { maxByteLength: 4 * SLOW_WORDS } : {}));
    const input = holder();
    input.set(words);
    const scanning = compute().scan(input);
    spoil(input.buffer);
    await expectRightOr(["INVALID_ARGUMENT"], scanning, expected);

    const values = holder();
    const total = compute()
      .scan(words, { out: { values } })
      .then(({ total }) => total);
    spoil(values.buffer);
    await expectRightOr(["INVALID_ARGUMENT"], total, expected.total);
  });

  test("an array that is already detached is refused, not taken for empty", async () => {
    const words = iota(4);
    structuredClone(words.buffer, { transfer: [words.buffer] });
    for (const call of [() => compute().reduce(words), () => compute().hash(words), () => compute().upload(words)]) {
      expect(await codeOf(call), String(call)).toBe("INVALID_ARGUMENT");
    }
  });
});

test("dispose() frees every GPU buffer of the library's, and leaves a borrowed device and buffer alone", async () => {
  const device = await sharedDevice();
  const buffer = bufferWith(device, iota(100));
  const seen = watch(device);
  const compute = await computeForTest({ backend: "webgpu", device });
  const borrowed = compute.wrap({ buffer }, Uint32Array);
  await (await compute.scan(borrowed)).total.read();
  await compute.prepare.reduce(borrowed);
  borrowed.dispose();
  expect(seen.liveBytes).toBeGreaterThan(0);
  compute.dispose();
  expectSameBits(await readWords(device, { buffer }), iota(100));
  await expect.poll(() => seen.liveBytes).toBe(0);
});
