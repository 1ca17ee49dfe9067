import type { Compute, DeviceArray, Prepared, Table, Value } from "samebits";
import type { createWasm } from "samebits/wasm";
import { expectTypeOf, test } from "vitest";

declare const compute: Compute;
declare const wasm: Awaited<ReturnType<typeof createWasm>>;
declare const floats: Float32Array;
declare const doubles: Float64Array<SharedArrayBuffer>;
declare const shorts: Int16Array;
declare const width: number;
declare const residentFloats: DeviceArray<Float32Array>;
declare const residentWords: DeviceArray<Uint32Array>;

test("the row, the tables and the index follow the arguments", () => {
  const input = { a: shorts, b: doubles, bytes: Buffer.alloc(1), p: { array: floats, width: 3 } } as const;
  compute.map(
    input,
    (row, tables, index) => {
      expectTypeOf(row.a).toEqualTypeOf<Value<"i32">>();
      expectTypeOf(row.b).toEqualTypeOf<Value<"f64">>();
      expectTypeOf(row.bytes).toEqualTypeOf<Value<"u32">>();
      expectTypeOf(row.p).toEqualTypeOf<[Value<"f32">, Value<"f32">, Value<"f32">]>();
      expectTypeOf(tables).toEqualTypeOf<{ view: Table<"f32">; shorts: Table<"i32"> }>();
      expectTypeOf(index).toEqualTypeOf<Value<"u32">>();
      return index;
    },
    { tables: { view: floats, shorts } },
  );
  compute.map({ array: residentFloats, width }, (row) => {
    expectTypeOf(row).toEqualTypeOf<Value<"f32">[]>();
    return row;
  });
});

test("the result has the shape and the types of what the function returns", async () => {
  const result = await compute.map({ array: floats, width: 2 }, ([x, y], _, i) => ({
    sum: x.add(y),
    flag: x.gt(0).and(y.isNaN().not()),
    point: [x, y, 1],
    byte: x.to(Uint8Array),
    clamped: x.to(Uint8ClampedArray),
    widened: x.to(Int8Array).add(y.to(Int32Array)),
    long: i.to(BigInt64Array).shl(40n),
    chosen: x.lt(y).select(0, i),
    either: x.lt(y).select(1, 2),
    type: i.fromHalf().sin().bitsAs(Int32Array),
  }));
  expectTypeOf(result).toEqualTypeOf<{
    sum: Float32Array<ArrayBuffer>;
    flag: Uint8Array<ArrayBuffer>;
    point: Float32Array<ArrayBuffer>;
    byte: Uint8Array<ArrayBuffer>;
    clamped: Uint8ClampedArray<ArrayBuffer>;
    widened: Int32Array<ArrayBuffer>;
    long: BigInt64Array<ArrayBuffer>;
    chosen: Uint32Array<ArrayBuffer>;
    either: Float64Array<ArrayBuffer>;
    type: Int32Array<ArrayBuffer>;
  }>();
  expectTypeOf(await compute.map(1000, (i) => i)).toEqualTypeOf<Uint32Array<ArrayBuffer>>();
  expectTypeOf(wasm.sync.map(doubles, (x) => [x, x.sqrt()])).toEqualTypeOf<Float64Array<ArrayBuffer>>();
  expectTypeOf(await compute.map(floats, (x) => x, { count: 1, out: floats })).toEqualTypeOf<
    Float32Array<ArrayBuffer>
  >();
});

test("the result is resident if any array of the call is, or if it is prepared", async () => {
  type Words = DeviceArray<Uint32Array>;
  using result = await compute.map({ x: residentFloats }, ({ x }, { t }) => ({ y: x.mul(t.at(0)) }), {
    tables: { t: floats },
  });
  expectTypeOf(result.y).toEqualTypeOf<DeviceArray<Float32Array>>();
  expectTypeOf(await compute.map(9, (i) => i, { out: residentWords })).toEqualTypeOf<Words>();
  expectTypeOf(await compute.map(9, (i) => i, { count: residentWords })).toEqualTypeOf<Words>();
  expectTypeOf(await compute.map(9, (i, { t }) => t.at(i), { tables: { t: residentWords } })).toEqualTypeOf<Words>();
  expectTypeOf(await compute.prepare.map(9, (i) => i)).toEqualTypeOf<Prepared<Words>>();
});

test("a helper can be written for one type of Value", async () => {
  const square = (x: Value<"f32">): Value<"f32"> => x.mul(x);
  expectTypeOf(await compute.map(floats, square)).toEqualTypeOf<Float32Array<ArrayBuffer>>();
});

test("mistakes are type errors", () => {
  // @ts-expect-error Mixed types.
  compute.map(floats, (x, _, i) => x.add(i));
  // @ts-expect-error Mixed types in a select.
  compute.map(floats, (x, _, i) => x.gt(0).select(x, i));
  // @ts-expect-error An f64 has no sine.
  compute.map(doubles, (x) => x.sin());
  // @ts-expect-error A float has no shift.
  compute.map(floats, (x) => x.shl(1));
  // @ts-expect-error Bits of another size.
  compute.map(floats, (x) => x.bitsAs(Float64Array));
  // @ts-expect-error A float index.
  compute.map(floats, (x, { t }) => t.at(x), { tables: { t: floats } });
  // @ts-expect-error A table that was not given.
  compute.map(floats, (_, { t }) => t.at(0));
  // @ts-expect-error An element past the record's width.
  compute.map({ array: floats, width: 2 }, ([, , z]) => z);
  // @ts-expect-error Nothing returned.
  compute.map(floats, () => {});
  // @ts-expect-error A number returned.
  compute.map(floats, () => 1);
  // @ts-expect-error Typed data cannot be prepared.
  compute.prepare.map(floats, (x) => x);
});
