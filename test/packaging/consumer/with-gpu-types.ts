import { createCompute } from "samebits";

declare const device: GPUDevice;
const compute = await createCompute({ device });
(await compute.alloc(Uint32Array, 4)).gpu.buffer.size satisfies number;
// @ts-expect-error A queue is not a device.
await createCompute({ device: device.queue });
