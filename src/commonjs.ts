// The CommonJS build is this one file, so that its entry points share their classes and need no `import()`, which
// Jest refuses by default. Each entry point's own file picks its part.
export * as conformance from "./conformance.ts";
export * as index from "./index.ts";
export * as wasm from "./wasm.ts";
export * as webgpu from "./webgpu.ts";
