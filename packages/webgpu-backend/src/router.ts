import type { KnownAnswers, Router } from "@samebits/core";
import { GpuEngine } from "./engine.ts";
import { describeAdapter, requestDevice } from "./runtime/device.ts";
import type { Variant } from "./tuning.ts";

export interface GpuRouterOptions {
  /** What the device's kernels must reproduce before their results are used. */
  readonly knownAnswers: KnownAnswers;
  /** Borrowed, and never destroyed. */
  readonly device?: GPUDevice | undefined;
  /** Whether a device of our own may be on a software adapter. It may by default. */
  readonly allowSoftware?: boolean;
  /** For tests: forces what is otherwise chosen from the device and the size. */
  readonly variant?: Variant;
}

export interface GpuRouter extends Router {
  readonly engine: GpuEngine;
}

/** Sends every call to one device. */
export async function createWebGpuRouter(options: GpuRouterOptions): Promise<GpuRouter> {
  const device = options.device ?? (await requestDevice({ allowSoftware: options.allowSoftware ?? true }));
  const engine = new GpuEngine(device, !options.device, options.knownAnswers, options.variant);
  const reasons = { threads: "all work is done on the GPU" };
  return {
    engine,
    info: { backend: "webgpu", adapter: describeAdapter(device.adapterInfo), threads: 1, reasons },
    gpu: engine.gpu,
    resident: () => engine,
    route: (_, task) => task(engine),
    kernelSources: () => engine.sources.join("\n"),
    dispose: () => engine.dispose(),
  };
}
