import { checkInteger, invalid, refusal } from "../checks.ts";
import { ELEMENTS, type TypedArray } from "../elements.ts";
import { type Job, type JobArray, type PieceRunner, part } from "../job.ts";
import { BIN_TYPES } from "../keys.ts";
import type { Fields, Input, NumberFor, Operation, Style, Words } from "../operation.ts";
import { isResident } from "../resident/array.ts";
import { MAX_BINS, SUMMED_TYPES } from "../shared-options.ts";
import type { Step } from "../steps.ts";
import type { Task } from "../task.ts";
import type { CountOption, Data, WordsOut } from "../types.ts";
import { newArray } from "../views.ts";
import type { Summable } from "./sum-types.ts";

/** The options of `histogram`. It needs `bins`, `bins` and `range`, or `edges`. */
export interface HistogramOptions extends CountOption {
  /** 1 to 2^25. Without `range`, the values are integers that number the bins. */
  bins?: number | undefined;
  /** The first and last edge of `bins` bins of equal width. */
  range?: readonly [low: number, high: number] | undefined;
  /** Two or more edges that never fall, of any type. The last bin includes its upper edge. */
  edges?: Data<Summable> | undefined;
  /** Arrays to write the results into. */
  out?: WordsOut<"counts" | "outside"> | undefined;
}

/** @inline */
interface Histogram<S extends Style> {
  /** Counts values by `bins`, in an even `range` or between `edges`. `outside` counts the rest. */
  <D extends Input<S, Summable>>(
    values: D,
    options: HistogramOptions,
  ): Fields<S, D, { counts: Words<D>; outside: NumberFor<D, Uint32Array> }>;
}

/** The counts travel with every piece, so a piece is at least this many times their size. */
const PIECE_TO_COUNTS = 16;

interface Arrays {
  readonly values: JobArray;
  readonly edges: JobArray | undefined;
  readonly counts: JobArray;
  readonly outside: JobArray;
}

function checkEdges(job: Job, value: unknown): JobArray {
  const edges = job.table(value, "edges", SUMMED_TYPES);
  if (edges.rows < 2 || edges.rows > MAX_BINS + 1) throw invalid("edges", value, `2 to ${MAX_BINS + 1} edges`);
  if (isResident(value)) return edges;
  const table = value as TypedArray;
  if (Number.isNaN(table[0])) throw invalid("edges[0]", table[0], "a number");
  job.checkEach(table.length - 1, (begin, end) => {
    for (let i = begin + 1; i <= end; i++) {
      if (!(table[i] >= table[i - 1])) throw invalid(`edges[${i}]`, table[i], `at least ${table[i - 1]}`);
    }
  });
  return edges;
}

/** They are worked out along with the checks of contents, when the call can pause. */
function evenEdges(job: Job, range: unknown, bins: number): Float64Array {
  const isPair = Array.isArray(range) && range.length === 2 && range.every((end) => typeof end === "number");
  if (!isPair) throw invalid("range", range, "two numbers, [low, high]");
  const [low, high] = range as number[];
  if (!(low <= high && Number.isFinite(high - low))) {
    throw refusal(`range: got [${low}, ${high}], expected low ≤ high, a finite distance apart`);
  }
  const edges = newArray(ELEMENTS.f64, bins + 1) as Float64Array;
  const width = (high - low) / bins;
  job.checkEach(bins, (begin, end) => {
    // A subnormal width can be rounded up by so much that it would pass `high`.
    for (let i = begin; i < end; i++) edges[i] = Math.min(low + i * width, high);
  });
  edges[bins] = high;
  return edges;
}

function stepOf({ values, edges, counts, outside }: Arrays): Step {
  return {
    kind: "histogram",
    values: values.operand,
    edges: edges?.operand,
    trusted: edges && !isResident(edges.array),
    accumulate: counts.role === "updated",
    counts: counts.operand,
    outside: outside.operand,
  };
}

function* inPieces(whole: Arrays, rows: number, size: number, runner: PieceRunner): Task<void> {
  for (let start = 0; start === 0 || start < rows; start += size) {
    const role = start === 0 ? "output" : "updated";
    const values = part(whole.values, start, Math.min(start + size, rows));
    const edges = whole.edges && part(whole.edges);
    const [counts, outside] = [part(whole.counts, 0, whole.counts.rows, role), part(whole.outside, 0, 1, role)];
    const steps = (): Step[] => [stepOf({ values, edges, counts, outside })];
    yield runner.run({ inputs: edges ? [values, edges] : [values], outputs: [counts, outside], steps });
  }
}

export const histogram: Operation<{ [S in Style]: Histogram<S> }, HistogramOptions> = {
  arity: 1,
  options: ["bins", "range", "edges", "count", "out"],
  declare(job, options, givenValues) {
    const { range } = options;
    if ((options.edges === undefined) === (options.bins === undefined)) {
      throw refusal(`options: got ${options.bins === undefined ? "neither" : "both"} of bins and edges, expected one`);
    }
    if (range !== undefined && options.edges !== undefined) throw invalid("range", range, "none, with edges");
    const hasEdges = range !== undefined || options.edges !== undefined;
    const name = hasEdges ? "values" : "values, without range or edges";
    const values = job.countedInput(givenValues, name, hasEdges ? SUMMED_TYPES : BIN_TYPES);
    job.limitRows();
    const givenBins = options.bins === undefined ? 0 : checkInteger(options.bins, "bins", 1, MAX_BINS);
    const table = range === undefined ? options.edges : evenEdges(job, range, givenBins);
    const edges = hasEdges ? checkEdges(job, table) : undefined;
    const bins = edges ? edges.rows - 1 : givenBins;
    const counts = job.output("counts", ELEMENTS.u32, bins);
    const arrays: Arrays = { values, edges, counts, outside: job.scalar("outside", ELEMENTS.u32) };

    if (hasEdges) job.operation = "histogram/edges";
    job.steps = () => [stepOf(arrays)];
    job.split = (runner) => {
      const bytes = Math.min(runner.maxBytes, Math.max(runner.bytes, PIECE_TO_COUNTS * bins * counts.element.bytes));
      const size = Math.floor(bytes / values.element.bytes);
      return values.rows > size ? inPieces(arrays, job.usedRows, size, runner) : undefined;
    };
  },
};
