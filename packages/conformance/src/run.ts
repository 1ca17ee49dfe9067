import { ComputeError } from "@samebits/core";
import type { Backend, Operation } from "./backend.ts";
import { perform } from "./call.ts";
import type { Case, Tier } from "./cases/case.ts";
import { check, otherStyles, type Style } from "./check.ts";
import { conformanceCases, referenceBackend } from "./operations.ts";
import { Random } from "./random.ts";
import {
  type CaseReceipt,
  describeRuntime,
  digestOf,
  LIBRARY_VERSION,
  RECEIPT_FORMAT,
  type Receipt,
} from "./receipt.ts";

/** The options of `runConformance`. */
export interface ConformanceOptions {
  /** The operations to check; all by default. The backend needs only their methods. */
  operations?: readonly Operation[] | undefined;
  /** Chooses the inputs; 1 by default. */
  seed?: number | undefined;
  /** "standard" by default. "quick" is a sample of it; "large" adds millions of elements, for real hardware. */
  tier?: Tier | undefined;
  /** How many random expressions `map` is given. By default the tiers have 10, 40 and 500. */
  expressions?: number | undefined;
  /** Makes each call in every style that the backend offers, instead of on typed arrays and in one other. */
  everyStyle?: boolean | undefined;
  /** Runs only the cases that it accepts. */
  filter?: ((testCase: Case) => boolean) | undefined;
  /** How long one call may take, the compiling of kernels included; two minutes by default. */
  timeoutMs?: number | undefined;
  /** Rejects the run with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called after each case. */
  onProgress?: ((progress: { done: number; total: number; latest: CaseReceipt }) => void) | undefined;
}

class TimeOut extends Error {}

async function withDeadline<T>(work: Promise<T>, { timeoutMs = 120_000, signal }: ConformanceOptions): Promise<T> {
  let stop: (reason: unknown) => void;
  const stopped = new Promise<never>((_, reject) => {
    stop = reject;
  });
  const abort = (): void => stop(signal?.reason);
  const timer = setTimeout(() => stop(new TimeOut(`no answer in ${timeoutMs} ms`)), timeoutMs);
  signal?.addEventListener("abort", abort);
  return Promise.race([work, stopped]).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  });
}

/** Fills in `receipt`, and tells whether the backend still answers. */
async function runCase(
  backend: Backend,
  testCase: Case,
  receipt: CaseReceipt,
  options: ConformanceOptions & { seed: number },
): Promise<boolean> {
  const { operation, name, refusal } = testCase;
  const random = new Random(options.seed, `${operation} ${name}`);
  const call = { operation, args: testCase.args(random) };
  receipt.input = await digestOf(call.args);
  const expected = refusal ? undefined : await perform(referenceBackend, call);
  const turn = random.below(1000);

  const others = refusal === "argument" ? [] : otherStyles(backend, call);
  const inAll = options.everyStyle || testCase.everyStyle || others.length === 0;
  const styles: Style[] = ["typed", ...(inAll ? others : [random.pick(others)])];
  for (const style of styles) {
    receipt.styles.push(style);
    try {
      options.signal?.throwIfAborted();
      const result = await withDeadline(check(backend, { call, expected }, style, turn), options);
      if (style === "typed") receipt.output = await digestOf(result);
    } catch (error) {
      options.signal?.throwIfAborted();
      receipt.verdict = "failed";
      receipt.failure = `${style}: ${error instanceof Error ? error.message : String(error)}`;
      return !(error instanceof TimeOut);
    }
  }
  receipt.verdict = "passed";
  return true;
}

/** Compares a backend with the reference, bit for bit. A wrong result, a throw or a time-out fails its case. */
export async function runConformance(backend: Partial<Backend>, options: ConformanceOptions = {}): Promise<Receipt> {
  const { seed = 1, tier = "standard", filter = () => true } = options;
  const all = conformanceCases(tier, options.expressions);
  const known = [...new Set(all.map(({ operation }) => operation))];
  const { operations = known } = options;
  const unknown = operations.find((operation) => !known.includes(operation));
  if (unknown !== undefined) {
    throw new ComputeError("INVALID_ARGUMENT", `operations holds "${unknown}"; expected some of ${known.join(", ")}`);
  }

  const chosen = all.filter((testCase) => operations.includes(testCase.operation) && filter(testCase));
  const cases: CaseReceipt[] = [];
  let answers = true;
  for (const testCase of chosen) {
    const { operation, name } = testCase;
    const latest: CaseReceipt = { operation, name, verdict: "skipped", styles: [], input: null, output: null };
    answers &&= await runCase(backend as Backend, testCase, latest, { ...options, seed });
    cases.push(latest);
    options.onProgress?.({ done: cases.length, total: chosen.length, latest });
  }

  const sources = answers ? await backend.kernelSources?.() : undefined;
  return {
    passed: cases.length > 0 && cases.every(({ verdict }) => verdict === "passed"),
    format: RECEIPT_FORMAT,
    version: LIBRARY_VERSION,
    kernels: sources === undefined ? null : await digestOf(sources),
    backend: backend.info?.backend ?? null,
    adapter: backend.info?.adapter ?? null,
    threads: backend.info?.threads ?? null,
    runtime: describeRuntime(),
    seed,
    tier,
    operations: [...operations],
    cases,
  };
}
