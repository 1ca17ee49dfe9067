import type { Plugin } from "esbuild";

export function asLoaded(code: string): string;
export function loadWgsl(path: string): Promise<string>;
export const wgslForEsbuild: Plugin;
