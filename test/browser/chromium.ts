import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";
import { locate } from "../../scripts/locate.ts";

const FLAGS = {
  "Chromium with WebGPU": ["--enable-unsafe-webgpu"],
  // Without a Vulkan compositor, headless Chromium loses the device when it draws to a canvas.
  "Chromium with a WebGPU canvas": [
    "--enable-unsafe-webgpu",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--use-angle=swiftshader",
  ],
  "Chromium with no adapter": ["--disable-gpu"],
};
export type Chromium = keyof typeof FLAGS;

/** Chromium finds its own SwiftShader, which the variables that choose Node's adapter would hide. */
const { VK_DRIVER_FILES, LD_LIBRARY_PATH, ...env } = process.env;

/** Opens a page in a new browser, which closes with the test. `errors` collects what the page throws or logs as one. */
export async function visit(name: Chromium, url: string) {
  const executablePath = locate("CHROMIUM", "chromium", "google-chrome");
  const browser = await chromium.launch({ executablePath, args: FLAGS[name], env });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ reducedMotion: "reduce" });
  page.setDefaultTimeout(1_180_000);
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const crash = new Promise<never>((_, reject) => page.on("pageerror", reject));
  crash.catch(() => {});
  await page.goto(url);
  return { page, errors, crash };
}

/** The JSON that a page of site/ writes into its `output` element. */
export async function chromiumReport(name: Chromium, url: string) {
  const { page, errors, crash } = await visit(name, url);
  const text = await Promise.race([page.locator("output:not(:empty)").textContent(), crash]);
  return { ...JSON.parse(text as string), errors };
}
