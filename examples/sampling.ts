// Picks a language model's next token. Nothing leaves the backend between the logits and the token, and since `map` and
// the sums give the same bits everywhere, one draw gives one token on every backend and device.
import type { Chain, ChainBuilder, Compute, DeviceArray, HalfArray, Value } from "samebits";

type Floats = DeviceArray<Float32Array>;
type Words = DeviceArray<Uint32Array>;

/** f32, f16, or the bits of f16 where there is no `Float16Array`. Each is finite, or −∞ for a token that is ruled out. */
export type Logits = DeviceArray<Float32Array | HalfArray | Uint16Array>;

export interface Sampling {
  /** Above 0. Higher values make unlikely tokens likelier. */
  readonly temperature: number;
  /** Keeps only this many of the likeliest tokens. */
  readonly topK?: number | undefined;
  /** Of those, keeps the fewest likeliest ones that have this share of the probability, from 0 to 1. */
  readonly topP: number;
}

/** Write a random number from 0 to 1 to `draw`, run or record the sampler, and then `token` has the choice. */
export type Sampler = Chain<{ draw: Floats; token: Words }>;

/** The tokens that may be picked, likeliest first. A weight is a probability times `total`, by default their sum. */
interface Candidates {
  readonly tokens: Words;
  readonly weights: Floats;
  readonly count?: Words;
  readonly total?: Floats;
}

/** Adding this rounds a float to a whole number, and leaves that in its low bits as an exponent with its bias. */
const ROUNDER = 1.5 * 2 ** 23 + 127;
/** The polynomial that is nearest to 2^x from −½ to ½, of those that start with 1. */
const SERIES = [1, 0.69312419, 0.24024099, 0.05590642, 0.00958285];

/**
 * 2^x − 2^−50 for an x of at most 0, to five digits, and 0 where that would be negative. It takes half the time of `exp`,
 * which covers every float.
 */
function powerOfTwo(exponent: Value<"f32">): Value<"f32"> {
  const x = exponent.max(-50);
  const rounded = x.add(ROUNDER);
  const power = rounded.bitsAs(Uint32Array).shl(23).bitsAs(Float32Array);
  const rest = x.sub(rounded.sub(ROUNDER));
  let series = rest.mul(SERIES[4]).add(SERIES[3]);
  for (const degree of [2, 1, 0]) series = series.mul(rest).add(SERIES[degree]);
  return series.mul(power).sub(2 ** -50);
}

/** The softmax, but for its division. Taking away the greatest logit, which starts `best`, keeps the weights in range. */
function weigh(chain: ChainBuilder, logits: Floats, best: Floats, temperature: number): Promise<Floats> {
  // An infinite scale would turn the greatest logit's 0 into NaN.
  const scale = Math.min(Math.LOG2E / temperature, 2 ** 127);
  return chain.map(logits, (logit, { best }) => powerOfTwo(logit.sub(best.at(0)).mul(scale)), { tables: { best } });
}

async function asFloats(chain: ChainBuilder, logits: Logits): Promise<Floats> {
  if (logits.type === "Float32Array") return logits as Floats;
  return chain.map(logits.as(Uint16Array), (bits) => bits.fromHalf());
}

/** Turns the bits of an f16 into an integer in the same order, and back again. */
const reorder = (bits: Value<"i32">): Value<"i32"> => bits.xor(bits.shr(15).and(0x7fff));

async function likeliest(chain: ChainBuilder, logits: Logits, k: number): Promise<{ keys: Floats; indices: Words }> {
  // `topK` and `map` take a `Float16Array` as they do a `Float32Array`.
  if (logits.type !== "Uint16Array") return chain.topK(logits as Floats, k);
  const ordered = await chain.map(logits.as(Int16Array), (bits) => reorder(bits).to(Int16Array));
  const { keys, indices } = await chain.topK(ordered, k);
  return { keys: await chain.map(keys, (key) => reorder(key).fromHalf()), indices };
}

async function bestFew(chain: ChainBuilder, logits: Logits, k: number, temperature: number): Promise<Candidates> {
  const { keys, indices } = await likeliest(chain, logits, k);
  return { tokens: indices, weights: await weigh(chain, keys, keys, temperature) };
}

/**
 * Sorts only the tokens that can be among the top p. Twice, it shares half of the other 1 − p evenly among the tokens,
 * and drops those that weigh less than their share. The second time there are few left, so the shares are large.
 */
async function heavyEnough(chain: ChainBuilder, logits: Floats, { temperature, topP }: Sampling): Promise<Candidates> {
  const weights = await weigh(chain, logits, await chain.reduce(logits, { op: "max" }), temperature);
  const total = await chain.reduce(weights);
  const spare = (1 - topP) / 2;
  const isHeavy = await chain.map(weights, (weight, { total }) => weight.ge(total.at(0).mul(spare / logits.length)), {
    tables: { total },
  });
  const heavy = await chain.compact(null, isHeavy);
  const isHeavier = await chain.map(
    heavy.indices,
    (token, { weights, total, count }) =>
      weights.at(token).ge(total.at(0).mul(spare).div(count.at(0).to(Float32Array))),
    { tables: { weights, total, count: heavy.count }, count: heavy.count },
  );
  const { values, count } = await chain.compact(heavy.indices, isHeavier, { count: heavy.count });
  const kept = await chain.gather(weights, values, { count });
  const sorted = await chain.radixSort(kept, { values, count, order: "descending" });
  return { tokens: sorted.values, weights: sorted.keys, count, total };
}

/** Gives the token on which `draw` falls. */
async function pick(
  chain: ChainBuilder,
  { tokens, weights, count, total }: Candidates,
  topP: number,
  draw: Floats,
): Promise<Words> {
  const running = await chain.scan(weights, { inclusive: true, count });
  const firstToReach = (weight: Floats): Promise<Words> =>
    chain.searchSorted(running.values, weight, { sortedCount: count });

  // Rounding can put p of the total just past the weight of the candidates.
  const sums = { total: total ?? running.total, sum: running.total };
  const last = await firstToReach(await chain.map(sums, ({ total, sum }) => total.mul(topP).min(sum)));
  const drawn = await chain.map({ last, draw }, ({ last, draw }, { sums }) => sums.at(last).mul(draw), {
    tables: { sums: running.values },
  });
  return chain.gather(tokens, await firstToReach(drawn));
}

/** `logits` has a score for each token. Upload them, or `wrap` the buffer that your model writes. */
export function prepareSampler(compute: Compute, logits: Logits, sampling: Sampling): Promise<Sampler> {
  const { temperature, topK, topP } = sampling;
  return compute.prepare.chain(async (chain) => {
    const candidates = await (topK
      ? bestFew(chain, logits, Math.min(topK, logits.length), temperature)
      : heavyEnough(chain, await asFloats(chain, logits), sampling));
    const draw = await chain.alloc(Float32Array, 1);
    return { draw, token: await pick(chain, candidates, topP, draw) };
  });
}
