// Preloaded into a program, to take away what Safari and older edge hosts lack.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

// Node's `Symbol.dispose` cannot be deleted, so `Symbol` becomes a copy without it.
const FullSymbol = Symbol;
const { dispose, asyncDispose, ...kept } = Object.getOwnPropertyDescriptors(FullSymbol);
globalThis.Symbol = Object.defineProperties((description) => FullSymbol(description), kept);

// Dawn's own JavaScript needs a FinalizationRegistry when it loads, and a WeakRef for each buffer.
const programsDawn = createRequire(process.argv[1]).resolve("webgpu");
const { GPUDevice } = (await import(pathToFileURL(programsDawn))).globals;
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
