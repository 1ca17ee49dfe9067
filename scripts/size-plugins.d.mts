import type { Plugin } from "esbuild";

export const unshareReference: Plugin;
export const groupShaders: Plugin;
export const keepErrorName: Plugin;
