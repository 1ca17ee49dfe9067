// The results files.
import { digestOf, failuresOf, type Receipt } from "@samebits/conformance";
import type { Measurement } from "@samebits/conformance/bench";

/** What a benchmark measured. The measurement at the top is this library's. */
export interface Figures extends Measurement {
  /** Other libraries, and plain JavaScript, on the same input. */
  peers?: Record<string, Measurement> | undefined;
  /** What the time is a multiple of: a ceiling such as a plain copy, or the same call on easier terms. */
  baseline?: (Measurement & { name: string }) | undefined;
  /** `met` is null where the gate or a missing peer leaves nothing to judge. */
  target?: { text: string; met: boolean | null } | undefined;
  note?: string | undefined;
}

export interface Row extends Figures {
  section: string;
  name: string;
}

export interface Machine {
  cpu: string;
  cores: number;
  memoryGiB: number;
  runtime: string;
  gpu?: string | undefined;
}

/** A receipt without its cases. */
export interface ReceiptSummary
  extends Pick<Receipt, "passed" | "operations" | "tier" | "seed" | "version" | "kernels"> {
  cases: number;
  casesPassed: number;
  /** Of every case's name, verdict, input and output. It is the same for all receipts that pass the same cases. */
  digest: string;
  failures: string[];
}

export async function summarize(receipt: Receipt): Promise<ReceiptSummary> {
  const { passed, operations, tier, seed, version, kernels, cases } = receipt;
  const casesPassed = cases.filter(({ verdict }) => verdict === "passed").length;
  const digest = await digestOf(cases.map(({ name, verdict, input, output }) => [name, verdict, input, output]));
  const failures = failuresOf(receipt);
  return { passed, operations, tier, seed, version, kernels, cases: cases.length, casesPassed, digest, failures };
}

/** JSON with a line for each field, row and receipt. */
export function formatRecord(value: unknown, indent = ""): string {
  const inner = `${indent} `;
  if (Array.isArray(value) && typeof value[0] === "object") {
    return `[\n${value.map((item) => inner + JSON.stringify(item)).join(",\n")}\n${indent}]`;
  }
  if (value?.constructor !== Object) return JSON.stringify(value);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  const lines = fields.map(([name, field]) => `${inner}${JSON.stringify(name)}: ${formatRecord(field, inner)}`);
  return `{\n${lines.join(",\n")}\n${indent}}`;
}

export interface Results {
  suite: string;
  /** The command line's arguments. */
  arguments: string[];
  date: string;
  seconds: number;
  /** Whether every chosen row was reached. */
  complete: boolean;
  /** Above 1, sizes were divided by this to debug the suite, and the times mean nothing. */
  shrink: number;
  machine: Machine;
  method: string;
  rows: Row[];
  /** For each backend, a receipt for each operation that was timed on it. */
  receipts: Record<string, ReceiptSummary[]>;
}

/** What conformance.ts writes: a receipt, or the outcome of each long check. */
export interface HardwareCheck extends Pick<Receipt, "passed" | "backend" | "threads"> {
  /** The mode, and the options that bear on the outcome. */
  arguments: string[];
  shrink: number;
  adapter: Receipt["adapter"] | undefined;
  receipt?: ReceiptSummary;
  outcomes?: Record<string, string>;
}
