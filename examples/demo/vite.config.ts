import { defineConfig } from "vite";
import sources from "../../vitest.config.ts";

// The page runs the library's sources as the tests do, so it needs no build.
export default defineConfig({
  resolve: sources.resolve,
  plugins: sources.plugins,
  oxc: { target: "es2022" },
  server: {
    host: "127.0.0.1",
    // Cross-origin isolation, for WASM threads.
    headers: { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" },
  },
});
