import { copyFile, readFile, rm, writeFile } from "node:fs/promises";
import { defineConfig, type Options } from "tsup";
import { wgslForEsbuild } from "./scripts/wgsl-loader.mjs";

const ENTRY_POINTS = ["index", "webgpu", "wasm", "conformance"];
const LIBRARY = ENTRY_POINTS.map((name) => `src/${name}.ts`);

const JAVASCRIPT: Options = {
  platform: "neutral",
  target: "es2022",
  external: [/^node:/],
  removeNodeProtocol: false,
  esbuildPlugins: [wgslForEsbuild],
  // Bundlers leave Node's modules alone only while their names stay in variables and their "ignore" comments survive.
  // esbuild's minifier drops those comments, and Terser's `compress` would inline the names.
  minify: "terser",
  terserOptions: {
    compress: false,
    keep_classnames: true,
    // esbuild puts each class in a variable, whose name Node prints with an uncaught error.
    mangle: { reserved: ["ComputeError"] },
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
