import { type Compute, createCompute } from "samebits";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import { requestDevice } from "./gpu.ts";

export const BACKENDS = ["wasm", "webgpu"] as const;

/** Declares the same tests on each backend. `compute()` is shared by them, since compiling kernels is slow. */
export function onEachBackend(tests: (compute: () => Compute, backend: (typeof BACKENDS)[number]) => void): void {
  describe.each(BACKENDS)("on %s", (backend) => {
    let compute: Compute;
    beforeAll(async () => {
      compute = await createCompute({ backend });
    });
    afterAll(() => compute.dispose());
    tests(() => compute, backend);
  });
}

/** A `Compute` that lasts for the current test. */
export async function computeForTest(options: Parameters<typeof createCompute>[0]): Promise<Compute> {
  const compute = await createCompute(options);
  onTestFinished(() => compute.dispose());
  return compute;
}

/** A device that lasts for the current test. */
export async function deviceForTest(options?: Parameters<typeof requestDevice>[0]): Promise<GPUDevice> {
  const device = await requestDevice(options);
  onTestFinished(() => device.destroy());
  return device;
}
