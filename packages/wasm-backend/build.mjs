// Compiles the kernels and the worker into build/, as modules that embed them. Does nothing if they are up to date.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL(".", import.meta.url));
const buildDirectory = join(root, "build");

/** Kernels import the numbers in this file from `@samebits/core`. */
const CORE_CONSTANTS = "../core/src/faults.ts";
const PRIMITIVE_SOURCES = ["src/map/binary.ts", "src/map/primitives.ts"];
const TEXT_SOURCE = "src/kernel-text.ts";
const WORKER_SOURCES = ["src/tuning.ts", "src/threads/board.ts", "src/threads/worker.ts"];

function filesIn(directory) {
  const names = readdirSync(join(root, directory), { recursive: true });
  return names.filter((name) => name.includes(".")).map((name) => `${directory}/${name}`);
}

function digestOfSources() {
  const borrowed = [...WORKER_SOURCES, ...PRIMITIVE_SOURCES, CORE_CONSTANTS, TEXT_SOURCE];
  const files = [...filesIn("assembly"), ...filesIn("toolchain"), ...borrowed, "build.mjs"];
  const hash = createHash("sha256").update(createRequire(import.meta.url)("assemblyscript/package.json").version);
  for (const file of files.sort()) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

/** Another process may be importing the file meanwhile. */
function writeWhole(name, contents) {
  const temporary = join(buildDirectory, `${name}.${process.pid}`);
  writeFileSync(temporary, contents);
  renameSync(temporary, join(buildDirectory, name));
}

async function bundle(file, options) {
  const { build } = await import("esbuild");
  const common = { entryPoints: [join(root, file)], bundle: true, minify: true, target: "es2022", write: false };
  return (await build({ ...common, ...options })).outputFiles[0].text;
}

async function importTypeScript(file) {
  return import(`data:text/javascript,${encodeURIComponent(await bundle(file, { format: "esm" }))}`);
}

/** Core's `FAULT` in AssemblyScript, which has no object literals. */
async function coreForKernels() {
  const { FAULT, FAULT_ROWS } = await importTypeScript(CORE_CONSTANTS);
  const constants = Object.entries(FAULT).map(([name, kind]) => `export const ${name}: u32 = ${kind};`);
  return `export namespace FAULT { ${constants.join(" ")} } export const FAULT_ROWS: u32 = ${FAULT_ROWS};`;
}

async function compileKernels() {
  const { default: asc } = await import("assemblyscript/asc");
  const { unrollLoops } = await import("./toolchain/unroll.mjs");
  asc.libraryFiles["@samebits/core"] = await coreForKernels();
  const outputs = new Map();
  const { error } = await asc.main(
    [
      ["assembly/index.ts", "--baseDir", root, "--outFile", "kernels.wasm", "--bindings", "raw"],
      ["--optimizeLevel", "3", "--noAssert", "--runtime", "stub", "--use", "abort=", "--enable", "simd"],
      // These two warn of 64-bit pointers, and of vectors in functions that a file (not the module) exports.
      ["--disableWarning", "201", "--disableWarning", "112"],
      ["--importMemory", "--noExportMemory", "--initialMemory", "1", "--maximumMemory", "65536"],
    ].flat(),
    { stderr: process.stderr, transforms: [unrollLoops], writeFile: (name, contents) => outputs.set(name, contents) },
  );
  if (error) throw error;
  return { binary: outputs.get("kernels.wasm"), declarations: outputs.get("kernels.d.ts") };
}

function commonestFirst(bytes) {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte]++;
  return [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
}

const digest = digestOfSources();
const stamp = join(buildDirectory, "sources.sha256");
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
  const { binary, declarations } = await compileKernels();
  const { optimise } = await import("./toolchain/optimise.mjs");
  const { primitiveLoops } = await import("./toolchain/primitives.mjs");
  const primitives = primitiveLoops(...(await Promise.all(PRIMITIVE_SOURCES.map(importTypeScript))));
  const { kernels, sharedByte } = optimise(binary, primitives);
  const worker = await bundle("src/threads/worker.ts", { format: "iife", globalName: "worker" });
  const { textOf } = await importTypeScript(TEXT_SOURCE);
  const ranking = commonestFirst(kernels);
  const embedded = [
    `export const BYTE_RANKING: readonly number[] = [${ranking}];`,
    `export const KERNELS_TEXT: string = ${JSON.stringify(textOf(kernels, ranking))};`,
    `export const SHARED_MEMORY_BYTE = ${JSON.stringify(sharedByte)};`,
    `export const WORKER_SOURCE: string = ${JSON.stringify(worker)};`,
  ];
  mkdirSync(buildDirectory, { recursive: true });
  writeWhole("kernels.wasm", kernels);
  writeWhole("kernels.d.ts", declarations);
  writeWhole("embedded.ts", `${embedded.join("\n")}\n`);
  writeWhole("sources.sha256", digest);
}
