export { countBins, mergeBins, prepareEdges } from "./histogram";
export { countScatterTile, finishSums, moveScatterTile, scatter, scatterBucket, startSlots } from "./scatter";
