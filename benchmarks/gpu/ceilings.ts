// The least that the hardware needs to move a row's data.

import { iota } from "@samebits/conformance";
import type { Timer, Trial } from "@samebits/conformance/bench";
import { type Measurement, measure, sizeName } from "@samebits/conformance/bench";
import type { Lab } from "../harness/lab.ts";
import type { Figures } from "../harness/results.ts";
import { bufferWith, kernel, readWords, storageBuffer } from "./commands.ts";

function trialOver(device: GPUDevice, buffers: Record<string, GPUBuffer>, run: () => void): Trial {
  return {
    run,
    output: () => readWords(device, buffers.result),
    dispose() {
      for (const buffer of Object.values(buffers)) buffer.destroy();
    },
  };
}

const measureAlone = (setUp: () => Trial, time: Timer, expected: unknown): Promise<Measurement> =>
  measure(setUp, time, { inputs: [{ call: undefined, expected }] });

/** To three significant bits, so that rows of nearly one size share a measurement. */
function rounded(bytes: number): number {
  const step = 2 ** Math.max(10, Math.floor(Math.log2(bytes)) - 2);
  return Math.max(1, Math.round(bytes / step)) * step;
}

/** A kernel that reads and writes, in all, about `trafficBytes`. */
export function plainCopy(
  lab: Lab,
  device: GPUDevice,
  trafficBytes: number,
  time: Timer,
): Promise<Figures["baseline"]> {
  const size = rounded(trafficBytes / 2);
  const name = `copy ${sizeName(size)}`;
  return lab.once(name, async () => {
    const expected = iota(size / 4);
    const setUp = (): Trial => {
      const buffers = { source: bufferWith(device, expected), result: storageBuffer(device, size) };
      return trialOver(device, buffers, kernel(device, "vec4u", buffers, size / 16, "result[i] = source[i];"));
    };
    return { name, ...(await measureAlone(setUp, time, expected)) };
  });
}

/**
 * A scatter in which any of a slot's writers may win. Its values are their own positions, so the output is right
 * if each slot that is hit names one of its writers.
 */
export async function unorderedStore(
  device: GPUDevice,
  indices: Uint32Array,
  time: Timer,
): Promise<Figures["baseline"]> {
  const setUp = (): Trial => {
    const buffers = {
      values: bufferWith(device, iota(indices.length)),
      indices: bufferWith(device, indices),
      result: storageBuffer(device, indices.byteLength),
    };
    const store = kernel(device, "u32", buffers, indices.length, "result[indices[i]] = values[i];");
    const output = async (): Promise<boolean> => {
      const result = await readWords(device, buffers.result);
      return indices.every((slot) => indices[result[slot]] === slot);
    };
    return { ...trialOver(device, buffers, store), output };
  };
  return { name: "unordered store", ...(await measureAlone(setUp, time, true)) };
}

/**
 * The depths of points in WGSL's own floats, four to an invocation. Their last bits differ from device to device, so
 * the output is right if each is near the exact one.
 */
export async function nativeDepths(
  device: GPUDevice,
  { points, view, exact }: Record<"points" | "view" | "exact", Float32Array>,
  time: Timer,
): Promise<Figures["baseline"]> {
  const body = `
    let a = points[3u * i];
    let b = points[3u * i + 1u];
    let c = points[3u * i + 2u];
    let v = view[0];
    result[i] = vec4f(a.x, a.w, b.z, c.y) * v.x + vec4f(a.y, b.x, b.w, c.z) * v.y + vec4f(a.z, b.y, c.x, c.w) * v.z + v.w;`;
  const setUp = (): Trial => {
    const buffers = {
      points: bufferWith(device, points),
      view: bufferWith(device, view),
      result: storageBuffer(device, exact.byteLength),
    };
    const output = async (): Promise<boolean> => {
      const depths = new Float32Array((await readWords(device, buffers.result)).buffer);
      return depths.every((depth, i) => Math.abs(depth - exact[i]) < 1e-3);
    };
    return { ...trialOver(device, buffers, kernel(device, "vec4f", buffers, exact.length / 4, body)), output };
  };
  return { name: "native WGSL", ...(await measureAlone(setUp, time, true)) };
}
