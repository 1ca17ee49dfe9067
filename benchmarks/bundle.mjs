// Bundles the programs for a GPU host into .gpu/app/. Each needs only Node and the `webgpu` package there.
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../scripts/adapters.mjs";
import { bundle } from "../scripts/bundle.mjs";

const folder = join(ROOT, ".gpu/app");
mkdirSync(folder, { recursive: true });
for (const program of ["bench", "conformance", "start"]) {
  const file = join(folder, `${program}.mjs`);
  copyFileSync(await bundle(join(ROOT, "benchmarks", `${program}.ts`)), file);
  console.log(file);
}
