import { copyFile, readFile } from "node:fs/promises";
import { defineConfig } from "tsup";
import { wgslForEsbuild } from "./scripts/wgsl-loader.mjs";

const LIBRARY = ["src/index.ts", "src/webgpu.ts", "src/wasm.ts", "src/conformance.ts"];

export default defineConfig({
  entry: [...LIBRARY, "src/cli/main.ts"],
  format: "esm",
  platform: "neutral",
  target: "es2022",
  external: [/^node:/],
  removeNodeProtocol: false,
  esbuildPlugins: [wgslForEsbuild],
  // Bundlers leave Node's modules alone only while their names stay in variables and their "ignore" comments survive.
  // esbuild's minifier drops those comments, and Terser's `compress` would inline the names.
  minify: "terser",
  terserOptions: { compress: false, keep_classnames: true, format: { comments: /webpackIgnore|@vite-ignore/ } },
  sourcemap: true,
  dts: { entry: LIBRARY, banner: await readFile("src/host-types.d.ts", "utf8") },
  clean: true,
  onSuccess: () => copyFile("packages/wasm-backend/build/kernels.wasm", "dist/kernels.wasm"),
});
