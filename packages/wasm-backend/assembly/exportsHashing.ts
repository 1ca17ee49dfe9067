export { finishHash, hashMessages, hashShort, hashTiles } from "./hash";
export { extendHash } from "./hashLanes";
