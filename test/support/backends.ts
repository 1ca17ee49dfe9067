import { type Compute, createCompute } from "samebits";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import { requestDevice, sharedDevice, sharedGpu } from "./gpu.ts";

export const BACKENDS = ["wasm", "webgpu"] as const;

type BackendName = (typeof BACKENDS)[number];
/** Declares tests, which share `compute()`. */
type Tests = (compute: () => Compute, backend: BackendName) => void;

function describeOn(backend: BackendName, tests: Tests): void {
  describe(`on ${backend}`, () => {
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

/** For what `core` decides alone, such as refusals and bookkeeping. A GPU would add compiling, and prove no more. */
export function onWasm(tests: Tests): void {
  describeOn("wasm", tests);
}

/** For whatever an engine takes part in. */
export function onEachBackend(tests: Tests): void {
  for (const backend of BACKENDS) describeOn(backend, tests);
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
