// How a result on typed arrays looks when it is resident, or written into `out`.
import type { TypedArray, WordArray } from "@samebits/core";
import { bytesOf, isTypedArray, zerosLike } from "./arrays.ts";
import type { Operation } from "./backend.ts";
import type { Call } from "./call.ts";
import { poisonLike } from "./placement.ts";
import { store } from "./reference/totals.ts";

export type Outputs<T = TypedArray> = Record<string, T>;

/** The name of the output of an operation that has only one. */
export const SOLE = "array";

/** The operations whose `count` limits their input, each with the outputs that it leaves alone from there on. */
const PER_ELEMENT_OUTPUTS: Partial<Record<Operation, readonly string[]>> = {
  histogram: [],
  scan: ["values"],
  reduce: [],
  radixSort: ["keys", "values", "indices"],
  countingSort: ["indices"],
  scatter: [],
  gather: [SOLE],
  compact: ["values"],
  scatterMatches: [],
};

export function countOf({ operation, args }: Call): number | undefined {
  return operation in PER_ELEMENT_OUTPUTS ? (args.at(-1) as { count?: number }).count : undefined;
}

export function namedOutputs<T>(result: unknown): Outputs<T> {
  return (typeof result === "number" || "length" in (result as object) ? { [SOLE]: result } : result) as Outputs<T>;
}

/** Numbers become one-element arrays, and compacted values get the input's length. `poisoned` is what `out` held. */
export function expectedOutputs(call: Call, result: unknown, poisoned: boolean): Outputs {
  const input = call.args[0] as WordArray;
  const count = countOf(call);
  const outputs: Outputs = {};
  for (const [name, value] of Object.entries(namedOutputs<TypedArray | number>(result))) {
    if (isTypedArray(value)) {
      const output = zerosLike(value, call.operation === "compact" ? input.length : value.length);
      bytesOf(output).set(bytesOf(value));
      if (poisoned && count !== undefined && PER_ELEMENT_OUTPUTS[call.operation]?.includes(name)) {
        bytesOf(output.subarray(count)).set(bytesOf(poisonLike(output.subarray(count))));
      }
      outputs[name] = output;
    } else {
      const output = name === "total" || name === SOLE ? zerosLike(input, 1) : new Uint32Array(1);
      store(output, 0, value);
      outputs[name] = output;
    }
  }
  return outputs;
}
