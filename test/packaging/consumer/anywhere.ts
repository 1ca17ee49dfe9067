import { ComputeError, createCompute, type DeviceArray } from "samebits";
import { type Receipt, runConformance } from "samebits/conformance";
import { createWasm } from "samebits/wasm";
import { createWebGpu } from "samebits/webgpu";

const compute = await createCompute();
const sorted = await compute.radixSort(new Float32Array(4), { values: new Int32Array(4) });
sorted.keys satisfies Float32Array;
sorted.values satisfies Int32Array;
// @ts-expect-error The keys keep their type, and are not `any`.
sorted.keys satisfies Uint32Array;
// @ts-expect-error There is no such order.
await compute.radixSort(sorted.keys, { order: "sideways" });

(await compute.scan(await compute.alloc(Uint32Array, 4))).total satisfies DeviceArray<Uint32Array>;
(await createWasm()).sync.hash("abc", { encoding: "hex" }) satisfies string;
(await runConformance(await createWebGpu())) satisfies Receipt;
new ComputeError("DISPOSED", "gone").code satisfies string;
compute[Symbol.dispose]();
