// Under light load a card lowers its clocks and everything takes three times as long.
import { kernel, storageBuffer } from "./commands.ts";

export const HEAT_MS = 500;
const INVOCATIONS = 2 ** 22;
const CHURN = "var x = state[i]; for (var k = 0u; k < 4000u; k++) { x = (x ^ (x >> 7u)) * 2654435761u + k; }";

/** Gives a function that keeps the card busy, to call just before a timing. */
export function heaterFor(device: GPUDevice, shrink: number): () => Promise<void> {
  const invocations = Math.ceil(INVOCATIONS / shrink);
  const state = storageBuffer(device, 4 * invocations);
  const burst = kernel(device, "u32", { state }, invocations, `${CHURN} state[i] = x;`);
  return async () => {
    for (const end = performance.now() + HEAT_MS / shrink; performance.now() < end; ) {
      burst();
      await device.queue.onSubmittedWorkDone();
    }
  };
}
