// Checks for real hardware, where tests with a time limit cannot go. It exits with 1 on any mismatch.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { failuresOf, type Operation, runConformance, type Tier } from "@samebits/conformance";
import { knownAnswers } from "@samebits/conformance/known-answers";
import { type Compute, computeOn, messageOf } from "@samebits/core";
import { createWebGpuRouter } from "@samebits/webgpu-backend";
import { createWasm } from "samebits/wasm";
import { openDevice } from "./gpu/device.ts";
import { formatRecord, type HardwareCheck, summarize } from "./harness/results.ts";
import { hugeInputs } from "./stress/huge.ts";
import { repeatedRuns } from "./stress/repeat.ts";
import { replays } from "./stress/replay.ts";

const USAGE = `usage: conformance <cases | repeat | huge | replay> [options]

  cases    the conformance cases, with a receipt
  repeat   a 16M sort, a 16M scan and a 1M refit, hundreds of times against one checked result, to catch races
  huge     a sort of 256M keys and a hash of a 5 GiB stream
  replay   1,000 steps of 128k particles, which must end with the same hash as on WASM

  --threads N         on WASM with N threads, instead of WebGPU
  --default-limits    on a lent device with default limits and no subgroups
  --variant JSON      forces kernels, such as '{"ranking":"repaired","tiles":"large"}'
  --tier TIER         cases: quick, standard (the default) or large
  --operations A,B    cases: only these
  --part I/N          cases: every Nth from the Ith on, to share them among processes
  --expressions N     cases: how many random expressions map is given
  --seed N            cases: chooses the inputs (1)
  --repeats N         repeat: how many times (300)
  --shrink N          all but cases: divides the sizes, to debug on a software adapter
  --out FOLDER        where the record goes (.cache/results)
  --name NAME         its name without .json (conformance-MODE)`;

const {
  values: options,
  positionals,
  tokens,
} = parseArgs({
  tokens: true,
  allowPositionals: true,
  options: {
    threads: { type: "string" },
    "default-limits": { type: "boolean" },
    variant: { type: "string", default: "{}" },
    tier: { type: "string", default: "standard" },
    operations: { type: "string" },
    part: { type: "string", default: "1/1" },
    expressions: { type: "string" },
    seed: { type: "string", default: "1" },
    repeats: { type: "string", default: "300" },
    shrink: { type: "string", default: "1" },
    out: { type: "string", default: ".cache/results" },
    name: { type: "string" },
  },
});

type Outcome = Omit<HardwareCheck, "arguments" | "shrink">;

async function runCases(compute: Compute): Promise<Outcome> {
  const [part, parts] = options.part.split("/").map(Number);
  let seen = 0;
  const receipt = await runConformance(compute, {
    filter: () => seen++ % parts === part - 1,
    tier: options.tier as Tier,
    seed: Number(options.seed),
    expressions: options.expressions === undefined ? undefined : Number(options.expressions),
    operations: options.operations?.split(",") as Operation[] | undefined,
    onProgress: ({ done, total }) => (done % 250 === 0 || done === total) && console.log(`${done} of ${total} cases`),
  });
  for (const failure of failuresOf(receipt)) console.log(`FAILED ${failure}`);
  const { passed, backend, adapter, threads } = receipt;
  return { passed, backend, adapter, threads, receipt: await summarize(receipt) };
}

/** Each check gives what went wrong, if anything did. */
async function runChecks(
  compute: Compute,
  checks: Record<string, () => Promise<string | undefined>>,
): Promise<Outcome> {
  const outcomes: Record<string, string> = {};
  for (const [name, check] of Object.entries(checks)) {
    const problem = await check().catch(messageOf);
    outcomes[name] = problem === undefined ? "passed" : `FAILED ${problem}`;
    console.log(`${process.uptime().toFixed(0).padStart(3)} s  ${name}: ${outcomes[name]}`);
  }
  const { backend, adapter, threads } = compute.info;
  const passed = Object.values(outcomes).every((outcome) => outcome === "passed");
  return { passed, backend, adapter, threads, outcomes };
}

const MODES: Record<string, (compute: Compute) => Promise<Outcome>> = {
  cases: runCases,
  repeat: (compute) => runChecks(compute, repeatedRuns(compute, Number(options.shrink), Number(options.repeats))),
  huge: (compute) => runChecks(compute, hugeInputs(compute, Number(options.shrink))),
  replay: (compute) => runChecks(compute, replays(compute, Number(options.shrink))),
};

async function openBackend(): Promise<Compute> {
  if (options.threads) return createWasm({ threads: Number(options.threads) });
  const device = options["default-limits"] ? (await openDevice("default")).device : undefined;
  return computeOn(await createWebGpuRouter({ knownAnswers, device, variant: JSON.parse(options.variant) }));
}

const [mode] = positionals;
if (!Object.hasOwn(MODES, mode)) {
  console.error(USAGE);
  process.exit(2);
}
const outcome = await MODES[mode](await openBackend());
const file = join(options.out, `${options.name ?? `conformance-${mode}`}.json`);
const bearing = tokens.flatMap((token) =>
  token.kind === "option" && token.name !== "out" && token.name !== "name"
    ? [token.rawName, token.value ?? []].flat()
    : [],
);
const check: HardwareCheck = { arguments: [mode, ...bearing], shrink: Number(options.shrink), ...outcome };
mkdirSync(options.out, { recursive: true });
writeFileSync(file, `${formatRecord(check)}\n`);
console.log(`${outcome.passed ? "Passed" : "FAILED"} in ${process.uptime().toFixed(0)} s. Wrote ${file}.`);
process.exit(outcome.passed ? 0 : 1);
