// The command line of the benchmark suites.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { isMainThread, workerData } from "node:worker_threads";
import type { Tier } from "@samebits/conformance";
import { Lab } from "./harness/lab.ts";
import { answerProbe } from "./harness/probes.ts";
import { runSuite } from "./harness/run.ts";
import type { SuiteFactory } from "./harness/suite.ts";
import { formatSummary } from "./report/tables.ts";

/** Loaded on demand, so that a probe's process does not carry their peers. */
const SUITES: Record<string, () => Promise<SuiteFactory>> = {
  gpu: async () => (await import("./gpu/suite.ts")).gpuSuite,
  cpu: async () => (await import("./cpu/suite.ts")).cpuSuite,
  scaling: async () => (await import("./cpu/scaling.ts")).scalingSuite,
  chromium: async () => (await import("./chromium/suite.ts")).chromiumSuite,
  auto: async () => (await import("./auto/suite.ts")).autoSuite,
};

const USAGE = `usage: bench <${Object.keys(SUITES).join(" | ")}> [pattern ...] [options]

A row runs if "section: name" matches any pattern, which is a regular expression.
  --list          print the rows instead of running them
  --out FOLDER    where the results file goes (.cache/results)
  --name NAME     the file's name without .json (the suite's)
  --seconds N     start no row after this long
  --tier TIER     the conformance tier behind the parity gate (quick)
  --shrink N      divide every size by N, to debug on a software adapter`;

function refuse(reason: string): never {
  console.error(`${reason}\n\n${USAGE}`);
  process.exit(2);
}

if (!isMainThread) {
  await (await import("./cpu/peer-side.ts")).answerPeerRequest(workerData);
  process.exit(0);
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    list: { type: "boolean" },
    out: { type: "string", default: ".cache/results" },
    name: { type: "string" },
    seconds: { type: "string", default: "Infinity" },
    tier: { type: "string", default: "quick" },
    shrink: { type: "string", default: "1" },
    probe: { type: "string" },
  },
});
if (options.probe) {
  await answerProbe(options.probe);
  process.exit(0);
}

const [name, ...patterns] = positionals;
if (!Object.hasOwn(SUITES, name)) refuse("Name a suite.");
if (!(Number(options.shrink) >= 1 && Number(options.seconds) > 0)) refuse("--shrink and --seconds take numbers.");
const lab = new Lab(Number(options.shrink), options.tier as Tier);
const suite = await (await SUITES[name]())(lab);
const wanted = new RegExp(patterns.join("|"));
const chosen = Object.entries(suite.sections)
  .flatMap(([section, benchmarks]) => benchmarks.map((benchmark) => [section, benchmark] as const))
  .filter(([section, { name }]) => wanted.test(`${section}: ${name}`));
if (chosen.length === 0) refuse(`No row of the ${name} suite matches ${wanted}.`);
if (options.list) {
  for (const [section, { name }] of chosen) console.log(`${section}: ${name}`);
  process.exit(0);
}

const file = join(options.out, `${options.name ?? name}.json`);
const deadlineSeconds = Number(options.seconds);
const results = await runSuite(suite, lab, { name, arguments: positionals, file, chosen, deadlineSeconds });
console.log(`\n${formatSummary(results)}\nWrote ${file}.`);
// Peers keep timers and devices alive.
process.exit(results.rows.some(({ problem }) => problem !== undefined) ? 1 : 0);
