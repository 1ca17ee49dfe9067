import { type Compute, createCompute } from "samebits";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import { requestDevice, sharedDevice, sharedGpu } from "./gpu.ts";

export const BACKENDS = ["wasm", "webgpu"] as const;

/** Declares the same tests on each backend. They share `compute()`. */
export function onEachBackend(tests: (compute: () => Compute, backend: (typeof BACKENDS)[number]) => void): void {
  describe.each(BACKENDS)("on %s", (backend) => {
    let compute: Compute;
    beforeAll(async () => {
      compute = await (backend === "wasm" ? createCompute({ backend }) : sharedGpu());
    });
    afterAll(() => {
      if (backend === "wasm") compute.dispose();
    });
    tests(() => compute, backend);
  });
}

/** A `Compute` that lasts for the current test. On "webgpu" it borrows the shared device unless it is given another. */
export async function computeForTest(options: Parameters<typeof createCompute>[0]): Promise<Compute> {
  const compute = await createCompute(
    options.backend === "webgpu" ? { device: await sharedDevice(), ...options } : options,
  );
  onTestFinished(() => compute.dispose());
  return compute;
}

/** A new device that lasts for the current test. */
export async function deviceForTest(): Promise<GPUDevice> {
  const device = await requestDevice();
  onTestFinished(() => device.destroy());
  return device;
}
