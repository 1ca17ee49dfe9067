// Steps that combine values.
import {
  type Answer,
  ELEMENTS,
  FAULT,
  type KeyArray,
  type Operand,
  operandAt,
  type Sample,
  type Sampler,
  type Specimen,
  type StepOf,
  type WordArray,
} from "@samebits/core";
import { bytesOf, concatBytes } from "../arrays.ts";
import { reduce as referenceReduce, scan as referenceScan } from "../reference/scan.ts";
import { store } from "../reference/totals.ts";
import {
  input,
  leavingTheData,
  offsetsLike,
  output,
  seeded,
  typeOf,
  USUAL_LENGTH,
  unlessRefused,
} from "./specimens.ts";
import { summingOptions, valuesToCombine } from "./sums.ts";

/** More than the longest tile of a kernel that gives 32-bit integers. */
const LONG_LENGTH = 20_011;
const USUAL_SEGMENTS = 41;

function arrayOf(like: Operand, value: number | bigint): KeyArray {
  const array = new (typeOf<KeyArray>(like))(1);
  store(array, 0, value);
  return array;
}

/** The answers of a scan whose `out` gets the last of these values' results. */
async function scanAnswers(step: StepOf<"scan", Specimen>, values: WordArray): Promise<Answer[]> {
  const { op, inclusive, out, total } = step;
  const result = (out ?? total)?.like;
  if (!result) return [];
  const options = { op, ...summingOptions({ ...step, values: step.values.like }, result) };
  if (!out) return [[total, arrayOf(result, (await referenceReduce(values, options)) as number)]];
  const segments = step.segments?.contents as Uint32Array | undefined;
  const right = await referenceScan(values, { ...options, inclusive, segments });
  return [
    [out, right.values.subarray(values.length - out.rows)],
    [total, arrayOf(result, right.total)],
  ];
}

/** A carry is in the engine's own format, so it is tested by scanning the same values again as the next pieces. */
function inPieces(piece: StepOf<"scan", Specimen>, state: Specimen): StepOf<"scan", Specimen>[] {
  const pieces = [false, true].map((resume) => ({ ...piece, carry: { state, resume } }));
  if (piece.out || piece.total) return pieces;
  const { block, element } = piece.values.like;
  const total = output(
    operandAt(block, 0, piece.op === "sum" && element.kind !== "float" ? ELEMENTS.i64 : element, 0),
    1,
  );
  return [...pieces, { ...pieces[1], total }];
}

function scanSample(step: StepOf<"scan">, values: WordArray, segments: Uint32Array | undefined): Sample {
  const whole = {
    ...step,
    values: input(step.values, values),
    segments: step.segments && input(step.segments, segments as Uint32Array),
    out: step.out && output(step.out, values.length),
    total: step.total && output(step.total, 1),
    carry: undefined,
  };
  const steps = step.carry ? inPieces(whole, output(step.carry.state, step.carry.state.rows)) : [whole];
  const answers = async (): Promise<Answer[]> => {
    let last: Answer[] = [];
    // Any piece may overflow, though only the last one's results are left.
    for (const [i, piece] of steps.entries()) {
      const soFar = concatBytes(Array(i + 1).fill(bytesOf(values)));
      last = await scanAnswers(piece, new (typeOf<WordArray>(step.values))(soFar.buffer));
    }
    return last;
  };
  return { steps, answers: () => unlessRefused(FAULT.overflow, answers) };
}

export const scan: Sampler<"scan"> = function* (step, resize) {
  const random = seeded();
  const result = step.out ?? step.total ?? step.values;
  const isExact = step.op === "sum" && result.element.kind === "float";
  const isPlain = step.out?.element.bytes === 4 && !isExact && !step.segments && !step.carry;
  const rows = resize(step.values.rows, isPlain ? LONG_LENGTH : USUAL_LENGTH);
  const segments = step.segments && offsetsLike(random, step.segments, rows, resize, USUAL_SEGMENTS);
  for (const values of valuesToCombine(random, step, result, rows)) yield scanSample(step, values, segments);
  if (!segments) return;
  const { steps } = scanSample(step, new (typeOf<WordArray>(step.values))(rows), leavingTheData(segments));
  yield { steps, answers: async () => FAULT.offsets };
};

export const reduceSegments: Sampler<"reduceSegments"> = function* (step, resize) {
  const random = seeded();
  const rows = resize(step.values.rows, USUAL_LENGTH);
  const segments = offsetsLike(random, step.segments, rows, resize, USUAL_SEGMENTS);
  const totals = output(step.totals, segments.length - 1);
  const stepsOn = (values: WordArray, table: Uint32Array): Sample["steps"] => [
    { ...step, values: input(step.values, values), segments: input(step.segments, table), totals },
  ];
  const options = { op: step.op, segments, ...summingOptions(step, step.totals) };
  for (const values of valuesToCombine(random, step, step.totals, rows)) {
    const answers = async (): Promise<Answer[]> => [[totals, (await referenceReduce(values, options)) as KeyArray]];
    yield { steps: stepsOn(values, segments), answers: () => unlessRefused(FAULT.overflow, answers) };
  }
  yield {
    steps: stepsOn(new (typeOf<WordArray>(step.values))(rows), leavingTheData(segments)),
    answers: async () => FAULT.offsets,
  };
};
