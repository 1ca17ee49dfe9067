// Turns a .wgsl file into a JavaScript module whose default export is a `Shader` (see runtime/shader.ts in the WebGPU
// backend). The tests, the benchmarks and the published build all load shaders through this file.
import { readFile } from "node:fs/promises";
import { basename, dirname } from "node:path";

const FILE_IMPORT = /^#import ("[^"]+")$/;
const PLUG_IMPORT = /^#import (\w+)$/;

export async function loadWgsl(path) {
  const text = await readFile(path, "utf8");
  const lines = text.split("\n").map((line) => line.replace(/\/\/.*/, "").trim());
  const named = (pattern) => lines.flatMap((line) => pattern.exec(line)?.[1] ?? []);
  const files = named(FILE_IMPORT);
  const code = lines.filter((line) => line && !FILE_IMPORT.test(line) && !PLUG_IMPORT.test(line));
  return [
    ...files.map((file, i) => `import file${i} from ${file};`),
    "export default {",
    `  name: "${basename(dirname(path))}/${basename(path, ".wgsl")}",`,
    `  imports: [${files.map((_, i) => `file${i}`)}],`,
    `  plugs: ${JSON.stringify(named(PLUG_IMPORT))},`,
    `  code: ${JSON.stringify(code.join("\n"))},`,
    "};",
  ].join("\n");
}

export const wgslForEsbuild = {
  name: "wgsl",
  setup(build) {
    build.onLoad({ filter: /\.wgsl$/ }, async ({ path }) => ({ contents: await loadWgsl(path), loader: "js" }));
  },
};
