// What the other packages and the tests use. src/conformance.ts picks what is published.
export { floatsOf, iota, NONE, wordsOf } from "./arrays.ts";
export type { Backend, Operation, Tree } from "./backend.ts";
export { type Call, invoke, mapArrays, perform } from "./call.ts";
export { type Case, THREADED, type Tier } from "./cases/case.ts";
export { noise, ordinaryFloats, wordsBelow } from "./cases/data.ts";
export { specialRows } from "./cases/map-data.ts";
export { closedMesh, pointIn, pointOnSeam, raysOf, shapedTree, someRays, soup, towards } from "./cases/scenes.ts";
export { forest, SHAPES as TREE_SHAPES } from "./cases/trees.ts";
export type { Style } from "./check.ts";
export { firstDifference } from "./compare.ts";
export { conformanceCases, DEFINITIONS, referenceBackend } from "./operations.ts";
export { Random } from "./random.ts";
export { type CaseReceipt, describeRuntime, digestOf, failuresOf, type Receipt } from "./receipt.ts";
export { interpret } from "./reference/map.ts";
export { type ConformanceOptions, runConformance } from "./run.ts";
