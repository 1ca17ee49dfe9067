// Turns a .wgsl file into a JavaScript module whose default export is a `Shader` (see runtime/shader.ts in the WebGPU
// backend). The tests, the benchmarks and the published build all load shaders through this file.
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { minifyWgsl, shortNamesFor } from "./wgsl-minifier.mjs";

const BACKEND = fileURLToPath(new URL("../packages/webgpu-backend/src", import.meta.url));
const FILE_IMPORT = /^#import ("[^"]+")$/;
const PLUG_IMPORT = /^#import (\w+)$/;

function parse(text) {
  const lines = text.split("\n").map((line) => line.replace(/\/\/.*/, "").trim());
  const named = (pattern) => lines.flatMap((line) => pattern.exec(line)?.[1] ?? []);
  const code = lines.filter((line) => line && !FILE_IMPORT.test(line) && !PLUG_IMPORT.test(line));
  return { files: named(FILE_IMPORT), plugs: named(PLUG_IMPORT), code: code.join("\n") };
}

/** The backend's shaders use each other's names, so these are shortened for all of them at once. */
function backendNames() {
  const paths = readdirSync(BACKEND, { recursive: true }).sort();
  const textsOf = (extension) =>
    paths.filter((path) => path.endsWith(extension)).map((path) => readFileSync(join(BACKEND, path), "utf8"));
  const shaders = textsOf(".wgsl").map((text) => parse(text).code);
  const host = textsOf(".ts").map((text) => transformSync(text, { loader: "ts", minify: true }).code);
  return shortNamesFor(shaders, host.join("\n"));
}

let shortNames;

/** The text that the loader makes of some of the backend's WGSL. */
export function asLoaded(code) {
  shortNames ??= backendNames();
  return minifyWgsl(code, shortNames);
}

export async function loadWgsl(path) {
  const { files, plugs, code } = parse(await readFile(path, "utf8"));
  return [
    ...files.map((file, i) => `import file${i} from ${file};`),
    "export default {",
    `  name: "${basename(dirname(path))}/${basename(path, ".wgsl")}",`,
    `  imports: [${files.map((_, i) => `file${i}`)}],`,
    `  plugs: ${JSON.stringify(plugs)},`,
    `  code: ${JSON.stringify(resolve(path).startsWith(BACKEND) ? asLoaded(code) : code)},`,
    "};",
  ].join("\n");
}

export const wgslForEsbuild = {
  name: "wgsl",
  setup(build) {
    build.onLoad({ filter: /\.wgsl$/ }, async ({ path }) => ({ contents: await loadWgsl(path), loader: "js" }));
  },
};
