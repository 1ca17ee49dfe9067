import { checkInteger, checkOptions, invalid, refusal } from "../checks.ts";
import { ELEMENTS, type IntegerType, type TypedArray } from "../elements.ts";
import { type Job, type Output, output, type Pieces, part, usedLength, withOut } from "../job.ts";
import { checkCount, checkElement, checkTable, INTEGER_TYPES, isResident, type Operand } from "../operands.ts";
import type { Task } from "../task.ts";

export const MAX_BINS = 2 ** 25;
const OPTIONS = ["bins", "edges", "count", "out"] as const;
const EDGE_TYPES = [...INTEGER_TYPES, "f32"] as const;
/** The counts travel with every piece, so a piece is at least this many times their size. */
const PIECE_TO_COUNTS = 16;

interface Histogram {
  readonly type: IntegerType | "f32";
  readonly values: Operand;
  readonly edges: Operand | undefined;
  readonly counts: Output;
  readonly outside: Output;
}

function checkEdges(value: unknown, type: IntegerType | "f32", values: Operand): Operand {
  const edges = checkTable(value, "edges", [type], values);
  if (edges.length < 2 || edges.length > MAX_BINS + 1) throw invalid("edges", edges, `2 to ${MAX_BINS + 1} edges`);
  if (isResident(edges)) return edges;
  if (Number.isNaN(edges[0])) throw invalid("edges[0]", edges[0], "a number");
  for (let i = 1; i < edges.length; i++) {
    if (!(edges[i] > edges[i - 1])) throw invalid(`edges[${i}]`, edges[i], `a number above ${edges[i - 1]}`);
  }
  return edges;
}

function histogramJob(histogram: Histogram, count: Job["count"]): Job {
  const { type, values, edges, counts, outside } = histogram;
  const job: Job = {
    operation: edges ? "histogram/edges" : "histogram",
    resident: isResident(values),
    inputs: [values, edges],
    outputs: [counts, outside],
    capacity: values.length,
    count,
    steps: (place) => [
      {
        kind: "histogram",
        counted: true,
        type,
        values: place.counted(values),
        edges: edges && { table: place.input(edges), faults: place.faults() },
        accumulate: counts.kind === "updated",
        counts: place.output(counts),
        outside: place.output(outside),
      },
    ],
    split(pieces) {
      const bytes = Math.min(pieces.maxBytes, Math.max(pieces.bytes, PIECE_TO_COUNTS * 4 * counts.length));
      const size = Math.floor(bytes / ELEMENTS[type].bytes);
      return values.length > size ? inPieces(histogram, usedLength(job), size, pieces) : undefined;
    },
  };
  return job;
}

function* inPieces(whole: Histogram, length: number, size: number, pieces: Pieces): Task<void> {
  for (let start = 0; start === 0 || start < length; start += size) {
    const [counts, outside] = [whole.counts, whole.outside].map((of) =>
      part(of, 0, of.length, start === 0 ? "whole" : "updated"),
    );
    const values = (whole.values as TypedArray).subarray(start, Math.min(start + size, length));
    yield pieces.run(histogramJob({ ...whole, values, counts, outside }, undefined));
  }
}

export function histogram(input: unknown, given: unknown): Job {
  const options = checkOptions(given, "options", OPTIONS);
  if ((options.bins === undefined) === (options.edges === undefined)) {
    throw refusal(`options: got ${options.bins === undefined ? "neither" : "both"} of bins and edges, expected one`);
  }
  const { type } = checkElement(input, "values", options.edges === undefined ? INTEGER_TYPES : EDGE_TYPES);
  const values = input as Operand;
  const edges = options.edges === undefined ? undefined : checkEdges(options.edges, type, values);
  const bins = edges ? edges.length - 1 : checkInteger(options.bins, "bins", 1, MAX_BINS);
  const counts = output("counts", ELEMENTS.u32, bins);
  const outside = output("outside", ELEMENTS.u32, 1, "scalar");
  const count = checkCount(options.count, values.length, isResident(values));
  return withOut(histogramJob({ type, values, edges, counts, outside }, count), options.out);
}
