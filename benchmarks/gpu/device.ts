// Devices that the benchmark creates and lends, on the settings a web page has but for exact timestamps.
import { setMaxListeners } from "node:events";
import { describeAdapter, RAISED_LIMITS } from "@samebits/webgpu-backend";

/**
 * "default" is what `requestDevice()` gives: default limits and no subgroups. "32 KiB" is "raised" with only as much
 * workgroup memory as Metal and Direct3D have.
 */
export type Limits = "raised" | "32 KiB" | "default";

export interface OpenDevice {
  readonly adapter: GPUAdapter;
  readonly device: GPUDevice;
  readonly description: string;
}

/** Peers expect a browser's globals. `navigator` also keeps Dawn's object from being collected, which would crash. */
async function installDawn(): Promise<GPU> {
  if (!globalThis.navigator?.gpu) {
    const { create, globals } = await import("webgpu");
    // Each set-up of a peer leaves a listener on the device.
    setMaxListeners(0);
    Object.assign(globalThis, globals, globalThis.navigator ? {} : { navigator: { userAgent: "" } });
    Object.defineProperty(navigator, "gpu", { value: create(["disable-dawn-features=timestamp_quantization"]) });
  }
  return navigator.gpu;
}

export async function openDevice(limits: Limits): Promise<OpenDevice> {
  const adapter = await (await installDawn()).requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) throw new Error("WebGPU found no adapter");
  const raised = limits !== "default";
  const features: GPUFeatureName[] = raised ? ["timestamp-query", "subgroups"] : ["timestamp-query"];
  const requiredLimits = Object.fromEntries(raised ? RAISED_LIMITS.map((name) => [name, adapter.limits[name]]) : []);
  if (limits === "32 KiB") requiredLimits.maxComputeWorkgroupStorageSize = 32 * 1024;
  const device = await adapter.requestDevice({
    requiredFeatures: features.filter((feature) => adapter.features.has(feature)),
    requiredLimits,
  });
  const { device: model, description, software } = describeAdapter(adapter.info);
  return { adapter, device, description: `${model} (${description})${software ? ", software" : ""}` };
}
