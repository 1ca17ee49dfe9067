export { chainTiles, resetScan, scanRange, scanSegments, scanTile, storeTotal } from "./scan";
