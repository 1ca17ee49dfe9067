// The kernels that take indices and keys are too busy to count rows, so they raise only a fault's kind.
import { FAULT, MAX_U32, type Operand, type SerialStep } from "@samebits/core";
import type { Run } from "../run.ts";
import { SHARE_ELEMENTS } from "../tuning.ts";
import { addressOf, type Loop, serial, typeCode } from "../work.ts";

/** A step's indices or keys, and the number that they must be below. */
function keysOf(step: SerialStep): [keys: Operand, limit: number] | undefined {
  if (step.kind === "gather") return [step.indices, step.values.rows];
  if (step.kind === "scatter") return [step.indices, step.out.rows];
  if (step.kind === "histogram") return [step.values, step.counts.rows];
  if (step.kind === "countingSort") return [step.keys, step.starts.rows - 1];
  if (step.kind !== "reduceByKey") return undefined;
  return [step.keys, ((step.size ?? step.sum ?? step.min ?? step.max) as Operand).rows];
}

/** The loop that finds the row, if the step that has just ended raised such a fault. */
export function searchForRow(step: SerialStep, run: Run): Loop | undefined {
  const fault = run.wordAt(run.faults);
  const found = (fault === FAULT.index || fault === FAULT.key) && keysOf(step);
  if (!found) return undefined;
  const [keys, limit] = found;
  return serial(
    "findStrayKey",
    run.used(keys),
    SHARE_ELEMENTS,
    typeCode(keys.element),
    addressOf(keys),
    Math.min(limit, MAX_U32),
    run.faults,
    fault,
  );
}
