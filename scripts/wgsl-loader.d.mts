import type { Plugin } from "esbuild";

export function loadWgsl(path: string): Promise<string>;
export const wgslForEsbuild: Plugin;
