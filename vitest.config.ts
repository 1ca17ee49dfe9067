import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { configDefaults, defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { loadWgsl } from "./scripts/wgsl-loader.mjs";
import tsconfig from "./tsconfig.json" with { type: "json" };

const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(path, import.meta.url)),
}));

/**
 * The GPU's conformance is the longest file, and compiles nearly every kernel. While it does, the other worker takes
 * files that need no GPU, so that later files find their kernels in the driver's cache.
 */
const FIRST_FILES = ["test/conformance/webgpu.test.ts", "test/conformance/", "packages/wasm-backend/"];

function turnOf({ moduleId }: TestSpecification): number {
  const turn = FIRST_FILES.findIndex((path) => moduleId.includes(path));
  return turn < 0 ? FIRST_FILES.length : turn;
}

class CompileFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => turnOf(a) - turnOf(b));
  }
}

/** Vitest reads every imported name through a getter, which doubles the reference's time. One module imports none. */
async function asOneModule(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    external: ["@samebits/core"],
    format: "esm",
    target: "node20",
    sourcemap: "inline",
    outdir: dirname(entry),
    write: false,
  });
  return outputFiles[0].text;
}

export default defineConfig({
  resolve: { alias },
  plugins: [
    {
      name: "wgsl",
      load: (id) => (id.endsWith(".wgsl") ? loadWgsl(id) : undefined),
    },
    {
      name: "bundle-conformance",
      load: (id) => (id.endsWith("/conformance/src/index.ts") ? asOneModule(id) : undefined),
    },
  ],
  // Node 20 has no `using`.
  oxc: { target: "node20" },
  test: {
    testTimeout: 300_000,
    hookTimeout: 300_000,
    pool: "forks",
    // Each worker compiles for a device of its own, so more than two gain little.
    maxWorkers: 2,
    sequence: { sequencer: CompileFirst },
    setupFiles: "test/support/idle-polling.ts",
    // Files share one GPU device, and with it the kernels that a software GPU is slow to compile.
    isolate: false,
    exclude: [...configDefaults.exclude, ".cache/**"],
    typecheck: { enabled: true, tsconfig: "test/tsconfig.json", include: ["test/*.test-d.ts"] },
  },
});
