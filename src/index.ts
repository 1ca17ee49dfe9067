import { type Compute, checkChoice, checkDevice, checkOptions, checkThreads, computeOn, invalid } from "@samebits/core";
import { AutoRouter } from "./auto/router.ts";

export * from "@samebits/core/public";

/** The options of `createCompute`. */
export interface ComputeOptions {
  /**
   * - "auto", the default, sends each call on typed arrays to the side that finishes first, and works wherever WASM
   *   SIMD does. It starts a GPU on first need, and never a software one.
   * - "webgpu" takes any adapter and does all work there, or rejects with the reason.
   * - "wasm" never touches a GPU.
   */
  backend?: "auto" | "webgpu" | "wasm" | undefined;
  /** A device to borrow. It is used within its own limits, and never destroyed. */
  device?: GPUDevice | undefined;
  /** Threads for WASM work, the caller's included. By default, one for each core up to 16. */
  threads?: number | undefined;
  /** The package's kernels.wasm, compiled, for hosts that forbid compiling bytes. */
  module?: WebAssembly.Module | undefined;
}

/**
 * Makes a `Compute`: parallel primitives that give the same bits on WebGPU and on WASM.
 *
 * @example
 * const compute = await createCompute();
 * const { keys, values } = await compute.radixSort(depths, { values: ids, order: "descending" });
 */
export async function createCompute(options?: ComputeOptions): Promise<Compute> {
  const given = checkOptions(options, "options", ["backend", "device", "threads", "module"]);
  const backend = checkChoice(given.backend, "backend", ["auto", "webgpu", "wasm"]);
  const device = checkDevice(given.device);
  const threads = checkThreads(given.threads);
  if (backend === "wasm" && device) throw invalid("device", device, 'none with backend "wasm"');

  // Imported on demand, so that a backend that is not used is not loaded.
  const loadGpu = () => import("./gpu-router.ts");
  if (backend === "webgpu") return computeOn(await (await loadGpu()).openGpu({ device }));
  // Naming the kernels makes them a chunk of their own, so that neither is large enough for webpack's warning.
  const [{ createWasmRouter }] = await Promise.all([
    import("@samebits/wasm-backend"),
    import("@samebits/wasm-backend/embedded"),
  ]);
  const wasm = await createWasmRouter({ threads, module: options?.module });
  if (backend === "wasm") return computeOn(wasm);

  const auto = new AutoRouter(wasm, async () => (await loadGpu()).openGpu({ device, allowSoftware: false }));
  if (device) await auto.startGpu();
  return computeOn(auto);
}
