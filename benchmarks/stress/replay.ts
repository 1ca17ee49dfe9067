// A simulation magnifies one wrong bit, so a long one must still end in the state that it has on WASM.
import { Random } from "@samebits/conformance";
import { countName } from "@samebits/conformance/bench";
import type { Compute } from "samebits";
import { createWasm } from "samebits/wasm";
import { prepareParticleStep } from "../../examples/particle-step.ts";
import { swarm } from "../jobs.ts";

const STEPS = 1000;
/** Not powers of two, so that a fused or reordered operation changes the result. */
const GRID = { side: 25, seconds: 1 / 60 };

async function finalHash(compute: Compute, initial: Float32Array): Promise<string> {
  using particles = await compute.upload(initial);
  const step = await prepareParticleStep(compute, particles, GRID);
  for (let i = 0; i < STEPS; i++) await step.run();
  step.dispose();
  return compute.hash(await particles.read(), { encoding: "hex" });
}

export function replays(compute: Compute, shrink: number): Record<string, () => Promise<string | undefined>> {
  const count = Math.ceil(2 ** 17 / shrink);
  return {
    async [`${countName(STEPS)} steps of ${countName(count)} particles`]() {
      const [initial] = swarm(new Random(1), count, "shuffled");
      using wasm = await createWasm({ threads: 1 });
      const [expected, actual] = [await finalHash(wasm, initial), await finalHash(compute, initial)];
      return actual === expected ? undefined : `the state's hash is ${actual}, and on one WASM thread ${expected}`;
    },
  };
}
