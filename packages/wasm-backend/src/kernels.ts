// Compiles the embedded kernels.
import { ComputeError, messageOf } from "@samebits/core";
import { KERNELS_BASE64, MEMORY_FLAGS_OFFSET } from "../build/embedded.ts";
import type { instantiate } from "../build/kernels.js";

/** The exports of assembly/index.ts. */
export type Kernels = Awaited<ReturnType<typeof instantiate>>;

const SHARED_FLAG = 2;
let unshared: Promise<WebAssembly.Module> | undefined;
let shared: WebAssembly.Module | undefined;

function decodeKernels(): Uint8Array<ArrayBuffer> {
  // Node's `atob` and a cold loop would take half of the start-up time.
  if (globalThis.Buffer) return globalThis.Buffer.from(KERNELS_BASE64, "base64");
  const text = atob(KERNELS_BASE64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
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
  return KERNELS_BASE64;
}
