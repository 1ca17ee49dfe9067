// Every operation. Each file exports one `Operation`, under its public name, and otherwise only types.
export * from "./blit.ts";
export * from "./build-bvh.ts";
export * from "./compact.ts";
export * from "./counting-sort.ts";
export * from "./gather.ts";
export * from "./hash.ts";
export * from "./hash-many.ts";
export * from "./histogram.ts";
export * from "./refit.ts";
export * from "./scan.ts";
export * from "./scatter.ts";
export * from "./scatter-matches.ts";
export * from "./sort.ts";
