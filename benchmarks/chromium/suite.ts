import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { locate } from "../../scripts/locate.ts";
import { rowName } from "../harness/row-name.ts";
import type { Benchmark, SuiteFactory } from "../harness/suite.ts";
import type { PageAnswer } from "./page.ts";
import { BUDGET_MS, browserRows, measureRow } from "./rows.ts";

/** A browser that has just started keeps a core busy for a while. */
const SETTLING_MS = 2000;
const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

/** These tools cannot be bundled, so they are loaded from the checkout. */
async function openPage(): Promise<Page> {
  const require = createRequire(resolve("benchmarks/package.json"));
  const { build } = require("esbuild") as typeof import("esbuild");
  const { wgslForEsbuild } = await import(pathToFileURL(resolve("scripts/wgsl-loader.mjs")).href);
  const { chromium } = require("playwright-core") as typeof import("playwright-core");
  const { outputFiles } = await build({
    entryPoints: ["benchmarks/chromium/page.ts"],
    bundle: true,
    globalName: "suite",
    plugins: [wgslForEsbuild],
    tsconfig: "tsconfig.json",
    write: false,
  });
  const [script] = outputFiles;
  const browser = await chromium.launch({ executablePath: locate("CHROMIUM", "chromium", "google-chrome") });
  const page = await browser.newPage();
  await page.route("http://localhost/", (route) =>
    route.fulfill({ headers: ISOLATED, contentType: "text/html", body: "" }),
  );
  await page.goto("http://localhost/");
  await page.addScriptTag({ content: script.text });
  await page.waitForTimeout(SETTLING_MS);
  return page;
}

export const chromiumSuite: SuiteFactory = async (lab) => {
  const page = await openPage();
  const sections: Record<string, Benchmark[]> = {};
  for (const [i, row] of browserRows(lab).entries()) {
    sections[row.section] ??= [];
    sections[row.section].push({
      name: rowName(row.workload, row.style, row.threads),
      async run() {
        const { measurement, receipts } = await page.evaluate<PageAnswer>(`suite.answer(${i}, ${lab.shrink})`);
        for (const [label, list] of Object.entries(receipts)) lab.receipts[`Chromium, ${label}`] = list;
        return { ...measurement, baseline: { name: "Node", ...(await measureRow(lab, row)) } };
      },
    });
  }
  const method = `Wall time on WASM in a cross-origin isolated page of Chromium ${page.context().browser()?.version()}, \
beside the same call in Node: the median over ${BUDGET_MS} ms or 7 runs, after a warm-up. Each timed output is checked.`;
  return { method, sections };
};
