import { fileURLToPath } from "node:url";
import { configDefaults, defineConfig } from "vitest/config";
import { loadWgsl } from "./scripts/wgsl-loader.mjs";
import tsconfig from "./tsconfig.json" with { type: "json" };

const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(path, import.meta.url)),
}));

export default defineConfig({
  resolve: { alias },
  plugins: [
    {
      name: "wgsl",
      load: (id) => (id.endsWith(".wgsl") ? loadWgsl(id) : undefined),
    },
  ],
  // Node 20 has no `using`.
  oxc: { target: "node20" },
  test: {
    testTimeout: 300_000,
    hookTimeout: 300_000,
    pool: "forks",
    // Files share one GPU device, and with it the kernels that a software GPU is slow to compile.
    isolate: false,
    exclude: [...configDefaults.exclude, ".cache/**"],
    typecheck: { enabled: true, tsconfig: "test/tsconfig.json", include: ["test/*.test-d.ts"] },
  },
});
