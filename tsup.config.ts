import { copyFile, readFile, rm, writeFile } from "node:fs/promises";
import { defineConfig, type Options } from "tsup";
import { groupShaders, keepErrorName, unshareReference } from "./scripts/size-plugins.mjs";
import { wgslForEsbuild } from "./scripts/wgsl-loader.mjs";

const ENTRY_POINTS = ["index", "webgpu", "wasm", "conformance"];
const LIBRARY = ENTRY_POINTS.map((name) => `src/${name}.ts`);

const JAVASCRIPT: Options = {
  platform: "neutral",
  target: "es2022",
  external: [/^node:/],
  removeNodeProtocol: false,
  esbuildPlugins: [wgslForEsbuild, groupShaders, keepErrorName, unshareReference],
  minifySyntax: true,
  minifyIdentifiers: true,
  // Bundlers leave Node's modules alone only while their names stay in parameters and their "ignore" comments survive.
  // So Terser removes the spaces, since esbuild would drop those comments with them, and it inlines no function.
  minify: "terser",
  terserOptions: {
    compress: { passes: 2, inline: false, reduce_funcs: false, lhs_constants: false },
    ecma: 2020,
    format: { comments: /webpackIgnore|@vite-ignore/ },
  },
  sourcemap: true,
};

async function writeCommonJsEntryPoints(): Promise<void> {
  for (const name of ENTRY_POINTS) {
    await writeFile(`dist/${name}.cjs`, `module.exports = require("./commonjs.cjs").${name};\n`);
  }
}

// The builds run at once, so none of them may do the cleaning.
await rm("dist", { recursive: true, force: true });

export default defineConfig([
  {
    ...JAVASCRIPT,
    entry: [...LIBRARY, "src/cli/main.ts"],
    format: "esm",
    onSuccess: () => copyFile("packages/wasm-backend/build/kernels.wasm", "dist/kernels.wasm"),
  },
  { ...JAVASCRIPT, entry: ["src/commonjs.ts"], format: "cjs", onSuccess: writeCommonJsEntryPoints },
  {
    entry: LIBRARY,
    format: ["esm", "cjs"],
    dts: { only: true, banner: await readFile("src/host-types.d.ts", "utf8") },
  },
]);
