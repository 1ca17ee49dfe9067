import { expect, test } from "vitest";
import { onEachBackend } from "../support/backends.ts";
import { codeOf } from "../support/expect.ts";

onEachBackend((compute) => {
  test("peek lends any range, in any type, after the calls before it", async () => {
    using array = await compute().alloc(Uint32Array, 4);
    void array.write(Uint32Array.of(7, 1, 2, 9));
    const copyOf = (part) => part.peek((elements) => elements.slice());
    expect(await copyOf(array.subarray(1))).toEqual(Uint32Array.of(1, 2, 9));
    expect(await copyOf(array.subarray(1, 3).as(BigUint64Array))).toEqual(BigUint64Array.of(2n ** 33n + 1n));
    expect(await copyOf(array.subarray(4))).toEqual(new Uint32Array(0));
  });

  test("calls that are made during a peek leave its elements alone", async () => {
    const array = await compute().upload(Uint32Array.of(1, 2));
    const later = [];
    const seen = await array.peek((elements) => {
      later.push(array.write(Uint32Array.of(3, 4)), array.read());
      array.dispose();
      later.push(compute().upload(Uint32Array.of(5, 6)));
      return [...elements];
    });
    expect(seen).toEqual([1, 2]);
    const [, read, uploaded] = await Promise.all(later);
    expect(read).toEqual(Uint32Array.of(3, 4));
    uploaded.dispose();
  });

  test("peek refuses faulty data, and a function that would outlive the loan", async () => {
    using array = await compute().upload(Uint32Array.of(1, 2));
    using faulty = await compute().gather(array, array);
    await expect(faulty.peek(() => 0)).rejects.toThrow("out of range");
    for (const use of [undefined, async () => 0, async () => JSON.parse("{"), (elements) => elements.subarray(1)]) {
      expect(await codeOf(array.peek(use))).toBe("INVALID_ARGUMENT");
    }
    await expect(array.peek(() => JSON.parse("{"))).rejects.toThrow(SyntaxError);
    expect(await array.read()).toEqual(Uint32Array.of(1, 2));
  });
});
