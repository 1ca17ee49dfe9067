export async function report(compute) {
  const gathered = (await compute.gather(Uint32Array.of(3, 1, 2), Uint32Array.of(1, 2, 0))).join();
  // Large enough to start a worker. A software GPU would take seconds to compile it.
  const onWasm = compute.info.backend === "wasm";
  const digest = onWasm ? await compute.hash(new Uint8Array(4 << 20), { encoding: "hex" }) : null;
  return { gathered, digest, info: compute.info };
}
