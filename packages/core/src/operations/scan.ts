import { checkChoice, checkFlag, type Options } from "../checks.ts";
import { type Job, type JobArray, type PieceRunner, part, pieceArray } from "../job.ts";
import type {
  ArrayFor,
  Delivered,
  Fields,
  Input,
  NoOptions,
  NumberFor,
  Operation,
  OptionOf,
  Style,
  SumOf,
} from "../operation.ts";
import { checkSegments, checkSum, WORD_TYPES } from "../shared-options.ts";
import { SCAN_CARRY_BYTES, type ScanOp, type Step } from "../steps.ts";
import type { Task } from "../task.ts";
import type { CountOption, Data, KeyArray, SegmentsOption, SumOptions, WordArray } from "../types.ts";

export interface ScanOptions extends CountOption, SegmentsOption, SumOptions {
  op?: ScanOp | undefined;
  inclusive?: boolean | undefined;
  out?: { values?: Data<KeyArray> | undefined; total?: Data<KeyArray> | undefined } | undefined;
}

export interface ReduceOptions extends CountOption, SegmentsOption, SumOptions {
  op?: ScanOp | undefined;
  out?: Data<KeyArray> | undefined;
}

interface Scan<S extends Style> {
  /** Prefix sums, minima or maxima, exclusive by default. Sums are exact, and floats are rounded once. */
  <D extends Input<S, WordArray>, O extends ScanOptions = NoOptions>(
    values: D,
    options?: O & ScanOptions,
  ): Fields<S, D, { values: ArrayFor<D, SumOf<D, O>>; total: NumberFor<D, SumOf<D, O>> }>;
}

type Reduced<D, O, Segments = OptionOf<O, "segments">> = Segments extends undefined
  ? NumberFor<D, SumOf<D, O>>
  : ArrayFor<D, SumOf<D, O>>;

interface Reduce<S extends Style> {
  /** The total of a scan alone, or one total for each segment. */
  <D extends Input<S, WordArray>, O extends ReduceOptions = NoOptions>(
    values: D,
    options?: O & ReduceOptions,
  ): Delivered<S, Reduced<D, O>>;
}

const OPS = ["sum", "min", "max"] as const;
const CARRY_WORDS = SCAN_CARRY_BYTES / 4;

/** A scan or a reduction, or one piece of either. */
interface Totals {
  readonly op: ScanOp;
  readonly wraps: boolean;
  readonly inclusive: boolean;
  readonly values: JobArray;
  readonly segments: JobArray | undefined;
  readonly out: JobArray | undefined;
  readonly total: JobArray | undefined;
}

function stepOf({ op, wraps, inclusive, values, segments, out, total }: Totals, carry?: JobArray): Step {
  return {
    kind: "scan",
    op,
    wraps,
    inclusive,
    values: values.operand,
    segments: segments?.operand,
    carry: carry && { state: carry.operand, resume: carry.role === "updated" },
    out: out?.operand,
    total: total?.operand,
  };
}

function* inPieces(whole: Totals, rows: number, runner: PieceRunner): Task<void> {
  const state = new Uint32Array(CARRY_WORDS);
  const size = Math.floor(runner.bytes / (whole.out ?? whole.values).element.bytes);
  for (let start = 0; start === 0 || start < rows; start += size) {
    const end = Math.min(start + size, rows);
    const values = part(whole.values, start, end);
    const out = whole.out && part(whole.out, start, end);
    // The total of part of a reduction is no output, so it need not fit.
    const total = out || end === rows ? part(whole.total as JobArray) : undefined;
    const carry = pieceArray(state, start === 0 ? "output" : "updated");
    const outputs = [carry, out, total].filter((output) => output !== undefined);
    yield runner.run({ inputs: [values], outputs, steps: () => [stepOf({ ...whole, values, out, total }, carry)] });
  }
}

function declareTotals(job: Job, options: Options<keyof ScanOptions>, given: unknown, keepsPrefixes: boolean): void {
  const values = job.countedInput(given, "values", WORD_TYPES);
  const op = checkChoice(options.op, "op", OPS);
  const inclusive = checkFlag(options.inclusive, "inclusive");
  const segments = checkSegments(job, options.segments);
  const { element, wraps } = checkSum(options, op, values.element);
  if (op === "sum" && values.element.kind === "float") job.operation = keepsPrefixes ? "scan/exact" : "reduce/exact";
  // The engines add integers in 64 bits.
  else if (op === "sum") job.limitRows();

  if (segments && !keepsPrefixes) {
    const totals = job.output("", element, segments.rows - 1);
    job.operation = "reduce/segments";
    job.steps = () => [
      { kind: "reduceSegments", op, wraps, values: values.operand, segments: segments.operand, totals: totals.operand },
    ];
    return;
  }
  const out = keepsPrefixes ? job.countedOutput("values", element) : undefined;
  const total = job.scalar(keepsPrefixes ? "total" : "", element);
  const totals: Totals = { op, wraps, inclusive, values, segments, out, total };
  job.steps = () => [stepOf(totals)];
  if (segments) return;
  job.split = (runner) =>
    values.rows * element.bytes > runner.bytes ? inPieces(totals, job.usedRows, runner) : undefined;
  job.piecesMayFault = keepsPrefixes && op === "sum" && element.kind !== "float" && !wraps;
}

export const scan: Operation<{ [S in Style]: Scan<S> }, ScanOptions> = {
  arity: 1,
  options: ["op", "inclusive", "segments", "as", "overflow", "count", "out"],
  declare: (job, options, values) => declareTotals(job, options, values, true),
};

export const reduce: Operation<{ [S in Style]: Reduce<S> }, ReduceOptions> = {
  arity: 1,
  options: ["op", "segments", "as", "overflow", "count", "out"],
  declare: (job, options, values) => declareTotals(job, options, values, false),
};
