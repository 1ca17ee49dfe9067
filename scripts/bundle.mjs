import { basename, join } from "node:path";
import { buildSync } from "esbuild";
import { CACHE, ROOT } from "./adapters.mjs";

/** Bundles a TypeScript program with the library's sources into one file that Node and Deno run, and gives its path. */
export function bundle(entry) {
  const outfile = join(CACHE, "bundles", `${basename(entry, ".ts")}.mjs`);
  buildSync({
    entryPoints: [entry],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: ["webgpu"],
    loader: { ".wgsl": "text" },
    tsconfig: join(ROOT, "tsconfig.json"),
    sourcemap: true,
    logLevel: "error",
  });
  return outfile;
}
