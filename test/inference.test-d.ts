import type { Bvh, Compute, DeviceArray, Prepared } from "samebits";
import type { Backend } from "samebits/conformance";
import type { createWasm } from "samebits/wasm";
import { expectTypeOf, test } from "vitest";

declare const compute: Compute;
declare const wasm: Awaited<ReturnType<typeof createWasm>>;
declare const floats: Float32Array;
declare const words: Uint32Array;
declare const shared: Int32Array<SharedArrayBuffer>;
declare const residentFloats: DeviceArray<Float32Array>;
declare const residentWords: DeviceArray<Uint32Array>;

test("typed arrays give new typed arrays of the same element, and numbers", async () => {
  const { values, total } = await compute.scan(floats);
  expectTypeOf(values).toEqualTypeOf<Float32Array<ArrayBuffer>>();
  expectTypeOf(total).toEqualTypeOf<number>();
  expectTypeOf(await compute.gather(shared, words)).toEqualTypeOf<Int32Array<ArrayBuffer>>();
  expectTypeOf((await compute.compact(new BigInt64Array(1), words)).values).toEqualTypeOf<BigInt64Array<ArrayBuffer>>();
});

test("resident arrays give resident arrays, numbers included, and are disposable as a whole", async () => {
  using scanned = await compute.scan(residentFloats);
  expectTypeOf(scanned.values).toEqualTypeOf<DeviceArray<Float32Array>>();
  expectTypeOf(scanned.total).toEqualTypeOf<DeviceArray<Float32Array>>();
  expectTypeOf((await compute.compact(residentFloats, residentWords)).count).toEqualTypeOf<DeviceArray<Uint32Array>>();
  expectTypeOf(await scanned.values.read()).toEqualTypeOf<Float32Array<ArrayBuffer>>();
});

test("upload, alloc and wrap keep the element type", async () => {
  expectTypeOf(await compute.upload(new Float32Array(1))).toEqualTypeOf<DeviceArray<Float32Array>>();
  expectTypeOf(await compute.upload(Buffer.alloc(1))).toEqualTypeOf<DeviceArray<Uint8Array>>();
  expectTypeOf(await compute.alloc(Uint32Array, 1)).toEqualTypeOf<DeviceArray<Uint32Array>>();
  expectTypeOf(compute.wrap(residentWords.gpu, Int32Array)).toEqualTypeOf<DeviceArray<Int32Array>>();
});

test("options decide the result's shape", async () => {
  const sorted = await compute.radixSort(floats, { values: shared, indices: true });
  expectTypeOf(sorted.values).toEqualTypeOf<Int32Array<ArrayBuffer>>();
  expectTypeOf(sorted.indices).toEqualTypeOf<Uint32Array<ArrayBuffer>>();
  expectTypeOf((await compute.radixSort(floats)).indices).toBeNullable();
  expectTypeOf(await compute.reduce(floats)).toEqualTypeOf<number>();
  expectTypeOf(await compute.reduce(floats, { segments: words })).toEqualTypeOf<Float32Array<ArrayBuffer>>();
  expectTypeOf(await compute.hash("a")).toEqualTypeOf<Uint8Array<ArrayBuffer>>();
  expectTypeOf(await compute.hash(new Blob([]), { encoding: "hex" })).toEqualTypeOf<string>();
  expectTypeOf(await compute.hash(residentWords)).toEqualTypeOf<DeviceArray<Uint8Array>>();
  expectTypeOf(await compute.createHasher({ encoding: "hex" }).digest()).toEqualTypeOf<string>();
});

test("prepared calls hold the resident result, and sync calls need no await", async () => {
  const sort = await compute.prepare.radixSort(residentFloats, { indices: true });
  expectTypeOf(sort.result.indices).toEqualTypeOf<DeviceArray<Uint32Array>>();
  expectTypeOf(await compute.prepare.buildBvh({ boxes: residentFloats })).toEqualTypeOf<Prepared<Bvh>>();
  expectTypeOf(wasm.sync.radixSort(words).keys).toEqualTypeOf<Uint32Array<ArrayBuffer>>();
});

test("wrong arguments do not compile", () => {
  // @ts-expect-error: a plain array is not scanned
  compute.scan([1]);
  // @ts-expect-error: not an order
  compute.radixSort(words, { order: "down" });
  // @ts-expect-error: not an option
  compute.scan(words, { exclusive: true });
  // @ts-expect-error: only resident arrays are prepared
  compute.prepare.scan(words);
  // @ts-expect-error: a stream cannot be hashed at once
  wasm.sync.hash(new Blob([]));
  // @ts-expect-error: another element type
  residentFloats.write(words);
});

test("every Compute is a Backend", () => {
  const backends: Backend[] = [compute, wasm];
  expectTypeOf(backends).items.toHaveProperty("radixSort");
});
