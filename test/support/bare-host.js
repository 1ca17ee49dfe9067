// Preloaded into a program, to take away what Safari and older edge hosts lack.

// Node's `Symbol.dispose` cannot be deleted, so `Symbol` becomes a copy without it.
const FullSymbol = Symbol;
const { dispose, asyncDispose, ...kept } = Object.getOwnPropertyDescriptors(FullSymbol);
globalThis.Symbol = Object.defineProperties((description) => FullSymbol(description), kept);

// Dawn's own JavaScript needs a FinalizationRegistry when it loads, and a WeakRef for each buffer.
const { GPUDevice } = (await import("webgpu")).globals;
const { createBuffer } = GPUDevice.prototype;
const DawnsWeakRef = WeakRef;
GPUDevice.prototype.createBuffer = function (descriptor) {
  globalThis.WeakRef = DawnsWeakRef;
  try {
    return createBuffer.call(this, descriptor);
  } finally {
    delete globalThis.WeakRef;
  }
};

delete globalThis.FinalizationRegistry;
delete globalThis.WeakRef;
