// Compiles the kernels and the worker into build/, as modules that embed them. Does nothing if they are up to date.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL(".", import.meta.url));
const buildDirectory = join(root, "build");

/** Loop-free helpers up to this many operations are inlined, so that kernels need no `@inline`, which is not TypeScript. */
const INLINE_SIZE = 250;
/** The end of the memory import: "memory", its kind, then the flags, whose second bit makes it shared. */
const MEMORY_IMPORT = Buffer.from("\x06memory\x02");

function digestOfSources() {
  const files = readdirSync(join(root, "assembly")).map((name) => `assembly/${name}`);
  const hash = createHash("sha256").update(createRequire(import.meta.url)("assemblyscript/package.json").version);
  for (const file of [...files.sort(), "src/tuning.ts", "src/threads/board.ts", "src/threads/worker.ts", "build.mjs"]) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** Another process may be importing the file meanwhile. */
function writeWhole(name, contents) {
  const temporary = join(buildDirectory, `${name}.${process.pid}`);
  writeFileSync(temporary, contents);
  renameSync(temporary, join(buildDirectory, name));
}

/** Repeats the body of each counted loop that a `// unrolled` line precedes, which neither compiler can be asked to do. */
function unrollLoops(source) {
  const loop = /^( *)\/\/ unrolled\r?\n *for \(let (\w+): u32 = 0; \2 < (\d+); \2\+\+\) \{(.*?)^\1\}/gms;
  return source.replace(loop, (_, _indent, counter, times, body) =>
    Array.from({ length: times }, (_, i) => `{ const ${counter}: u32 = ${i}; ${body} }`).join("\n"),
  );
}

function readSource(name, directory) {
  const path = resolve(directory, name);
  return existsSync(path) ? unrollLoops(readFileSync(path, "utf8")) : null;
}

async function compileKernels() {
  const { default: asc } = await import("assemblyscript/asc");
  const outputs = new Map();
  const { error } = await asc.main(
    [
      ["assembly/index.ts", "--baseDir", root, "--outFile", "kernels.wasm", "--bindings", "raw"],
      ["--optimizeLevel", "3", "--noAssert", "--runtime", "stub", "--use", "abort=", "--enable", "simd"],
      // These two warn of 64-bit pointers, and of vectors in functions that a file (not the module) exports.
      ["--disableWarning", "201", "--disableWarning", "112"],
      ["--importMemory", "--noExportMemory", "--initialMemory", "1", "--maximumMemory", "65536"],
    ].flat(),
    { stderr: process.stderr, readFile: readSource, writeFile: (name, contents) => outputs.set(name, contents) },
  );
  if (error) throw error;
  return { binary: outputs.get("kernels.wasm"), declarations: outputs.get("kernels.d.ts") };
}

/**
 * Gives each function's vector constants a local apiece. Binaryen copies a constant to every use, and V8 from version
 * 12 then builds it anew each time, in four instructions. All zeros and all ones take only one.
 */
function hoistVectorConstants(text) {
  const functions = /^( \(func .*\n(?: {2}\(local .*\n)*)((?: {2}.*\n)*)/gm;
  const constants = /\(v128\.const i32x4(?!(?: 0x0{8}){4}|(?: 0xf{8}){4})[^)]*\)/g;
  return text.replace(functions, (_, header, body) => {
    const distinct = [...new Set(body.match(constants))];
    const locals = distinct.map((_, i) => `(local $constant${i} v128)`);
    const sets = distinct.map((constant, i) => `(local.set $constant${i} ${constant})`);
    const uses = body.replace(constants, (constant) => `(local.get $constant${distinct.indexOf(constant)})`);
    return [header, ...locals, ...sets, uses].join("");
  });
}

async function optimise(binary) {
  const { default: binaryen } = await import("assemblyscript/binaryen");
  const { SIMD128, BulkMemory, BulkMemoryOpt, NontrappingFPToInt, SignExt } = binaryen.Features;
  const module = binaryen.readBinary(binary);
  module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | NontrappingFPToInt | SignExt);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setFlexibleInlineMaxSize(INLINE_SIZE);
  // The heap leaves its first KiB unused, which lets constant offsets fold into loads and stores.
  binaryen.setLowMemoryUnused(true);
  module.optimize();
  module.optimize();
  if (module.getNumDataSegments() > 0) throw new Error("kernels hold static data, which every instance would rewrite");
  const hoisted = binaryen.parseText(hoistVectorConstants(module.emitText()));
  hoisted.setFeatures(module.getFeatures());
  return Buffer.from(hoisted.emitBinary());
}

async function bundleWorker() {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    entryPoints: [join(root, "src/threads/worker.ts")],
    bundle: true,
    minify: true,
    format: "iife",
    globalName: "worker",
    target: "es2022",
    write: false,
  });
  return outputFiles[0].text;
}

const digest = digestOfSources();
const stamp = join(buildDirectory, "sources.sha256");
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
  const { binary, declarations } = await compileKernels();
  const kernels = await optimise(binary);
  const embedded = [
    // Hex keeps repeats aligned, so it gzips a quarter smaller than base64.
    `export const KERNELS_HEX: string = "${kernels.toString("hex")}";`,
    `export const MEMORY_FLAGS_OFFSET: number = ${kernels.indexOf(MEMORY_IMPORT) + MEMORY_IMPORT.length};`,
    `export const WORKER_SOURCE: string = ${JSON.stringify(await bundleWorker())};`,
  ];
  mkdirSync(buildDirectory, { recursive: true });
  writeWhole("kernels.wasm", kernels);
  writeWhole("kernels.d.ts", declarations);
  writeWhole("embedded.ts", `${embedded.join("\n")}\n`);
  writeWhole("sources.sha256", digest);
}
