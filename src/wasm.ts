import { checkOptions, checkThreads, createSyncCompute, type WasmCompute } from "@samebits/core";
import { createWasmRouter, type WasmOptions } from "@samebits/wasm-backend";

export * from "@samebits/core/public";
export type { WasmOptions };

/** Makes a `Compute` that runs on SIMD WASM alone, and so also has the `sync` operations. */
export async function createWasm(options?: WasmOptions): Promise<WasmCompute> {
  const { threads } = checkOptions(options, "options", ["threads", "module"]);
  return createSyncCompute(await createWasmRouter({ threads: checkThreads(threads), module: options?.module }));
}
