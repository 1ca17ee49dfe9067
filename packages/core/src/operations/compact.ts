import { checkOptions } from "../checks.ts";
import { bytesOf, ELEMENTS, type TypedArray } from "../elements.ts";
import { type Job, type Output, output, type Pieces, part, usedLength, withOut } from "../job.ts";
import { checkCompanion, checkCount, checkElement, isResident, KEY_TYPES, type Operand } from "../operands.ts";
import type { Task } from "../task.ts";

const OPTIONS = ["count", "out"] as const;
const FLAG_TYPES = ["u8", "i8", "u32", "i32"] as const;

interface Compact {
  readonly values: Operand;
  readonly flags: Operand;
  readonly flagBytes: 1 | 4;
  readonly out: Output;
  readonly kept: Output;
}

function compactJob(compact: Compact, count: Job["count"]): Job {
  const { values, flags, flagBytes, out, kept } = compact;
  const job: Job = {
    operation: "compact",
    resident: isResident(values),
    inputs: [values, flags],
    outputs: [out, kept],
    capacity: values.length,
    count,
    steps: (place) => [
      {
        kind: "compact",
        counted: true,
        valueBytes: out.element.bytes as 4 | 8,
        flagBytes,
        values: place.counted(values),
        flags: place.counted(flags),
        out: place.output(out),
        kept: place.output(kept),
      },
    ],
    split: (pieces) => (values.byteLength > pieces.bytes ? inPieces(compact, usedLength(job), pieces) : undefined),
  };
  return job;
}

function* inPieces(whole: Compact, length: number, pieces: Pieces): Task<void> {
  const size = Math.floor(pieces.bytes / whole.out.element.bytes);
  const kept = whole.kept.array as Uint32Array;
  let total = 0;
  for (let start = 0; start < length; start += size) {
    const end = Math.min(start + size, length);
    const [values, flags] = [whole.values, whole.flags].map((array) => (array as TypedArray).subarray(start, end));
    yield pieces.run(
      compactJob({ ...whole, values, flags, out: part(whole.out, total, total + end - start) }, undefined),
    );
    total += kept[0];
  }
  bytesOf((whole.out.array as TypedArray).subarray(total, length)).fill(0);
  kept[0] = total;
}

export function compact(input: unknown, givenFlags: unknown, given: unknown): Job {
  const element = checkElement(input, "values", KEY_TYPES);
  const values = input as Operand;
  const flags = checkCompanion(givenFlags, "flags", FLAG_TYPES, values);
  const flagBytes = checkElement(flags, "flags", FLAG_TYPES).bytes as 1 | 4;
  const options = checkOptions(given, "options", OPTIONS);
  const out = output("values", element, values.length, "counted");
  const kept = output("count", ELEMENTS.u32, 1, "scalar");
  const count = checkCount(options.count, values.length, isResident(values));
  const job = withOut(compactJob({ values, flags, flagBytes, out, kept }, count), options.out);
  if (job.resident) return job;
  // An array of our own is cut to size, so that a few kept values do not hold on to the whole length.
  const cut = out.array ? "subarray" : "slice";
  job.finish = (result: { values: TypedArray; count: number }) => ({
    values: result.values[cut](0, result.count),
    count: result.count,
  });
  return job;
}
