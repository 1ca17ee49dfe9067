// Blocks marked `javascript` are whole programs for a page. They print what their `// →` comments say.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, inject, test } from "vitest";
import { codeBlocks, promisedOutput } from "../packaging/markdown.ts";
import { tool, twinOf } from "../packaging/projects.ts";
import { chromiumReport } from "./chromium.ts";
import { serve } from "./site.ts";

const PAGE = `<output></output><script type="module">
  const lines = [];
  console.log = (...words) => lines.push(words.join(" "));
  await import("./recipe.js");
  document.querySelector("output").textContent = JSON.stringify({ lines });
</script>`;

test.for(codeBlocks("docs/engines.md", "javascript"))("the recipe at line $line runs in Chromium", async ({ code }) => {
  const project = twinOf(inject("withoutWebgpu"));
  writeFileSync(join(project, "index.html"), PAGE);
  await build({
    stdin: { contents: code, resolveDir: project },
    outfile: join(project, "recipe.js"),
    nodePaths: [tool("")],
    external: ["node:*"],
    bundle: true,
    format: "esm",
    logLevel: "error",
  });
  const report = await chromiumReport("Chromium with a WebGPU canvas", (await serve(project)).url);
  // PlayCanvas greets on the console.
  const lines = report.lines.filter((line) => !line.includes("PlayCanvas"));
  expect({ ...report, lines }).toEqual({ lines: promisedOutput(code), errors: [] });
});
