// A processor learns the branches of a short input that repeats, so timed runs take turns among several inputs.
import type { Backend } from "../backend.ts";
import { type Call, perform, type Solved } from "../call.ts";
import { Random } from "../random.ts";
import type { Workload } from "./workloads.ts";

/** Inputs that add up to this many bytes have too many branches to learn. */
const ROTATED_BYTES = 512 * 1024;
const MOST_INPUTS = 256;

/** The bytes of all the arrays in a call's arguments or result. */
export function bytesIn(value: unknown): number {
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value.byteLength;
  if (typeof value !== "object" || value === null) return 0;
  return Object.values(value).reduce((sum: number, item) => sum + bytesIn(item), 0);
}

export async function callOf({ operation, args }: Workload, treeBuilder: Backend, seed = 1): Promise<Call> {
  return { operation, args: await args(new Random(seed), treeBuilder) };
}

/** The inputs to take turns among, each with the result that `oracle` gives. */
export async function solveInputs(workload: Workload, oracle: Backend): Promise<Solved[]> {
  const inputs: Solved[] = [];
  let bytes = 0;
  while (bytes < ROTATED_BYTES && inputs.length < MOST_INPUTS) {
    const call = await callOf(workload, oracle, inputs.length + 1);
    inputs.push({ call, expected: await perform(oracle, call) });
    bytes += bytesIn(call.args);
  }
  return inputs;
}
