// Finds the bins of floats between even edges, with one multiplication and one addition in doubles.
//
// The result is a float's position: its high word gives the bin, and its low word the fraction of that bin. It is a
// little too low, so it is in doubt if the fraction is nearly 1. Positions never fall as floats rise. So if they are
// right to each side of each edge, all those that are not in doubt are right.
import { TYPE_FLOAT } from "../shared";
import { greatestWord, unrolled } from "../words";
import { Edges, floatOfRank } from "./edges";
import { highWords, loadDoubles, lowWords } from "./numbers";

/** From 2^20 to 2^21, a double's low word is its fraction. This is the position of the first edge. */
const ORIGIN: f64 = 1048577;
const MAX_BINS: u32 = 1 << 19;
/** The share of each bin that is in doubt: 2^−20. Half of it covers the rounding errors. */
const MARGIN: f64 = 1 / 1048576.0;

function positionOf(plan: Edges, offset: i64): f64 {
  return floatOfRank(plan.first + offset, plan.type) * plan.evenScale + plan.evenBias;
}

/** Sets `isEven` if positions are right beside every edge. It takes a few nanoseconds for each. */
export function tryEvenBins(address: usize): void {
  const plan = changetype<Edges>(address);
  const bins = plan.bins;
  if (!(plan.type & TYPE_FLOAT) || plan.usedBins !== bins || bins > MAX_BINS) return;
  plan.evenScale = <f64>bins / (plan.high - plan.low);
  plan.evenBias = ORIGIN - MARGIN / 2 - plan.low * plan.evenScale;
  for (let edge: u32 = 0; edge <= bins; edge++) {
    const start: i64 = edge < bins ? load<i64>(plan.starts + 8 * edge) : plan.span + 1;
    const position = ORIGIN + <f64>edge;
    if (!(positionOf(plan, start - 1) < position && positionOf(plan, start) >= position - MARGIN)) return;
  }
  plan.isEven = true;
}

function findAs<F>(plan: Edges, values: usize, length: u32, bins: usize): bool {
  const scale = f64x2.splat(plan.evenScale);
  const bias = f64x2.splat(plan.evenBias);
  const origin = i32x4.splat(<u32>(reinterpret<u64>(ORIGIN) >> 32));
  const limit = i32x4.splat(plan.bins);
  let fractions = i32x4.splat(0);
  const end = bins + 4 * length;
  do {
    for (let i: u32 = 0; unrolled(i < 2); i++) {
      const a = f64x2.add(f64x2.mul(loadDoubles<F>(values), scale), bias);
      const b = f64x2.add(f64x2.mul(loadDoubles<F>(values + 2 * sizeof<F>()), scale), bias);
      fractions = i32x4.max_u(fractions, lowWords(a, b));
      v128.store(bins + 16 * i, i32x4.min_u(i32x4.sub(highWords(a, b), origin), limit));
      values += 4 * sizeof<F>();
    }
    bins += 32;
  } while (bins < end);
  return <f64>greatestWord(fractions) < (1 - MARGIN) * 4294967296;
}

/** Writes the bins of floats, and the one after the last for those outside. Returns false if any is in doubt. */
export function findEvenBins(plan: Edges, values: usize, length: u32, bins: usize): bool {
  return plan.type & 4 ? findAs<f32>(plan, values, length, bins) : findAs<f64>(plan, values, length, bins);
}
