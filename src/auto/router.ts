// The "auto" backend: WASM at once, a GPU when it is worth starting, and WASM again if the GPU fails.
import {
  andThen,
  type ComputeInfo,
  type DirectHasher,
  type Engine,
  type GpuAccess,
  hasCode,
  type MaybePromise,
  messageOf,
  type Router,
  type Workload,
} from "@samebits/core";
import type { GpuRouter } from "@samebits/webgpu-backend";
import { type Race, Races, type Side } from "./costs.ts";

/** Below this, WASM is done before the fastest GPU has answered. */
const MIN_GPU_BYTES = 1 << 17;
/** Starting a GPU takes a few times this long, so a program that works less on large calls is better off without. */
const WORK_BEFORE_GPU_MS = 100;

export class AutoRouter implements Router {
  readonly #wasm: Router;
  readonly #openGpu: () => Promise<GpuRouter>;
  readonly #races = new Races();
  #starting: Promise<void> | undefined;
  #gpu: GpuRouter | undefined;
  /** Why no new work goes to the GPU. */
  #withoutGpu: string | undefined = "no call has needed a GPU yet";
  #home: Router | undefined;
  #wasmWorkMs = 0;
  #disposed = false;

  constructor(wasm: Router, openGpu: () => Promise<GpuRouter>) {
    this.#wasm = wasm;
    this.#openGpu = openGpu;
  }

  get info(): ComputeInfo {
    const { threads, reasons } = this.#wasm.info;
    const gpu = this.#gpu?.engine.failure?.message ?? this.#withoutGpu;
    return {
      backend: (this.#home ?? this.#usableGpu ?? this.#wasm).info.backend,
      adapter: this.#gpu?.info.adapter,
      threads,
      reasons: gpu === undefined ? reasons : { ...reasons, gpu },
    };
  }

  get gpu(): GpuAccess | undefined {
    return this.#gpu?.gpu;
  }

  get directHasher(): DirectHasher | undefined {
    return this.#wasm.directHasher;
  }

  /** Until a GPU has been tried, there may be one. */
  get singleThreaded(): boolean | undefined {
    return this.#starting !== undefined && !this.#usableGpu && this.#wasm.singleThreaded;
  }

  get #usableGpu(): GpuRouter | undefined {
    return this.#withoutGpu === undefined && !this.#gpu?.engine.failure ? this.#gpu : undefined;
  }

  /** Never rejects: a failure becomes the reason in `info`. */
  startGpu(): Promise<void> {
    this.#starting ??= this.#openGpu().then(
      (gpu) => {
        if (this.#disposed) return gpu.dispose();
        this.#gpu = gpu;
        this.#withoutGpu = undefined;
      },
      (error) => {
        this.#withoutGpu = messageOf(error);
      },
    );
    return this.#starting;
  }

  resident(immediate: boolean): MaybePromise<Engine> {
    if (immediate) this.#home ??= this.#usableGpu;
    return andThen(this.#home ?? this.#chooseHome(), (home) => home.resident(immediate));
  }

  route<T>(workload: Workload, task: (engine: Engine) => MaybePromise<T>): MaybePromise<T> {
    if (workload.bytes < MIN_GPU_BYTES) return this.#wasm.route(workload, task);
    if (this.#wasmWorkMs >= WORK_BEFORE_GPU_MS) this.startGpu();
    return this.#routeLarge(workload, task);
  }

  async kernelSources(): Promise<string> {
    return (await this.#wasm.kernelSources()) + ((await this.#gpu?.kernelSources()) ?? "");
  }

  dispose(): void {
    this.#disposed = true;
    this.#wasm.dispose();
    this.#gpu?.dispose();
  }

  /** Resident arrays cannot move later, so the GPU proves itself before it gets the first. */
  async #chooseHome(): Promise<Router> {
    await this.startGpu();
    await this.#usableGpu?.engine.vet().catch((error) => {
      this.#withoutGpu = messageOf(error);
    });
    this.#home ??= this.#usableGpu ?? this.#wasm;
    return this.#home;
  }

  async #routeLarge<T>(workload: Workload, task: (engine: Engine) => MaybePromise<T>): Promise<T> {
    const race = this.#races.for(workload);
    const side = this.#usableGpu ? race.pick() : "wasm";
    try {
      return await this.#timed(side, race, workload, task);
    } catch (error) {
      if (side === "gpu" && hasCode(error, "DEVICE_LOST", "DEVICE_FAULTY")) {
        this.#withoutGpu = error.message;
      } else if (hasCode(error, "TOO_LARGE", "OUT_OF_MEMORY") && (side === "gpu" || this.#usableGpu)) {
        race.disqualify(side);
      } else {
        throw error;
      }
      return this.#timed(side === "gpu" ? "wasm" : "gpu", race, workload, task);
    }
  }

  async #timed<T>(side: Side, race: Race, workload: Workload, task: (engine: Engine) => MaybePromise<T>): Promise<T> {
    const start = performance.now();
    const result = await (side === "gpu" ? (this.#gpu as GpuRouter) : this.#wasm).route(workload, task);
    const elapsed = performance.now() - start;
    race.record(side, elapsed, workload.bytes);
    if (side === "wasm") this.#wasmWorkMs += elapsed;
    return result;
  }
}
