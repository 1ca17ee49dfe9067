// Kernels take pointers, and hold no static data and no allocator: TypeScript owns the memory.
//
// - A kernel whose parameters start with (begin, end, workspace) does one share of a loop, on any thread. `workspace`
//   is that thread's own WORKSPACE_BYTES.
// - A kernel may read, but never write, up to 1 KiB past an array. The heap keeps that much room at its end, which also
//   stops pointers from wrapping.
export { blitRecords } from "./blit";
export { buildHierarchy, mergeBounds, mortonBounds, mortonCodes } from "./buildBvh";
export { compact } from "./compact";
export { describePass, placeCursors, sweepPass, unstagger } from "./countingSort";
export { gather } from "./gather";
export { finishHash, hashMessages, hashShort, hashTiles } from "./hash";
export { extendHash } from "./hashLanes";
export { countBins, mergeBins, prepareEdges } from "./histogram";
export { interpretMap } from "./map";
export { checkOffsets, nextLongSegment } from "./offsets";
export { placeBuckets } from "./partition";
export { describeSort, planBuckets, planDigits, sortPhase, startPartition } from "./radixSort";
export { largestLeaf, refitLeaves, refitSeams } from "./refit";
export { chainTiles, resetScan, scanRange, scanSegments, scanTile, storeTotal } from "./scan";
export { countScatterTile, finishSums, moveScatterTile, scatter, scatterBucket, startSlots } from "./scatter";
export { scatterMatches } from "./scatterMatches";
export { clear, copy, widen } from "./transfer";
