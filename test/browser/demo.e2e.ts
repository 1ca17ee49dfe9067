import { readFileSync } from "node:fs";
import { join } from "node:path";
import { blake3 } from "@noble/hashes/blake3.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Page } from "playwright-core";
import { createServer } from "vite";
import { afterAll, expect, test } from "vitest";
import { ROOT } from "../../scripts/adapters.mjs";
import { visit } from "./chromium.ts";

const server = await createServer({ root: join(ROOT, "examples/demo"), logLevel: "error", server: { watch: null } });
const url = (await server.listen()).resolvedUrls?.local[0] as string;
afterAll(() => server.close());

/** Waits until the viewer shows its next time. */
async function nextReadout(page: Page) {
  const readout = page.locator("#sort-ms");
  await readout.evaluate((element) => element.replaceChildren());
  await readout.filter({ hasText: /\d/ }).waitFor();
}

/** Ends the frame loop. A software GPU takes seconds for each frame, and a screenshot would queue behind them. */
function stopDrawing(page: Page) {
  return page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
}

async function picture(page: Page) {
  const png = await page.locator("canvas").screenshot();
  return page.evaluate(async (bytes) => {
    const context = new OffscreenCanvas(240, 150).getContext("2d");
    context.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, 240, 150);
    return context.getImageData(0, 0, 240, 150).data;
  }, new Uint8Array(png));
}

async function choose(page: Page, backend: string, hardware: RegExp) {
  await page.locator("#backends :checked").waitFor({ state: "attached" });
  await page.locator(`label.${backend}`).click();
  await page.locator("#hardware", { hasText: hardware }).or(page.locator("#no-gpu:not(:empty)")).first().waitFor();
}

const clearDifferences = (a, b) => a.filter((byte, i) => Math.abs(byte - b[i]) > 48).length;

test("both backends draw the same picture, which depends on the sort", async () => {
  const { page, errors } = await visit("Chromium with a WebGPU canvas", url);
  await choose(page, "wasm", /^Sorting on \d+ thread/);
  await nextReadout(page);
  const onWasm = await picture(page);
  await page.getByLabel("Draw in sorted order").uncheck();
  // The first time may be that of frames from before the change.
  await nextReadout(page);
  await nextReadout(page);
  const unsorted = await picture(page);
  await page.getByLabel("Draw in sorted order").check();
  await choose(page, "webgpu", /^Sorting on (?!\d+ thread)/);
  await nextReadout(page);
  await stopDrawing(page);
  const onGpu = await picture(page);
  expect(await page.locator("#no-gpu").textContent()).toBe("");
  expect(clearDifferences(onWasm, unsorted)).toBeGreaterThan(1000);
  expect(clearDifferences(onWasm, onGpu)).toBeLessThan(50);
  expect(errors).toEqual([]);
});

test("with no adapter it draws on WASM, checks the machine, charts that and saves the receipt", async () => {
  const { page, errors } = await visit("Chromium with no adapter", url);
  await page.locator("#sort-ms", { hasText: /\d/ }).waitFor();
  expect(await page.getByRole("radio", { name: "WebGPU" }).isDisabled()).toBe(true);

  await page.getByRole("button", { name: "Run conformance" }).click();
  await page.locator("#run-check:enabled").waitFor();
  expect(await page.locator("#check-status").textContent()).toMatch(/^Passed.*webgpu: not checked/s);
  expect(await page.locator("#chart .bar.wasm").count()).toBe(14);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save the receipt").click()]);
  const receipt = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect(receipt).toMatchObject({ passed: true, receipts: { wasm: { passed: true, backend: "wasm" } } });
  expect(errors).toEqual([]);
});

test("it hashes a dropped file and a chosen one, and a name stays text", async () => {
  const { page, errors } = await visit("Chromium with no adapter", url);
  const digest = page.locator("#digest:not(:empty)");
  const name = "<img src=x>.bin";
  const size = 20_000_003;
  const dataTransfer = await page.evaluateHandle(
    ({ name, size }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(size).fill(7)], name));
      return transfer;
    },
    { name, size },
  );
  await page.dispatchEvent("#drop-zone", "drop", { dataTransfer });
  expect(await digest.textContent()).toBe(bytesToHex(blake3(new Uint8Array(size).fill(7))));
  expect(await page.locator("#hash-status").textContent()).toContain(name);
  expect(await page.locator("#hash-progress:visible").getAttribute("value")).toBe("1");

  await page.setInputFiles("#file", { name: "empty", mimeType: "text/plain", buffer: Buffer.alloc(0) });
  expect(await digest.textContent()).toBe(bytesToHex(blake3(new Uint8Array(0))));
  expect(errors).toEqual([]);
});
