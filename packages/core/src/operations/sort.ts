import { checkChoice, checkFlag, checkInteger, checkOptions, invalid } from "../checks.ts";
import { ELEMENTS, type Element } from "../elements.ts";
import { type Job, output, placeSegments, withOut } from "../job.ts";
import {
  checkCompanion,
  checkCount,
  checkElement,
  checkSegments,
  isResident,
  KEY_TYPES,
  type Operand,
  WORD_TYPES,
} from "../operands.ts";

const OPTIONS = ["values", "indices", "order", "bits", "segments", "count", "out"] as const;
const ORDERS = ["ascending", "descending"] as const;

function checkBits(bits: unknown, key: Element): readonly [number, number] {
  const width = 8 * key.bytes;
  if (bits === undefined) return [0, width];
  if (key.type !== "u32" && key.type !== "u64") {
    throw invalid("bits", bits, `none, since keys is a ${key.array.name} and bits needs unsigned keys`);
  }
  if (!Array.isArray(bits) || bits.length !== 2) throw invalid("bits", bits, "[low, high]");
  const low = checkInteger(bits[0], "bits[0]", 0, width);
  return [low, checkInteger(bits[1], "bits[1]", low, width)];
}

export function radixSort(input: unknown, given: unknown): Job {
  const key = checkElement(input, "keys", KEY_TYPES);
  const keys = input as Operand;
  const { length } = keys;
  const resident = isResident(keys);
  const options = checkOptions(given, "options", OPTIONS);
  const descending = checkChoice(options.order, "order", ORDERS) === "descending";
  const [lowBit, highBit] = checkBits(options.bits, key);
  const count = checkCount(options.count, length, resident);
  const segments = checkSegments(options.segments, keys, count);
  const values = options.values === undefined ? undefined : checkCompanion(options.values, "values", WORD_TYPES, keys);

  const keysOut = output("keys", key, length, "counted");
  const valuesOut = values && output("values", checkElement(values, "values", WORD_TYPES), length, "counted");
  const indicesOut = checkFlag(options.indices, "indices") && output("indices", ELEMENTS.u32, length, "counted");
  const outputs = [keysOut];
  if (valuesOut) outputs.push(valuesOut);
  if (indicesOut) outputs.push(indicesOut);

  const job: Job = {
    operation: segments ? "radixSort/segments" : key.bytes === 8 ? "radixSort/64" : "radixSort",
    resident,
    inputs: [keys, values, segments],
    outputs,
    capacity: length,
    count,
    steps: (place) => [
      {
        kind: "radixSort",
        counted: true,
        type: key.type,
        descending,
        lowBit,
        highBit,
        keys: place.counted(keys),
        values: values && valuesOut && { source: place.counted(values), out: place.output(valuesOut) },
        segments: segments && placeSegments(place, segments),
        keysOut: place.output(keysOut),
        indicesOut: indicesOut ? place.output(indicesOut) : undefined,
      },
    ],
  };
  return withOut(job, options.out);
}
