import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, inject, test } from "vitest";

/** Every file that a browser may fetch for an entry point, both backends' included. */
async function filesOf(entry: string) {
  const absWorkingDir = inject("withWebgpu");
  const { metafile } = await build({
    entryPoints: [entry],
    absWorkingDir,
    bundle: true,
    format: "esm",
    metafile: true,
    write: false,
    logLevel: "error",
  });
  return Object.keys(metafile.inputs).map((path) => readFileSync(join(absWorkingDir, path), "utf8"));
}

// The first three limits are just above today's sizes, so that any growth is a decision.
test.for([
  ["samebits", 210, { wgsl: true, wasm: true }],
  ["samebits/webgpu", 128, { wgsl: true, wasm: false }],
  ["samebits/wasm", 123, { wgsl: false, wasm: true }],
  ["samebits/conformance", 90, { wgsl: false, wasm: false }],
] as const)(
  "%s is under %i KB gzipped, and holds only the kernels it needs",
  async ([entry, limit, kernels], { annotate }) => {
    const files = await filesOf(entry);
    const bytes = files.reduce((sum, text) => sum + gzipSync(text).length, 0);
    await annotate(`${bytes} bytes gzipped`);
    const holds = (marker: string) => files.some((text) => text.includes(marker));
    expect({ wgsl: holds("@workgroup_size"), wasm: holds("WebAssembly.Instance") }).toEqual(kernels);
    expect(bytes).toBeLessThan(1000 * limit);
  },
);
