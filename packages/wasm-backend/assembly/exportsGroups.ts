export { measureFloats } from "./groups/digits";
export { finishEdges, offsetsBetween, placeEdges, tryGuesses } from "./groups/edges";
export { countBins, foldOffsets, mergeBins } from "./groups/histogram";
export { addRows } from "./groups/rows";
export { countScatterTile, moveScatterTile, scatter, scatterBucket, startSlots } from "./groups/scatter";
export { finishTotals, startTotals } from "./groups/table";
