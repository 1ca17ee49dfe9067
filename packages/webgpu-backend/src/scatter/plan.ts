import type { Element, StepOf } from "@samebits/core";
import { planClear } from "../fill/plan.ts";
import { planHistogram } from "../histogram/plan.ts";
import { asWords, atomic, type GpuOperand, inUnits, read, unitOf, write, writeElements } from "../runtime/accessors.ts";
import type { Plan } from "../runtime/plan.ts";
import { kindOf } from "../shared/numbers.ts";
import claimGreatest from "./claim-greatest.wgsl";
import claimSum from "./claim-sum.wgsl";
import measure from "./measure.wgsl";
import resolveKeys from "./resolve-keys.wgsl";
import resolveRows from "./resolve-rows.wgsl";
import resolveSums from "./resolve-sums.wgsl";
import { planTurns, type Scatter, stridesOver } from "./turns.ts";

const ALL_ONES = 0xffffffff;

/** By a float's bytes: the top word of its infinity, and how many bits lie from its least to its greatest. */
const FLOATS: Readonly<Record<number, { infinity: number; bits: number }>> = {
  4: { infinity: 0x7f800000, bits: 277 },
  8: { infinity: 0x7ff00000, bits: 2098 },
};

/** The uniforms of keys.wgsl. */
function keyParams(element: Element, reverses: boolean): Record<string, number> {
  const infinity = element.kind === "float" ? FLOATS[element.bytes].infinity : 0;
  return {
    kind: kindOf(element),
    unused_bits: Math.max(0, 32 - 8 * element.bytes),
    reversal: reverses ? ALL_ONES : 0,
    identity: reverses ? infinity : infinity + 2 ** 31,
  };
}

function planRows(plan: Plan, scatter: Scatter, op: "last" | "first"): void {
  const { values, into, out } = scatter;
  const unit = unitOf(out);
  const units = inUnits(out, unit);
  planTurns(plan, scatter, {
    planes: 1,
    usesMarks: false,
    constants: { WIDE: false, ORS: false },
    params: { ...keyParams(unit, op === "first"), width: units.width },
    claiming: claimGreatest,
    claimed: undefined,
    passes: [{ takes_low: 0 }],
    resolve: resolveRows,
    resolveArrays: {
      values: read(inUnits(values, unit)),
      into: read(into && inUnits(into, unit)),
      out: writeElements(units),
    },
    width: units.width,
  });
}

function planKeys(plan: Plan, scatter: Scatter, op: "min" | "max" | "or"): void {
  const { values, into, out, byKey = false } = scatter;
  const isWide = values.element.bytes === 8;
  planTurns(plan, scatter, {
    planes: isWide ? 2 : 1,
    // An integer that equals the identity has the key 0, but still replaces a slot's zero.
    usesMarks: op !== "or" && values.element.kind !== "float" && !into && !byKey,
    constants: { WIDE: isWide, ORS: op === "or" },
    params: { ...keyParams(values.element, op === "min"), fills: Number(byKey) },
    claiming: claimGreatest,
    claimed: values,
    passes: isWide ? [{ takes_low: 0 }, { takes_low: 1 }] : [{ takes_low: 0 }],
    resolve: resolveKeys,
    resolveArrays: { into: read(into), out: writeElements(isWide ? asWords(out) : out) },
    width: 1,
  });
}

function planRange(plan: Plan, terms: readonly GpuOperand[]): GpuOperand {
  const range = plan.scratch(2);
  planClear(plan, range);
  for (const values of terms) {
    const { constants, most, groups } = stridesOver(plan, values);
    plan.add({
      shader: measure,
      constants: { ...constants, WIDE: values.element.bytes === 8 },
      params: { groups: most },
      arrays: { values: read(values), range: atomic(range) },
      extent: values,
      groups,
    });
  }
  return range;
}

function integerPlanes(value: Element, result: Element, wraps: boolean): number {
  // An unsigned sum that has passed a word never comes back, so then it is enough to know that one has.
  if (result.kind !== "float" && result.bytes === 4 && (wraps || value.kind === "unsigned")) return 1;
  return value.bytes === 8 ? 3 : 2;
}

function planSums(plan: Plan, scatter: Scatter, wraps: boolean): void {
  const { values, into, out } = scatter;
  const terms = into ? [values, into] : [values];
  const isFloat = values.element.kind === "float";
  const rounds = out.element.kind === "float";
  // A bit for each doubling of the number of terms, one for the sign, and one since lower digits may be negative.
  const spareBits = 34 - Math.clz32(values.rows + 1);
  const floatBits = (): number => Math.max(...terms.map(({ element }) => FLOATS[element.bytes].bits));
  planTurns(plan, scatter, {
    planes: isFloat ? Math.ceil((floatBits() + spareBits) / 32) : integerPlanes(values.element, out.element, wraps),
    range: isFloat ? planRange(plan, terms) : undefined,
    usesMarks: isFloat,
    constants: { CHECKS: !wraps && !rounds },
    params: { spare_bits: spareBits, kind: kindOf(values.element), result_kind: kindOf(out.element) },
    claiming: claimSum,
    claimed: values,
    // A float that nothing is added to must keep its bits, which a sum would not do for −0 and NaN.
    passes: [{ every_mark: Number(isFloat && into !== undefined) }],
    resolve: resolveSums,
    resolveConstants: { ROUNDS: rounds, RESULT_WORDS: out.element.bytes / 4 },
    resolveArrays: { into: read(into), out: write(asWords(out)) },
    width: 1,
  });
}

export function planScatter(plan: Plan, step: StepOf<"scatter", GpuOperand>): void {
  const { op } = step;
  if (op === "sum") planSums(plan, step, step.wraps);
  else if (op === "last" || op === "first") planRows(plan, step, op);
  else planKeys(plan, step, op);
}

export function planReduceByKey(plan: Plan, step: StepOf<"reduceByKey", GpuOperand>): void {
  const { values, keys, size, sum, min, max } = step;
  const common = { values, indices: keys, byKey: true };
  if (size) planHistogram(plan, { values: keys, accumulate: false, counts: size });
  if (sum) planSums(plan, { ...common, out: sum }, step.wraps);
  if (min) planKeys(plan, { ...common, out: min }, "min");
  if (max) planKeys(plan, { ...common, out: max }, "max");
}
