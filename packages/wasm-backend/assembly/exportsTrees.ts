export { buildHierarchy, writeEmptyRoot } from "./bvh/hierarchy";
export { makeKeys } from "./bvh/keys";
export { chooseSamples, chooseScale } from "./bvh/samples";
export { buildSampleTree } from "./bvh/sampleTree";
export { triangleBoxes } from "./geometry";
export { largestLeaf, refitLeaves, refitSeams } from "./refit";
