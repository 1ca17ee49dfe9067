// Compiles the embedded kernels.
import { ComputeError, messageOf } from "@samebits/core";
import { KERNELS_HEX, SHARED_MEMORY_BYTE } from "../build/embedded.ts";
import type { instantiate } from "../build/kernels.js";

/** The exports of assembly/index.ts. */
export type Kernels = Awaited<ReturnType<typeof instantiate>>;

let unshared: Promise<WebAssembly.Module> | undefined;
let shared: WebAssembly.Module | undefined;

function decodeKernels(): Uint8Array<ArrayBuffer> {
  // The loop below runs unoptimised, and in Node would double the time to start.
  if (globalThis.Buffer) return globalThis.Buffer.from(KERNELS_HEX, "hex");
  const digit = (at: number): number => (KERNELS_HEX.charCodeAt(at) & 15) + 9 * (KERNELS_HEX.charCodeAt(at) >> 6);
  const bytes = new Uint8Array(KERNELS_HEX.length / 2);
  for (let i = 0; i < bytes.length; i++) bytes[i] = (digit(2 * i) << 4) | digit(2 * i + 1);
  return bytes;
}

export function unsharedKernels(): Promise<WebAssembly.Module> {
  unshared ??= WebAssembly.compile(decodeKernels()).catch((cause) => {
    throw new ComputeError("UNAVAILABLE", `WASM SIMD cannot be compiled here: ${messageOf(cause)}`, { cause });
  });
  return unshared;
}

/**
 * Kernels use no atomics, so the module for shared memory differs in one bit. A synchronous call may be the first to
 * need it, and compiling takes a millisecond, since engines leave each function until it runs.
 */
export function sharedKernels(): WebAssembly.Module {
  if (!shared) {
    const bytes = decodeKernels();
    bytes[SHARED_MEMORY_BYTE.offset] = SHARED_MEMORY_BYTE.value;
    shared = new WebAssembly.Module(bytes);
  }
  return shared;
}

export function kernelSources(): string {
  return KERNELS_HEX;
}
