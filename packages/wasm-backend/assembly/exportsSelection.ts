// Kernels that this family exports.
export { fillWords, findRuns } from "./selection/runs";
export { buildSearchTree, checkSorted, searchSorted } from "./selection/searchSorted";
export { sweepFirsts } from "./selection/shortTopK";
export { describeSelection, findChunkBests, shortlist, takeFirsts } from "./selection/topK";
