import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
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

const folder = mkdtempSync(join(tmpdir(), "samebits-demo-"));
afterAll(() => rmSync(folder, { recursive: true }));

const hexOf = (contents) => bytesToHex(blake3(Buffer.from(contents)));

function fileWith(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** Does something, waits for the frame that follows, and gives that frame's hash on WASM. The page starts paused. */
async function digestAfter(page: Page, act) {
  const digest = page.locator("#wasm-digest");
  await digest.evaluate((element) => element.replaceChildren());
  await act();
  return digest.filter({ hasText: /./ }).textContent();
}

async function open(name) {
  const visited = await visit(name, url);
  await visited.page.locator("#wasm-digest:not(:empty)").waitFor();
  return visited;
}

const choose = (page: Page, label) => digestAfter(page, () => page.locator("form label", { hasText: label }).click());

const picture = (page: Page) =>
  page.locator("canvas").evaluate((canvas) => {
    const { width, height } = canvas;
    const bytes = canvas.getContext("2d").getImageData(0, 0, width, height).data;
    return { width, bytes: new Uint8Array(bytes.buffer) };
  });

/** The mean column of the lowest opaque pixels. The camera looks down, so those are on the near side. */
async function nearSide(page: Page) {
  const { width, bytes } = await picture(page);
  const columns = [];
  for (let pixel = bytes.length / 4 - 1; pixel >= 0 && columns.length < 1500; pixel--) {
    if (bytes[4 * pixel + 3] > 0) columns.push(pixel % width);
  }
  return columns.reduce((sum, column) => sum + column) / columns.length;
}

/** Drops paths as the system would. A folder cannot be made in the page. */
async function drop(page: Page, target: string, files: string[]) {
  await page.locator(target).scrollIntoViewIfNeeded();
  const { x, y } = await page.locator(target).boundingBox();
  const protocol = await page.context().newCDPSession(page);
  const data = { items: [{ mimeType: "text/plain", data: "words" }], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await protocol.send("Input.dispatchDragEvent", { type, x: x + 5, y: y + 5, data });
  }
}

async function digestsOf(page: Page, count: number) {
  await page
    .locator("#digests output")
    .nth(count - 1)
    .waitFor();
  return page.locator("#digests output").allTextContents();
}

test("both backends trace the same bits, and a GPU that is lost is named as the cause", async () => {
  const { page, errors } = await open("Chromium with WebGPU");
  const digest = await choose(page, "Both");
  expect(await page.locator("#webgpu-digest").textContent()).toBe(digest);
  expect(await page.locator("#agreement").textContent()).toBe("Same bits.");
  expect(hexOf((await picture(page)).bytes)).toBe(digest);
  await choose(page, "WASM");

  const checker = page.waitForEvent("worker", (worker) => worker.url().includes("check/worker"));
  await page.getByRole("button", { name: "Run conformance" }).click();
  await (await checker).evaluate(() => {
    const { createShaderModule } = GPUDevice.prototype;
    GPUDevice.prototype.createShaderModule = function (descriptor) {
      this.destroy();
      return createShaderModule.call(this, descriptor);
    };
  });
  await page.locator("#run-check").waitFor();
  expect(await page.locator("#check-status").textContent()).toMatch(/^No verdict: the GPU was lost/);
  expect(errors).toEqual([]);
});

test("the points depend on the sort and follow a drag and the arrow keys, and the theme is the system's", async () => {
  const { page, errors } = await open("Chromium with no adapter");
  expect(await page.getByRole("radio", { name: "WebGPU" }).isDisabled()).toBe(true);
  const sorted = await choose(page, "Sorted points");
  expect(await choose(page, "Draw in sorted order")).not.toBe(sorted);
  const start = await nearSide(page);
  await page.locator("canvas").hover();
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  await page.mouse.down();
  await digestAfter(page, () => page.mouse.move(x + width / 2 + 16, y + height / 2));
  await page.mouse.up();
  const dragged = await nearSide(page);
  await digestAfter(page, () => page.keyboard.press("ArrowRight"));
  const keyed = await nearSide(page);
  expect(dragged - start).toBeGreaterThan(5);
  expect(keyed - dragged).toBeGreaterThan(5);

  const backgrounds = [];
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    backgrounds.push(await page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  }
  expect(backgrounds.map((red) => red > 128)).toEqual([true, false]);
  expect(errors).toEqual([]);
});

test("the check runs alone with steady progress, fits a phone, saves a receipt, and can be cancelled", async () => {
  const { page, errors } = await open("Chromium with no adapter");
  const [run, status] = [page.locator("#run-check"), page.locator("#check-status")];
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByLabel("Play").check();
  await page.locator("#frame-rate", { hasText: "frames a second" }).waitFor();
  const steps = await page.locator("#check-progress").evaluateHandle((bar) => {
    const steps = [];
    const otherWork = () => document.querySelector("#digests output, #digests progress, .digest:not(:empty)") !== null;
    const note = () => bar.value > 0 && steps.push({ value: bar.value, otherWork: otherWork() });
    new MutationObserver(note).observe(bar, { attributes: true });
    return steps;
  });

  await run.click();
  await status.filter({ hasText: "conformance on wasm" }).waitFor();
  expect(await page.locator("#frame-rate").textContent()).toBe("Paused while the check runs");
  await page.getByLabel("Play").uncheck();
  await page.setInputFiles("#file", fileWith("meanwhile", "abc"));
  await run.waitFor();
  expect(await status.textContent()).toMatch(/^Passed.*webgpu: not checked/s);
  expect(await digestsOf(page, 1)).toEqual([hexOf("abc")]);
  const seen = await steps.jsonValue();
  const values = seen.map(({ value }) => value);
  expect(values.length).toBeGreaterThan(20);
  expect(values).toEqual(values.toSorted((a, b) => a - b));
  expect(seen.filter(({ otherWork }) => otherWork)).toEqual([]);
  expect(await page.locator("#chart .bar.wasm").count()).toBe(14);

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save the receipt").click()]);
  const receipt = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect(receipt).toMatchObject({ passed: true, receipts: { wasm: { passed: true, backend: "wasm" } } });
  expect(receipt.unavailable.webgpu).toMatch(/adapter|WebGPU/);

  // The chart is widest with a GPU's bars, so it gets some.
  for (const [i, { results }] of receipt.rows.entries()) results.webgpu = { ms: 1234, speedUp: i % 2 ? 0.001 : 250 };
  await page.addScriptTag({
    type: "module",
    content: `import { chartOf } from "/check/chart.ts";
      document.getElementById("chart").replaceChildren(...chartOf(${JSON.stringify({ rows: receipt.rows })}));`,
  });
  await page.locator("#chart .bar.webgpu").first().waitFor();
  expect((await page.locator("#chart .bar.webgpu").allTextContents()).slice(0, 2)).toEqual([
    "WebGPU 1,230 ms, 250× as fast as WASM",
    "WebGPU 1,230 ms, 1,000× as slow as WASM",
  ]);
  const cutOff = (parts) =>
    parts.filter((part) => part.getBoundingClientRect().right > 390 || part.scrollWidth > part.clientWidth).length;
  expect(await page.locator("html, #chart, #chart *").evaluateAll(cutOff)).toBe(0);

  const checker = page.waitForEvent("worker", (worker) => worker.url().includes("check/worker"));
  await run.click();
  expect(await status.textContent()).not.toMatch(/Passed/);
  expect(await page.locator("#chart *, #receipt:visible").count()).toBe(0);
  const ended = (await checker).waitForEvent("close");
  await page.getByRole("button", { name: "Cancel" }).click();
  await Promise.all([ended, page.locator("#wasm-digest:not(:empty)").waitFor()]);
  expect([await status.textContent(), await run.isVisible()]).toEqual(["Cancelled.", true]);
  expect(errors).toEqual([]);
});

test("it hashes files that are chosen again or dropped anywhere, and says what a folder is", async () => {
  const { page, errors } = await open("Chromium with no adapter");
  for (const contents of ["before", "after an edit"]) {
    await page.setInputFiles("#file", fileWith("notes", contents));
    await page.locator("#digests", { hasText: hexOf(contents) }).waitFor({ timeout: 60_000 });
    // A browser reports no change if the choice is the file that the input still holds.
    expect(await page.locator("#file").inputValue()).toBe("");
  }

  const contents = { "<img src=x>.bin": Buffer.alloc(9_000_003, 7), empty: "", third: "3" };
  await drop(
    page,
    "h1",
    Object.entries(contents).map(([name, bytes]) => fileWith(name, bytes)),
  );
  expect(await digestsOf(page, 3)).toEqual(Object.values(contents).map(hexOf));
  expect(await page.locator("#digests b").allTextContents()).toEqual(Object.keys(contents));

  await drop(page, "#drop-zone", [folder]);
  expect(await page.locator("#digests .failed").textContent()).toMatch(/^This is a folder/);
  await drop(page, "#drop-zone", []);
  expect(await page.locator("#hash-status:not(:empty)").textContent()).toBe("That was not a file.");
  expect([page.url(), page.context().pages().length, errors]).toEqual([url, 1, []]);
});
