import { checkChoice, checkFlag, checkOptions } from "../checks.ts";
import { ELEMENTS, type TypedArray, type WordType } from "../elements.ts";
import { type Job, type Output, output, type Pieces, part, placeSegments, usedLength, withOut } from "../job.ts";
import { checkCount, checkElement, checkSegments, isResident, type Operand, WORD_TYPES } from "../operands.ts";
import { SCAN_CARRY_BYTES, type ScanOp } from "../steps.ts";
import type { Task } from "../task.ts";

const REDUCE_OPTIONS = ["op", "segments", "count", "out"] as const;
const SCAN_OPTIONS = [...REDUCE_OPTIONS, "inclusive"] as const;
const OPS = ["sum", "min", "max"] as const;

interface Scan {
  readonly type: WordType;
  readonly op: ScanOp;
  readonly inclusive: boolean;
  readonly values: Operand;
  readonly segments: Operand | undefined;
  readonly out: Output | undefined;
  readonly total: Output;
  readonly carry?: Output;
}

function scanJob(scan: Scan, count: Job["count"]): Job {
  const { type, op, inclusive, values, segments, out, total, carry } = scan;
  const name = out ? "scan" : "reduce";
  const job: Job = {
    operation: type === "f32" && op === "sum" ? `${name}/exact` : name,
    resident: isResident(values),
    inputs: [values, segments],
    outputs: out ? [out, total] : [total],
    capacity: values.length,
    count,
    steps: (place) => [
      {
        kind: "scan",
        counted: true,
        type,
        op,
        inclusive,
        values: place.counted(values),
        segments: segments && placeSegments(place, segments),
        carry: carry && { state: place.output(carry), resume: carry.kind === "updated" },
        out: out && place.output(out),
        total: place.output(total),
      },
    ],
    split: (pieces) =>
      !segments && values.byteLength > pieces.bytes ? inPieces(scan, usedLength(job), pieces) : undefined,
  };
  return job;
}

function* inPieces(whole: Scan, length: number, pieces: Pieces): Task<void> {
  const state = { ...output("carry", ELEMENTS.u8, SCAN_CARRY_BYTES), array: new Uint8Array(SCAN_CARRY_BYTES) };
  const size = Math.floor(pieces.bytes / 4);
  for (let start = 0; start === 0 || start < length; start += size) {
    const end = Math.min(start + size, length);
    const values = (whole.values as TypedArray).subarray(start, end);
    const carry: Output = { ...state, kind: start === 0 ? "whole" : "updated" };
    yield pieces.run(scanJob({ ...whole, values, out: whole.out && part(whole.out, start, end), carry }, undefined));
  }
}

export function scan(input: unknown, given: unknown): Job {
  const element = checkElement(input, "values", WORD_TYPES);
  const values = input as Operand;
  const options = checkOptions(given, "options", SCAN_OPTIONS);
  const count = checkCount(options.count, values.length, isResident(values));
  const settings: Scan = {
    type: element.type,
    op: checkChoice(options.op, "op", OPS),
    inclusive: checkFlag(options.inclusive, "inclusive"),
    values,
    segments: checkSegments(options.segments, values, count),
    out: output("values", element, values.length, "counted"),
    total: output("total", element, 1, "scalar"),
  };
  return withOut(scanJob(settings, count), options.out);
}

export function reduce(input: unknown, given: unknown): Job {
  const element = checkElement(input, "values", WORD_TYPES);
  const { type } = element;
  const values = input as Operand;
  const options = checkOptions(given, "options", REDUCE_OPTIONS);
  const op = checkChoice(options.op, "op", OPS);
  const count = checkCount(options.count, values.length, isResident(values));
  const segments = checkSegments(options.segments, values, count);
  if (!segments) {
    const total = output("", element, 1, "scalar");
    return withOut(
      scanJob({ type, op, inclusive: false, values, segments, out: undefined, total }, count),
      options.out,
    );
  }
  const totals = output("", element, segments.length - 1);
  const job: Job = {
    operation: "reduce/segments",
    resident: isResident(values),
    inputs: [values, segments],
    outputs: [totals],
    capacity: values.length,
    count,
    steps: (place) => [
      {
        kind: "reduceSegments",
        counted: true,
        type,
        op,
        values: place.counted(values),
        segments: placeSegments(place, segments),
        totals: place.output(totals),
      },
    ],
  };
  return withOut(job, options.out);
}
