// Compiles the embedded kernels.
import { ComputeError, messageOf } from "@samebits/core";
import { BYTE_RANKING, KERNELS_TEXT, SHARED_MEMORY_BYTE } from "../build/embedded.ts";
import type { instantiate } from "../build/kernels.js";
import { bytesFrom } from "./kernel-text.ts";

/** The exports of assembly/index.ts. */
export type Kernels = Awaited<ReturnType<typeof instantiate>>;

let unshared: Promise<WebAssembly.Module> | undefined;
let shared: WebAssembly.Module | undefined;

const decodeKernels = (): Uint8Array<ArrayBuffer> => bytesFrom(KERNELS_TEXT, BYTE_RANKING);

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
  return `${BYTE_RANKING} ${KERNELS_TEXT}`;
}
