import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, inject, test } from "vitest";
import { ROOT } from "../../scripts/adapters.mjs";
import { EXAMPLES, expectExampleRuns } from "./manual.ts";
import { codeBlocks } from "./markdown.ts";
import { attempt, createProject, runModule, tool, withThree } from "./projects.ts";

function outputOf(project: string, source: string) {
  const { status, stdout, stderr } = runModule(project, source);
  expect(status, stderr).toBe(0);
  return stdout.trim();
}

const GATHER_ON_GPU = `
  import { ComputeError } from "samebits";
  import { createWebGpu } from "samebits/webgpu";
  try {
    const compute = await createWebGpu();
    console.log((await compute.gather(Uint32Array.of(3, 1, 2), Uint32Array.of(1, 2, 0))).join());
  } catch (error) {
    console.log(error instanceof ComputeError, error.code, error.message);
  }`;

function expectWorksAlone(project: string) {
  expect(readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["samebits"]);
  outputOf(project, codeBlocks("README.md", "js")[0].code);
  expect(outputOf(project, GATHER_ON_GPU)).toMatch(/^true UNAVAILABLE .*npm install webgpu/);
}

test("the tarball works with nothing else installed", () => expectWorksAlone(inject("withoutWebgpu")));

test("the tarball works with webgpu", () => {
  outputOf(inject("withWebgpu"), codeBlocks("README.md", "js")[0].code);
  expect(outputOf(inject("withWebgpu"), GATHER_ON_GPU)).toBe("1,2,3");
});

test("the last commit installs from a git URL, works alone, and runs every example of the manual", () => {
  const project = createProject(join(inject("scratch"), "from-git"), `git+${pathToFileURL(ROOT)}`);
  expectWorksAlone(project);
  symlinkSync(join(inject("withWebgpu"), "node_modules/webgpu"), join(project, "node_modules/webgpu"), "junction");
  withThree(project);
  for (const example of EXAMPLES) expectExampleRuns(project, example);
});

test("the exported kernels.wasm serves a host that forbids compiling bytes", () => {
  const source = `
    import { readFileSync } from "node:fs";
    import { createWasm } from "samebits/wasm";
    const module = new WebAssembly.Module(readFileSync(new URL(import.meta.resolve("samebits/kernels.wasm"))));
    WebAssembly.compile = () => Promise.reject(new Error("forbidden"));
    WebAssembly.Module = class { constructor() { throw new Error("forbidden"); } };
    const compute = await createWasm({ module });
    const threes = await compute.map(new Uint32Array(1 << 20), (x) => x.add(3));
    console.log((await compute.scan(threes)).total);`;
  expect(outputOf(inject("withoutWebgpu"), source)).toBe(String(3 << 20));
});

test.for([
  ["publint", "--strict"],
  ["attw", "--no-definitely-typed"],
])("%s has no complaint", ([name, flag]) => {
  const { status, stdout, stderr } = attempt(ROOT, tool(`.bin/${name}`), inject("tarball"), flag);
  expect(status, stdout + stderr).toBe(0);
});
