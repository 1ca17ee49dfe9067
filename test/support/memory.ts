import { setImmediate } from "node:timers/promises";

/** Bytes in use once garbage is gone. It needs --expose-gc. */
export async function settledMemory(): Promise<{ javaScript: number; process: number }> {
  // Finalizers run between collections, and free more.
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await setImmediate();
  }
  const { heapUsed, external, rss } = process.memoryUsage();
  return { javaScript: heapUsed + external, process: rss };
}
