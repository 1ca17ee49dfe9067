import type { Compute, DeviceArray } from "samebits";
import { expectTypeOf, test } from "vitest";

declare const compute: Compute;
declare const shorts: Int16Array;
declare const residentShorts: DeviceArray<Int16Array>;
type Words = Uint32Array<ArrayBuffer>;

test("selections keep the element type, and are resident if their data is", async () => {
  expectTypeOf(await compute.gather(shorts, new Int32Array(1))).toEqualTypeOf<Int16Array<ArrayBuffer>>();
  expectTypeOf((await compute.topK(shorts, 3)).keys).toEqualTypeOf<Int16Array<ArrayBuffer>>();
  expectTypeOf((await compute.topK(residentShorts, 3)).indices).toEqualTypeOf<DeviceArray<Uint32Array>>();
  expectTypeOf((await compute.runs(shorts)).count).toEqualTypeOf<number>();
  expectTypeOf((await compute.runs(residentShorts)).values).toEqualTypeOf<DeviceArray<Int16Array>>();
});

test("compact without values gives indices", async () => {
  expectTypeOf((await compute.compact(null, shorts)).indices).toEqualTypeOf<Words>();
  expectTypeOf((await compute.compact(null, residentShorts)).count).toEqualTypeOf<DeviceArray<Uint32Array>>();
});

test("a search takes two arrays of one type", async () => {
  expectTypeOf(await compute.searchSorted(shorts, shorts)).toEqualTypeOf<Words>();
  expectTypeOf(await compute.searchSorted(shorts, residentShorts)).toEqualTypeOf<DeviceArray<Uint32Array>>();
  // @ts-expect-error
  await compute.searchSorted(new Int32Array(1), shorts);
});
