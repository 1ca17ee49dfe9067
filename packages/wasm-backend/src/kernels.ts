// Compiles the embedded kernels.
import { ComputeError, messageOf } from "@samebits/core";
import { KERNELS_BASE64, MEMORY_FLAGS_OFFSET } from "../build/embedded.ts";
import type { instantiate } from "../build/kernels.js";

/** The exports of assembly/index.ts. */
export type Kernels = Awaited<ReturnType<typeof instantiate>>;

const SHARED_FLAG = 2;
const compiled = new Map<boolean, Promise<WebAssembly.Module>>();

function decodeKernels(): Uint8Array<ArrayBuffer> {
  const text = atob(KERNELS_BASE64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

async function compile(shared: boolean): Promise<WebAssembly.Module> {
  const bytes = decodeKernels();
  if (shared) bytes[MEMORY_FLAGS_OFFSET] |= SHARED_FLAG;
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw new ComputeError("UNAVAILABLE", `WASM SIMD cannot be compiled here: ${messageOf(cause)}`, { cause });
  }
}

/** Kernels use no atomics, so the modules for shared and unshared memory differ in one bit. */
export function compileKernels(shared: boolean): Promise<WebAssembly.Module> {
  const module = compiled.get(shared) ?? compile(shared);
  compiled.set(shared, module);
  return module;
}

export function instantiateKernels(module: WebAssembly.Module, memory: WebAssembly.Memory): Kernels {
  return new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as Kernels;
}

export function kernelSources(): string {
  return KERNELS_BASE64;
}
