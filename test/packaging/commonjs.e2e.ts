import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { blake3 } from "@noble/hashes/blake3.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { describe, expect, inject, test } from "vitest";
import { attempt, runModule, tool, twinOf } from "./projects.ts";

const TEXT = "größer 😀";
const digestOf = (bytes: Uint8Array) => bytesToHex(blake3(bytes));
const DIGESTS = { text: digestOf(Buffer.from(TEXT)), zeros: digestOf(new Uint8Array(4 << 20)) };

const BOTH_FORMATS = `
  import assert from "node:assert/strict";
  import { createRequire } from "node:module";
  import * as imported from "samebits";
  const require = createRequire(import.meta.url);

  for (const entry of ["samebits", "samebits/wasm", "samebits/webgpu", "samebits/conformance"]) {
    assert.deepEqual(Object.keys(require(entry)).sort(), Object.keys(await import(entry)));
  }
  const required = require("samebits");
  assert.equal(require("samebits/wasm").ComputeError, required.ComputeError);

  assert.deepEqual([imported.ComputeError.name, required.ComputeError.name], ["ComputeError", "ComputeError"]);

  const computes = [];
  for (const { createCompute } of [imported, required]) {
    for (const backend of ["wasm", "webgpu"]) computes.push(await createCompute({ backend, threads: 2 }));
  }
  for (const compute of computes) {
    assert.equal(await compute.reduce(new Uint32Array(1 << 20).fill(3)), 3 << 20);
    const error = await compute.reduce("no array").catch((error) => error);
    assert.ok(error instanceof imported.ComputeError && error instanceof required.ComputeError);
  }
  assert.ok(!(new Error() instanceof required.ComputeError));
  console.log(imported.createCompute === required.createCompute ? "one copy" : "two copies");`;

test.for([
  ["that can require ES modules", [], "one copy"],
  ["that cannot", ["--no-experimental-require-module"], "two copies"],
] as const)("a program imports and requires every entry point in a Node %s", ([, nodeFlags, copies]) => {
  const { status, stdout, stderr } = runModule(inject("withWebgpu"), BOTH_FORMATS, { nodeFlags });
  expect(status, stderr).toBe(0);
  expect(stdout.trim()).toBe(copies);
});

describe.each([
  ["default Jest", [], ["wasm.cjs", "conformance.cjs"]],
  ["Jest with jsdom", [`--env=${tool("jest-environment-jsdom")}`], ["wasm.cjs"]],
])("%s", (_, jestFlags, onWasm) => {
  /** Runs files of jest/ in one process of a CommonJS project that has no configuration, which must end by itself. */
  function expectJestPasses(files: string[], ...nodeFlags: string[]) {
    const project = twinOf(inject("withWebgpu"));
    writeFileSync(join(project, "package.json"), "{}");
    writeFileSync(join(project, "expected.json"), JSON.stringify({ TEXT, DIGESTS }));
    for (const [i, file] of files.entries()) {
      copyFileSync(new URL(`jest/${file}`, import.meta.url), join(project, `${i}.test.js`));
    }
    const jest = [tool("jest/bin/jest.js"), ...jestFlags, "--runInBand", "--testTimeout=120000"];
    const { status, stderr } = attempt(project, "node", ...nodeFlags, ...jest);
    expect(status, stderr).toBe(0);
    expect(stderr).toContain(`Test Suites: ${files.length} passed`);
    expect(stderr).not.toMatch(/did not exit|torn down/);
  }

  test("runs WASM by default", () => expectJestPasses(onWasm));

  test("runs the GPU with the documented flag, in one test file after another", () => {
    expectJestPasses(["gpu.cjs", "gpu.cjs", "gpu.cjs"], "--experimental-vm-modules", "--expose-gc");
  });
});
