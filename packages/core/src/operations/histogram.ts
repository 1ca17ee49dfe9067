import { checkInteger, invalid, refusal } from "../checks.ts";
import { ELEMENTS, type TypedArray, typesWhere } from "../elements.ts";
import { type Job, type JobArray, type PieceRunner, part } from "../job.ts";
import type { Fields, Input, NumberFor, Operation, Style, Words } from "../operation.ts";
import { isResident } from "../resident/array.ts";
import { INTEGER_TYPES, MAX_BINS } from "../shared-options.ts";
import type { Step } from "../steps.ts";
import type { Task } from "../task.ts";
import type { CountOption, Data, IntegerArray, WordsOut } from "../types.ts";

export interface HistogramOptions extends CountOption {
  /** 1 to 2^25: integer values are bin numbers. */
  bins?: number | undefined;
  /** Two or more rising edges of the values' type. The last bin includes its upper edge. */
  edges?: Data<IntegerArray | Float32Array> | undefined;
  out?: WordsOut<"counts" | "outside"> | undefined;
}

interface Histogram<S extends Style> {
  /** Counts values by `bins` or between `edges`. `outside` counts the rest. */
  <D extends Input<S, IntegerArray | Float32Array>>(
    values: D,
    options: HistogramOptions,
  ): Fields<S, D, { counts: Words<D>; outside: NumberFor<D, Uint32Array> }>;
}

const TYPES_WITH_EDGES = typesWhere(({ bytes }) => bytes <= 4);
/** The counts travel with every piece, so a piece is at least this many times their size. */
const PIECE_TO_COUNTS = 16;

interface Arrays {
  readonly values: JobArray;
  readonly edges: JobArray | undefined;
  readonly counts: JobArray;
  readonly outside: JobArray;
}

function checkEdges(job: Job, value: unknown, values: JobArray): JobArray {
  const edges = job.table(value, "edges", [values.element.type]);
  if (edges.rows < 2 || edges.rows > MAX_BINS + 1) throw invalid("edges", value, `2 to ${MAX_BINS + 1} edges`);
  if (isResident(value)) return edges;
  const table = value as TypedArray;
  if (Number.isNaN(table[0])) throw invalid("edges[0]", table[0], "a number");
  job.checkEach(table.length - 1, (begin, end) => {
    for (let i = begin + 1; i <= end; i++) {
      if (!(table[i] > table[i - 1])) throw invalid(`edges[${i}]`, table[i], `a number above ${table[i - 1]}`);
    }
  });
  return edges;
}

function stepOf({ values, edges, counts, outside }: Arrays): Step {
  return {
    kind: "histogram",
    values: values.operand,
    edges: edges?.operand,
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
  options: ["bins", "edges", "count", "out"],
  declare(job, options, givenValues) {
    const hasEdges = options.edges !== undefined;
    if (hasEdges === (options.bins !== undefined)) {
      throw refusal(`options: got ${hasEdges ? "both" : "neither"} of bins and edges, expected one`);
    }
    const values = job.countedInput(givenValues, "values", hasEdges ? TYPES_WITH_EDGES : INTEGER_TYPES);
    job.limitRows();
    const edges = hasEdges ? checkEdges(job, options.edges, values) : undefined;
    const bins = edges ? edges.rows - 1 : checkInteger(options.bins, "bins", 1, MAX_BINS);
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
