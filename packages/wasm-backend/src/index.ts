export { createWasmRouter, type WasmOptions } from "./router.ts";
