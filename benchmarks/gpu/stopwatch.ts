// Device time, taken the same way for every library: from the start of its first compute pass to the end of its last.
import type { Trial } from "@samebits/conformance/bench";
import { medianOf } from "@samebits/conformance/bench";
import { submit } from "./commands.ts";

const SAMPLES = 21;
const SAMPLES_IF_SLOW = 9;
const SLOW_MS = 5;

function shadow<T extends object, Name extends keyof T>(object: T, name: Name, value: T[Name]): T {
  return Object.defineProperty(object, name, { configurable: true, value });
}

export class Stopwatch {
  readonly #device: GPUDevice;
  readonly #querySet: GPUQuerySet;
  readonly #resolved: GPUBuffer;
  /** Kept, because making one for each sample leaves the card idle for long enough to lower its clocks. */
  readonly #readback: GPUBuffer;

  constructor(device: GPUDevice) {
    this.#device = device;
    this.#querySet = device.createQuerySet({ type: "timestamp", count: 2 });
    this.#resolved = device.createBuffer({ size: 16, usage: GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC });
    this.#readback = device.createBuffer({ size: 16, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  }

  /** The trial's `run` must submit before it returns. `heat` is called once it has compiled and run. */
  async time(trial: Trial, heat: () => Promise<void>): Promise<number> {
    const passes = await this.#runStamped(trial, 0);
    if (passes === 0) throw new Error("it began no compute pass");
    const slow = (await this.#sample(trial, passes)) > SLOW_MS;
    await heat();
    return medianOf(() => this.#sample(trial, passes), slow ? SAMPLES_IF_SLOW : SAMPLES);
  }

  async #sample(trial: Trial, passes: number): Promise<number> {
    await this.#runStamped(trial, passes);
    submit(this.#device, (encoder) => {
      encoder.resolveQuerySet(this.#querySet, 0, 2, this.#resolved, 0);
      encoder.copyBufferToBuffer(this.#resolved, 0, this.#readback, 0, 16);
    });
    await this.#readback.mapAsync(GPUMapMode.READ);
    const [start, end] = new BigUint64Array(this.#readback.getMappedRange());
    this.#readback.unmap();
    return Number(end - start) / 1e6;
  }

  /** Runs the trial with timestamps on the first and last of `passes`, and gives how many passes it began. */
  async #runStamped(trial: Trial, passes: number): Promise<number> {
    const device = this.#device;
    let begun = 0;
    const stamp = (descriptor: GPUComputePassDescriptor = {}): GPUComputePassDescriptor => {
      begun++;
      const stamps = {
        ...(begun === 1 && { beginningOfPassWriteIndex: 0 }),
        ...(begun === passes && { endOfPassWriteIndex: 1 }),
      };
      if (Object.keys(stamps).length === 0) return descriptor;
      return { ...descriptor, timestampWrites: { querySet: this.#querySet, ...stamps } };
    };
    const createEncoder = device.createCommandEncoder.bind(device);
    shadow(device, "createCommandEncoder", (descriptor = {}) => {
      const encoder = createEncoder(descriptor);
      const beginPass = encoder.beginComputePass.bind(encoder);
      return shadow(encoder, "beginComputePass", (descriptor) => beginPass(stamp(descriptor)));
    });
    device.pushErrorScope("validation");
    let validation: Promise<GPUError | null>;
    try {
      trial.run();
    } finally {
      validation = device.popErrorScope();
      Reflect.deleteProperty(device, "createCommandEncoder");
    }
    const error = await validation;
    if (error) throw new Error(error.message);
    if (passes > 0 && begun !== passes) throw new Error(`it began ${passes} passes, and then ${begun}`);
    return begun;
  }
}
