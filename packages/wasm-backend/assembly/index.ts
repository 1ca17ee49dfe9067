// Kernels take pointers, and hold no static data and no allocator: TypeScript owns the memory.
//
// - A kernel whose parameters start with (begin, end, workspace) does one share of a job, on any thread. `workspace`
//   is that thread's own WORKSPACE_BYTES.
// - A kernel may read, but never write, up to 1 KiB past an array. The heap keeps that much room at its end, which also
//   stops pointers from wrapping.
export { blitRecords } from "./blit";
export { buildHierarchy, mergeBounds, mortonBounds, mortonCodes } from "./buildBvh";
export { compact } from "./compact";
export { gather } from "./gather";
export { finishHash, hashMessages, hashShort, hashTiles } from "./hash";
export { countBins, mergeBins, prepareEdges } from "./histogram";
export { checkOffsets, checkSegments, nextLongSegment } from "./offsets";
export { placeBuckets } from "./partition";
export { describeSort, planBuckets, planDigits, sortPhase, startPartition } from "./radixSort";
export { refitLeaves, refitSeams } from "./refit";
export { chainTiles, reduceTiles, resetScan, scanRange, scanSegments, scanTiles, storeTotal } from "./scan";
export { countScatterTile, moveScatterTile, scatter, scatterBuckets } from "./scatter";
export { scatterMatches } from "./scatterMatches";
export { clear, copy, widen } from "./transfer";
