import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { attempt, twinOf } from "./projects.ts";

const INSTALLED = ["npx", "--no", "--", "samebits"];
const FAULTY = ["node", "--import", new URL("faulty-blit.js", import.meta.url).href, "node_modules/.bin/samebits"];

function samebits(project: "withWebgpu" | "withoutWebgpu", line: string, [command, ...args] = INSTALLED) {
  const folder = twinOf(inject(project));
  const file = join(folder, "samebits-receipt.json");
  const outcome = attempt(folder, command, ...args, ...line.split(" ").filter(Boolean));
  return { ...outcome, receipt: () => JSON.parse(readFileSync(file, "utf8")) };
}

test("verify checks both backends, with progress, and their receipts hold the same digests", () => {
  const { status, stderr, receipt } = samebits("withWebgpu", "verify --tier quick --operations blit,gather --seed 7");
  expect(status, stderr).toBe(0);
  expect(stderr).toMatch(/conformance on webgpu: \d+\/\d+/);
  const { passed, receipts } = receipt();
  expect(passed).toBe(true);
  expect(receipts.webgpu).toMatchObject({ passed: true, backend: "webgpu", seed: 7, version: manifest.version });
  const [onGpu, onWasm] = [receipts.webgpu, receipts.wasm].map(({ cases }) => cases.map(({ output }) => output));
  expect(onGpu).toEqual(onWasm);
});

test("verify says which backend it could not check", () => {
  const { status, stdout, receipt } = samebits("withoutWebgpu", "verify --operations blit");
  expect(status, stdout).toBe(0);
  expect(stdout).toMatch(/webgpu: not checked: .*npm install webgpu/);
  expect(receipt()).toMatchObject({
    receipts: { wasm: { tier: "standard" } },
    unavailable: { webgpu: expect.any(String) },
  });
});

test("verify exits with 1 on a mismatch, and names it", () => {
  const { status, stdout, receipt } = samebits("withoutWebgpu", "verify --tier quick --operations blit", FAULTY);
  expect(status).toBe(1);
  expect(stdout).toMatch(/blit: .*expected \d+/);
  expect(receipt().passed).toBe(false);
});

test("bench prints the GPU against WASM, on typed and on resident arrays", () => {
  const { status, stdout } = samebits("withWebgpu", "bench --size 4096 --operations blit");
  expect(status, stdout).toBe(0);
  expect(stdout.match(/× \| agree/g)).toHaveLength(2);
});

test("bench exits with 1 on a mismatch, and marks its row", () => {
  const { status, stdout } = samebits("withoutWebgpu", "bench --size 4096", FAULTY);
  expect(status).toBe(1);
  expect(stdout).toMatch(/\| blit .*FAILED on wasm/);
});

test.for([
  ["", /"verify" or "bench"/],
  ["verify --backend webgpu", /npm install webgpu/],
  ["verify --tier huge", /tier is "huge"/],
  ["verify --operations sort", /radixSort/],
  ["verify --size 5", /Unknown option '--size'/],
  ["bench --operations gather", /--operations: got "gather"/],
  ["bench --size 0", /--size/],
  ["bench --size 99999999999", /--size/],
  ["verify --receipt missing/receipt.json", /access .missing/],
] as const)("`samebits %s` exits with 2 and the reason", ([line, reason]) => {
  const { status, stderr } = samebits("withoutWebgpu", line);
  expect(stderr).toMatch(reason);
  expect(status).toBe(2);
});
