import { createCompute } from "samebits";

async function main() {
  const backend = new URLSearchParams(location.search).get("backend");
  const compute = await createCompute({ backend, threads: 2 });
  const { total } = await compute.scan(Uint32Array.of(1, 2, 3));
  // Large enough to start a worker.
  const digest = await compute.hash(new Uint8Array(4 << 20), { encoding: "hex" });
  document.querySelector("output").textContent = JSON.stringify({ total, digest, info: compute.info });
}

main();
