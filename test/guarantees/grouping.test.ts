import { Random, referenceBackend as reference } from "samebits/conformance";
import { expect, test } from "vitest";
import { onEachBackend, onWasm } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";

const IN_PLACE = [
  [Int32Array, { combine: "min" }],
  [Int32Array, { combine: "sum" }],
  [Float32Array, { combine: "sum" }],
  [Uint8Array, { combine: "last", width: 3 }],
] as const;

onEachBackend((compute) => {
  test.for(IN_PLACE)("scatter works in place: %o, %o", async ([type, options]) => {
    const random = new Random(1);
    const width = "width" in options ? options.width : 1;
    const numbers = (rows) => type.from({ length: rows * width }, () => random.below(2000) / 7 - 99);
    const [values, start] = [numbers(1001), numbers(700)];
    const indices = Int32Array.from({ length: 1001 }, () => random.below(701) - 1);
    const once = await reference.scatter(values, indices, { ...options, into: start });
    const twice = await reference.scatter(values, indices, { ...options, into: once });

    const typed = start.slice();
    expect(await compute().scatter(values, indices, { ...options, into: typed, out: typed })).toBe(typed);
    expectSameBits(typed, once);

    using residentValues = await compute().upload(values);
    using residentIndices = await compute().upload(indices);
    using into = await compute().upload(start);
    const inPlace = { ...options, into, out: into.subarray(0) };
    using prepared = await compute().prepare.scatter(residentValues, residentIndices, inPlace);
    await prepared.run();
    await prepared.run();
    expectSameBits(await into.read(), twice);
  });

  test("a fault leaves a typed `into` as it was, and a resident one faulty until it is written", async () => {
    const [values, sound, faulty] = [Int32Array.of(1, 2), Uint32Array.of(0, 1), Uint32Array.of(0, 2)];
    const typed = Int32Array.of(7, 7);
    const combine = "min";
    expect(await codeOf(compute().scatter(values, faulty, { combine, into: typed, out: typed }))).toBe(
      "INVALID_ARGUMENT",
    );
    expect([...typed]).toEqual([7, 7]);

    using residentValues = await compute().upload(values);
    using indices = await compute().upload(faulty);
    using into = await compute().upload(typed);
    const scatterAndRead = async () =>
      (await compute().scatter(residentValues, indices, { combine, into, out: into })).read();
    expect(await codeOf(scatterAndRead)).toBe("INVALID_ARGUMENT");
    await indices.write(sound);
    expect(await codeOf(scatterAndRead)).toBe("INVALID_ARGUMENT");
    await into.write(typed);
    expect([...(await scatterAndRead())]).toEqual([1, 2]);
  });
});

onWasm((compute) => {
  test("`out` may be `into`, but may not overlap it otherwise, or overlap the values", async () => {
    const [array, indices] = [new Uint32Array(5), Uint32Array.of(0, 1, 2, 3)];
    const [first, shifted] = [array.subarray(0, 4), array.subarray(1)];
    await expect(compute().scatter(indices, indices, { into: first, out: shifted })).rejects.toThrow(
      /^out: .*overlaps/,
    );
    await expect(compute().scatter(first, indices, { into: first, out: first })).rejects.toThrow(/^out: .*overlaps/);
  });

  test("an in-place sum may leave its range and come back", async () => {
    const into = Int32Array.of(2 ** 31 - 1);
    await compute().scatter(Int32Array.of(5, -6), new Uint32Array(2), { combine: "sum", into, out: into });
    expect([...into]).toEqual([2 ** 31 - 2]);
  });

  test("refusals name the element", async () => {
    const values = new Float32Array(3);
    const group = (keys, ops = ["sum"]) => compute().reduceByKey(values, keys, { bins: 2, ops });
    await expect(group(Int32Array.of(-1, 1, 2))).rejects.toThrow(/^keys\[2\]: got 2, expected 0 to 1/);
    await expect(group(Int8Array.of(0, -1, 0))).rejects.toThrow(/^keys\[1\]: got -1, expected 0 to 1, below bins$/);
    await expect(group(new Uint8Array(3), ["sum", "mean"])).rejects.toThrow(/^ops\[1\]: got "mean"/);
    const edges = BigInt64Array.of(0n, 5n, 4n);
    await expect(compute().histogram(values, { edges })).rejects.toThrow("edges[2]: got 4n, expected at least 5");
    const indices = Int32Array.of(-1, -2, 0);
    await expect(compute().scatter(values, indices, { length: 1 })).rejects.toThrow(/^indices\[1\]: got -2/);
  });
});
