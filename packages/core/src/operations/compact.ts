import { checkFlag } from "../checks.ts";
import { bytesOf, ELEMENTS, type TypedArray, typesWhere } from "../elements.ts";
import { type JobArray, type PieceRunner, part } from "../job.ts";
import type {
  FieldIf,
  Fields,
  Input,
  NoOptions,
  NumberFor,
  Operation,
  OptionOf,
  Same,
  Style,
  Words,
} from "../operation.ts";
import { inSlices, SLICE_LENGTH } from "../pacing.ts";
import { checkWidth, KEY_TYPES } from "../shared-options.ts";
import type { Step } from "../steps.ts";
import { andThen, type MaybePromise, type Task } from "../task.ts";
import type { ByteArray, CountOption, Data, KeyArray, WidthOption, WordsOut } from "../types.ts";
import { newArray } from "../views.ts";

export interface CompactOptions extends CountOption, WidthOption {
  /** Also gives each kept row's position in the input. */
  indices?: boolean | undefined;
  /** `values` and `indices` have a row for each of the input's. */
  out?: ({ values?: Data<KeyArray> | undefined } & WordsOut<"count" | "indices">) | undefined;
}

type Compacted<D, O> = { values: Same<D>; count: NumberFor<D, Uint32Array> } & FieldIf<
  OptionOf<O, "indices">,
  { indices: Words<D> }
>;

interface Compact<S extends Style> {
  /** Keeps, in order, the values whose flag is not zero. */
  <D extends Input<S, KeyArray>, const O extends CompactOptions = NoOptions>(
    values: D,
    flags: Data<ByteArray | Uint32Array | Int32Array>,
    options?: O & CompactOptions,
  ): Fields<S, D, Compacted<D, O>>;
}

const FLAG_TYPES = typesWhere(({ kind, bytes }) => kind !== "float" && (bytes === 1 || bytes === 4));

interface Arrays {
  readonly values: JobArray;
  readonly flags: JobArray;
  readonly out: JobArray;
  readonly indices: JobArray | undefined;
  readonly kept: JobArray;
}

function stepOf({ values, flags, out, indices, kept }: Arrays): Step {
  return {
    kind: "compact",
    values: values.operand,
    flags: flags.operand,
    out: out.operand,
    indicesOut: indices?.operand,
    kept: kept.operand,
  };
}

function* inPieces(whole: Arrays, rows: number, runner: PieceRunner): Task<void> {
  const size = Math.max(1, Math.floor(runner.bytes / (whole.out.width * whole.out.element.bytes)));
  const kept = whole.kept.array as Uint32Array;
  let total = 0;
  for (let start = 0; start < rows; start += size) {
    const end = Math.min(start + size, rows);
    const [values, flags] = [part(whole.values, start, end), part(whole.flags, start, end)];
    const out = part(whole.out, total, total + end - start);
    const indices = whole.indices && part(whole.indices, total, total + end - start);
    const piece = { values, flags, out, indices, kept: part(whole.kept) };
    const outputs = indices ? [out, indices, piece.kept] : [out, piece.kept];
    yield runner.run({ inputs: [values, flags], outputs, steps: () => [stepOf(piece)] });

    const positions = indices?.array as Uint32Array | undefined;
    yield inSlices(positions && start > 0 ? kept[0] : 0, runner.blocking, (first, stop) => {
      for (let i = first; i < stop; i++) (positions as Uint32Array)[i] += start;
    });
    total += kept[0];
  }
  kept[0] = total;

  for (const output of [whole.out, whole.indices]) {
    if (!output?.given) continue;
    const rest = bytesOf(part(output, total, rows).array as TypedArray);
    yield inSlices(rest.length, runner.blocking, (begin, end) => rest.fill(0, begin, end), 8 * SLICE_LENGTH);
  }
}

/** An array of our own is copied, so that a few kept rows do not hold on to the whole length. */
function firstRows(
  { array, element, width, given }: JobArray,
  rows: number,
  blocking: boolean,
): MaybePromise<TypedArray> {
  const whole = array as Uint32Array;
  if (given) return whole.subarray(0, rows * width);
  if (rows * width <= SLICE_LENGTH) return whole.slice(0, rows * width);
  const copy = newArray(element, rows * width) as Uint32Array;
  const copying = inSlices(copy.length, blocking, (begin, end) => copy.set(whole.subarray(begin, end), begin));
  return andThen(copying, () => copy);
}

export const compact: Operation<{ [S in Style]: Compact<S> }, CompactOptions> = {
  arity: 2,
  options: ["width", "indices", "count", "out"],
  declare(job, options, givenValues, givenFlags) {
    const values = job.countedInput(givenValues, "values", KEY_TYPES, checkWidth(options.width));
    const flags = job.countedInput(givenFlags, "flags", FLAG_TYPES);
    job.limitRows();
    const out = job.countedOutput("values", values.element, values.width);
    const kept = job.scalar("count", ELEMENTS.u32);
    const indices = checkFlag(options.indices, "indices") ? job.countedOutput("indices", ELEMENTS.u32) : undefined;
    const arrays: Arrays = { values, flags, out, indices, kept };

    job.steps = () => [stepOf(arrays)];
    if (job.resident) return;
    job.split = (runner) =>
      (givenValues as TypedArray).byteLength > runner.bytes ? inPieces(arrays, job.usedRows, runner) : undefined;
    job.copiesOutputs = true;
    job.finish = ({ count }: { count: number }, blocking) =>
      andThen(firstRows(out, count, blocking), (values) =>
        indices
          ? andThen(firstRows(indices, count, blocking), (indices) => ({ values, count, indices }))
          : { values, count },
      );
  },
};
