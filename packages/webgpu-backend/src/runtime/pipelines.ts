// Compiles each kernel once, when it is first needed.
import type { MaybePromise } from "@samebits/core";
import { COMPUTE_STAGE } from "./flags.ts";
import type { Health } from "./health.ts";
import { assemble, type ShaderShape } from "./shader.ts";

export interface Kernel {
  readonly layout: GPUBindGroupLayout;
  pipeline: MaybePromise<GPUComputePipeline>;
}

export class Pipelines {
  /** Group 1 of every kernel: the run's count. */
  readonly countLayout: GPUBindGroupLayout;
  readonly #device: GPUDevice;
  readonly #health: Health;
  readonly #kernels = new Map<string, Kernel>();
  readonly #sourceIds = new Map<string, number>();

  constructor(device: GPUDevice, health: Health) {
    this.#device = device;
    this.#health = health;
    this.countLayout = this.layoutOf([{ type: "uniform" }]);
  }

  get sources(): string[] {
    return [...this.#sourceIds.keys()].sort();
  }

  layoutOf(buffers: readonly GPUBufferBindingLayout[]): GPUBindGroupLayout {
    const entries = buffers.map((buffer, binding) => ({ binding, visibility: COMPUTE_STAGE, buffer }));
    return this.#device.createBindGroupLayout({ entries });
  }

  /** `secondLayout` replaces the count's. With `now`, the compiler is not awaited: commands wait for it instead. */
  get(label: string, shape: ShaderShape, now: boolean, secondLayout: GPUBindGroupLayout = this.countLayout): Kernel {
    const key = `${now} ${this.#keyOf(shape)}`;
    const known = this.#kernels.get(key);
    if (known) return known;

    const device = this.#device;
    const storage = shape.bindings.map(
      ({ writable }) => ({ type: writable ? "storage" : "read-only-storage" }) as const,
    );
    const layout = this.layoutOf([{ type: "uniform" }, ...storage]);
    const descriptor: GPUComputePipelineDescriptor = {
      label: `samebits ${label}`,
      layout: device.createPipelineLayout({ bindGroupLayouts: [layout, secondLayout] }),
      compute: { module: device.createShaderModule({ label, code: assemble(shape) }), entryPoint: "main" },
    };
    const pipeline = now
      ? device.createComputePipeline(descriptor)
      : device.createComputePipelineAsync(descriptor).then(
          (ready) => {
            kernel.pipeline = ready;
            return ready;
          },
          async (cause) => {
            throw await this.#health.blame(cause, "DEVICE_FAULTY");
          },
        );
    const kernel: Kernel = { layout, pipeline };
    this.#kernels.set(key, kernel);
    return kernel;
  }

  #keyOf({ sources, constants, params, bindings, reaches }: ShaderShape): string {
    let key = `${params}`;
    for (const source of sources) {
      if (!this.#sourceIds.has(source)) this.#sourceIds.set(source, this.#sourceIds.size);
      key += ` ${this.#sourceIds.get(source)}`;
    }
    for (const name in constants) key += ` ${name}=${constants[name]}`;
    for (const { writable, cell } of bindings) key += ` ${writable}${cell}`;
    for (const { binding, skew, access, quads } of reaches) key += ` ${binding},${skew},${access},${quads}`;
    return key;
  }
}
