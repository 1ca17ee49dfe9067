import { createWasm } from "samebits/wasm";
import { expectTypeOf, test } from "vitest";

const { sync } = await createWasm();

test("a sum has at least 32 bits, and an extreme keeps its type", () => {
  expectTypeOf(sync.scan(new Uint8Array(1)).values).toEqualTypeOf<Uint32Array<ArrayBuffer>>();
  expectTypeOf(sync.scan(new Int16Array(1), { op: "sum" }).values).toEqualTypeOf<Int32Array<ArrayBuffer>>();
  expectTypeOf(sync.scan(new Int16Array(1), { op: "max" }).values).toEqualTypeOf<Int16Array<ArrayBuffer>>();
  expectTypeOf(sync.scan(new Float64Array(1)).values).toEqualTypeOf<Float64Array<ArrayBuffer>>();
});

test("a total of 64-bit integers is a bigint", () => {
  expectTypeOf(sync.reduce(new BigInt64Array(1))).toEqualTypeOf<bigint>();
  expectTypeOf(sync.reduce(new Uint8Array(1), { as: BigUint64Array })).toEqualTypeOf<bigint>();
  expectTypeOf(sync.reduce(new BigInt64Array(1), { as: Float64Array })).toEqualTypeOf<number>();
  const segments = Int32Array.of(0, 1);
  expectTypeOf(sync.reduce(new BigInt64Array(1), { segments })).toEqualTypeOf<BigInt64Array<ArrayBuffer>>();
});
