import { checkChoice, checkFlag, type Options } from "../checks.ts";
import type { Element } from "../elements.ts";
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
  Suggested,
} from "../operation.ts";
import { checkSegments, checkSum, SUMMED_TYPES } from "../shared-options.ts";
import { SCAN_CARRY_BYTES, type ScanOp, type Step } from "../steps.ts";
import type { Task } from "../task.ts";
import type { CountOption, Data, SegmentsOption, SumOptions } from "../types.ts";
import type { Summable, TotalOf } from "./sum-types.ts";

type Total<D, O> = TotalOf<D, O, OptionOf<O, "op">>;

/** The options of `scan`. */
export interface ScanOptions extends CountOption, SegmentsOption, SumOptions {
  /** "sum" by default. */
  op?: ScanOp | undefined;
  /** Whether each result includes its own value. By default it does not, and the first is the total of nothing. */
  inclusive?: boolean | undefined;
  /** Arrays to write the results into. */
  out?: { values?: Data<Summable> | undefined; total?: Data<Summable> | undefined } | undefined;
}

/** The options of `reduce`. */
export interface ReduceOptions extends CountOption, SegmentsOption, SumOptions {
  /** "sum" by default. */
  op?: ScanOp | undefined;
  /** An array to write the result into, of one element unless there are segments. */
  out?: Data<Summable> | undefined;
}

/** @inline */
interface Scan<S extends Style> {
  /** Prefix sums, minima or maxima, exclusive by default. Sums are exact, and floats are rounded once. */
  <D extends Input<S, Summable>, O extends ScanOptions = NoOptions>(
    values: D,
    options?: Suggested<O, ScanOptions>,
  ): Fields<S, D, { values: ArrayFor<D, Total<D, O>>; total: NumberFor<D, Total<D, O>> }>;
}

type Reduced<D, O, Segments = OptionOf<O, "segments">> = Segments extends undefined
  ? NumberFor<D, Total<D, O>>
  : ArrayFor<D, Total<D, O>>;

/** @inline */
interface Reduce<S extends Style> {
  /** The total of a scan alone, or one total for each segment. */
  <D extends Input<S, Summable>, O extends ReduceOptions = NoOptions>(
    values: D,
    options?: Suggested<O, ReduceOptions>,
  ): Delivered<S, Reduced<D, O>>;
}

const OPS = ["sum", "min", "max"] as const;
/** Up to this size a whole scan stays in the cache, and is quicker than a trial of its pieces and then the pieces. */
const MAX_UNTRIED_BYTES = 4 << 20;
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

function stepOf({ op, wraps, inclusive, values, segments, out, total }: Totals, carry?: JobArray, trial = false): Step {
  return {
    kind: "scan",
    op,
    wraps,
    inclusive,
    values: values.operand,
    segments: segments?.operand,
    carry: carry && { state: carry.operand, resume: carry.role === "updated" },
    out: out?.operand,
    trial,
    total: total?.operand,
  };
}

function rowsInPiece({ values, out }: Totals, runner: PieceRunner): number {
  return Math.floor(runner.bytes / Math.max(values.element.bytes, out?.element.bytes ?? 0));
}

function* inPieces(whole: Totals, rows: number, runner: PieceRunner): Task<void> {
  const state = new Uint32Array(CARRY_WORDS);
  const size = rowsInPiece(whole, runner);
  for (let start = 0; start === 0 || start < rows; start += size) {
    const end = Math.min(start + size, rows);
    const values = part(whole.values, start, end);
    const out = whole.out && part(whole.out, start, end);
    // The total of part of a reduction is no output, so it need not fit.
    const total = out || end === rows ? part(whole.total as JobArray) : undefined;
    const carry = pieceArray(state, start === 0 ? "output" : "updated");
    const outputs = [carry, out, total].filter((output) => output !== undefined);
    const steps = (): Step[] => [stepOf({ ...whole, values, out, total }, carry, runner.trial)];
    yield runner.run({ inputs: [values], outputs, firstRow: out && start, steps });
  }
}

/** Unsigned sums only grow, so a reduction shows that all of them fit. Only naming one that does not takes a scan. */
function* tryInPieces(whole: Totals, rows: number, runner: PieceRunner): Task<void> {
  try {
    yield* inPieces({ ...whole, out: undefined }, rows, runner);
  } catch {
    yield* inPieces(whole, rows, runner);
  }
}

/** Whether some values of this type and number would give a sum that does not fit `result`. */
function canOverflow({ element, rows }: JobArray, result: Element): boolean {
  if (result.kind === "float") return false;
  if (element.kind === "signed" && result.kind === "unsigned") return true;
  return rows * 256 ** element.bytes > 256 ** result.bytes / 2;
}

function declareTotals(job: Job, options: Options<keyof ScanOptions>, given: unknown, keepsPrefixes: boolean): void {
  const values = job.countedInput(given, "values", SUMMED_TYPES);
  const op = checkChoice(options.op, "op", OPS);
  const inclusive = checkFlag(options.inclusive, "inclusive");
  const segments = checkSegments(job, options.segments);
  const { element, wraps } = checkSum(options, op, values.element);
  if (op === "sum" && values.element.kind === "float") job.operation = keepsPrefixes ? "scan/exact" : "reduce/exact";
  // The engines have 32 bits for the carries of an integer sum.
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
  job.piecesMayFault = keepsPrefixes && op === "sum" && !wraps && canOverflow(values, element);
  job.split = (runner) => {
    const savesTrial = job.piecesMayFault && out?.given && out.rows * out.element.bytes <= MAX_UNTRIED_BYTES;
    if (values.rows <= rowsInPiece(totals, runner) || savesTrial) return undefined;
    return (runner.trial && values.element.kind === "unsigned" ? tryInPieces : inPieces)(totals, job.usedRows, runner);
  };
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
