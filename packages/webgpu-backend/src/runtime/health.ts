// Turns WebGPU's late and silent failures into errors of the call that caused them.
import { ComputeError, type ComputeErrorCode } from "@samebits/core";

const SCOPES = ["out-of-memory", "validation"] as const;

/** A buffer that some work uses. */
export interface Fallible {
  /** Rejects if it could not be made. */
  readonly made?: Promise<void> | undefined;
  /** Not set if the caller holds it too. */
  readonly recyclable: boolean;
}

interface Loss {
  error?: ComputeError;
}

/** A lent device outlives its borrowers, so what waits on `device.lost` must not lead to any of them. */
const losses = new WeakMap<GPUDevice, Loss>();

function watchForLoss(device: GPUDevice): Loss {
  const loss: Loss = {};
  losses.set(device, loss);
  device.lost.then(({ message, reason }) => {
    loss.error = new ComputeError("DEVICE_LOST", `the GPU device was lost: ${message || reason}`);
  });
  return loss;
}

export class Health {
  readonly #device: GPUDevice;
  readonly #loss: Loss;
  #failure: ComputeError | undefined;

  constructor(device: GPUDevice) {
    this.#device = device;
    this.#loss = losses.get(device) ?? watchForLoss(device);
  }

  /** Why the device can no longer be used. */
  get failure(): ComputeError | undefined {
    return this.#failure ?? this.#loss.error;
  }

  fail(error: ComputeError): void {
    this.#failure = this.failure ?? error;
  }

  check(): void {
    if (this.failure) throw this.failure;
  }

  /** Does `work` now, and rejects if the device objects to it. `uses` explains errors that follow from earlier ones. */
  guard(work: () => void, uses: Iterable<Fallible> = []): Promise<void> {
    this.check();
    for (const scope of SCOPES) this.#device.pushErrorScope(scope);
    let errors: Promise<(GPUError | null)[]>;
    try {
      work();
    } finally {
      errors = Promise.all(SCOPES.map(() => this.#device.popErrorScope().catch(() => null)));
    }
    return errors.then(async ([validation, memory]) => {
      this.check();
      if (memory) throw new ComputeError("OUT_OF_MEMORY", `the GPU is out of memory: ${memory.message}`);
      if (!validation) return;
      for (const used of uses) await used.made;
      // Our own commands are valid, so either a caller's buffer is destroyed, mapped or foreign, or the device is at fault.
      const shared = [...uses].some((used) => !used.recyclable);
      throw await this.blame(validation, shared ? "INVALID_ARGUMENT" : "DEVICE_FAULTY");
    });
  }

  /** The error for something that the device refused. Loss is reported a moment after what it breaks. */
  async blame(cause: unknown, code: ComputeErrorCode): Promise<ComputeError> {
    await this.#device.queue.onSubmittedWorkDone().catch(() => {});
    return (
      this.failure ??
      new ComputeError(code, `the GPU refused the call: ${(cause as Error | GPUError).message}`, { cause })
    );
  }
}
