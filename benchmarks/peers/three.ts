import type { WebGPURenderer } from "three/webgpu";
import { readWords } from "../gpu/commands.ts";
import type { OpenDevice } from "../gpu/device.ts";
import type { Peer } from "../harness/lab.ts";

export async function rendererOn(device: GPUDevice): Promise<WebGPURenderer> {
  const { WebGPURenderer } = await import("three/webgpu");
  // The renderer starts an animation loop and sets up a canvas, even to compute.
  Object.assign(globalThis, { self: { requestAnimationFrame() {}, cancelAnimationFrame() {} } });
  const canvas = { width: 1, height: 1, style: {}, getContext: () => ({ configure() {} }) };
  return new WebGPURenderer({ canvas, device }).init();
}

/** Its scan of the tiles' sums races with itself past 64k elements, so on some adapters it fails its check. */
export function threePrefixSum({ device }: OpenDevice): Peer {
  return {
    name: "three.js",
    async setUp([values]: [Uint32Array]) {
      const { StorageBufferAttribute } = await import("three/webgpu");
      const { PrefixSum } = await import("three/addons/gpgpu/PrefixSum.js");
      const renderer = await rendererOn(device);
      const outputAttribute = new StorageBufferAttribute(new Uint32Array(values.length), 1);
      const sum = new PrefixSum(new StorageBufferAttribute(values, 1), { outputAttribute, isInclusive: false });
      return {
        run: () => sum.compute(renderer),
        output: () => readWords(device, renderer.backend.get(outputAttribute).buffer, values.length),
        dispose: () => sum.dispose(),
      };
    },
    expects: ({ values }: { values: Uint32Array }) => values,
  };
}
