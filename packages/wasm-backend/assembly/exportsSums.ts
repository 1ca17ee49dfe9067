export { chainTiles, describeScan, resetScan, scanRange, scanSegments, scanTile, storeTotal } from "./sums/scan";
