// Kernels take pointers, and hold no static data and no allocator: TypeScript owns the memory.
//
// - A kernel whose parameters start with (begin, end, workspace) does one share of a loop, on any thread. `workspace`
//   is that thread's own WORKSPACE_BYTES.
// - A kernel may read, but never write, up to 1 KiB past an array. The heap keeps that much room at its end, which also
//   stops pointers from wrapping.
export { blitRecords } from "./blit";
export { buildHierarchy, writeEmptyRoot } from "./bvh/hierarchy";
export { makeKeys } from "./bvh/keys";
export { chooseSamples, topExponent } from "./bvh/samples";
export { buildSampleTree } from "./bvh/sampleTree";
export { keepRows, maskFlags } from "./compact";
export { gather } from "./gather";
export { triangleBoxes } from "./geometry";
export { measureFloats } from "./groups/digits";
export { finishEdges, offsetsBetween, placeEdges, tryGuesses } from "./groups/edges";
export { tryEvenBins } from "./groups/even";
export { countBins, foldOffsets, mergeBins } from "./groups/histogram";
export { addThroughPairs } from "./groups/pairs";
export { dropRepeats } from "./groups/repeats";
export { addRows } from "./groups/rows";
export { countScatterTile, moveScatterTile, scatter, scatterBucket, startSlots } from "./groups/scatter";
export { finishTotals, startTotals } from "./groups/table";
export { finishHash, hashMessages, hashShort, hashTiles, mergeTiles } from "./hash";
export { extendHash } from "./hashLanes";
export { finishStack, pushChunks } from "./hashStack";
export { interpretMap } from "./map";
export { checkOffsets, nextLongSegment } from "./offsets";
export { placeBuckets } from "./partition";
export { linkTree } from "./queries/link";
export { findPairs } from "./queries/pairs";
export { castRays } from "./queries/rays";
export { widenTree } from "./queries/wide";
export { largestLeaf, refitLeaves, refitSeams } from "./refit";
export { scatterMatches } from "./scatterMatches";
export { fillWords, findRuns } from "./selection/runs";
export { buildSearchTree, checkSorted, searchSorted } from "./selection/searchSorted";
export { sweepFirsts } from "./selection/shortTopK";
export { describeSelection, findChunkBests, shortlist, takeFirsts } from "./selection/topK";
export { checkKeys, placeCursors, scatterStores, unstagger } from "./sort/pass";
export {
  canFillKeys,
  chooseDigits,
  chooseHighDigit,
  chooseLowDigit,
  countDecidingBits,
  describeSort,
  sortPhase,
  startPass,
  startRange,
} from "./sort/phases";
export { findStrayKey } from "./strayKeys";
export {
  chainTiles,
  describeScan,
  isCloseEnough,
  resetScan,
  scanRange,
  scanSegments,
  scanTile,
  storeTotal,
} from "./sums/scan";
export { clear, copy } from "./transfer";
