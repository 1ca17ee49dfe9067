// One app, built by each tool with no configuration file.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { blake3 } from "@noble/hashes/blake3.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { build, createLogger, createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { codeBlocks } from "../packaging/markdown.ts";
import { chromiumReport } from "./chromium.ts";
import { ISOLATED, projectWith, serve } from "./site.ts";

const RESULTS = { total: 6, digest: bytesToHex(blake3(new Uint8Array(4 << 20))), errors: [] };

async function expectAppWorks(url: string, backend: "webgpu" | "wasm") {
  const info = { backend, threads: backend === "wasm" ? 2 : 1 };
  expect(await chromiumReport("Chromium with WebGPU", `${url}?backend=${backend}`)).toMatchObject({ ...RESULTS, info });
}

async function expectBothBackendsWork(url: string) {
  await expectAppWorks(url, "wasm");
  await expectAppWorks(url, "webgpu");
}

function viteSettings() {
  const warnings: string[] = [];
  const collect = (message: string) => void warnings.push(message);
  const customLogger = { ...createLogger("silent"), warn: collect, warnOnce: collect, error: collect };
  return { settings: { root: projectWith("app"), customLogger }, warnings };
}

test("Vite's development server", async () => {
  const { settings, warnings } = viteSettings();
  const server = await createServer({ ...settings, server: { host: "127.0.0.1", headers: ISOLATED } });
  onTestFinished(() => server.close());
  await server.listen();
  await expectBothBackendsWork(server.resolvedUrls?.local[0] as string);
  expect(warnings).toEqual([]);
});

test("Vite's build", async () => {
  const { settings, warnings } = viteSettings();
  await build(settings);
  expect(warnings).toEqual([]);
  await expectBothBackendsWork((await serve(join(settings.root, "dist"), ISOLATED)).url);
});

test("webpack", async () => {
  const context = projectWith("app");
  const path = join(context, "webpack");
  const stats = await promisify(webpack)({ context, mode: "production", output: { path } });
  expect(stats.toJson("errors-warnings")).toMatchObject({ errors: [], warnings: [] });
  writeFileSync(join(path, "index.html"), '<script defer src="main.js"></script><output></output>');
  await expectBothBackendsWork((await serve(path, ISOLATED)).url);
});

test.for([
  ["wasm", "@workgroup_size"],
  ["webgpu", "WebAssembly.Instance"],
] as const)("a module script with the documented import map loads %s alone", async ([backend, otherKernels]) => {
  const project = projectWith("app");
  const [importMap] = codeBlocks("docs/install.md", "html")[0].code.split(/(?<=<\/script>)/);
  const html = join(project, "index.html");
  writeFileSync(html, readFileSync(html, "utf8").replace("<script", `${importMap}<script`));
  const { url, requests } = await serve(project, ISOLATED);
  await expectAppWorks(url, backend);
  const scripts = requests.filter((path) => path.endsWith(".js"));
  expect(scripts.filter((path) => readFileSync(join(project, path), "utf8").includes(otherKernels))).toEqual([]);
});
