// Compiles each kernel once, when it is first needed.
import { ignore, type MaybePromise } from "@samebits/core";
import { COMPUTE_STAGE } from "./flags.ts";
import type { Health } from "./health.ts";
import { assemble, keyOf, type Shader, type ShaderShape, withImports } from "./shader.ts";

export const UNIFORM = { type: "uniform" } as const;
export const READ_ONLY = { type: "read-only-storage" } as const;
export const WRITABLE = { type: "storage" } as const;

interface Recipe {
  /** The first gives the kernel its name. */
  readonly shaders: readonly Shader[];
  /** The buffers of group 0. Group 1 holds a count. */
  readonly buffers: readonly GPUBufferBindingLayout[];
  code(): string;
}

interface Compiler {
  readonly device: GPUDevice;
  readonly health: Health;
  readonly countLayout: GPUBindGroupLayout;
}

function layoutOf(device: GPUDevice, buffers: readonly GPUBufferBindingLayout[]): GPUBindGroupLayout {
  const entries = buffers.map((buffer, binding) => ({ binding, visibility: COMPUTE_STAGE, buffer }));
  return device.createBindGroupLayout({ entries });
}

/** One pipeline. It costs nothing until it is compiled or bound. */
export class Kernel {
  readonly id: number;
  readonly recipe: Recipe;
  readonly #compiler: Compiler;
  #layout: GPUBindGroupLayout | undefined;
  #compiling: Promise<void> | undefined;
  #pipeline: GPUComputePipeline | undefined;

  constructor(id: number, recipe: Recipe, compiler: Compiler) {
    this.id = id;
    this.recipe = recipe;
    this.#compiler = compiler;
  }

  get isCompiled(): boolean {
    return this.#pipeline !== undefined;
  }

  /** If `compile` has not finished, this compiles without waiting, and the commands that use it wait instead. */
  get pipeline(): GPUComputePipeline {
    this.#pipeline ??= this.#compiler.device.createComputePipeline(this.#descriptor());
    return this.#pipeline;
  }

  compile(): MaybePromise<void> {
    if (this.#pipeline) return;
    this.#compiling ??= this.#compileInBackground();
    return this.#compiling;
  }

  bind(resources: readonly GPUBufferBinding[]): GPUBindGroup {
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    return this.#compiler.device.createBindGroup({ layout: this.#firstLayout(), entries });
  }

  async #compileInBackground(): Promise<void> {
    const { device, health } = this.#compiler;
    let compiled!: Promise<GPUComputePipeline>;
    // The guard only keeps a shader's error out of the console, since the pipeline reports it too.
    const guarded = health.guard(() => {
      compiled = device.createComputePipelineAsync(this.#descriptor());
    });
    guarded.catch(ignore);
    try {
      const pipeline = await compiled;
      this.#pipeline ??= pipeline;
    } catch (cause) {
      throw await health.blame(cause, "DEVICE_FAULTY");
    }
  }

  #firstLayout(): GPUBindGroupLayout {
    this.#layout ??= layoutOf(this.#compiler.device, this.recipe.buffers);
    return this.#layout;
  }

  #descriptor(): GPUComputePipelineDescriptor {
    const { device, countLayout } = this.#compiler;
    const label = this.recipe.shaders[0].name;
    return {
      label: `samebits ${label}`,
      layout: device.createPipelineLayout({ bindGroupLayouts: [this.#firstLayout(), countLayout] }),
      compute: { module: device.createShaderModule({ label, code: this.recipe.code() }), entryPoint: "main" },
    };
  }
}

export class Pipelines implements Compiler {
  readonly device: GPUDevice;
  readonly health: Health;
  readonly countLayout: GPUBindGroupLayout;
  readonly #kernels = new Map<string, Kernel>();
  #made = 0;

  constructor(device: GPUDevice, health: Health) {
    this.device = device;
    this.health = health;
    this.countLayout = layoutOf(device, [UNIFORM]);
  }

  /** The files of the kernels that have been compiled. */
  get sources(): string[] {
    const compiled = [...this.#kernels.values()].filter((kernel) => kernel.isCompiled);
    return [...new Set(compiled.flatMap(({ recipe }) => recipe.shaders.map(({ code }) => code)))].sort();
  }

  /** The kernel of a planned dispatch. */
  shaped(shape: ShaderShape): Kernel {
    const key = keyOf(shape);
    const known = this.#kernels.get(key);
    if (known) return known;
    // A copy, so that the kernel does not keep the blocks of its first use.
    const bindings = shape.bindings.map(({ writable, cell }) => ({ writable, cell }));
    const buffers = [UNIFORM, ...bindings.map(({ writable }) => (writable ? WRITABLE : READ_ONLY))];
    return this.#add(key, { shaders: shape.shaders, buffers, code: assemble.bind(undefined, { ...shape, bindings }) });
  }

  /** One of the runtime's own kernels, which declare their bindings themselves. */
  plain(shader: Shader, buffers: Recipe["buffers"]): Kernel {
    const shaders = withImports(shader);
    return this.#add(shader.name, { shaders, buffers, code: () => shaders.map(({ code }) => code).join("\n") });
  }

  #add(key: string, recipe: Recipe): Kernel {
    const kernel = new Kernel(this.#made++, recipe, this);
    this.#kernels.set(key, kernel);
    return kernel;
  }
}
