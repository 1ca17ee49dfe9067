import { type Chromium, chromiumReport } from "./chromium.ts";
import { firefoxReport } from "./firefox.ts";
import { projectWith, serve } from "./site.ts";

interface Plan {
  /** The options of `createCompute` and of `runConformance`. */
  compute: object;
  conformance: object;
  inWorker?: boolean;
  /** Runs only one case of each operation. */
  oneOfEach?: boolean;
}

export const PASSED = { passed: true, failures: [], untested: [] };

/** Runs conformance in a page that loads the installed package with no bundler. */
export async function checkPage(browser: Chromium | "Firefox", headers: Record<string, string>, plan: Plan) {
  const { url } = await serve(projectWith("conformance"), headers);
  const page = `${url}?${new URLSearchParams({ plan: JSON.stringify(plan) })}`;
  return browser === "Firefox" ? firefoxReport(page) : chromiumReport(browser, page);
}
