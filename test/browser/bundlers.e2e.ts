// An app and a worker, built by each tool with no configuration but what docs/install.md gives.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { blake3 } from "@noble/hashes/blake3.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { build, createLogger, createServer } from "vite";
import { build as buildWithVite6 } from "vite-6";
import { build as buildWithVite7 } from "vite-7";
import { expect, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { codeBlocks } from "../packaging/markdown.ts";
import { chromiumReport } from "./chromium.ts";
import { ISOLATED, projectWith, serve } from "./site.ts";

const REPORTS = {
  wasm: { digest: bytesToHex(blake3(new Uint8Array(4 << 20))), info: { backend: "wasm", threads: 2 } },
  webgpu: { info: { backend: "webgpu" } },
};

async function expectAppWorks(url: string, backend: "webgpu" | "wasm") {
  const report = await chromiumReport("Chromium with WebGPU", `${url}?backend=${backend}`);
  expect(report).toMatchObject({ ...REPORTS[backend], gathered: "1,2,3", errors: [] });
}

async function expectBothBackendsWork(url: string) {
  await expectAppWorks(url, "wasm");
  await expectAppWorks(url, "webgpu");
}

function viteSettings() {
  const warnings: string[] = [];
  const collect = (message: string) => {
    // That one tells only how busy the machine was.
    if (!message.includes("PLUGIN_TIMINGS")) warnings.push(message);
  };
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

const ONE_BACKEND_WORKERS = { wasm: "wasm.html", webgpu: "webgpu.html" };
const VITE_BUILDS = { 6: buildWithVite6, 7: buildWithVite7, 8: build };

/** Builds pages of site/app, each of which starts a worker that imports one entry point. */
async function buildWorkers(version: keyof typeof VITE_BUILDS, pages: string[], config = {}) {
  const { settings, warnings } = viteSettings();
  const input = pages.map((page) => join(settings.root, page));
  await VITE_BUILDS[version]({ ...settings, ...config, build: { rollupOptions: { input } } });
  expect(warnings).toEqual([]);
  return (await serve(join(settings.root, "dist"), ISOLATED)).url;
}

test.for([6, 7, 8] as const)("Vite %i builds workers of one backend with no configuration", async (version) => {
  const url = await buildWorkers(version, Object.values(ONE_BACKEND_WORKERS));
  for (const [backend, page] of Object.entries(ONE_BACKEND_WORKERS)) await expectAppWorks(url + page, backend);
});

test.for([6, 7] as const)(
  "Vite %i builds a worker that imports samebits with the documented setting",
  async (version) => {
    await expect(buildWorkers(version, ["both.html"])).rejects.toThrow(/worker\.format/);
    const configFile = join(projectWith("app"), "vite.config.js");
    writeFileSync(
      configFile,
      codeBlocks("docs/install.md", "ts").find(({ code }) => code.includes("vite.config")).code,
    );
    await expectBothBackendsWork(`${await buildWorkers(version, ["both.html"], { configFile })}both.html`);
  },
);

test("Vite 8 builds a worker that imports samebits with no configuration", async () => {
  await expectBothBackendsWork(`${await buildWorkers(8, ["both.html"])}both.html`);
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
