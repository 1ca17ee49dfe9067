// Devices as a caller would lend them, in Node or Deno.
import { type Compute, createWebGpu } from "samebits/webgpu";

/** Dawn crashes if this is collected while a device lives. */
let gpu: GPU | undefined;

export const USAGE = { mapRead: 1, copySrc: 4, copyDst: 8, storage: 128 };

let shared: Promise<Compute> | undefined;

/** One `Compute` on the library's own device, never disposed, because a software GPU takes a minute to compile for it. */
export function sharedGpu(): Promise<Compute> {
  shared ??= createWebGpu();
  return shared;
}

/** That device, to lend: it reuses what it has compiled. Methods that are shadowed on the loan stay there. */
export async function sharedDevice(): Promise<GPUDevice> {
  const { device } = await sharedGpu();
  const forward = (key) => (typeof device[key] === "function" ? device[key].bind(device) : device[key]);
  return new Proxy({}, { get: (shadows, key) => shadows[key] ?? forward(key) });
}

/** A new device with default limits, but for those given. */
export async function requestDevice({ compatibility = false, limits = {} } = {}): Promise<GPUDevice> {
  gpu ??= globalThis.navigator?.gpu ?? (await import("webgpu")).create([]);
  const adapter = await gpu.requestAdapter(compatibility ? { featureLevel: "compatibility" } : {});
  if (!adapter) throw new Error("no WebGPU adapter; run through `npm test` or scripts/on-adapter.mjs");
  return adapter.requestDevice({ requiredLimits: limits });
}

export function bufferWith(device: GPUDevice, contents: Uint32Array | Float32Array): GPUBuffer {
  const buffer = device.createBuffer({
    size: contents.byteLength,
    usage: USAGE.storage | USAGE.copySrc | USAGE.copyDst,
  });
  device.queue.writeBuffer(buffer, 0, contents);
  return buffer;
}

export function submit(device: GPUDevice, record: (encoder: GPUCommandEncoder) => void): void {
  const encoder = device.createCommandEncoder();
  record(encoder);
  device.queue.submit([encoder.finish()]);
}

/** Reads words without the library's help. */
export async function readWords(
  device: GPUDevice,
  { buffer, byteOffset = 0, length = buffer.size / 4 }: { buffer: GPUBuffer; byteOffset?: number; length?: number },
): Promise<Uint32Array> {
  const staging = device.createBuffer({ size: 4 * length, usage: USAGE.mapRead | USAGE.copyDst });
  submit(device, (encoder) => encoder.copyBufferToBuffer(buffer, byteOffset, staging, 0, 4 * length));
  await staging.mapAsync(USAGE.mapRead);
  const words = new Uint32Array(staging.getMappedRange().slice(0));
  staging.destroy();
  return words;
}
