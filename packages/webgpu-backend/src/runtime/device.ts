// Finds a GPU: the host's own WebGPU, or in Node the optional `webgpu` package.
import { type AdapterInfo, ComputeError, messageOf } from "@samebits/core";
import type { Limits } from "../tuning.ts";

export const RAISED_LIMITS = [
  "maxBufferSize",
  "maxStorageBufferBindingSize",
  "maxComputeWorkgroupStorageSize",
  "maxComputeInvocationsPerWorkgroup",
  "maxComputeWorkgroupSizeX",
] as const;
const SOFTWARE_NAMES = /swiftshader|llvmpipe|lavapipe|basic render|software/i;

/** Dawn crashes if this object is collected while one of its devices lives, so it is kept for good. */
let dawn: Promise<GPU> | undefined;

/** The package's name is a parameter, so that bundlers leave it out of browser builds. A constant would be inlined. */
async function loadDawn(name: string): Promise<GPU> {
  try {
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)).create([]);
  } catch (cause) {
    const reason = `WebGPU in Node needs the "webgpu" package (npm install webgpu), which did not load`;
    throw new ComputeError("UNAVAILABLE", `${reason}: ${messageOf(cause)}`, { cause });
  }
}

async function findGpu(): Promise<GPU> {
  if (globalThis.navigator?.gpu) return navigator.gpu;
  if (!globalThis.process?.versions?.node) {
    throw new ComputeError("UNAVAILABLE", "this browser offers no WebGPU here (it needs https or localhost)");
  }
  dawn ??= loadDawn("webgpu");
  return dawn;
}

export function describeAdapter(info: GPUAdapterInfo | undefined): AdapterInfo {
  const { vendor = "", architecture = "", device = "", description = "", isFallbackAdapter } = info ?? {};
  const software = isFallbackAdapter === true || SOFTWARE_NAMES.test(`${architecture} ${device} ${description}`);
  return { vendor, architecture, device, description, software };
}

export function limitsOf({ limits, adapterInfo }: GPUDevice): Limits {
  return {
    threads: Math.min(limits.maxComputeInvocationsPerWorkgroup, limits.maxComputeWorkgroupSizeX),
    workgroupBytes: limits.maxComputeWorkgroupStorageSize,
    lanes: adapterInfo?.subgroupMaxSize || Number.POSITIVE_INFINITY,
  };
}

/** Rejects with UNAVAILABLE and the reason. */
export async function requestDevice({ allowSoftware }: { allowSoftware: boolean }): Promise<GPUDevice> {
  try {
    const gpu = await findGpu();
    const adapter =
      (await gpu.requestAdapter({ powerPreference: "high-performance" })) ??
      (await gpu.requestAdapter({ featureLevel: "compatibility" }));
    if (!adapter) throw new ComputeError("UNAVAILABLE", "WebGPU found no adapter");
    const { software, device, architecture } = describeAdapter(adapter.info);
    if (software && !allowSoftware) {
      throw new ComputeError("UNAVAILABLE", `the only WebGPU adapter is a software one (${device || architecture})`);
    }
    const requiredLimits = Object.fromEntries(RAISED_LIMITS.map((name) => [name, adapter.limits[name]]));
    return await adapter.requestDevice({ label: "samebits", requiredLimits });
  } catch (cause) {
    if (cause instanceof ComputeError) throw cause;
    throw new ComputeError("UNAVAILABLE", `WebGPU gave no device: ${messageOf(cause)}`, { cause });
  }
}
