// Random programs over views of one resident array, mirrored on the reference.
import type { Compute } from "samebits";
import { firstDifference, Random, referenceBackend as reference } from "samebits/conformance";
import { noise } from "./samples.ts";

/** Each step reads the views `a` and `b` and writes `out`, all of one length, on `ops`: a backend or its `prepare`. */
const STEPS = {
  scan: (random) => {
    const options = { op: random.pick(["sum", "min", "max"]), inclusive: random.below(2) === 0 };
    return { field: "values", call: (ops, a, _, extra) => ops.scan(a, { ...options, ...extra }) };
  },
  sortKeys: (random) => {
    const order = random.pick(["ascending", "descending"]);
    return { field: "keys", call: (ops, a, _, extra) => ops.radixSort(a, { order, ...extra }) };
  },
  sortValues: (random) => {
    const low = random.below(32);
    const bits = [low, low + random.below(33 - low)];
    return { field: "values", call: (ops, a, b, extra) => ops.radixSort(a, { values: b, bits, ...extra }) };
  },
  compact: () => ({ field: "values", call: (ops, a, b, extra) => ops.compact(a, b, extra) }),
};

/** The steps that take indices get them from a sort of `b`, so that they depend on earlier steps too. */
const INDEXED_STEPS = {
  gather: () => (ops, a, indices, extra) => ops.gather(a, indices, extra),
  scatter: (random) => {
    const combine = random.pick(["last", "first", "sum", "min", "max", "or"]);
    return (ops, a, indices, extra) => ops.scatter(a, indices, { into: a, combine, ...extra });
  },
};

/**
 * Runs `steps` operations without waiting for any result, with reads in between, and gives the first difference from
 * the reference. The same seed gives the same program.
 */
export async function checkSequence(compute: Compute, seed: number, steps: number, maxLength: number) {
  const random = new Random(seed, "sequence");
  const laneLength = maxLength + 8;
  const model = noise(random, Uint32Array, 4 * laneLength);
  using arena = await compute.upload(model);
  using owned = new Owned();
  const checks = [];
  const history = [];

  for (let step = 0; step < steps; step++) {
    const length = random.below(1 + (maxLength >> random.below(8)));
    const count = random.below(2) === 0 ? length : random.below(length + 1);
    const starts = random.shuffle([0, 1, 2, 3]).map((lane) => lane * laneLength + random.below(8));
    const [a, b, out] = starts.map((start) => arena.subarray(start, start + length));
    const [modelA, modelB, modelOut] = starts.map((start) => model.subarray(start, start + length));
    const name = random.pick(["write", ...Object.keys(STEPS), ...Object.keys(INDEXED_STEPS)]);
    const prepared = random.below(3) === 0;
    const givenCount = random.below(2) === 0 ? count : owned.add(await compute.upload(Uint32Array.of(count)));
    history.push(`${name}(${count} of ${length})`);
    const perform = async (call) => {
      if (prepared) checks.push(owned.add(await call(compute.prepare, {})).run({ count: givenCount }));
      else checks.push(call(compute, { count: givenCount }).then((result) => void owned.add(result)));
    };

    if (name === "write") {
      // Zeros give `compact` something to drop, and sorts their ties.
      modelOut.set(noise(random, Uint32Array, length).map((word) => (word & 3 ? word : 0)));
      checks.push(out.write(modelOut));
    } else if (name in STEPS) {
      const { field, call } = STEPS[name](random);
      await perform((ops, extra) => call(ops, a, b, { ...extra, out: { [field]: out } }));
      const written = (await call(reference, modelA, modelB, { count }))[field].subarray(0, count);
      modelOut.fill(0, 0, count).set(written);
    } else {
      const call = INDEXED_STEPS[name](random);
      const { indices } = owned.add(await compute.radixSort(b, { indices: true }));
      await perform((ops, extra) => call(ops, a, indices, { ...extra, out }));
      const modelIndices = (await reference.radixSort(modelB, { indices: true })).indices;
      const written = await call(reference, modelA, modelIndices, { count });
      modelOut.set(name === "gather" ? written.subarray(0, count) : written);
    }

    if (random.below(4) === 0 || step === steps - 1) {
      const [expected, label] = [model.slice(), `seed ${seed}, after ${history.join(", ")}: arena`];
      checks.push(arena.read().then((actual) => firstDifference(expected, actual, label)));
    }
  }
  return (await Promise.all(checks)).find(Boolean);
}

/** `DisposableStack`, which Node 20 lacks. */
class Owned {
  #resources = [];

  add(resource) {
    this.#resources.push(resource);
    return resource;
  }

  [Symbol.dispose]() {
    for (const resource of this.#resources) resource.dispose();
  }
}
