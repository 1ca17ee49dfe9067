// The quickest JavaScript that picks a token. It adds in doubles and not exactly, which is less work.
import type { Sampling } from "../../examples/sampling.ts";
import { fromHalf, type Scores, type Steps, sampleTokens, TOP_50, TOP_P } from "../sampling-job.ts";
import { type CpuPeer, trialOfFunction } from "./cpu-peer.ts";
import { closureFrom, freshCopy } from "./specialise.ts";

const SHORT = 4096;

type Picker = (draw: number) => number;
/** Its function fills `weights` with numbers in proportion to the probabilities, and gives their sum. */
type Weigher = (scores: Scores, weights: Float32Array, temperature: number) => () => number;

/** A heap of tokens with the greatest key at its root, and of equal keys the lowest token. */
class Heap {
  readonly keys: Float64Array;
  readonly tokens: Int32Array;

  constructor(capacity: number) {
    this.keys = new Float64Array(capacity);
    this.tokens = new Int32Array(capacity);
  }

  sink(from: number, size: number, key: number, token: number): void {
    const { keys, tokens } = this;
    let at = from;
    for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
      const right = child + 1;
      if (right < size && (keys[right] > keys[child] || (keys[right] === keys[child] && tokens[right] < tokens[child])))
        child++;
      if (keys[child] < key || (keys[child] === key && tokens[child] > token)) break;
      keys[at] = keys[child];
      tokens[at] = tokens[child];
      at = child;
    }
    keys[at] = key;
    tokens[at] = token;
  }

  /** Moves the root to the last place, out of the heap. */
  pop(size: number): void {
    const { keys, tokens } = this;
    const key = keys[0];
    const token = tokens[0];
    this.sink(0, size - 1, keys[size - 1], tokens[size - 1]);
    keys[size - 1] = key;
    tokens[size - 1] = token;
  }
}

const HALVES = new Float32Array(2 ** 16).map((_, bits) => fromHalf(bits));

// These two are quicker with parameters than compiled for their arrays.
function nextFloatAbove(logits: Scores, from: number, least: number): number {
  let i = from;
  for (const last = logits.length - 4; i <= last; i += 4) {
    if (logits[i] > least || logits[i + 1] > least || logits[i + 2] > least || logits[i + 3] > least) break;
  }
  while (i < logits.length && !(logits[i] > least)) i++;
  return i;
}

function nextHalfAbove(bits: Scores, from: number, least: number): number {
  const halves = HALVES;
  let i = from;
  for (const last = bits.length - 4; i <= last; i += 4) {
    if (halves[bits[i]] > least || halves[bits[i + 1]] > least) break;
    if (halves[bits[i + 2]] > least || halves[bits[i + 3]] > least) break;
  }
  while (i < bits.length && !(halves[bits[i]] > least)) i++;
  return i;
}

/** `weigh` is the source text of statements that work out `weight` from `score`. */
function unrolledWeigher(weigh: string, constantsFor: (temperature: number) => object): Weigher {
  const one = (place: string): string =>
    `{ const score = scores[${place}]; ${weigh}; weights[${place}] = weight; total += weight; }`;
  return (scores, weights, temperature) =>
    closureFrom(
      { scores, weights, ...constantsFor(temperature) },
      `() => {
        let total = 0, i = 0;
        for (; i + 4 <= scores.length; i += 4) { ${[0, 1, 2, 3].map((k) => one(`i + ${k}`)).join("")} }
        for (; i < scores.length; i++) ${one("i")}
        return total;
      }`,
    );
}

/** Doubles have the range for this without taking away the greatest logit. */
const byMathExp = unrolledWeigher("const weight = Math.exp(score * scale)", (temperature) => ({
  scale: 1 / temperature,
}));

/** exp(x) from a table at steps of 1/256 and a line between them, for x from −32 to 32. It is as exact as the example's. */
const byTableAndLine = unrolledWeigher(
  "const place = score * scale + 8192, step = place | 0, weight = table[step & 16383] * (255.5 + place - step)",
  (temperature) => ({
    scale: 256 / temperature,
    table: new Float64Array(16384).map((_, i) => Math.exp((i + 0.5) / 256 - 32)),
  }),
);

/** There are few enough f16 to weigh them all beforehand. */
const byTableOfHalves = unrolledWeigher("const weight = table[score]", (temperature) => ({
  table: HALVES.map((logit) => Math.exp(logit / temperature)),
}));

/** Keeps the best k so far in a heap of negated logits and tokens, so that its root is the worst. */
function topKPicker(scores: Scores, k: number, { temperature, topP }: Sampling): Picker {
  const heap = new Heap(k);
  const running = new Float64Array(k);
  const isHalf = scores instanceof Uint16Array;
  const nextAbove = isHalf ? nextHalfAbove : nextFloatAbove;
  return (draw) => {
    heap.keys.fill(Number.POSITIVE_INFINITY);
    for (let i = 0; i < scores.length; i = nextAbove(scores, i + 1, -heap.keys[0])) {
      heap.sink(0, k, -(isHalf ? HALVES[scores[i]] : scores[i]), -i);
    }
    for (let size = k; size > 1; size--) heap.pop(size);
    let total = 0;
    for (let i = 0; i < k; i++) {
      total += Math.exp((heap.keys[0] - heap.keys[i]) / temperature);
      running[i] = total;
    }
    const kept = running.find((sum) => sum >= topP * total) as number;
    return -heap.tokens[running.findIndex((sum) => sum >= draw * kept)];
  };
}

/**
 * Its function fills the heap's arrays with weights and their tokens, and gives how many. As the example does, it twice
 * drops those below an even share of the weight that it can `spare`.
 */
function keeper(weights: Float32Array, keys: Float64Array, tokens: Int32Array): (spare: number) => number {
  return (spare) => {
    let heavy = 0;
    let size = 0;
    for (let i = 0, least = spare / weights.length; i < weights.length; i++) {
      tokens[heavy] = i;
      heavy += Number(weights[i] > least);
    }
    for (let i = 0, least = spare / heavy; i < heavy; i++) {
      tokens[size] = tokens[i];
      keys[size] = weights[tokens[i]];
      size += Number(keys[size] > least);
    }
    return size;
  };
}

/** Puts the tokens that are heavy enough in a heap, and takes them out until they have p of the weight. */
function topPPicker(scores: Scores, weigher: Weigher, { temperature, topP }: Sampling): Picker {
  const weights = new Float32Array(scores.length);
  const heap = new Heap(scores.length);
  const { keys, tokens } = heap;
  const weigh = weigher(scores, weights, temperature);
  const keepHeavy = freshCopy(keeper)(weights, keys, tokens);
  return (draw) => {
    const total = weigh();
    let size = keepHeavy(((1 - topP) / 2) * total);
    for (let i = size >> 1; i >= 0; i--) heap.sink(i, size, keys[i], tokens[i]);
    let at = size - 1;
    let kept = 0;
    for (; kept < topP * total && size > 0; heap.pop(size--)) kept += keys[0];
    for (let sum = keys[at]; sum < draw * kept && at > size; sum += keys[at]) at--;
    return tokens[at];
  };
}

function peer(name: string, precision: "f32" | "f16", weigher?: Weigher): CpuPeer {
  return {
    name,
    warmUp: sampleTokens(SHORT, precision, weigher ? TOP_P : TOP_50),
    setUp([logits, draws, sampling]: Steps) {
      const pickers = logits.map((scores) =>
        weigher ? topPPicker(scores, weigher, sampling) : topKPicker(scores, sampling.topK as number, sampling),
      );
      const tokens = new Uint32Array(logits.length);
      return trialOfFunction(() => {
        for (let i = 0; i < tokens.length; i++) tokens[i] = pickers[i](draws[i]);
        return tokens;
      });
    },
  };
}

export const TOP_K_SAMPLERS = {
  f32: [peer("JS sampler, heap of floats", "f32")],
  f16: [peer("JS sampler, heap of halves", "f16")],
};

export const TOP_P_SAMPLERS = {
  f32: [peer("JS sampler, Math.exp", "f32", byMathExp), peer("JS sampler, its own exp", "f32", byTableAndLine)],
  f16: [peer("JS sampler, a table of every f16", "f16", byTableOfHalves)],
};
