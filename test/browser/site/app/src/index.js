import { createCompute } from "samebits";
import { report } from "./report.js";

async function main() {
  const backend = new URLSearchParams(location.search).get("backend");
  const compute = await createCompute({ backend, threads: 2 });
  document.querySelector("output").textContent = JSON.stringify(await report(compute));
}

main();
