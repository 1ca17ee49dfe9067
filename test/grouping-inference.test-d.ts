import type { Compute, DeviceArray, GroupOp } from "samebits";
import { expectTypeOf, test } from "vitest";

declare const compute: Compute;
declare const shorts: Int16Array;
declare const keys: Int32Array;
declare const residentFloats: DeviceArray<Float32Array>;
declare const residentKeys: DeviceArray<Uint8Array>;
declare const someOps: GroupOp[];

test("reduceByKey has a field for each op, of that op's type", async () => {
  const groups = await compute.reduceByKey(shorts, keys, { bins: 4, ops: ["sum", "max"] });
  expectTypeOf<keyof typeof groups>().toEqualTypeOf<"sum" | "max">();
  expectTypeOf(groups.sum).toEqualTypeOf<Int32Array<ArrayBuffer>>();
  expectTypeOf(groups.max).toEqualTypeOf<Int16Array<ArrayBuffer>>();

  using resident = await compute.reduceByKey(residentFloats, residentKeys, {
    bins: 4,
    ops: ["size", "sum"],
    as: Float64Array,
  });
  expectTypeOf(resident.size).toEqualTypeOf<DeviceArray<Uint32Array>>();
  expectTypeOf(resident.sum).toEqualTypeOf<DeviceArray<Float64Array>>();
});

test("ops that are not known until the call may be absent", async () => {
  const { size } = await compute.reduceByKey(shorts, keys, { bins: 4, ops: someOps });
  expectTypeOf(size).toEqualTypeOf<Uint32Array<ArrayBuffer> | undefined>();
});

test("scatter widens only a sum", async () => {
  expectTypeOf(await compute.scatter(shorts, keys, { length: 4 })).toEqualTypeOf<Int16Array<ArrayBuffer>>();
  expectTypeOf(await compute.scatter(shorts, keys, { length: 4, combine: "min" })).toEqualTypeOf<
    Int16Array<ArrayBuffer>
  >();
  expectTypeOf(await compute.scatter(shorts, keys, { length: 4, combine: "sum" })).toEqualTypeOf<
    Int32Array<ArrayBuffer>
  >();
});

test("distinct keeps the type, and where the data is", async () => {
  expectTypeOf((await compute.distinct(shorts)).count).toEqualTypeOf<number>();
  expectTypeOf((await compute.distinct(residentFloats, { limit: 9 })).values).toEqualTypeOf<
    DeviceArray<Float32Array>
  >();
});
