// Breaks one pipeline at a time, and checks that the library finds it out before using it. THOROUGH=1 breaks them all.
import process from "node:process";
import { type Case, conformanceCases, Random, runConformance } from "@samebits/conformance";
import { knownAnswers } from "@samebits/conformance/known-answers";
import { computeOn } from "@samebits/core";
import { createWebGpuRouter } from "@samebits/webgpu-backend";
import type { Compute } from "samebits";
import { expect, test } from "vitest";
import { codeOf } from "../support/expect.ts";
import { sharedDevice } from "../support/gpu.ts";
import { intercept, miscompile, onEachPass } from "../support/tampering.ts";

const THOROUGH = Boolean(process.env.THOROUGH);
const SAMPLED_CASES = 4;

/** A use of the library, which gives "right", "refused" or what went wrong. */
interface Use {
  name: string;
  on(compute: Compute): Promise<string>;
}

function useOf({ operation, name }: Case): Use {
  return {
    name: `${operation}: ${name}`,
    async on(compute) {
      const { cases } = await runConformance(compute, {
        operations: [operation],
        filter: (other) => other.name === name,
      });
      const { failure = "right" } = cases[0];
      return /known-answer|DEVICE_FAULTY/.test(failure) ? "refused" : failure;
    },
  };
}

/** Recording shows which pipelines a long input gets, without the time that a software GPU needs to run them. */
function recordingOf(name: string, length: number, prepare): Use {
  return {
    name,
    async on(compute) {
      using words = await compute.alloc(Uint32Array, length);
      const code = await codeOf(async () => {
        using prepared = await prepare(compute.prepare, words);
        prepared.record(compute.device.createCommandEncoder());
      });
      return { "no error": "right", DEVICE_FAULTY: "refused" }[code] ?? code;
    },
  };
}

const LONG_USES = [
  recordingOf("a long sort", 2 ** 22, (prepare, words) => prepare.radixSort(words)),
  recordingOf("a long sort of pairs", 2 ** 22, (prepare, words) => prepare.radixSort(words, { values: words })),
  recordingOf("a long sum", 2 ** 22, (prepare, words) => prepare.scan(words)),
  recordingOf("a long minimum", 2 ** 22, (prepare, words) => prepare.scan(words, { op: "min" })),
  recordingOf("a long hash", 2 ** 24 + 1, (prepare, words) => prepare.hash(words)),
];

/** Gives a set that collects the source of each pipeline that is dispatched. */
function watchDispatches(device: GPUDevice): Set<string> {
  const codes = new Map();
  const note = (made, code) => codes.set(made, code) && made;
  intercept(device, "createShaderModule", (create, module) => note(create(module), module.code));
  intercept(device, "createComputePipeline", (create, from) => note(create(from), codes.get(from.compute.module)));
  intercept(device, "createComputePipelineAsync", async (create, from) =>
    note(await create(from), codes.get(from.compute.module)),
  );
  const dispatched = new Set<string>();
  onEachPass(device, (pass) =>
    intercept(pass, "setPipeline", (set, pipeline) => {
      dispatched.add(codes.get(pipeline));
      set(pipeline);
    }),
  );
  return dispatched;
}

async function withWatchedGpu<T>(brokenCode: string | undefined, work: (compute, dispatched, broken) => Promise<T>) {
  const device = await sharedDevice();
  const broken = miscompile(device, (code) => code === brokenCode);
  const dispatched = watchDispatches(device);
  const router = await createWebGpuRouter({ knownAnswers, device });
  // The portable kernels would hide a self-test that fails although nothing is broken.
  if (!brokenCode) router.engine.tuning = { ...router.engine.tuning, forced: true };
  const compute = computeOn(router);
  try {
    return await work(compute, dispatched, broken);
  } finally {
    compute.dispose();
  }
}

/** The source of each pipeline, with the first use that needs it. */
function pipelinesOf(uses: Use[]): Promise<Map<string, Use>> {
  return withWatchedGpu(undefined, async (compute, dispatched) => {
    const found = new Map<string, Use>();
    for (const use of uses) {
      expect(await use.on(compute), use.name).toBe("right");
      for (const code of dispatched) if (!found.has(code)) found.set(code, use);
    }
    return found;
  });
}

function expectFoundOut(code: string, use: Use): Promise<void> {
  return withWatchedGpu(code, async (compute, dispatched, broken) => {
    const first = await use.on(compute);
    const label = `${broken[0]}, in ${use.name}`;
    expect.soft(broken, label).not.toEqual([]);
    expect.soft(["right", "refused"], label).toContain(first);
    // By now its tests are over, so whatever is dispatched has been trusted.
    dispatched.clear();
    const second = await use.on(compute);
    expect.soft(second, label).toBe(first);
    expect.soft(second === "right" && dispatched.has(code), label).toBe(false);
  });
}

const usesIn = (tier): Use[] =>
  conformanceCases(tier)
    .filter(({ refusal }) => refusal !== "argument")
    .map(useOf);

test("a sample of pipelines is found out, each when it alone is broken", async () => {
  const random = new Random(1);
  for (const use of [...random.shuffle(usesIn("quick")).slice(0, SAMPLED_CASES), random.pick(LONG_USES)]) {
    const codes = [...(await pipelinesOf([use])).keys()];
    if (codes.length > 0) await expectFoundOut(random.pick(codes), use);
  }
  expect.hasAssertions();
});

test("the pipelines of long inputs pass in miniature", async () => {
  const uses = (await pipelinesOf(LONG_USES)).values();
  expect(new Set(uses)).toEqual(new Set(LONG_USES));
});

const GROUPS = [...new Set(conformanceCases("standard").map(({ operation }) => operation)), "a long"];

test.runIf(THOROUGH).for(GROUPS)(
  "every pipeline of %s is found out when broken",
  { timeout: 1_800_000 },
  async (group, { annotate }) => {
    const uses = [...usesIn("standard"), ...LONG_USES].filter(({ name }) => new RegExp(`^${group}\\b`).test(name));
    const pipelines = await pipelinesOf(uses);
    expect(pipelines.size).toBeGreaterThan(0);
    for (const [code, use] of pipelines) await expectFoundOut(code, use);
    await annotate(`${pipelines.size} pipelines`);
  },
);
