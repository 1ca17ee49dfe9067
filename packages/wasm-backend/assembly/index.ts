// Kernels take pointers, and hold no static data and no allocator: TypeScript owns the memory.
//
// - A kernel whose parameters start with (begin, end, workspace) does one share of a loop, on any thread. `workspace`
//   is that thread's own WORKSPACE_BYTES.
// - A kernel may read, but never write, up to 1 KiB past an array. The heap keeps that much room at its end, which also
//   stops pointers from wrapping.
export { blitRecords } from "./blit";
export * from "./exportsGroups";
export * from "./exportsHashing";
export * from "./exportsQueries";
export * from "./exportsSelection";
export * from "./exportsSorts";
export * from "./exportsSums";
export * from "./exportsTrees";
export { interpretMap } from "./map";
export { checkOffsets, nextLongSegment } from "./offsets";
export { scatterMatches } from "./scatterMatches";
export { clear, copy } from "./transfer";
