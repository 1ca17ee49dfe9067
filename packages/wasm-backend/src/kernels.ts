// Compiles the embedded kernels.
import { ComputeError, messageOf } from "@samebits/core";
import { KERNELS_HEX, MEMORY_FLAGS_OFFSET } from "../build/embedded.ts";
import type { instantiate } from "../build/kernels.js";

/** The exports of assembly/index.ts. */
export type Kernels = Awaited<ReturnType<typeof instantiate>>;

const SHARED_FLAG = 2;
let unshared: Promise<WebAssembly.Module> | undefined;
let shared: WebAssembly.Module | undefined;

function decodeKernels(): Uint8Array<ArrayBuffer> {
  // A cold loop would take half of Node's start-up time.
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
    bytes[MEMORY_FLAGS_OFFSET] |= SHARED_FLAG;
    shared = new WebAssembly.Module(bytes);
  }
  return shared;
}

export function instantiateKernels(module: WebAssembly.Module, memory: WebAssembly.Memory): Kernels {
  return new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as Kernels;
}

export function kernelSources(): string {
  return KERNELS_HEX;
}
