export { buildHierarchy, writeEmptyRoot } from "./bvh/hierarchy";
export { makeKeys, triangleBoxes } from "./bvh/keys";
export { chooseSamples, chooseScale } from "./bvh/samples";
export { buildSampleTree } from "./bvh/sampleTree";
export { largestLeaf, refitLeaves, refitSeams } from "./refit";
