export { finishHash, hashMessages, hashShort, hashTiles, mergeTiles } from "./hash";
export { extendHash } from "./hashLanes";
export { finishStack, pushChunks } from "./hashStack";
