// esbuild plugins that let the published files be smaller when gzipped.
import { readdir, readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

const PRIVATE_COPY = "?known-answers";

/**
 * Gives the GPU's known answers their own copy of the files that they import. A file that two entry points share goes
 * into a common chunk with all that either uses, and the known answers use only a part of the reference.
 */
export const unshareReference = {
  name: "unshare-reference",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ path, resolveDir, pluginData }) => {
      if (pluginData !== PRIVATE_COPY && basename(resolveDir) !== "known-answers") return undefined;
      return { path: join(resolveDir, path), suffix: PRIVATE_COPY, sideEffects: false };
    });
    build.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) => {
      if (suffix !== PRIVATE_COPY) return undefined;
      return { contents: await readFile(path, "utf8"), loader: "ts", pluginData: PRIVATE_COPY };
    });
  },
};

/** Puts the shaders side by side instead of among their planners, since gzip only finds repeats that are close. */
export const groupShaders = {
  name: "group-shaders",
  setup(build) {
    build.onLoad({ filter: /webgpu-backend[\\/]src[\\/]index\.ts$/ }, async ({ path }) => {
      const files = (await readdir(dirname(path), { recursive: true })).map((file) => file.replaceAll("\\", "/"));
      const shaders = files.filter((file) => file.endsWith(".wgsl")).sort();
      const imports = shaders.map((file) => `import "./${file}";`);
      return { contents: imports.join("") + (await readFile(path, "utf8")), loader: "ts" };
    });
    // The package's `sideEffects: false` would have those imports dropped.
    build.onResolve({ filter: /\.wgsl$/ }, ({ path, resolveDir }) => ({ path: join(resolveDir, path) }));
  },
};

/** Node prints the name of an uncaught error's class, so that one name survives minifying. */
export const keepErrorName = {
  name: "keep-error-name",
  setup(build) {
    build.onLoad({ filter: /core[\\/]src[\\/]errors\.ts$/ }, async ({ path }) => {
      const naming = 'Object.defineProperty(ComputeError, "name", { value: "ComputeError" });';
      return { contents: (await readFile(path, "utf8")) + naming, loader: "ts" };
    });
  },
};
