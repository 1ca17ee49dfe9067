import { basename, join } from "node:path";
import { build } from "esbuild";
import { CACHE, ROOT } from "./adapters.mjs";
import { wgslForEsbuild } from "./wgsl-loader.mjs";

/** Bundles a TypeScript program with the library's sources into one file that Node and Deno run, and gives its path. */
export async function bundle(entry) {
  const outfile = join(CACHE, "bundles", `${basename(entry, ".ts")}.mjs`);
  await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: ["webgpu"],
    // Some CommonJS peers require Node's own modules.
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
    plugins: [wgslForEsbuild],
    tsconfig: join(ROOT, "tsconfig.json"),
    sourcemap: true,
    logLevel: "error",
  });
  return outfile;
}
