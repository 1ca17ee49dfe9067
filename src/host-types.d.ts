/// <reference lib="es2022" />
/// <reference lib="esnext.disposable" />
// The published declarations begin with this file, so that they compile in a project that has no WebGPU or
// WebAssembly types. Where it has them, these empty interfaces merge with the real ones.
declare global {
  interface GPUBuffer {}
  interface GPUCommandEncoder {}
  interface GPUComputePassEncoder {}
  interface GPUDevice {}
  namespace WebAssembly {
    interface Module {}
  }
}

export {};
