// Under light load a card lowers its clocks and everything takes three times as long.
import { kernel, storageBuffer } from "./commands.ts";

export const FULL_HEAT_MS = 500;
/** A burst this close to the fastest one so far shows that the clocks are up. */
const AT_FULL_CLOCKS = 1.05;

export class Heater {
  readonly #device: GPUDevice;
  readonly #burst: () => void;
  #fastestBurstMs = Number.POSITIVE_INFINITY;

  constructor(device: GPUDevice, invocations: number) {
    this.#device = device;
    const state = storageBuffer(device, 4 * invocations);
    const churn = "var x = state[i]; for (var k = 0u; k < 4000u; k++) { x = (x ^ (x >> 7u)) * 2654435761u + k; }";
    this.#burst = kernel(device, "u32", { state }, invocations, `${churn} state[i] = x;`);
  }

  /** Keeps the card busy for `leastMs`, and on until its clocks are up or it has had the full time. */
  async heat(leastMs: number): Promise<void> {
    const start = performance.now();
    const least = Number.isFinite(this.#fastestBurstMs) ? leastMs : FULL_HEAT_MS;
    for (let done = false; !done; ) {
      const burstStart = performance.now();
      this.#burst();
      await this.#device.queue.onSubmittedWorkDone();
      const end = performance.now();
      this.#fastestBurstMs = Math.min(this.#fastestBurstMs, end - burstStart);
      done = end - start >= (end - burstStart <= AT_FULL_CLOCKS * this.#fastestBurstMs ? least : FULL_HEAT_MS);
    }
  }
}
