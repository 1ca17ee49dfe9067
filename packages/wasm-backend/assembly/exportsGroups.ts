export { measureFloats } from "./groups/digits";
export { finishEdges, offsetsBetween, placeEdges, tryGuesses } from "./groups/edges";
export { countBins, foldOffsets, mergeBins } from "./groups/histogram";
export { countScatterTile, moveScatterTile, scatter, scatterBucket, startSlots } from "./groups/scatter";
export { addRows, finishTotals, startTotals } from "./groups/totals";
