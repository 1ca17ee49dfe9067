export * from "./elements.ts";
export type * from "./engine.ts";
export * from "./errors.ts";
export * from "./faults.ts";
export type * from "./interface.ts";
export * from "./steps.ts";
export type * from "./types.ts";
