// The shapes of the results files.
import type { Receipt } from "samebits/conformance";
import type { Measurement } from "../../src/bench/gate.ts";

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
  receipts: Record<string, Receipt[]>;
}

/** What conformance.ts writes: a whole receipt, or a verdict for each long check. */
export interface HardwareCheck extends Pick<Receipt, "passed" | "backend" | "threads"> {
  /** The mode, and the options that bear on the outcome. */
  arguments: string[];
  shrink: number;
  adapter: Receipt["adapter"] | undefined;
  cases?: Receipt["cases"];
  verdicts?: Record<string, string>;
}
