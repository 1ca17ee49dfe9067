import type { Bvh, Compute, DeviceArray, RaycastOptions, ReduceOptions, ScanOptions, ScatterOptions } from "samebits";
import { expectTypeOf, test } from "vitest";

declare const compute: Compute;
declare const bvh: Bvh;
declare const flag: boolean;
declare const bytes: Uint8Array;
declare const words: Uint32Array;
declare const floats: Float32Array;
declare const resident: DeviceArray<Float32Array>;
type Words = Uint32Array<ArrayBuffer>;
type BytesOrWords = Uint8Array<ArrayBuffer> | Words;

test("options of a declared type give every result that they could", async () => {
  expectTypeOf(await compute.reduce(words, {} as ReduceOptions))
    .extract<Words>()
    .toEqualTypeOf<Words>();
  expectTypeOf((await compute.scan(words, {} as ScanOptions)).total).toEqualTypeOf<number | bigint>();
  const scattered = await compute.scatter(bytes, words, {} as ScatterOptions);
  expectTypeOf(scattered).extract<BytesOrWords>().toEqualTypeOf<BytesOrWords>();
  const hits = await compute.raycast(bvh, { positions: floats }, floats, {} as RaycastOptions);
  // @ts-expect-error With `any` there are no distances.
  hits.distances;
});

test("an option that is chosen at run time gives both results", async () => {
  const scattered = await compute.scatter(bytes, words, { length: 4, combine: flag ? "sum" : undefined });
  expectTypeOf(scattered).toEqualTypeOf<BytesOrWords>();
  const { count } = await compute.overlaps(bvh, { boxes: floats }, { boxes: flag ? resident : undefined, maxPairs: 2 });
  expectTypeOf(count).toEqualTypeOf<number | DeviceArray<Uint32Array>>();
  const groups = await compute.reduceByKey(words, words, { bins: 4, ops: ["size", flag ? "min" : "max"] });
  expectTypeOf(groups.size).toEqualTypeOf<Words>();
  expectTypeOf(groups.min).toEqualTypeOf<Words | undefined>();
});

test("a map of a number of rows is resident in a chain", async () => {
  const numbered = await compute.prepare.chain((chain) => chain.map(4, (row) => row));
  expectTypeOf(numbered.result).toEqualTypeOf<DeviceArray<Uint32Array>>();
  const halved = await compute.prepare.chain((chain) => chain.map(resident, (value) => value.mul(0.5)));
  expectTypeOf(halved.result).toEqualTypeOf<DeviceArray<Float32Array>>();
});
