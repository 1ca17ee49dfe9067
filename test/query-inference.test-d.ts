import type { Bvh, Compute, DeviceArray, Prepared } from "samebits";
import { expectTypeOf, test } from "vitest";

declare const compute: Compute;
declare const bvh: Bvh;
declare const typed: Float32Array;
declare const resident: DeviceArray<Float32Array>;

test("the rays decide whether hits are resident, and `any` which fields there are", async () => {
  const nearest = await compute.raycast(bvh, { positions: resident }, typed);
  expectTypeOf(nearest.distances).toEqualTypeOf<Float32Array<ArrayBuffer>>();
  const any = await compute.raycast(bvh, { positions: typed }, resident, { any: true });
  expectTypeOf(any.hits).toEqualTypeOf<DeviceArray<Uint8Array>>();
  expectTypeOf(any).not.toHaveProperty("uv");
  expectTypeOf(await compute.prepare.raycast(bvh, { positions: resident }, resident)).toExtend<Prepared<object>>();
  // @ts-expect-error Rays need triangles.
  await compute.raycast(bvh, { boxes: typed }, typed);
});

test("the query boxes, or else the geometry, decide whether pairs are resident", async () => {
  expectTypeOf((await compute.overlaps(bvh, { boxes: typed })).count).toEqualTypeOf<number>();
  expectTypeOf((await compute.overlaps(bvh, { positions: resident }, { boxes: typed })).count).toEqualTypeOf<number>();
  const { count } = await compute.overlaps(bvh, { positions: resident }, { maxPairs: 9 });
  expectTypeOf(count).toEqualTypeOf<DeviceArray<Uint32Array>>();
});
