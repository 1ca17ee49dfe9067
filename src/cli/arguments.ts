import { parseArgs } from "node:util";
import type { Operation, Tier } from "@samebits/conformance";
import { BACKEND_NAMES, type BackendName } from "@samebits/conformance/bench";
import { checkChoice, invalid } from "@samebits/core";

const DEFAULT_SIZE = 2 ** 20;
/** One array of this many words fills WASM's memory. */
const MAX_SIZE = 2 ** 30;

export const USAGE = `Usage: samebits <verify | bench> [options]

  verify    Compares each available backend with the reference, bit for bit, and writes a receipt.
  bench     Times the GPU against WASM. A speed-up is shown only where conformance passed and the bits agree.

  --backend <wasm | webgpu>          only this backend, which must then be available
  --operations <hash,scan,...>       only these operations
  --tier <quick | standard | large>  how many cases: standard for verify, and quick for bench
  --receipt <file>                   where the JSON goes: samebits-receipt.json for verify, and nowhere for bench
  --seed <number>                    verify on other inputs: 1
  --expressions <number>             verify map on this many random expressions: the tier's own number
  --size <number>                    bench on about this many words: ${DEFAULT_SIZE}

Exit status: 0 if everything agreed, 1 on any mismatch, 2 if it could not run.`;

const TEXT = { type: "string" } as const;
const COMMON = { backend: TEXT, operations: TEXT, tier: TEXT, receipt: TEXT };
const OPTIONS: Record<Settings["command"], Record<string, typeof TEXT>> = {
  verify: { ...COMMON, seed: TEXT, expressions: TEXT },
  bench: { ...COMMON, size: TEXT },
};

export interface Settings {
  command: "verify" | "bench";
  backend: BackendName | undefined;
  receipt: string | undefined;
  /** These two are checked where they are used. */
  tier: Tier | undefined;
  operations: Operation[] | undefined;
  seed: number | undefined;
  expressions: number | undefined;
  size: number;
}

function wholeNumber(
  text: string | undefined,
  name: string,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): number | undefined {
  if (text === undefined) return undefined;
  if (!/^\d+$/.test(text) || Number(text) < least) throw invalid(name, text, `a whole number, ${least} or more`);
  if (Number(text) > most) throw invalid(name, text, `at most ${most}`);
  return Number(text);
}

export function parseArguments([name, ...args]: string[]): Settings {
  const command = checkChoice(name ?? "", "the command", ["verify", "bench"]);
  const { values } = parseArgs({ args, options: OPTIONS[command] });
  return {
    command,
    backend: values.backend === undefined ? undefined : checkChoice(values.backend, "--backend", BACKEND_NAMES),
    receipt: values.receipt ?? (command === "verify" ? "samebits-receipt.json" : undefined),
    tier: values.tier as Tier | undefined,
    operations: values.operations?.split(",") as Operation[] | undefined,
    seed: wholeNumber(values.seed, "--seed", 0),
    expressions: wholeNumber(values.expressions, "--expressions", 0),
    size: wholeNumber(values.size, "--size", 1, MAX_SIZE) ?? DEFAULT_SIZE,
  };
}
