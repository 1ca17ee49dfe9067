import { ComputeError, createCompute } from "samebits";
import { type Receipt, runConformance } from "samebits/conformance";
import { createWasm } from "samebits/wasm";
import { createWebGpu } from "samebits/webgpu";

export async function main(): Promise<Receipt> {
  const { keys } = await (await createCompute()).radixSort(new Float32Array(4));
  keys satisfies Float32Array;
  // @ts-expect-error The keys keep their type, and are not `any`.
  keys satisfies Uint32Array;
  (await createWasm()).sync.hash("abc", { encoding: "hex" }) satisfies string;
  new ComputeError("DISPOSED", "gone").code satisfies string;
  return runConformance(await createWebGpu());
}
