export { buildHierarchy, mergeBounds, mortonBounds, mortonCodes } from "./buildBvh";
export { largestLeaf, refitLeaves, refitSeams } from "./refit";
