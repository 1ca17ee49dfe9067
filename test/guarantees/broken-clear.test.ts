import { createCompute } from "samebits";
import { expect, test } from "vitest";
import { codeOf } from "../support/expect.ts";
import { sharedDevice } from "../support/gpu.ts";
import { miscompile } from "../support/tampering.ts";

// A query's later dispatches loop over a count that a clear has zeroed.
test.each(["raycast", "overlaps"])("%s is refused on a GPU whose clear is broken, and does not hang", async (query) => {
  const device = await sharedDevice();
  let isBroken = false;
  const broken = miscompile(device, (_code, name) => isBroken && name === "fill/clear");
  using compute = await createCompute({ backend: "webgpu", device });
  const mesh = { positions: Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0) };
  const tree = await compute.loadBvh(Uint32Array.of(0, 0, 0, 0x3f800000, 0x3f800000, 0, 0xffffffff, 0));
  isBroken = true;
  const rays = query === "raycast" ? [Float32Array.of(0, 0, 1, 0, 0, 0, -1, 9)] : [];
  expect(await codeOf(compute[query](tree, mesh, ...rays))).toBe("DEVICE_FAULTY");
  expect(broken).toContain("fill/clear");
});
